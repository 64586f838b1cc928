"""The kernel as a solver of one board."""

from formal.board import Board
from formal.budget import too_many
from formal.problems import MOVES
from formal.rules import State
from solvers.extremes.kernel import WON, fewest, land, search, to_grid, workspace


class Solved:
    """A layout after the backward search."""

    def __init__(self, board: Board) -> None:
        self.grid, self.width, work = to_grid(board), board.width, workspace(board.cells)
        _, self.span = search(self.grid, self.width, work)
        _, self.lane, self.ends, self.tilts, *_ = work

    def fewest(self, state: State) -> int:
        return fewest(self.lane, self.tilts, self.span, *state)

    def tilt(self, state: State, move: str) -> State:
        """By the kernel's own lanes and its own `land`."""
        axis, side = divmod(MOVES.index(move), 2)
        red, blue = (int(self.ends[axis, self.lane[axis, cell], side]) for cell in state)
        return land(self.grid, red, blue, (self.width if axis else 1) * (2 * side - 1), state[0] < state[1])


def shortest_plan(board: Board, max_states: int) -> str | None:
    if (floor := board.layout.count(".")) * (floor - 1) > max_states:
        raise too_many(max_states)
    solved, state, plan = Solved(board), (board.red, board.blue), ""
    for left in reversed(range(solved.fewest(state))):
        outcomes = [(move, solved.tilt(state, move)) for move in MOVES]
        move, state = next(
            (move, after)
            for move, after in outcomes
            if after[0] == WON or (left and after[0] >= 0 and solved.fewest(after) == left)
        )
        plan += move
    return plan or None
