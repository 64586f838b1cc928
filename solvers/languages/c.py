"""C and C++, built with GCC as the judge builds them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PureWindowsPath

from formal.messages import Message
from solvers.languages import helpers
from solvers.languages.c_files import redirections_of, without_devices
from solvers.languages.language import (
    HOSTS,
    Build,
    CompileError,
    Language,
    Limits,
    Mode,
    Program,
    Source,
    older_toolchain,
)
from solvers.languages.syntax import Change, changed, field_text, find, text_of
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
        "-fno-sanitize=vptr,alignment,pointer-overflow",  # slow to compile, and seldom of use here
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
    f"#if __has_include(<{header}>)\n#include <{header}>\n#endif\n" for header in COMMON_HEADERS.split()
)
# A solution's own function or variable of such a name would take the place of the one that the host calls.
HOST_CALLS = {"read", "write", "open", "close", "kill", "fork"}
HEADERS = (".h", ".hh", ".hpp", ".hxx")
# The judge's GCC only warns of these, but Clang and GCC 14 refuse them.
LENIENT_C = """implicit-function-declaration implicit-int int-conversion incompatible-pointer-types
    incompatible-function-pointer-types return-type return-mismatch declaration-missing-parameter-type"""
LENIENT_CPP = "c++11-narrowing register reserved-user-defined-literal"
UNKNOWN_LENIENCE = re.compile(r"^(At .*:\n)?cc1.*-Wno-.*\n", re.M)  # GCC says so after any error
ONLY_IN_CPP = re.compile(r"^[ \t]*(#\s*include\s*<(\w+|bits/stdc\+\+\.h)>|using\s+namespace\b)", re.M)


@dataclass(frozen=True)
class Compiler:
    """`standards` maps each that we try, the usual one first and the newest last, to the judge's name."""

    names: tuple[str, ...]
    language: str
    standards: dict[str, str]
    lenient: str


def build_with(compiler: Compiler, source: Source, build: Build) -> Program:
    tool = build.find_tool(source, *compiler.names, install=TOOLCHAIN.install)
    redirections = {file.path: list(redirections_of(file)) for file in (source, *source.helpers)}
    name = _write_files(source, build, redirections)
    included = helpers.needed(source, _included, lambda helper: [helper.path.name])
    names = {text_of(node) for file in (source, *source.helpers) for node in find(file.tree, "identifier")}
    rejections = [
        Message("it includes {header}, which the judge does not have", header=header)
        for header in STUDIO_HEADERS
        if header in _included(source)
    ]
    flags = [*MODE_FLAGS[build.mode], *JUDGE_DEFINES]
    compiling = [
        tool,
        *flags,
        *TOOLCHAIN.compile_flags,
        "-w",
        *(f"-Wno-{warning}" for warning in compiler.lenient.split()),
    ]
    compiling += ["-iquote", str(helpers.home_of(source, build)), "-idirafter", "spare"]
    for folder in dict.fromkeys(helpers.name_in_build(helper.path.parent) for helper in source.helpers):
        compiling += ["-iquote", folder, "-idirafter", folder]
    if "scanf_s" in names:
        compiling.append("-Dscanf_s=scanf")
        rejections.append(Message("it calls {function}, which the judge does not have", function="scanf_s"))
    standards = [build.standard] if build.standard else list(compiler.standards)
    attempts = (
        [*compiling, f"-std={standard}", "-x", compiler.language, "-c", name, "-o", "o.o"]
        for standard in standards
    )
    try:
        standard = standards[build.compile(source, *attempts)]
    except CompileError as error:
        refusal = error.reworded(UNKNOWN_LENIENCE.sub("", error.complaint))
        if refusal.cause or build.standard:
            raise refusal from error
        if compiler.language == "c" and (sign := _sign_of_cpp(source, build, compiling, name)):
            raise CompileError(source.path, refusal.complaint, sign) from error
        if _may_be_well_formed(source) and not _has_newest_standard(compiler, tool, source, build):
            raise CompileError(source.path, refusal.complaint, older_toolchain(tool), True) from error
        raise refusal from error
    if build.mode is Mode.SANITIZED:
        build.scratch.readable.add(Path("/proc"))  # where they find the map of their own memory
    usual, needed = compiler.standards[standards[0]], compiler.standards[standard]
    command = [str(build.folder / TOOLCHAIN.executable)]
    hosted = can_fork() and not names & HOST_CALLS and _compile_host(tool, source, build)
    objects = ["host.o", "o.o"] if hosted else ["o.o"]  # macOS starts them in this order
    units = [
        helper
        for helper in source.helpers
        if helper not in included and helper.path.suffix.lower() not in HEADERS
    ]
    try:
        _link(tool, source, build, objects)
        units = []
    except CompileError:
        if not units:
            raise
        objects += _compile_units(units, build, [*compiling, f"-std={standard}", "-x", compiler.language])
        _link(tool, source, build, objects)
    other_standard = (
        ()
        if needed == usual
        else (Message("it does not compile as {usual}: submit it as {needed}", usual=usual, needed=needed),)
    )
    return Program(
        command,
        host=["env", "TILTPROOF_SERVE=1", *command] if hosted else None,
        source=source,
        may_read_files=any(redirections.values()),
        rejections=tuple(rejections),
        warnings=(*other_standard, *helpers.several_files([*included, *units])),
        flags=" ".join([Path(tool).stem, *flags, f"-std={standard}"]),
        standard=standard,
        own_stack=bool(TOOLCHAIN.stack_flags),
    )


def has_main(source: Source) -> bool:
    """Macros often defeat the grammar, so this asks only for the name before a bracket."""
    names = (node for node in find(source.tree, "identifier", "type_identifier") if text_of(node) == "main")
    return any(source.data[node.end_byte :].lstrip().startswith(b"(") for node in names)


def _included(source: Source) -> list[str]:
    return [
        PureWindowsPath(field_text(node, "path")[1:-1]).name for node in find(source.tree, "preproc_include")
    ]


def _write_files(source: Source, build: Build, redirections: dict[Path, list[Change]]) -> str:
    """The name of the program's copy. Messages bear the original's, even where that cannot be opened."""

    def copy(original: Source) -> str:
        changes = redirections[original.path]
        return changed(original.data, [*changes, *without_devices(original)])

    build.write("spare/bits/stdc++.h", SPARE_HEADER)
    for header in STUDIO_HEADERS:
        build.write(f"spare/{header}", "")
    for helper in source.helpers:
        build.write(helpers.name_in_build(helper.path), copy(helper))
    name, text = f"./{source.path.name}", copy(source)
    if not (name.isascii() or TOOLCHAIN.opens_any_name):
        name, text = "./solution.txt", f'#line 1 "{name}"\n{text}'
    build.write(name, text)
    return name


def _sign_of_cpp(source: Source, build: Build, compiling: list[str], name: str) -> Message | None:
    if sign := ONLY_IN_CPP.search(source.text):
        return Message(
            "This is C++ under the name of a C file, as line {line} shows. Rename the file to end in .cpp.",
            line=source.text.count("\n", 0, sign.start()) + 1,
        )
    try:
        build.compile(source, [*compiling, "-x", "c++", "-fsyntax-only", name])
    except CompileError:
        return None
    return Message("This compiles as C++, but has the name of a C file. Rename the file to end in .cpp.")


def _may_be_well_formed(source: Source) -> bool:
    """Macros often defeat the grammar."""
    return not source.tree.has_error or any(find(source.tree, "preproc_def", "preproc_function_def"))


def _has_newest_standard(compiler: Compiler, tool: str, source: Source, build: Build) -> bool:
    newest, empty = list(compiler.standards)[-1], build.write("empty.txt", "").name
    try:
        build.compile(source, [tool, f"-std={newest}", "-x", compiler.language, "-fsyntax-only", empty])
    except CompileError:
        return False
    return True


def _compile_units(units: list[Source], build: Build, compiling: list[str]) -> Iterator[str]:
    """The object file of each."""
    for number, unit in enumerate(units):
        build.compile(unit, [*compiling, "-c", helpers.name_in_build(unit.path), "-o", f"unit{number}.o"])
        yield f"unit{number}.o"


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


_GCC = Compiler(("gcc", "cc", "clang"), "c", {"gnu11": "C11", "gnu2x": "C2x"}, LENIENT_C)
_GXX = Compiler(
    ("g++", "c++", "clang++"),
    "c++",
    {"gnu++17": "C++17", "gnu++20": "C++20", "gnu++14": "C++14", "gnu++11": "C++11", "gnu++2b": "C++23"},
    LENIENT_CPP,
)

C = Language(
    "C",
    (".c",),
    Limits(2, 512),
    partial(build_with, _GCC),
    has_main,
    "tree_sitter_c",
    '#include <stdio.h>\nint main(void) { int n; scanf("%d", &n); printf("%d", n); return 0; }',
    has_sanitizers=True,
)
CPP = Language(
    "C++",
    (".cpp", ".cc", ".cxx", ".c++"),
    Limits(2, 512),
    partial(build_with, _GXX),
    has_main,
    "tree_sitter_cpp",
    "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << n; }",
    has_sanitizers=True,
)
