"""C and C++, built with GCC as the judge builds them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tree_sitter import Node

from solvers.languages.dialect import C_DIALECT, CPP_DIALECT
from solvers.languages.language import (
    HOSTS,
    INPUT,
    Build,
    CompileError,
    Language,
    Limits,
    Mode,
    OutputNames,
    Program,
    Source,
    find_tool,
)
from solvers.languages.syntax import Change, changed, field_text, find, parse, parts, text_of
from solvers.notice import Notice
from solvers.system.processes import can_fork
from solvers.system.toolchain import TOOLCHAIN

JUDGE_DEFINES = ["-DONLINE_JUDGE", "-DBOJ"]
MODE_FLAGS = {
    Mode.JUDGE: ["-O2"],
    Mode.UNOPTIMISED: ["-O0"],
    Mode.LIGHTLY_OPTIMISED: ["-O1"],
    Mode.SANITIZED: [
        "-O0",
        "-g1",
        "-fsanitize=address,undefined",
        "-fno-sanitize-recover=all",
        "-D_GLIBCXX_ASSERTIONS",
    ],
}
STUDIO_HEADERS = ("pch.h", "stdafx.h")
# For compilers whose library has no bits/stdc++.h. A header that it lacks too is left out.
COMMON_HEADERS = """algorithm any array atomic bit bitset cassert cctype cerrno cfenv cfloat charconv chrono
    cinttypes climits clocale cmath compare complex concepts condition_variable csetjmp csignal cstdarg
    cstddef cstdint cstdio cstdlib cstring ctime cwchar cwctype deque exception format forward_list fstream
    functional future initializer_list iomanip ios iosfwd iostream istream iterator limits list locale map
    memory mutex new numbers numeric optional ostream queue random ranges ratio regex set span sstream stack
    stdexcept streambuf string string_view system_error thread tuple type_traits typeindex typeinfo
    unordered_map unordered_set utility valarray variant vector"""
SPARE_HEADER = "".join(
    f"#if __has_include(<{each}>)\n#include <{each}>\n#endif\n" for each in COMMON_HEADERS.split()
)
# A solution's own function or variable of such a name would take the place of the one that the host calls.
HOST_CALLS = {"read", "write", "open", "close", "kill", "fork"}
PATH_ARGUMENT = {"fopen": 0, "freopen": 0, "fopen_s": 1, "freopen_s": 1}  # the mode is the next one
STREAMS = ("ifstream", "ofstream", "fstream")


@dataclass(frozen=True)
class Compiler:
    """`standards` maps each one that we try, the usual one first, to its name on the judge's form."""

    names: tuple[str, ...]
    language: str
    standards: dict[str, str]


def build_with(compiler: Compiler, source: Source, build: Build) -> Program:
    tool = find_tool(source, *compiler.names, install=TOOLCHAIN.install)
    redirections = list(_redirections(source))
    name = _write_source(source, build, [*redirections, *_without_devices(source, redirections)])
    build.write("spare/bits/stdc++.h", SPARE_HEADER)
    for header in STUDIO_HEADERS:
        build.write(f"spare/{header}", "")
    included = {field_text(node, "path")[1:-1] for node in find(source.tree, "preproc_include")}
    names = set(map(text_of, find(source.tree, "identifier")))
    rejections = [Notice("studio-header", header=each) for each in STUDIO_HEADERS if each in included]
    flags = [*MODE_FLAGS[build.mode], *JUDGE_DEFINES]
    options = [*flags, *TOOLCHAIN.compile_flags, "-w"]
    options += ["-iquote", str(source.path.absolute().parent), "-idirafter", "spare"]
    if "scanf_s" in names:
        options.append("-Dscanf_s=scanf")
        rejections.append(Notice("studio-function", function="scanf_s"))
    standards = [build.standard] if build.standard else list(compiler.standards)
    attempts = (
        [tool, *options, f"-std={each}", "-x", compiler.language, "-c", name, "-o", "o.o"]
        for each in standards
    )
    standard = standards[build.compile(source, *attempts)]
    usual, needed = compiler.standards[standards[0]], compiler.standards[standard]
    command = [str(build.folder / TOOLCHAIN.executable)]
    hosted = can_fork() and not names & HOST_CALLS and _compile_host(tool, source, build)
    _link(tool, source, build, ["host.o", "o.o"] if hosted else ["o.o"])  # macOS starts them in this order
    return Program(
        command,
        host=["env", "TILTPROOF_SERVE=1", *command] if hosted else None,
        source=source,
        may_read_files=bool(redirections),
        rejections=tuple(rejections),
        warnings=() if needed == usual else (Notice("other-standard", usual=usual, needed=needed),),
        flags=" ".join([Path(tool).stem, *flags, f"-std={standard}"]),
        standard=standard,
        own_stack=bool(TOOLCHAIN.stack_flags),
    )


def has_main(source: Source) -> bool:
    """Macros often defeat the grammar, so this asks only for the name before a bracket."""
    names = (node for node in find(source.tree, "identifier", "type_identifier") if text_of(node) == "main")
    return any(source.data[node.end_byte :].lstrip().startswith(b"(") for node in names)


def _write_source(source: Source, build: Build, changes: list[Change]) -> str:
    """The name of the copy. Messages bear the original's, even where the compiler cannot open that."""
    name, text = f"./{source.path.name}", changed(source.data, changes)
    if not (name.isascii() or TOOLCHAIN.opens_any_name):
        name, text = "./solution.txt", f'#line 1 "{name}"\n{text}'
    build.write(name, text)
    return name


def _compile_host(tool: str, source: Source, build: Build) -> bool:
    """A host that does not build here is no fault of the solution, which then runs without it."""
    try:
        build.compile(source, [tool, "-O1", "-x", "c", "-c", str(HOSTS / "native_host.c"), "-o", "host.o"])
    except CompileError:
        return False
    return True


def _link(tool: str, source: Source, build: Build, objects: list[str]) -> None:
    link = [tool, *MODE_FLAGS[build.mode], *objects, "-o", TOOLCHAIN.executable, "-lm", "-pthread"]
    link += TOOLCHAIN.stack_flags
    # A static program starts several times sooner, but not every system or sanitizer can make one.
    may_be_static = TOOLCHAIN.links_statically and build.mode is not Mode.SANITIZED
    build.compile(source, *([[*link, "-static"], link] if may_be_static else [link]))


def _without_devices(source: Source, redirections: list[Change]) -> Iterator[Change]:
    """Where there is no /dev/stdin, the file that holds the board stands in for it."""
    if not TOOLCHAIN.has_devices and not redirections:
        for node in find(source.tree, "string_literal"):
            if text_of(node) == '"/dev/stdin"':
                yield Change.of(node, f'"{INPUT}"')


@dataclass(frozen=True)
class Opening:
    """A place where the source opens a file. `offset` places a macro's body in the source."""

    path: Node
    writes: bool
    offset: int


def _redirections(source: Source) -> Iterator[Change]:
    """Point each file that is read at the board, and each that is written into the working folder."""
    if "open" not in source.text and "fstream" not in source.text:
        return
    types, values = {}, {}
    for node in find(source.tree, "declaration", "field_declaration"):
        for declarator in node.children_by_field_name("declarator"):
            name = text_of(next(find(declarator, "identifier", "field_identifier"), None))
            types[name] = _last_name(field_text(node, "type"))
            values[name] = field_text(declarator, "value")
    values |= {
        field_text(node, "name"): field_text(node, "value") for node in find(source.tree, "preproc_def")
    }
    openings = list(_openings(source.tree, types, 0))
    for body in find(source.tree, "preproc_arg"):
        before = b"void macro() {"
        tree = parse(source.language.grammar, before + source.data[body.start_byte : body.end_byte] + b"\n;}")
        openings += _openings(tree, types, body.start_byte - len(before))
    outputs = OutputNames()
    for opening in sorted(openings, key=lambda opening: not opening.writes):
        path, named = opening.path, text_of(opening.path)
        if not (values.get(named) or named).startswith(('"/dev/', '"CON', "NULL", "nullptr")):
            target = outputs[named] if opening.writes or named in outputs else INPUT
            yield Change(path.start_byte + opening.offset, path.end_byte + opening.offset, f'"{target}"')


def _openings(root: Node, types: dict[str, str], offset: int) -> Iterator[Opening]:
    for node in find(root, "call_expression", "init_declarator", "function_declarator"):
        if node.type == "call_expression":
            arguments, function = parts(node.child_by_field_name("arguments")), field_text(node, "function")
            opener = (
                types.get(function.removesuffix(".open"), "")
                if function.endswith(".open")
                else _last_name(function)
            )
        else:  # `ifstream file(name);` parses as the declaration of a function
            given = node.child_by_field_name("value") or node.child_by_field_name("parameters")
            arguments = parts(given) if given and given.type.endswith("_list") else []
            declared = node.parent is not None and node.parent.type == "declaration"
            opener = _last_name(field_text(node.parent, "type")) if node.parent and declared else ""
        if opener in STREAMS and arguments:
            mode = " ".join(map(text_of, arguments[1:]))
            only_writes = "::in" not in mode and ("::out" in mode or "::app" in mode)
            yield Opening(arguments[0], opener == "ofstream" or only_writes, offset)
        elif opener in PATH_ARGUMENT and len(arguments) > PATH_ARGUMENT[opener] + 1:
            path, access = arguments[PATH_ARGUMENT[opener] :][:2]
            yield Opening(path, text_of(access).startswith(('"w', '"a')), offset)
        elif opener == "open" and len(arguments) > 1 and "O_" in text_of(arguments[1]):
            yield Opening(arguments[0], "O_RDONLY" not in text_of(arguments[1]), offset)


def _last_name(qualified: str) -> str:
    return qualified.rpartition("::")[2]


_GCC = Compiler(("gcc", "cc", "clang"), "c", {"gnu11": "C11", "gnu2x": "C2x"})
_GXX = Compiler(
    ("g++", "c++", "clang++"),
    "c++",
    {"gnu++17": "C++17", "gnu++20": "C++20", "gnu++14": "C++14", "gnu++11": "C++11", "gnu++2b": "C++23"},
)

C = Language(
    "C",
    (".c",),
    Limits(2, 512),
    partial(build_with, _GCC),
    has_main,
    "tree_sitter_c",
    dialect=C_DIALECT,
    has_sanitizers=True,
)
CPP = Language(
    "C++",
    (".cpp", ".cc", ".cxx", ".c++"),
    Limits(2, 512),
    partial(build_with, _GXX),
    has_main,
    "tree_sitter_cpp",
    dialect=CPP_DIALECT,
    has_sanitizers=True,
)
