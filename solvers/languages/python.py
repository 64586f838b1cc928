"""Python, run by the interpreter that runs tiltproof."""

import sys
import traceback
import warnings
from collections.abc import Iterator
from pathlib import Path

from tree_sitter import Node

from formal.messages import Message
from solvers.languages import helpers
from solvers.languages.language import HOSTS, Build, CompileError, Language, Limits, Program, Source
from solvers.languages.python_versions import (
    needs_newer_python,
    newer_python,
    newer_syntax,
    too_new_for_judge,
)
from solvers.languages.syntax import Change, ancestors, changed, field_text, find, parts, text_of
from solvers.system.processes import can_fork
from solvers.system.stack import STACK_IS_INHERITED

GONE_FROM_THE_JUDGE = """aifc asynchat asyncore audioop cgi cgitb chunk crypt distutils imghdr imp lib2to3
    mailcap msilib nis nntplib ossaudiodev pipes smtpd sndhdr spwd sunau telnetlib uu xdrlib
    msvcrt winreg winsound"""
STANDARD_LIBRARY = sys.stdlib_module_names - set(GONE_FROM_THE_JUDGE.split())
SAFE_TO_PRELOAD = (STANDARD_LIBRARY | {"numpy"}) - {"this", "antigravity"}
# An unforked host keeps these loaded, since it can undo whatever a solution does to them.
SAFE_TO_SHARE = """__future__ _thread abc array atexit bisect collections contextlib copy dataclasses decimal
    enum fractions functools gc heapq io itertools math numpy operator os pathlib pprint queue random re
    signal statistics string sys threading time types typing"""
# And it is not used for a solution that names any of these, whose effects would outlive a board.
OUTLIVING = {"subprocess", "multiprocessing", "concurrent", "asyncio", "ctypes", "system", "popen"}
# Sharing is several times quicker than forking, so a solution that imports only these shares.
SELF_CONTAINED = """__future__ array bisect collections copy dataclasses enum functools heapq io itertools
    math operator pprint queue re string sys typing"""
RUNS_UNSEEN_CODE = {"exec", "eval", "__import__", "modules", "__builtins__"}
STARTUP_SECONDS = 0.2
DEEP_RECURSION = {"setrecursionlimit", "stack_size"}
SETTING_UP = ("setrecursionlimit", ".append", ".insert", ".add")
OPENERS = {"open", "read_text", "read_bytes", "write_text", "write_bytes", "fileinput"}
EXISTENCE_TESTS = {"exists", "isfile", "is_file", "access", "stat"}


def build_python(source: Source, build: Build) -> Program:
    _check_syntax(source, text := _in_utf8(source))
    for helper in source.helpers:
        build.write(helpers.name_in_build(helper.path), _in_utf8(helper))
    used = helpers.needed(source, _imported_names, _module_names)
    own = {name for helper in used for name in _module_names(helper)}
    imports = [
        (name, node)
        for file in (source, *used)
        for name, node in imported(file.tree)
        if name.partition(".")[0] not in own and not (used and name.startswith("."))
    ]
    safe = SAFE_TO_PRELOAD if can_fork() else SAFE_TO_SHARE.split()
    preload = sorted({name for name, _ in imports if name.partition(".")[0] in safe})
    rejections, cautions = [reason for file in (source, *used) for reason in too_new_for_judge(file)], []
    for name, node in imports:
        if (package := name.partition(".")[0] or name) not in STANDARD_LIBRARY:
            if _may_be_skipped(node):
                cautions.append(
                    Message(
                        "under some condition, it imports {package}, which is not in the judge's standard "
                        "library",
                        package=package,
                    )
                )
            else:
                rejections.append(
                    Message(
                        "it imports {package}, which is not in the judge's standard library", package=package
                    )
                )
    names = {text_of(node) for file in (source, *used) for node in find(file.tree, "identifier")}
    opens, needs_thread = (
        bool(names & (OPENERS | EXISTENCE_TESTS)),
        bool(names & DEEP_RECURSION) and not STACK_IS_INHERITED,
    )
    build.allow_tool(Path(sys.base_prefix, "bin/python"))
    build.allow_tool(sys.executable)
    script, python = str(build.write(source.path.name, text)), [sys.executable, "-P", "-B", "-X", "utf8"]
    host = [*python, str(HOSTS / "python_host.py"), script, str(helpers.home_of(source, build))]
    host.append("thread" if needs_thread else "main")
    mode = _host_mode(own.union(name for name, _ in imports), names)
    return Program(
        [*host, "once"] if opens or needs_thread or rejections or cautions or used else [*python, script],
        host=[*host, mode, *preload] if mode else None,
        source=source,
        may_read_files=opens,
        rejections=tuple(dict.fromkeys(rejections)),
        warnings=(*dict.fromkeys(cautions), *helpers.several_files(used)),
        own_stack=not STACK_IS_INHERITED,
        unforked_host=mode in ("share", "share-then-fork"),
        startup_seconds=STARTUP_SECONDS,
        newer_runtime=newer_python(),
    )


def _in_utf8(source: Source) -> str:
    """The text of a copy, in which a comment that declares another encoding must lose its force."""
    top = (node for node in source.tree.children[:2] if node.type == "comment")
    return changed(source.data, [Change.of(node, "#") for node in top if "coding" in text_of(node)])


def _module_names(helper: Source) -> tuple[str, ...]:
    """Its own, and those of the packages that it may be in."""
    return helper.path.with_suffix("").parts


def _imported_names(source: Source) -> Iterator[str]:
    for name, node in imported(source.tree):
        yield from name.split(".")
        if name.startswith("."):
            yield from map(text_of, find(node, "identifier"))


def _host_mode(modules: set[str], names: set[str]) -> str | None:
    if not can_fork():
        return None if names & OUTLIVING else "share"
    is_self_contained = modules <= set(SELF_CONTAINED.split()) and not names & RUNS_UNSEEN_CODE
    return "share-then-fork" if is_self_contained else "fork"


def does_something(source: Source) -> bool:
    """Whether its top level calls anything, but to set itself up or to work out a constant."""
    acting = {"input", "print"} | {
        field_text(node, "name") for node in find(source.tree, "function_definition")
    }
    for statement in parts(source.tree):
        for call in () if statement.type.endswith("definition") else find(statement, "call"):
            function, stands_alone = (
                field_text(call, "function"),
                call.parent and call.parent.type == "expression_statement",
            )
            if function in acting or (stands_alone and not function.endswith(SETTING_UP)):
                return True
    return False


def _check_syntax(source: Source, text: str) -> None:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(text, source.path.name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError) as error:
        complaint = "".join(traceback.format_exception_only(error))
        cause = newer_syntax(source, error)
        raise CompileError(source.path, complaint, cause, undecided=cause is not None) from error


def imported(root: Node) -> Iterator[tuple[str, Node]]:
    """Each module's name, with the statement or call that imports it."""
    for node in find(root, "import_statement", "import_from_statement", "call"):
        if node.type == "import_from_statement":
            yield field_text(node, "module_name"), node
        elif node.type == "import_statement":
            for name in node.children_by_field_name("name"):
                yield field_text(name, "name") or text_of(name), node
        elif field_text(node, "function").rpartition(".")[2] in ("__import__", "import_module"):
            for argument in parts(node.child_by_field_name("arguments"))[:1]:
                if argument.type == "string":
                    yield text_of(argument).strip("'\""), node


def _may_be_skipped(node: Node) -> bool:
    return any(
        above.type == "try_statement"
        or (above.type == "if_statement" and "__name__" not in field_text(above, "condition"))
        for above in ancestors(node)
    )


PYTHON = Language(
    "Python",
    (".py",),
    Limits(8, 1056),
    build_python,
    does_something,
    "tree_sitter_python",
    "print(input()[0])",
    needs_newer_python,
)
