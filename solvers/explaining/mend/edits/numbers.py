"""Edits of a number: off by one, too small for what it must hold, or written for other rules."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from tree_sitter import Node

from formal.messages import Message
from formal.problems import JUDGE_SIZE, LIMIT, MOVES
from solvers.explaining.mend.edits import costs
from solvers.explaining.mend.edits.editor import Editor
from solvers.explaining.observe.roles import Role
from solvers.languages.syntax import Change, field_text, find, parts, text_of
from solvers.source import nodes
from solvers.source.code import Code
from solvers.source.edit import Edit, Rule

LEAST_CAPACITY = 13  # a number from here on is a size or a stand-in for "many", unless it is near the limit
JUDGE_SIDE = max(JUDGE_SIZE)


def number_edits(editor: Editor) -> Iterator[Edit]:
    numbers = list(_numbers_of(editor.code))
    arrays = [sizes_of(editor.code, name) for name in editor.names.variables]
    sizes = {size for array in arrays for size in array}
    for node, value in numbers:
        for text, rule in _other_numbers(editor, _bare(node), value).items():
            if node.type == "preproc_arg":
                yield editor.rewrite(_number(node, text)).by(rule)
            elif (
                node not in sizes or int(text.rstrip("uUlL"), 0) > value >= JUDGE_SIDE - 1
            ):  # only ever larger
                yield editor.replace(node, text).by(rule, costs.UNUSUAL * (node in sizes))
    yield from _shared_numbers(editor, numbers, sizes)
    yield from _for_the_rules(editor, numbers, sizes)
    for array in arrays:
        yield from _other_sizes(editor, array)
    for target, table in editor.code.assignments if not editor.dialect.declares else ():
        yield from _table_made_anew(editor, target, table)
    for node in (inner for site in editor.code.sites for inner in nodes.inside(site.node)):
        yield from _stride(editor, node)


def sizes_of(code: Code, name: str) -> list[Node]:
    """The numbers or names that say how large an array is, wherever it is made."""
    made = [value for target, value in code.assignments if text_of(target) == name]
    sizes = [
        size
        for node in code.nodes
        if node.type == "array_declarator" and text_of(node).partition("[")[0].strip() == name
        for size in node.children_by_field_name("size")
    ]
    for node in (inner for value in made for inner in nodes.inside(value)):
        if node.type == "dimensions_expr" or (node.type == "pair" and field_text(node, "key") == "length"):
            sizes.append(parts(node)[-1])
        elif nodes.operator_text(node) == "*" and parts(node)[0].type == "list":
            sizes.append(parts(node)[1])
        elif node.type == "parameter_list":
            sizes += parts(node)[:1]
        elif node.type in ("argument_list", "arguments") and node.prev_named_sibling:
            maker = text_of(node.prev_named_sibling)
            sizes += (
                parts(node)[:1] if maker == "range" or maker.endswith(("Array", ">")) or node in made else []
            )
    return sizes


def _numbers_of(code: Code) -> Iterator[tuple[Node, int]]:
    """With their values. The body of a macro counts if it is just a number."""
    for node in code.nodes:
        if node.type == "preproc_arg" and _bare(node).isdecimal():
            yield node, int(_bare(node))
        elif (value := nodes.value_of(node)) is not None and nodes.value_of(node.parent or node) is None:
            yield node, value


def _bare(node: Node) -> str:
    """The body of a macro holds the comment after it."""
    return text_of(node).partition("//")[0].rstrip()


def _number(node: Node, text: object) -> Change:
    return Change(node.start_byte, node.start_byte + len(_bare(node)), str(text))


def _other_numbers(editor: Editor, text: str, value: int) -> dict[str, Rule]:
    if text.startswith("0x"):
        return {text[:4] + text[2:]: costs.LARGER_SIZE}  # a mask with one byte more
    limit = editor.problem.limit or LIMIT
    if value >= LEAST_CAPACITY and value not in editor.near_the_limit:
        others = dict.fromkeys((value + 1, value - 1, value * 10), costs.FAR_NUMBER)
        others[value * 100] = costs.LARGER_SIZE
    else:
        others = dict.fromkeys((value * 2, value * 10) if value > 1 else (limit + 1,), costs.VALUE_BY_ONE)
        near = costs.LIMIT_BY_ONE if value in editor.near_the_limit else costs.OTHER_NUMBER
        others |= dict.fromkeys((value + 1, value - 1), near)
        if abs(value) == 1 or len(MOVES) <= value < limit - 1:
            others[-value if abs(value) == 1 else limit] = costs.OTHER_NUMBER
    suffix = text[len(text.rstrip("uUlL")) :]
    return {f"{other}{suffix}": rule for other, rule in others.items()}


def _shared_numbers(editor: Editor, numbers: list[tuple[Node, int]], sizes: set[Node]) -> Iterator[Edit]:
    """One number that is written in several places: the limit, or a size with its mask."""
    places = defaultdict(list)
    for node, value in numbers:
        places[value].append(node)
    for value, found in places.items():
        others, masks = [node for node in found if node not in sizes], list[Node]()
        if value >= LEAST_CAPACITY and value not in editor.near_the_limit:
            masks = places.get(value - 1, [])
            choices = [(found, 2**14 if masks else value * 100)]
        else:
            larger = max(editor.side, value) + 1
            choices = [
                (others, value + 1),
                (others, value - 1),
                ([one for one in found if one in sizes], larger),
            ]
        for group, new in choices if value >= JUDGE_SIDE - 2 else ():
            changes = [*(_number(node, new) for node in group), *(_number(node, new - 1) for node in masks)]
            if len(changes) > 1:
                title = Message("change {old} to {new} throughout", old=value, new=new)
                yield editor.rewrite(*changes).by(costs.OTHER_NUMBER, costs.SECOND_CHOICE, title)


def _for_the_rules(editor: Editor, numbers: list[tuple[Node, int]], sizes: set[Node]) -> Iterator[Edit]:
    """A solution of the judge's problem, where a teacher has set another limit or larger boards."""
    limit, side = editor.problem.limit or LIMIT, editor.side
    counts = [(node, value) for node, value in numbers if abs(value - LIMIT) <= 1 and node not in sizes]
    likely = [(node, value) for node, value in counts if not _is_of_cells(node)]
    title = Message("change the limit from {old} tilts to {new}", old=LIMIT, new=limit)
    for rank, group in enumerate([likely, counts, *([count] for count in counts)] if limit != LIMIT else ()):
        if changes := [_number(node, value + limit - LIMIT) for node, value in group]:
            yield editor.rewrite(*changes).by(costs.OTHER_RULES, min(rank, 3) * costs.SECOND_CHOICE, title)
    scalable = [(node, value) for node, value in numbers if value >= JUDGE_SIDE and side > JUDGE_SIDE]
    arrays = [pair for pair in scalable if pair[0] in sizes]
    cells = [pair for pair in scalable if pair[0] in sizes or _is_of_cells(pair[0])]
    named = [
        pair
        for pair in scalable
        if pair in cells or not nodes.enclosing(pair[0], nodes.FUNCTIONS | nodes.COMPOUND)
    ]
    title = Message(
        "make room for boards of {height}x{width}",
        height=editor.problem.max_size[0],
        width=editor.problem.max_size[1],
    )
    for rank, group in enumerate([arrays, cells, named, *([pair] for pair in named if pair not in cells)]):
        if changes := [
            _number(node, new) for node, value in group if (new := _enlarged(value, side)) != value
        ]:
            yield editor.rewrite(*changes).by(costs.OTHER_RULES, min(rank, 3) * costs.SECOND_CHOICE, title)


def _is_of_cells(number: Node) -> bool:
    """A stride, or the bound of a `for`."""
    parent = number.parent or number
    holders = (parent.parent, parent.parent and parent.parent.parent)
    return nodes.operator_text(parent) in ("*", "/", "//", "%") or any(
        one and one.type == "for_statement" for one in holders
    )


def _enlarged(value: int, side: int) -> int:
    """A number of rows, of cells or of states, with the slack that it had."""
    for power in (1, 2):
        if value < JUDGE_SIDE ** (power + 1) / 2:
            return value + side**power - JUDGE_SIDE**power
    return max(value, side**4)


def _other_sizes(editor: Editor, sizes: list[Node]) -> Iterator[Edit]:
    """Two neighbouring sizes each in the other's place, or a side of the board where its cells were meant."""
    for one, other in pairwise(sorted(sizes, key=lambda size: size.start_byte)) if sizes[2:] else ():
        if text_of(one) != text_of(other):
            title = Message("exchange `{one}` and `{other}`", one=text_of(one), other=text_of(other))
            edit = editor.rewrite(Change.of(one, text_of(other)), Change.of(other, text_of(one)))
            yield edit.by(costs.EXCHANGE, title=title)
    roles = editor.names.roles
    heights, widths = (
        [name for name in roles if roles[name] == Role("board", axis)] for axis in ("row", "column")
    )
    for size in (size for size in sizes if text_of(size) in editor.names.variables):
        products = [editor.binary(height, "*", width) for height in heights[:1] for width in widths[:1]]
        for text in dict.fromkeys([*map(text_of, sizes), *(products or [str(editor.side**2)])]):
            yield editor.replace(size, text).by(costs.LARGER_SIZE)


def _table_made_anew(editor: Editor, target: Node, value: Node) -> Iterator[Edit]:
    """In Python, with a list for each index that it is given, and room for any board."""
    entries = (nodes.indexing(node) for node in editor.code.nodes if node.type in nodes.SUBSCRIPTS)
    depth = max((len(indices) for table, indices in entries if text_of(table) == text_of(target)), default=0)
    blank = next(find(value, "true", "false", "integer"), None)
    if depth > 2 and blank and value.type in ("list", "list_comprehension", "binary_operator"):
        text = f"[{text_of(blank)}] * {editor.side}"
        for _ in range(depth - 1):
            text = f"[{text} for _ in range({editor.side})]"
        yield editor.replace(value, text).by(costs.LARGER_SIZE, costs.UNUSUAL)


def _stride(editor: Editor, node: Node) -> Iterator[Edit]:
    """In a key such as `red * n + blue`, the factor must exceed every cell."""
    if nodes.operator_text(node) == "+" and nodes.operator_text(product := parts(node)[0]) == "*":
        factor, cells = parts(product)[1], editor.side**2
        if factor.type in nodes.NAMES or (nodes.value_of(factor) or cells) < cells:
            yield editor.replace(factor, str(cells)).by(costs.LARGER_SIZE)
