"""The search of one board from which its features are read."""

from collections import defaultdict
from functools import cache, cached_property

from formal.board import Board
from formal.problems import MOVES
from formal.rules import LOST, WON, Rules, State
from formal.search import explore

Feature = tuple[object, ...]  # its kind first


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
        self.parents: dict[State, list[tuple[State, str]]] = {}
        for state, outcomes in explore(self.rules, [self.start]):
            if self.depth[state] == self.depth.get(WON):
                break
            self.tilts[state] = outcomes
            for move, after in zip(MOVES, outcomes, strict=True):
                if after != LOST and self.depth.setdefault(after, self.depth[state] + 1) > self.depth[state]:
                    self.parents.setdefault(after, []).append((state, move))
        self.moves = self.depth.get(WON, 0)

    @cached_property
    def symmetries(self) -> dict[int, tuple[list[int], bool]]:
        """For each symmetry of the walls: where it takes each cell, and whether it keeps the hole."""
        walls, hole = self.rules.layout.replace("O", "."), self.rules.hole
        return {
            name: (image, image[hole] == hole)
            for name, image in enumerate(mirrors(self.board.height, self.board.width))
            if all(walls[cell] == walls[other] for cell, other in enumerate(image))
        }

    @cached_property
    def alone(self) -> dict[int, int]:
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
    def rivals(self) -> tuple[list[frozenset[State]], dict[State, int]]:
        """The longer ways that a search in the wrong order could take for the shortest.

        For each win of one tilt more, the states that it must pass; and for each state that another route
        reaches too, the most tilts that such a route adds.
        """
        passed, detours = {self.start: frozenset([self.start])}, dict[State, int]()
        for state, parents in self.parents.items():
            passed[state] = frozenset.intersection(*(passed[parent] for parent, _ in parents)) | {state}
        for state, outcomes in self.tilts.items():
            for after in set(outcomes) - passed[state] - {WON, LOST}:
                detours[after] = max(detours.get(after, 0), self.depth[state] + 1 - self.depth[after])
        last = (state for state in passed if self.depth[state] == self.moves and state != WON)
        return [passed[state] for state in last if WON in self.rules.tilts(state)], detours

    def place(self, state: State) -> tuple[int, ...]:
        return divmod(state[0], self.board.width) + divmod(state[1], self.board.width)
