"""JavaScript, run by Node, and held to what the judge's Node 16 has."""

import json
import re
import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath

from tree_sitter import Node

from formal.messages import Message
from solvers.languages import helpers
from solvers.languages.language import (
    HOSTS,
    Build,
    CompileError,
    Language,
    Limits,
    Program,
    Source,
    ask_tool,
    newer_runtime,
    older_toolchain,
)
from solvers.languages.syntax import Change, ancestors, changed, field_text, find, parts, text_of

JUDGE_VERSION = 16
TOOLS = ("node", "nodejs")
STARTUP_SECONDS = 0.3
STANDARD_LIBRARY = """assert async_hooks buffer child_process cluster console constants crypto dgram
    diagnostics_channel dns domain events fs http http2 https inspector module net os path perf_hooks process
    punycode querystring readline repl stream string_decoder sys timers tls trace_events tty url util v8 vm
    worker_threads zlib"""
# The first Node to have each: a function, a module, a static method, or after a dot any object's method.
NEWER = {
    17: "structuredClone readline/promises",
    18: ".findLast .findLastIndex",
    20: ".toSorted .toReversed .toSpliced .with",
    21: "Object.groupBy Map.groupBy",
    22: """Array.fromAsync Promise.withResolvers Iterator.from .union .intersection .difference
        .symmetricDifference .isSubsetOf .isSupersetOf .isDisjointFrom""",
}
FIRST_VERSION = {name: version for version, names in NEWER.items() for name in names.split()}
LOOPS = ("for_statement", "for_in_statement", "while_statement", "do_statement")
ACTING = ("expression_statement", "await_expression", "unary_expression")
CONDITIONAL = ("try_statement", "if_statement", "ternary_expression")


def build_javascript(source: Source, build: Build) -> Program:
    tool = build.find_tool(source, *TOOLS, install=Message("Install Node.js, 16 or later"))
    version = _version_of(tool)
    if build.scratch.confined and Path(real := ask_tool(tool, "-p", "process.execPath")).is_file():
        tool = build.allow_tool(real)  # a version manager's shim would need the user's settings
    node = [tool, "--stack-size=65536"]
    imports, is_module = dict(_imports(source.tree)), _is_module(source.tree)
    foreign = {at: name for at, name in imports.items() if name.split("/")[0] not in STANDARD_LIBRARY.split()}
    for helper in source.helpers:
        build.write(helpers.name_in_build(helper.path), helper.text)
    used = helpers.needed(
        source, lambda file: _own_modules(name for _, name in _imports(file.tree)), _module_names
    )
    own = {name for helper in used for name in _module_names(helper)}
    name, home = f"{source.path.stem}.js", helpers.home_of(source, build)
    script = build.write(
        name, changed(source.data, (_from_home(home, at, module) for at, module in foreign.items()))
    )
    build.write("package.json", json.dumps({"type": "module" if is_module else "commonjs"}))
    _check_syntax(source, build, [*node, "--check", f"./{name}"])
    rejections, warnings = list(_too_new(source.tree, set(imports.values()))), [*helpers.several_files(used)]
    if is_module:
        rejections.append(
            Message("it uses import, export or a top-level await; the judge's Node takes only require")
        )
    for at, package in foreign.items():
        if own & _own_modules([package]):
            continue
        if any(above.type in CONDITIONAL for above in ancestors(at)):
            warnings.append(
                Message(
                    "under some condition, it imports {package}, which is not in the judge's standard "
                    "library",
                    package=package,
                )
            )
        else:
            rejections.append(
                Message("it imports {package}, which is not in the judge's standard library", package=package)
            )
    if {"dev/stdin", "./dev/stdin"} & set(map(text_of, find(source.tree, "string_fragment"))):
        warnings.append(
            Message("it reads dev/stdin, which depends on the judge's working folder: write /dev/stdin")
        )
    hosted = build.write(f"hosted/{name}", changed(source.data, _unwinding(source.tree)))
    host = [*node, "--expose-gc", str(HOSTS / "node_host.js"), str(hosted)]
    return Program(
        [*node, "-r", str(HOSTS / "node_prelude.js"), str(script)],
        host=None if is_module or foreign else host,
        source=source,
        may_read_files=bool(used) or not {"fs", "fs/promises"}.isdisjoint(imports.values()),
        rejections=tuple(dict.fromkeys(rejections)),
        warnings=tuple(dict.fromkeys(warnings)),
        startup_seconds=STARTUP_SECONDS,
        newer_runtime=newer_runtime("Node", version, JUDGE_VERSION) if version > JUDGE_VERSION else None,
    )


def needs_newer_node(source: Source) -> Message | None:
    is_older = _version_of(next(filter(None, map(shutil.which, TOOLS)))) < JUDGE_VERSION
    return older_toolchain("Node") if is_older and not source.tree.has_error else None


def _version_of(node: str) -> int:
    """One that does not say is taken for the judge's, and then fails on the language's sample."""
    said = re.match(r"v(\d+)", ask_tool(node, "--version"))
    return int(said[1]) if said else JUDGE_VERSION


def does_something(source: Source) -> bool:
    """Whether its top level calls anything, but to work out a constant."""
    own = {field_text(node, "name") for node in find(source.tree, "function_declaration")}
    return any(
        field_text(call, "function") in own or (call.parent and call.parent.type in ACTING)
        for call in find(source.tree, "call_expression")
        if not _in_function(call)
    )


def _in_function(node: Node) -> bool:
    return any("function" in above.type or above.type == "method_definition" for above in ancestors(node))


def _check_syntax(source: Source, build: Build, command: list[str]) -> None:
    try:
        build.compile(source, command)
    except CompileError as error:
        place, *rest = error.complaint.partition("\n    at ")[0].splitlines() or [""]  # without Node's calls
        place = place.replace("\\", "/").rpartition("/build/")[2]
        cause = error.cause or needs_newer_node(source)
        raise CompileError(source.path, "\n".join([place, *rest]), cause, cause is not None) from error


def _imports(root: Node) -> Iterator[tuple[Node, str]]:
    """Each string that names a module, with that name."""
    for node in find(root, "import_statement", "call_expression"):
        named = node.children_by_field_name("source")
        if field_text(node, "function") in ("require", "import"):
            named = parts(node.child_by_field_name("arguments"))[:1]
        for string in named:
            if string.type in ("string", "template_string") and "${" not in text_of(string):
                yield string, text_of(string)[1:-1].removeprefix("node:")


def _own_modules(imports: Iterable[str]) -> set[str]:
    """The last name of each import that is a path."""
    return {PurePosixPath(name).name for name in imports if name.startswith(".")}


def _module_names(helper: Source) -> set[str]:
    path = helper.path
    return {path.name, path.parent.name if path.stem == "index" else path.stem}


def _from_home(home: Path, at: Node, name: str) -> Change:
    """The copy that runs must find what lies beside the original, so that its logic can be tested."""
    places = [folder / "node_modules" / name for folder in (home, *home.parents)]
    found = home / name if name.startswith(".") else next((place for place in places if place.exists()), None)
    return Change.of(at, json.dumps(str(found)) if found else text_of(at))


def _is_module(root: Node) -> bool:
    return any(node.type in ("import_statement", "export_statement") for node in root.children) or any(
        not _in_function(node) for node in find(root, "await")
    )


def _too_new(root: Node, modules: set[str]) -> Iterator[Message]:
    """A name that the source defines, or mentions without calling it, may be its own."""
    called = [node.child_by_field_name("function") for node in find(root, "call_expression")]
    callees = {node.child_by_field_name("property") or node: node for node in called if node}
    names = find(root, "identifier", "property_identifier", "shorthand_property_identifier_pattern")
    own = {text_of(node) for node in names if node not in callees}
    used = set(modules)
    for last, callee in callees.items():
        if text_of(last) not in own:
            used |= {text_of(callee), f".{field_text(callee, 'property')}"}
    for name, version in FIRST_VERSION.items():
        if name in used:
            yield Message(
                "it uses {name}, which came with Node {version}; the judge has {judges}",
                name=name.lstrip("."),
                version=version,
                judges=JUDGE_VERSION,
            )


def _unwinding(root: Node) -> Iterator[Change]:
    """In the host, `process.exit` throws. Nothing that catches it may go on, and a promise catches all."""
    for clause in find(root, "catch_clause", "finally_clause"):
        for body in clause.children_by_field_name("body"):
            yield Change(body.start_byte + 1, body.start_byte + 1, "$unwind();")
    if any(text_of(word) in ("async", "Promise") for word in find(root, "async", "identifier")):
        for loop in find(root, *LOOPS):
            for body in loop.children_by_field_name("body"):
                yield Change(body.start_byte, body.start_byte, " if ($unwind()); else ")


JAVASCRIPT = Language(
    "JavaScript",
    (".js", ".cjs", ".mjs"),
    Limits(8, 1024),
    build_javascript,
    does_something,
    "tree_sitter_javascript",
    "console.log(require('fs').readFileSync(0, 'utf8')[0])",
    needs_newer_node,
)
