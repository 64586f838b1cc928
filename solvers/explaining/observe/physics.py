"""The true tilts, in the terms of a trace: a fallen marble is on the hole, and the other has its cell."""

from functools import lru_cache

from formal.board import Board
from formal.problems import MOVES
from formal.rules import LOST, WON, Rules, State

RED, BLUE = 0, 1  # their places in a state

rules_of = lru_cache(2**8)(Rules.of)


def start_of(board: Board) -> State:
    return board.red, board.blue


def is_in_play(board: Board, state: State) -> bool:
    layout = rules_of(board).layout
    return state[RED] != state[BLUE] and layout[state[RED]] == layout[state[BLUE]] == "."


def ending(board: Board, state: State) -> State:
    """Once the game has ended, the other marble's cell does not matter."""
    return LOST if state[BLUE] == board.hole else WON if state[RED] == board.hole else state


@lru_cache(2**14)
def successors(board: Board, state: State) -> dict[str, State]:
    """Where the marbles end after each tilt. A state that is not in play has none.

    >>> successors(Board(["######", "#.BOR#", "######"]), (10, 8))["L"]
    (9, 7)
    """
    rules = rules_of(board)
    return {
        move: (rules.stop(state[RED], move), rules.stop(state[BLUE], move)) if after in (WON, LOST) else after
        for move, after in (zip(MOVES, rules.tilts(state), strict=True) if is_in_play(board, state) else ())
    }


def moves_between(board: Board, state: State, after: State) -> list[str]:
    """The tilts that truly lead there."""
    return [
        move for move, true in successors(board, state).items() if ending(board, true) == ending(board, after)
    ]


@lru_cache(2**8)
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
    left = {state: 0 for state in shortest_paths(board) if ending(board, state) == WON}
    for state in (queue := list(left)):
        for parent in parents.get(state, ()):
            if parent not in left:
                left[parent] = left[state] + 1
                queue.append(parent)
    return left


def has_hole_ahead(board: Board, cell: int, move: str) -> bool:
    """Whether the hole lies that way from the cell, with or without walls in between."""
    (row, column), (hole_row, hole_column) = divmod(cell, board.width), divmod(board.hole, board.width)
    along, across = (
        (hole_column - column, hole_row - row) if move in "LR" else (hole_row - row, hole_column - column)
    )
    return not across and (along > 0) == (move in "RD")
