"""Whether a program uses only what is known to touch nothing but its own memory, input and output.

Where changed copies cannot be confined, only such a program is changed. This guards against accidents,
such as an edit that switches on a call that deletes a file. It is no defence against a program written to
get past it.
"""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path

from tree_sitter import Node

from solvers.languages.language import Source
from solvers.languages.syntax import ancestors, field_text, find, parts, text_of, walk
from solvers.source import nodes
from solvers.source.dialect import DIALECTS

LISTS = Path(__file__).with_name("harmless_names")
WORDS = {*nodes.NAMES, "type_identifier", "namespace_identifier", "shorthand_property_identifier_pattern"}
# Where a name is one that the program brings in itself: in these fields, or under these kinds of node.
BINDING_FIELDS = ("name", "declarator", "left", "alias", "key", "parameter", "parameters", "label")
NOT_BINDING = {*nodes.CALLS, *nodes.BINARY, "qualified_identifier", "template_type", "template_function"}
NOT_BINDING |= {"import_statement", "import_from_statement", "scoped_identifier", "marker_annotation"}
BINDING_WRAPPERS = (
    "labeled_statement",
    "pattern",
    "pattern_list",
    "declarator",
    "parameters",
    "_parameter",
    "preproc_params",
)

# Opening a file to read it.
_READING = re.compile(
    r"""\b(?:f|fre)?open(?=\(\s*(?:0|"[^"]*"|'[^']*')\s*(?:,\s*["']r[tb]?["']\s*(?:,\s*stdin\s*)?)?\))"""
    r"""|\brequire(?=\(\s*["'](?:node:)?(?:fs|readline)["']\s*\))"""
)


def unknown_name(source: Source) -> str | None:
    """The first name that is neither the program's own nor known to be harmless."""
    assert source.language.name in DIALECTS
    files = [replace(file, text=_READING.sub("harmless", file.text)) for file in (source, *source.helpers)]
    known = (
        _known(DIALECTS[source.language.name].family)
        | {"harmless"}
        | {file.path.stem for file in source.helpers}
    )
    words = [node for file in files for node in walk(file.tree) if node.type in WORDS]
    own = {text_of(node) for node in words if _is_bound_here(node)}
    variables = own - {text_of(node) for node in words if _is_bound_here(node) and _defines_code(node)}
    for node in words:
        name = text_of(node)
        # In C, a variable in one function does not stop another from calling the library by that name.
        is_library_call = (
            DIALECTS[source.language.name].compiled and name in variables and _calls_no_variable(node)
        )
        if name not in known and (name not in own or is_library_call):
            return name
    for file in files:
        for macro in find(file.tree, "preproc_arg"):
            body = re.sub(r"""//.*|"[^"]*"|'[^']*'""", "", text_of(macro))
            if name := next(
                (word for word in re.findall(r"\b[A-Za-z_]\w*", body) if word not in known | own), ""
            ):
                return name
        for header in (field_text(node, "path") for node in find(file.tree, "preproc_include")):
            if header.startswith('"') and Path(header.strip('"')).stem not in known:
                return header.strip('"')
    return None


@cache
def _known(family: str) -> frozenset[str]:
    return frozenset((LISTS / f"{family}.txt").read_text().split())


def _is_bound_here(word: Node) -> bool:
    node, parent = word, word.parent
    if parent and parent.type in nodes.MEMBERS and parts(parent)[-1] == word:  # as in `self.row = 0`
        node, parent = parent, parent.parent
    if not parent or parent.type in NOT_BINDING or _is_prototype(parent):
        return False
    if parent.type.endswith(BINDING_WRAPPERS) and parent.child_by_field_name("value") != node:
        return node not in (parent.child_by_field_name("size"), parent.child_by_field_name("type"))
    return any(node in parent.children_by_field_name(field) for field in BINDING_FIELDS)


def _is_prototype(node: Node) -> bool:
    """It may declare a function of the library. Within a function, `queue q(n);` only looks like one."""
    return node.type == "function_declarator" and not nodes.enclosing(node, nodes.FUNCTIONS)


def _defines_code(word: Node) -> bool:
    parent = word.parent or word
    return word.type == "type_identifier" or parent.type.endswith(
        ("function_declarator", "_declaration", "_def", "_definition")
    )


def _calls_no_variable(word: Node) -> bool:
    """It is called, and no variable of that name is set in the same function, as a lambda would be."""
    if not word.parent or word.parent.child_by_field_name("function") != word:
        return False
    scope = next((above for above in ancestors(word) if above.type == "function_definition"), word)
    return not any(
        text_of(node) == text_of(word) and _is_bound_here(node) for node in find(scope, "identifier")
    )
