"""The files that a C or C++ source opens, and the changes that point them into its working folder."""

from collections.abc import Iterator
from dataclasses import dataclass

from tree_sitter import Node

from solvers.languages.language import INPUT, OutputNames, Source
from solvers.languages.syntax import Change, field_text, find, parse, parts, text_of
from solvers.system.toolchain import TOOLCHAIN

PATH_ARGUMENT = {"fopen": 0, "freopen": 0, "fopen_s": 1, "freopen_s": 1}  # the mode is the next one
STREAMS = ("ifstream", "ofstream", "fstream")


def without_devices(source: Source, redirections: list[Change]) -> Iterator[Change]:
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


def redirections_of(source: Source) -> Iterator[Change]:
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
