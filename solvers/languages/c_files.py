"""The files that a C or C++ source opens, and the changes that point them into its working folder."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tree_sitter import Node

from solvers.languages.language import INPUT, OutputNames, Source
from solvers.languages.syntax import Change, field_text, find, parse, parts, text_of
from solvers.system.toolchain import TOOLCHAIN

PATH_ARGUMENT = {"fopen": 0, "freopen": 0, "fopen_s": 1, "freopen_s": 1}  # the mode is the next one
STREAMS = ("ifstream", "ofstream", "fstream")
_NAMES_A_FILE = re.compile(r'".*[\w/\\]\.\w+"$|"(/|\w:)')
EXISTENCE_TESTS = ("access", "_access", "stat", "exists", "is_regular_file")


def without_devices(source: Source) -> Iterator[Change]:
    """Where there is no /dev/stdin, the file behind standard input stands in for it."""
    for node in () if TOOLCHAIN.has_devices else find(source.tree, "string_literal"):
        if text_of(node) == '"/dev/stdin"':
            yield Change.of(node, '"../stdin"')


@dataclass(frozen=True)
class Opening:
    """Where the source opens a file, or tests that it exists. `offset` places a macro's body in it."""

    path: Node
    writes: bool
    offset: int
    only_tests: bool = False


def redirections_of(source: Source) -> Iterator[Change]:
    """Point each file that is read at the board, and each that is written into the working folder."""
    if not any(word in source.text for word in ("open", "fstream", *EXISTENCE_TESTS)):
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
        value = values.get(named) or named
        if opening.only_tests and not _NAMES_A_FILE.match(value):
            continue  # the solution may have a function of its own by that name
        if not value.startswith(('"/dev/', '"CON', "NULL", "nullptr")):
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
        elif opener in EXISTENCE_TESTS and arguments and node.type == "call_expression":
            yield Opening(arguments[0], False, offset, only_tests=True)


def _last_name(qualified: str) -> str:
    return qualified.rpartition("::")[2]
