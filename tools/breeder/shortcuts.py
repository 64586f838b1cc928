"""The cheap facts on which a solver might prune.

A shortcut gives up, or skips ahead, where one or two cheap facts hold. It shows itself only on a board that
has those facts and needs what was skipped. So every fact is a feature, and so is every pair of them.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from formal.problems import LIMIT
from formal.rules import State
from tools.breeder.search_tree import Feature, SearchTree

Facts = tuple[tuple[str, object], ...]


@cache
def singly_and_paired(scope: object, facts: Facts) -> frozenset[Feature]:
    singles = (("fact", scope, fact) for fact in facts)
    return frozenset([*singles, *(("two facts", scope, *pair) for pair in combinations(facts, 2))])


def board_facts(tree: SearchTree) -> Facts:
    board, moves = tree.board, tree.moves
    row, col = divmod(board.hole, board.width)
    facts = {
        "inner walls": min(3, board.grid.count("#") - 2 * (board.height + board.width - 2)),
        "hole on the rim": (row in (1, board.height - 2)) + (col in (1, board.width - 2)),
        "ways into the hole": sum(board.grid[board.hole + step] != "#" for step in tree.rules.steps),
        "shorter side": min(board.height, board.width, 6),
        "tilts": sum(moves > most for most in (0, 1, 2, 5, LIMIT - 1, LIMIT)),
        "floor to spare": _clamp((board.layout.count(".") - moves) // 2, 2),
    }
    return *facts.items(), *_state_facts(tree, tree.start)


def plan_facts(tree: SearchTree, state: State, moved: tuple[bool, ...]) -> Facts:
    facts = {
        "moved": moved,
        "tilts left": min(3, tree.moves - tree.depth[state]),
        "a win of one tilt more avoids it": any(state not in passed for passed in tree.runners_up),
        "a detour reaches it too": min(4, tree.detours.get(state, 0)),
    }
    return *facts.items(), *_state_facts(tree, state)


def _state_facts(tree: SearchTree, state: State) -> Iterator[tuple[str, object]]:
    (red, blue), alone, hole = state, tree.lone_tilts, tree.rules.hole
    red_row, red_col, blue_row, blue_col = tree.place(state)
    row, col = divmod(hole, tree.board.width)
    left = tree.moves - tree.depth[state] if tree.moves else LIMIT
    yield "red alone needs more", _clamp(alone[red] - left, 4) if red in alone else None
    yield "blue alone falls sooner", _clamp(alone.get(red, 99) - alone.get(blue, 99), 1)
    yield "cells a tilt", min(6, (abs(red_row - row) + abs(red_col - col)) // left)
    yield "in line with the hole", (red_row == row or red_col == col, blue_row == row or blue_col == col)
    yield "apart", tuple(sorted((min(2, abs(red_row - blue_row)), min(2, abs(red_col - blue_col)))))
    for name, cell in (("red", red), ("blue", blue)):
        stops = tree.rules.stops[cell]
        yield f"ways out for {name}", (sum(stop not in (cell, hole) for stop in stops), hole in stops)


def _clamp(value: int, most: int) -> int:
    return max(-most, min(most, value))
