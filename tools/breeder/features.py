"""What a board tests, as a set of features.

A tilt tests something only if the answer depends on it. So a feature of the plan counts only if *every*
shortest plan has it, and a losing tilt only if it comes before the win.

A solver may give up, or skip ahead, where one or two cheap *facts* hold. That shows only on a board that has
those facts and needs what was skipped. So every fact is a feature, and so is every pair of them.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import combinations, takewhile
from typing import NamedTuple

from formal.board import Board
from formal.problems import LIMIT, MOVES
from formal.rules import LOST, WON, State
from tools.breeder.search_tree import Feature, SearchTree, Step, mirrors

Facts = tuple[tuple[str, object], ...]


class Trap(NamedTuple):
    """A tilt that loses."""

    depth: int
    move: str
    red: int
    blue: int


def features(board: Board) -> frozenset[Feature]:
    tree = SearchTree(board)
    found = {*_of_whole_search(tree), *_of_traps(tree)}
    found |= singly_and_paired(("board", 0 < tree.moves <= LIMIT), board_facts(tree))
    if 0 < tree.moves <= LIMIT:
        needed = _on_every_way(tree, WON, {tree.start: frozenset()})
        found |= needed | {
            ("at limit", *feature) for feature in needed if tree.moves == LIMIT and feature[0] == "meet"
        }
        found |= {("start", piece, divmod(board.grid.index(piece), board.width)) for piece in "RBO"}
    return frozenset(found)


def _of_whole_search(tree: SearchTree) -> Iterator[Feature]:
    """Size, depth, and the extremes of the search."""
    board, moves = tree.board, tree.moves
    size, kind = (board.height, board.width), min(moves, LIMIT + 2)
    yield "depth", min(moves, LIMIT + 6)
    yield "size", size, 0 < moves <= LIMIT
    if moves >= LIMIT - 1 or board.cells <= 36:
        yield "size and depth", size, kind
    levels = Counter(tree.depth[state] for state in tree.tilts)
    explored = sum(states for depth, states in levels.items() if depth < LIMIT)
    group = "win" if 0 < moves <= LIMIT else "none"
    yield from (("explored", group, least) for least in range(20, explored + 1, 4))
    yield from (("frontier", group, least) for least in range(8, max(levels[d] for d in range(LIMIT)) + 1, 2))
    yield from (("explored, no limit", least) for least in range(100, len(tree.tilts) + 1, 20) if moves)
    yield from (("floor", group, least) for least in range(52, board.layout.count(".") + 1) if moves != 1)
    if LIMIT <= moves <= LIMIT + 1:
        spare = len(tree.depth) - moves - 1
        last = "".join(sorted(step.move for step in tree.parents[WON]))
        yield from (("forced", moves, last, most) for most in (0, 1, 2, 4, 8, 16) if spare <= most)
    if not moves:
        yield "unsolvable", min(max(levels), LIMIT + 2), min(len(tree.tilts), 4)


def _of_traps(tree: SearchTree) -> Iterator[Feature]:
    """Losing tilts that would shorten the answer if they were taken for anything else."""
    rules, horizon = tree.rules, tree.moves - 1 if 0 < tree.moves <= LIMIT else LIMIT
    traps = [
        Trap(tree.depth[state], move, *state)
        for state, outcomes in tree.tilts.items()
        for move, after in zip(MOVES, outcomes, strict=True)
        if after == LOST and tree.depth[state] < horizon
    ]
    red_falls = [trap.depth for trap in traps if rules.stop(trap.red, trap.move) == rules.hole]
    for depth, move, red, blue in traps:
        step = rules.steps[MOVES.index(move)]
        red_gap = (rules.hole - red) // step if rules.stop(red, move) == rules.hole else 0
        blue_gap = (rules.hole - blue) // step
        order = "blue alone" if not red_gap else "red first" if red_gap < blue_gap else "blue first"
        yield "trap", move, order, min(depth, 1), abs(red_gap - blue_gap) == 1, 1 in (red_gap, blue_gap)
        yield "trap gaps", move, red_gap, blue_gap
        if (
            depth + tree.lone_tilts.get(rules.stop(red, move), LIMIT) < horizon
        ):  # red would win if play went on
            yield "trap that pays", move, depth == horizon - 1, min(2, tree.lone_tilts[rules.stop(red, move)])
            yield (
                "trap among",
                move,
                *((after == LOST, after == (red, blue)) for after in tree.tilts[red, blue]),
            )
        if red_gap and depth == min(red_falls):
            yield "first trap", move, order, depth


def _on_every_way(
    tree: SearchTree, state: State, known: dict[State, frozenset[Feature]]
) -> frozenset[Feature]:
    """The features that every shortest way to a state has."""
    if state not in known:
        ways = [
            _on_every_way(tree, before, known).union(_of_tilt(tree, before, move, state))
            for before, move in tree.parents[state]
        ]
        known[state] = frozenset.intersection(*ways).union(
            () if state == WON else _of_resting_place(tree, state)
        )
    return known[state]


def _of_tilt(tree: SearchTree, state: State, move: str, after: State) -> Iterator[Feature]:
    rules, number, step = tree.rules, tree.depth[after], tree.rules.steps[MOVES.index(move)]
    alone = rules.stop(state[0], move), rules.stop(state[1], move)
    ends = alone if after == WON else after
    rolls = tuple((end - cell) // step for cell, end in zip(state, ends, strict=True))
    red_row, red_col, blue_row, blue_col = tree.place(state)
    in_one_lane = red_col == blue_col if move in "UD" else red_row == blue_row
    apart = (state[0] - state[1]) // step if in_one_lane else 0
    meeting = "win" if after == WON else "block" if alone[0] == alone[1] else "roll"
    moved = rolls[0] > 0, rolls[1] > 0
    event = meeting, max(-2, min(2, apart)), *moved
    yield "meet", move, event, number == 1
    yield "meet when", event, number
    yield "move when", move, number, after == WON
    yield "rolls", rolls, meeting
    yield "apart", move, apart, meeting
    for marble in (0, 1):
        yield "roll", move, marble, rolls[marble], meeting
        if rolls[marble] and tree.start[0] in range(state[marble] + step, ends[marble] + step, step):
            yield "passes red's start", move, marble
        if rolls[marble] and tree.start[1] in range(state[marble] + step, ends[marble] + step, step):
            yield "passes blue's start", move, marble
        if rolls[marble] >= min(tree.board.height, tree.board.width) - 1:
            yield "longer than the other side", move, marble
    if after != WON:
        yield from singly_and_paired("plan", plan_facts(tree, after, moved))
    for other, outcome in zip(MOVES, tree.tilts[state], strict=True):
        if outcome == LOST:
            yield "beside a loss", move, other, after == WON
    yield from _of_trail(tree, Step(state, move), after)


def _of_trail(tree: SearchTree, last: Step, after: State) -> Iterator[Feature]:
    """What came before a tilt, as far back as there is only one shortest way."""
    trail = [last]
    while len(parents := tree.parents.get(trail[-1].before, [])) == 1:
        trail += parents
    yield "turns", "".join(step.move for step in trail[:5])
    for marble in (0, 1):
        same_cell = [step.before[marble] == after[marble] for step in trail]
        yield "stays still", marble, len(list(takewhile(bool, same_cell)))
        yield "returns", marble, min(3, sum(same_cell))


def _of_resting_place(tree: SearchTree, state: State) -> Iterator[Feature]:
    """Where the marbles rest, and which earlier states a careless visited set would take for this one."""
    here, depth = tree.place(state), tree.depth[state]
    hole = divmod(tree.rules.hole, tree.board.width)
    for marble, (row, col) in enumerate((here[:2], here[2:])):
        yield "cell", marble, row, col
        if max(abs(row - hole[0]), abs(col - hole[1])) == 1:
            yield "by the hole", marble, row - hole[0], col - hole[1]
    for name, (image, keeps_hole) in tree.symmetries.items():
        if tree.depth.get((image[state[0]], image[state[1]]), depth) < depth:
            yield "mirrored", name, keeps_hole
    for name, image in enumerate(mirrors(tree.board.height, tree.board.width)):
        if (image[state[0]], image[state[1]]) == tree.start:
            yield "the start mirrored", name
    for earlier in tree.tilts:
        if tree.depth[earlier] >= depth:
            break
        there = tree.place(earlier)
        change = [a - b for a, b in zip(here, there, strict=True)]
        sizes = sorted(map(abs, change))
        if not sizes[1] and (sizes[2] <= 1 or sizes[2] == sizes[3]):
            yield "near" if sizes[3] == 1 else "like", *change
        elif sorted(here) == sorted(there):
            yield "shuffled", *map(there.index, here)
        if here == (there[1], there[0], there[3], there[2]):
            yield "transposed", earlier == tree.start
        if earlier == state[::-1]:
            yield ("swapped",)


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
