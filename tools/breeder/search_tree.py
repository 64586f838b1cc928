"""The search of one board from which its features are read."""

from collections import defaultdict
from functools import cache, cached_property
from typing import NamedTuple

from formal.board import Board
from formal.problems import MOVES
from formal.rules import LOST, WON, Rules, State
from formal.search import explore

Feature = tuple[object, ...]  # its kind first


class Step(NamedTuple):
    before: State
    move: str


class Symmetry(NamedTuple):
    image: list[int]  # of each cell
    keeps_hole: bool


@cache
def mirrors(height: int, width: int) -> list[list[int]]:
    """Each cell's image: left for right, top for bottom, both, and on a square, across the diagonal."""
    places = [divmod(cell, width) for cell in range(height * width)]
    images = [
        [row * width + width - 1 - col for row, col in places],
        [(height - 1 - row) * width + col for row, col in places],
        [(height - 1 - row) * width + width - 1 - col for row, col in places],
    ]
    if height == width:
        images.append([col * width + row for row, col in places])
    return images


class SearchTree:
    """A breadth-first search of a board, up to the level that wins."""

    def __init__(self, board: Board) -> None:
        self.board, self.rules, self.start = board, Rules.of(board), (board.red, board.blue)
        self.depth, self.tilts = {self.start: 0}, dict[State, list[State]]()
        self.parents: dict[State, list[Step]] = {}  # the last steps of the shortest ways to each state
        for state, outcomes in explore(self.rules, [self.start]):
            if self.depth[state] == self.depth.get(WON):
                break
            self.tilts[state] = outcomes
            for move, after in zip(MOVES, outcomes, strict=True):
                if after != LOST and self.depth.setdefault(after, self.depth[state] + 1) > self.depth[state]:
                    self.parents.setdefault(after, []).append(Step(state, move))
        self.moves = self.depth.get(WON, 0)

    @cached_property
    def symmetries(self) -> dict[int, Symmetry]:
        """The mirrors that keep the walls, by their place in `mirrors`."""
        walls, hole = self.rules.layout.replace("O", "."), self.rules.hole
        return {
            name: Symmetry(image, image[hole] == hole)
            for name, image in enumerate(mirrors(self.board.height, self.board.width))
            if all(walls[cell] == walls[other] for cell, other in enumerate(image))
        }

    @cached_property
    def lone_tilts(self) -> dict[int, int]:
        """The tilts in which a lone marble would fall, from each cell where it would."""
        sources = defaultdict(list)
        for cell, symbol in enumerate(self.rules.layout):
            for stop in self.rules.stops[cell] if symbol == "." else ():
                sources[stop].append(cell)
        tilts, queue = {self.rules.hole: 0}, [self.rules.hole]
        for stop in queue:
            for cell in sources[stop]:
                if cell not in tilts:
                    tilts[cell] = tilts[stop] + 1
                    queue.append(cell)
        return tilts

    @cached_property
    def unavoidable(self) -> dict[State, frozenset[State]]:
        """For each state, those that every shortest way to it passes."""
        passed = {self.start: frozenset([self.start])}
        for state, steps in self.parents.items():
            passed[state] = frozenset.intersection(*(passed[step.before] for step in steps)) | {state}
        return passed

    @cached_property
    def runners_up(self) -> list[frozenset[State]]:
        """For each win of one tilt more than the fewest, the states that it must pass."""
        last = (state for state in self.unavoidable if self.depth[state] == self.moves and state != WON)
        return [self.unavoidable[state] for state in last if WON in self.rules.tilts(state)]

    @cached_property
    def detours(self) -> dict[State, int]:
        """For each state that another route reaches too, the most tilts that such a route adds."""
        added: dict[State, int] = {}
        for state, outcomes in self.tilts.items():
            for after in set(outcomes) - self.unavoidable[state] - {WON, LOST}:
                added[after] = max(added.get(after, 0), self.depth[state] + 1 - self.depth[after])
        return added

    def place(self, state: State) -> tuple[int, ...]:
        return divmod(state[0], self.board.width) + divmod(state[1], self.board.width)
