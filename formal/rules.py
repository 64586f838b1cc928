"""The rules: what a tilt does to the two marbles."""

from collections.abc import Iterator

from formal.board import Board
from formal.problems import MOVES

State = tuple[int, int]  # the cells of red and blue

WON: State = (-1, -1)
LOST: State = (-2, -2)


class Stops(dict[int, tuple[int, ...]]):
    """For a cell, where a lone marble ends after each of MOVES. Filled on demand."""

    def __init__(self, layout: str, steps: tuple[int, ...]) -> None:
        self.layout, self.steps = layout, steps

    def __missing__(self, cell: int) -> tuple[int, ...]:
        layout, ends = self.layout, []
        for step in self.steps:
            end = cell + step
            while layout[end] == ".":
                end += step
            ends.append(end if layout[end] == "O" else end - step)
        self[cell] = stops = tuple(ends)
        return stops


class Rules:
    """The tilts of one layout (walls and hole).

    >>> rules = Rules.of(Board(["######", "#.RB.#", "#O####", "######"]))
    >>> rules.tilt((8, 9), "L"), rules.tilt((7, 8), "D") == WON
    ((7, 8), True)
    """

    def __init__(self, layout: str, width: int) -> None:
        self.layout, self.width, self.hole = layout, width, layout.index("O")
        self.steps = (-1, 1, -width, width)
        self.stops = Stops(layout, self.steps)

    @classmethod
    def of(cls, board: Board) -> "Rules":
        return cls(board.layout, board.width)

    def placements(self) -> Iterator[State]:
        floor = [cell for cell, symbol in enumerate(self.layout) if symbol == "."]
        return ((red, blue) for red in floor for blue in floor if red != blue)

    def tilts(self, state: State) -> list[State]:
        """The outcome of each of MOVES."""
        red, blue = state
        hole, red_stops, blue_stops, outcomes = self.hole, self.stops[red], self.stops[blue], []
        for move in (0, 1, 2, 3):
            red_end, blue_end = red_stops[move], blue_stops[move]
            if blue_end == hole:
                outcomes.append(LOST)
            elif red_end == hole:
                outcomes.append(WON)
            elif red_end != blue_end:
                outcomes.append((red_end, blue_end))
            elif (red < blue) == ((step := self.steps[move]) > 0):  # red trails
                outcomes.append((red_end - step, blue_end))
            else:
                outcomes.append((red_end, blue_end - step))
        return outcomes

    def tilt(self, state: State, move: str) -> State:
        return self.tilts(state)[MOVES.index(move)]

    def stop(self, cell: int, move: str) -> int:
        """Where a marble ends if it is alone on the board."""
        return self.stops[cell][MOVES.index(move)]


def play(board: Board, plan: str) -> list[State]:
    """The start, then the state after each tilt, as far as the game goes on."""
    rules, states = Rules.of(board), [(board.red, board.blue)]
    for move in plan:
        if states[-1] in (WON, LOST):
            break
        states.append(rules.tilt(states[-1], move))
    return states


def wins(board: Board, plan: str) -> bool:
    """Whether the plan wins, and on its last tilt."""
    return set(plan) <= set(MOVES) and play(board, plan)[len(plan) :] == [WON]
