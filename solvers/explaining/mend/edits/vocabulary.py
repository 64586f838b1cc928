"""What a program talks about, as material for new code: its places, cells, flags and tests."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from tree_sitter import Node

from solvers.explaining.mend.edits import costs
from solvers.explaining.mend.edits.mirrors import AXES, MARBLES
from solvers.explaining.mend.edits.names import Names, names_in
from solvers.explaining.mend.edits.tokens import TRUTH, letters_of
from solvers.languages.syntax import Change, changed, parts, text_of
from solvers.source import nodes
from solvers.source.code import Code, is_constant

Point = tuple[str, ...]  # a row and a column, or the number of a cell
FAR = 30  # sites
FIXED_CELLS = ("#", "O", ".")
GETTERS = ("get", "charAt", "at")


class Vocabulary:
    """A *cell* is a template for looking at the grid, such as `board[{}][{}]`."""

    def __init__(self, code: Code, names: Names) -> None:
        self.code, self.names = code, names
        self.cells: dict[str, int] = {}  # with the number of its indices
        self._quote = "'"
        self._indices: list[list[Node]] = []
        self._mentions = defaultdict[str, list[int]](list)
        self._codes = dict(_codes_of(code))
        coded = {grid for grid, _ in self._codes}
        for node in code.nodes:
            if node.type == "identifier":
                self._mentions[text_of(node)].append(code.site_from(node.start_byte))
            elif node.type in nodes.BINARY and (letters := list(filter(letters_of, parts(node)))):
                self._quote = text_of(letters[0])[0]
                self._learn_cell(parts(node)[0])
            elif node.type in nodes.BINARY and _grid_of(text_of(parts(node)[0])) in coded:
                self._learn_cell(parts(node)[0])

    def remoteness(self, text: str, at: int) -> float:
        """What it costs that the variables of some code are not otherwise used near an offset."""
        here, gaps = self.code.site_from(at), []
        for name in names_in(text):
            if name in self.names.variables and not any(cell.startswith(f"{name}[") for cell in self.cells):
                mentions = self._mentions[name]
                index = bisect_left(mentions, here)
                gaps.append(
                    min((abs(item - here) for item in mentions[max(0, index - 1) : index + 1]), default=FAR)
                )
        return costs.PER_STEP * ((max(gaps) + sum(gaps) / len(gaps)) / 2 if gaps else FAR)

    @cached_property
    def members(self) -> list[str]:
        """Such as `red.y`, but not methods."""
        called = {nodes.callee_of(node) for node in self.code.nodes if node.type in nodes.CALLS}
        found = (text_of(node) for node in self.code.nodes if node.type in nodes.MEMBERS)
        return [text for text in dict.fromkeys(found) if text not in called and "(" not in text]

    @cached_property
    def points(self) -> list[Point]:
        """Places on the board: those that index the grid, and others whose role or name says so."""
        seen = [tuple(text_of(_without_step(index)) for index in indices) for indices in self._indices]
        points = [point for point in seen if all(map(names_in, point))]
        points += [tuple(self.names.mirrored(item, MARBLES) for item in point) for point in points]
        orders = {_difference(*point) for point in points if len(point) == 2}
        for value in [*self.names.variables, *self.members]:
            other = self.names.mirrored(value, AXES)
            role = self.names.roles.get(value.rpartition(".")[2])
            is_row = (
                role.axis == "row" and role.owner != "board" if role else _difference(value, other) in orders
            )
            if is_row and not self.names.is_container(value):
                points.append((value, other))
            elif (
                role
                and role.owner in ("red", "blue", "hole")
                and role.axis is None
                and "[{}][{}]" in " ".join(self.cells)
            ):
                is_pair = not self.code.dialect.compiled and not any(
                    one.startswith(f"{value}.") for one in self.members
                )
                points += [(f"{value}[0]", f"{value}[1]")] if is_pair else []
            elif role and role.axis == "cell" and role.owner != "board":
                points.append((value,))
            elif 1 in self.cells.values() and self.names.mirrored(value, MARBLES) != value:
                points += [] if self.names.is_container(value) else [(value,)]
        return [point for point in dict.fromkeys(points) if len(set(point)) == len(point)]

    @cached_property
    def flags(self) -> dict[str, tuple[str, str]]:
        """Variables and members that are true or false, with the program's words for the two."""
        dialect, values = self.code.dialect, defaultdict(set)
        for target, value in self.code.assignments:
            values[text_of(target)].add(text_of(value))
        truths = {name for name, given in values.items() if given & TRUTH.keys()}
        truths |= {name for name, item in self.names.variables.items() if item[0].type.startswith("bool")}
        truths |= {
            text_of(node)
            for test in self.code.conditions
            for node in nodes.inside(test)
            if node.type in {"identifier", *nodes.MEMBERS} and (node == test or _is_logical(node.parent))
        }
        truths |= {self.names.mirrored(name, MARBLES) for name in truths}
        flags = dict.fromkeys(sorted(truths), (dialect.true, dialect.false))
        flags |= {name: ("1", "0") for name, given in values.items() if given == {"0", "1"}}
        return {name: words for name, words in flags.items() if not self.names.is_container(name)}

    def cells_at(self, point: Point) -> list[str]:
        return [cell.format(*point) for cell, indices in self.cells.items() if indices == len(point)]

    def writable_cells_at(self, point: Point) -> list[str]:
        return [cell for cell in self.cells_at(point) if cell.endswith("]")]

    def letter(self, letter: str, cell: str) -> str:
        """What that cell would hold for it: the program's number for it, or the letter in its own quotes."""
        if any(grid == _grid_of(cell) for grid, _ in self._codes):
            return self._codes.get((_grid_of(cell), letter), "0")
        return self._quote + letter + self._quote

    def _learn_cell(self, node: Node) -> None:
        if node.type == "identifier":
            for target, value in self.code.assignments:
                if text_of(target) == text_of(node) and value.type != "identifier":
                    self._learn_cell(value)
        indices, inner = list[Node](), node
        while inner.type in nodes.SUBSCRIPTS or (
            inner.type in nodes.CALLS and nodes.callee_of(inner).endswith(GETTERS)
        ):
            is_call = inner.type in nodes.CALLS
            indices[:0] = nodes.arguments_of(inner) if is_call else nodes.indexing(inner)[1][-1:]
            inner = parts(inner)[0]
        if 1 <= len(indices) <= 2 and "{" not in text_of(node):
            holes = [Change.of(index, "{}") for index in indices]
            self.cells[changed(node.text or b"", holes, node.start_byte)] = len(indices)
            self._indices.append(indices)


def _codes_of(code: Code) -> Iterator[tuple[tuple[str, str], str]]:
    """The number that a grid holds for a letter, from code such as `if (c == 'O') grid[y][x] = 2;`."""
    for target, value in code.assignments:
        owner = nodes.enclosing(target, nodes.IFS)
        test = owner and nodes.condition_of(owner)
        if (
            owner
            and test
            and target.type in nodes.SUBSCRIPTS
            and is_constant(value)
            and value.type not in nodes.STRINGS
        ):
            branch = nodes.then_branch(owner)
            is_taken = branch and branch.start_byte <= target.start_byte < branch.end_byte
            for letter in map(letters_of, parts(test)) if is_taken else ():
                if letter in FIXED_CELLS:
                    yield (_grid_of(text_of(target)), letter), text_of(value)


def _grid_of(cell: str) -> str:
    return cell.partition("[")[0]


def _without_step(index: Node) -> Node:
    """`y` for `y + dy[d]`."""
    return parts(index)[0] if nodes.operator_text(index) in ("+", "-") else index


def _difference(first: str, second: str) -> tuple[str, str] | None:
    """The first letters in which two names differ, such as `y` and `x`."""
    pairs = zip(*(re.sub(r"\W", "", text).lower() for text in (first, second)), strict=False)
    return next(((a, b) for a, b in pairs if a != b), ("", "") if first == second else None)


def _is_logical(node: Node | None) -> bool:
    if node is None:
        return False
    return nodes.is_negation(node) or nodes.operator_text(node) in nodes.AND + nodes.OR
