"""How each language that we read and rewrite spells things. `nodes.py` has what their trees share."""

from dataclasses import dataclass, replace
from typing import Literal


@dataclass(frozen=True)
class Dialect:
    """The templates are for `str.format`. An empty one means that the language has no such thing.

    Languages of one `family` can include the same support code.
    """

    family: Literal["c", "java", "javascript", "python"]
    terminator: str = ";"
    and_: str = "&&"
    or_: str = "||"
    not_: str = "!"
    equal: str = "=="
    unequal: str = "!="
    true: str = "true"
    false: str = "false"
    before_chained_if: str = "else "
    guard: str = "if ({test}) {statement}"
    choice: str = "{test} ? {yes} : {no}"
    least: str = "min({}, {})"
    wide_one: str = ""  # the number 1 in 64 bits
    frame: str = "void f() {{ {}\n}}"  # makes a whole file of some statements
    has_braces: bool = True  # or else indentation makes the blocks
    declares: bool = True  # or else assigning to a name makes the variable
    compiled: bool = True
    constant_statics: bool = False  # a global or static variable must start as a constant
    proves_flow: bool = False  # it refuses dead code, a missing return and a variable that may be unset


CPP_DIALECT = Dialect("c", wide_one="1ULL")
C_DIALECT = replace(CPP_DIALECT, true="1", false="0", least="", constant_statics=True)
JAVA_DIALECT = Dialect(
    "java",
    least="Math.min({}, {})",
    wide_one="1L",
    frame="class A {{ void f() {{ {}\n}} }}",
    proves_flow=True,
)
JAVASCRIPT_DIALECT = Dialect(
    "javascript", equal="===", unequal="!==", least="Math.min({}, {})", frame="{}", compiled=False
)
PYTHON_DIALECT = Dialect(
    "python",
    terminator="",
    and_="and",
    or_="or",
    not_="not ",
    true="True",
    false="False",
    before_chained_if="el",
    guard="if {test}:\n    {statement}",
    choice="{yes} if {test} else {no}",
    frame="{}",
    has_braces=False,
    declares=False,
    compiled=False,
)
