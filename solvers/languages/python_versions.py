"""What a source needs of Python, where the Python that runs it here is not the judge's."""

import ast
import builtins
import re
import sys
import warnings
from collections.abc import Iterator
from contextlib import suppress

from formal.messages import Message
from solvers.languages.language import Source, newer_runtime, older_toolchain
from solvers.languages.syntax import find

JUDGES, OURS = (3, 13), sys.version_info[:2]
_TYPE_SYNTAX = re.compile(r"\s*(type\s+\w+\s*[=[]|(async\s+def|def|class)\s+\w+\s*\[)")


def newer_python() -> Message | None:
    return newer_runtime("Python", _spelt(OURS), _spelt(JUDGES)) if OURS > JUDGES else None


def newer_syntax(source: Source, error: Exception) -> Message | None:
    """Python 3.12 brought a syntax for generic types, and f-strings that hold any expression."""
    if OURS >= JUDGES or type(error) is not SyntaxError or not error.lineno:
        return None
    fields = () if source.tree.has_error else find(source.tree, "interpolation")
    strings = (field.parent for field in fields if field.parent)
    in_f_string = any(node.start_point.row < error.lineno <= node.end_point.row + 1 for node in strings)
    line = "".join(source.text.splitlines()[error.lineno - 1 : error.lineno])
    return older_toolchain("Python") if in_f_string or _TYPE_SYNTAX.match(line) else None


def needs_newer_python(source: Source) -> Message | None:
    for file in (source, *source.helpers) if OURS < JUDGES else ():
        try:
            needed = _least_version(file)
        except SyntaxError as error:  # in a helper, which only a run compiles
            if cause := newer_syntax(file, error):
                return cause
        else:
            if OURS < needed <= JUDGES:
                return older_toolchain("Python")
    return None


def too_new_for_judge(source: Source) -> Iterator[Message]:
    """A Python that is no newer than the judge's refuses these by itself."""
    if OURS <= JUDGES:
        return
    try:
        tree = _parsed(source, JUDGES)
    except SyntaxError as error:
        yield Message(
            "the judge's Python {judges} refuses it: {complaint}", judges=_spelt(JUDGES), complaint=str(error)
        )
        return
    if (needed := _least_version(source)) > JUDGES:
        yield Message(
            "it needs Python {needed}; the judge has {judges}", needed=_spelt(needed), judges=_spelt(JUDGES)
        )
    if name := next(_undefined_in_annotations(tree), None):
        yield Message(
            "the annotation on line {line} uses {name} before that is defined, which is a NameError in the "
            "judge's Python {judges}",
            line=name.lineno,
            name=name.id,
            judges=_spelt(JUDGES),
        )


def _parsed(source: Source, version: tuple[int, int] | None = None) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(source.text, source.path.name, feature_version=version)


def _least_version(source: Source) -> tuple[int, ...]:
    """The oldest Python 3 with all that it takes from the standard library, as far as Vermin knows."""
    import vermin  # type: ignore[import-untyped]

    _parsed(source)
    with suppress(vermin.InvalidVersionException, RecursionError):
        return max((tuple(version) for version in vermin.detect(source.text) if version), default=(3, 0))
    return (3, 0)


def _undefined_in_annotations(tree: ast.Module) -> Iterator[ast.Name]:
    """From 3.14 on, annotations are worked out only if someone asks for them."""
    imports = {node.name for node in ast.walk(tree) if isinstance(node, ast.alias)}
    if imports.isdisjoint({"annotations", "*"}):
        globals_set = {name for node in ast.walk(tree) if isinstance(node, ast.Global) for name in node.names}
        yield from _undefined_in(tree.body, {*vars(builtins), *globals_set})


def _undefined_in(body: list[ast.stmt], defined: set[str]) -> Iterator[ast.Name]:
    """Only of the statements that are sure to run: those of a module, and of its classes."""
    for statement in body:
        known = defined | {parameter.name for parameter in getattr(statement, "type_params", ())}
        annotations: list[ast.expr | None] = []
        if isinstance(statement, ast.ClassDef):
            yield from _undefined_in(statement.body, known)
        elif isinstance(statement, ast.FunctionDef):
            parameters = (node for node in ast.walk(statement.args) if isinstance(node, ast.arg))
            annotations = [statement.returns, *(parameter.annotation for parameter in parameters)]
        elif isinstance(statement, ast.AnnAssign):
            annotations = [statement.annotation]
        for annotation in filter(None, annotations):
            yield from (
                node for node in ast.walk(annotation) if isinstance(node, ast.Name) and node.id not in known
            )
        defined = defined | set(_names_bound_by(statement))


def _names_bound_by(statement: ast.stmt) -> Iterator[str]:
    for node in ast.walk(statement):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id
        elif isinstance(node, ast.alias):
            yield node.asname or node.name.partition(".")[0]
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield node.name


def _spelt(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))
