"""How each language that we read and rewrite spells things. `nodes.py` has what their trees share."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple


class Pace(NamedTuple):
    """Nominal milliseconds of CPU time, by which counts of work are weighed against each other.

    A step is one round of a loop or one call, in the copy. `batch` is how many edits a build can well hold.
    """

    build: float
    run: float
    step: float
    batch: int


class Trap(NamedTuple):
    """A slip that a language invites: a kind of node, a pattern for its text, and what was meant.

    The kind "stored" is the value of an assignment. A group named `object` must be no plain number.
    """

    node: str
    pattern: str
    replacement: str


@dataclass(frozen=True)
class Dialect:
    """The templates are for `str.format`. An empty one means that the language has no such thing.

    Languages of one `family` can include the same support code.
    """

    family: Literal["c", "java", "javascript", "python"]
    pace: Pace
    terminator: str = ";"
    and_: str = "&&"
    or_: str = "||"
    not_: str = "!"
    equal: str = "=="
    unequal: str = "!="
    true: str = "true"
    false: str = "false"
    truth_type: str = ""
    before_chained_if: str = "else "
    test: str = "if ({})"
    guard: str = "if ({test}) {statement}"
    choice: str = "{test} ? {yes} : {no}"
    printing: str = 'printf("%d\\n", {})'
    least: str = ""
    absolute: str = "abs({})"
    backwards: str = ""  # a range, from its other end
    adding_and_removing: tuple[str, ...] = ()  # the methods of a set
    wrong_ends: tuple[tuple[str, str], ...] = (("max", "min"),)  # a method, and what was meant
    pairings: tuple[str, ...] = ("{} * {cells} + {}",)  # ways to make one key of two
    frame: str = "void f() {{ {}\n}}"  # makes a whole file of some statements
    traps: tuple[Trap, ...] = ()
    has_braces: bool = True  # or else indentation makes the blocks
    declares: bool = True  # or else assigning to a name makes the variable
    compiled: bool = True
    constant_statics: bool = False  # a global or static variable must start as a constant
    proves_flow: bool = False  # it refuses dead code, a missing return and a variable that may be unset


_OBJECT = r"(?P<object>[\w.]+)"

C_DIALECT = Dialect(
    "c",
    Pace(build=400, run=1, step=3e-5, batch=1500),
    truth_type="int",
    true="1",
    false="0",
    traps=(Trap("binary_expression", r"1u?( *<<.+)", r"1ULL\1"),),
    constant_statics=True,
)
CPP_DIALECT = replace(
    C_DIALECT,
    pace=Pace(build=1500, run=1.3, step=5e-5, batch=1500),
    truth_type="bool",
    true="true",
    false="false",
    least="min({}, {})",
    adding_and_removing=("insert", "erase"),
    wrong_ends=(("max", "min"), ("push_front", "push_back"), ("pop_back", "pop_front"), ("back", "front")),
    constant_statics=False,
)
JAVA_DIALECT = Dialect(
    "java",
    Pace(build=2500, run=8, step=3e-4, batch=600),
    truth_type="boolean",
    printing="System.out.println({})",
    least="Math.min({}, {})",
    absolute="Math.abs({})",
    adding_and_removing=("add", "remove"),
    wrong_ends=(("max", "min"), ("pollLast", "poll"), ("addFirst", "add"), ("push", "add"), ("peek", "poll")),
    pairings=("{} * {cells} + {}", '{} + " " + {}'),
    frame="class A {{ void f() {{ {}\n}} }}",
    traps=(
        Trap("binary_expression", r"1( *<<.+)", r"1L\1"),
        Trap("binary_expression", rf"{_OBJECT} *== *(.+)", r"\1.equals(\2)"),
        Trap("binary_expression", rf"{_OBJECT} *!= *(.+)", r"!\1.equals(\2)"),
        Trap("method_invocation", r"(.+\.remove\(\w+)\)", r"\1--)"),
        Trap("stored", _OBJECT, r"\1.clone()"),
        Trap(
            "stored",
            rf"{_OBJECT}(?:\.clone\(\))?",
            r"java.util.Arrays.stream(\1).map(char[]::clone).toArray(char[][]::new)",
        ),
    ),
    proves_flow=True,
)
JAVASCRIPT_DIALECT = Dialect(
    "javascript",
    Pace(build=400, run=10, step=1e-4, batch=1000),
    printing="console.log({})",
    equal="===",
    unequal="!==",
    least="Math.min({}, {})",
    absolute="Math.abs({})",
    adding_and_removing=("add", "delete"),
    wrong_ends=(("max", "min"), ("unshift", "push"), ("pop", "shift")),
    pairings=('{} + " " + {}',),
    frame="{}",
    traps=(
        Trap("stored", _OBJECT, r"[...\1]"),
        Trap("stored", rf"(?:\[\.\.\.)?{_OBJECT}(?:\]|\.slice\(\))?", r"\1.map((row) => [...row])"),
        Trap("call_expression", r"(.+?)\.fill\(((?:new )?Array\(.+|\[.*)\)", r"\1.fill().map(() => \2)"),
    ),
    compiled=False,
)
PYTHON_DIALECT = Dialect(
    "python",
    Pace(build=150, run=3, step=5e-4, batch=1000),
    printing="print({})",
    terminator="",
    and_="and",
    or_="or",
    not_="not ",
    true="True",
    false="False",
    before_chained_if="el",
    test="if {}",
    guard="if {test}:\n    {statement}",
    choice="{yes} if {test} else {no}",
    least="min({}, {})",
    backwards="reversed({})",
    adding_and_removing=("add", "discard"),
    wrong_ends=(("max", "min"), ("pop", "popleft"), ("appendleft", "append")),
    pairings=("({}, {})",),
    frame="{}",
    traps=(
        Trap("call", r"(.+)\.pop\(\)", r"\1.pop(0)"),
        Trap("call", r"(?:(?:list|copy|copy\.copy)\((\w+)\)|(\w+)\.copy\(\))", r"[row[:] for row in \1\2]"),
        Trap("subscript", r"(\w+)\[:\]", r"[row[:] for row in \1]"),
        Trap("binary_operator", r"\[(\[.+)\] *\* *(\w+)", r"[\1 for _ in range(\2)]"),
        Trap("stored", _OBJECT, r"\1[:]"),
        Trap("stored", _OBJECT, r"[row[:] for row in \1]"),
    ),
    has_braces=False,
    declares=False,
    compiled=False,
)
DIALECTS = {
    "C": C_DIALECT,
    "C++": CPP_DIALECT,
    "Java": JAVA_DIALECT,
    "JavaScript": JAVASCRIPT_DIALECT,
    "Python": PYTHON_DIALECT,
}
