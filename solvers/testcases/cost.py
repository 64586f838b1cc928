"""What a board costs a program that tries every sequence of tilts."""

from collections import Counter
from functools import lru_cache

from formal.board import Board
from formal.problems import LIMIT
from formal.rules import LOST, WON, Rules, State

MOST_WALKS = sum(4**tilts for tilts in range(LIMIT))


@lru_cache(4096)
def walks(board: Board) -> int:
    """The sequences of fewer than ten tilts that drop no marble. Such a search makes a call for each.

    >>> walks(Board(["#####", "#ROB#", "#####"])), walks(Board(["#######", "#R#B#O#", "#######"]))
    (1023, 349525)
    """
    rules, level, total = Rules.of(board), {(board.red, board.blue): 1}, 1
    outcomes: dict[State, list[State]] = {}
    for _ in range(LIMIT - 1):
        onward = Counter[State]()
        for state, ways in level.items():
            if state not in outcomes:
                outcomes[state] = [after for after in rules.tilts(state) if after not in (WON, LOST)]
            for after in outcomes[state]:
                onward[after] += ways
        level, total = onward, total + onward.total()
    return total
