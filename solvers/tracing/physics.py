"""The true tilts, in the terms of a trace: a fallen marble is on the hole, and the other has its cell."""

from functools import lru_cache

from formal.board import Board
from formal.problems import MOVES
from formal.rules import LOST, WON, Rules, State

RED, BLUE = 0, 1  # their places in a state

rules_of = lru_cache(2**6)(Rules.of)


def start_of(board: Board) -> State:
    return board.red, board.blue


def step_of(board: Board, move: str) -> int:
    return rules_of(board).steps[MOVES.index(move)]


def cells_beyond(board: Board, cell: int, move: str) -> range:
    """Those that follow it in this direction, as far as the edge of the board."""
    row, col = divmod(cell, board.width)
    count = {"L": col, "R": board.width - 1 - col, "U": row, "D": board.height - 1 - row}[move]
    step = step_of(board, move)
    return range(cell + step, cell + (count + 1) * step, step)


def is_in_play(board: Board, state: State) -> bool:
    layout = rules_of(board).layout
    return state[RED] != state[BLUE] and layout[state[RED]] == layout[state[BLUE]] == "."


def is_won(board: Board, state: State) -> bool:
    return state[RED] == board.hole != state[BLUE]


def tilted(board: Board, state: State, move: str) -> State:
    """Where the marbles end, from a state that is in play.

    >>> tilted(Board(["######", "#.BOR#", "######"]), (10, 8), "L")
    (9, 7)
    """
    rules = rules_of(board)
    after = rules.tilt(state, move)
    return (rules.stop(state[RED], move), rules.stop(state[BLUE], move)) if after in (WON, LOST) else after


def successors(board: Board, state: State) -> dict[str, State]:
    return {move: tilted(board, state, move) for move in MOVES} if is_in_play(board, state) else {}


def moves_between(board: Board, state: State, after: State) -> list[str]:
    """The tilts that truly lead there. Once the game has ended, the other marble's cell does not matter."""
    return [
        move for move, true in successors(board, state).items() if ending(board, true) == ending(board, after)
    ]


@lru_cache(2**6)
def shortest_paths(board: Board) -> dict[State, str]:
    """For each state that can be reached, the tilts that lead there."""
    paths = {start_of(board): ""}
    for state in (queue := [start_of(board)]):
        for move, after in successors(board, state).items():
            if after not in paths:
                paths[after] = paths[state] + move
                queue.append(after)
    return paths


def tilts_to_win(board: Board) -> dict[State, int]:
    """For each reachable state from which there is a win."""
    parents: dict[State, list[State]] = {}
    for state in shortest_paths(board):
        for after in successors(board, state).values():
            parents.setdefault(after, []).append(state)
    left = {state: 0 for state in shortest_paths(board) if is_won(board, state)}
    for state in (queue := list(left)):
        for parent in parents.get(state, ()):
            if parent not in left:
                left[parent] = left[state] + 1
                queue.append(parent)
    return left


def ending(board: Board, state: State) -> State:
    return LOST if state[BLUE] == board.hole else WON if state[RED] == board.hole else state
