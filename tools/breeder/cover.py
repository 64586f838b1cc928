"""Greedy set cover, by which every list of boards is chosen."""

import heapq
import math
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from typing import NamedTuple, TypeVar

from formal.board import Board

Item = TypeVar("Item", bound=Hashable)


class Rank(NamedTuple):
    """The least is the best."""

    negated_worth: float
    cells: int
    rows: tuple[str, ...]


def best_first(
    pool: Mapping[Board, Collection[Item]],
    worths: Mapping[Item, float],
    fade: float,
    cost: Callable[[Board], float] = lambda _: 1,
) -> Iterator[Board]:
    """Each time, the board whose items are worth most for its cost. They keep `fade` of their worth.

    A board's worth only falls, so a stale worth that still leads needs no second look.
    """
    left = dict(worths)

    def rank(board: Board) -> Rank:
        return Rank(-math.fsum(left[item] for item in pool[board]) / cost(board), board.cells, board.rows)

    heap = sorted(map(rank, pool))
    while heap:
        board = Board(heapq.heappop(heap).rows)
        fresh = rank(board)
        if heap and fresh > heap[0]:
            heapq.heappush(heap, fresh)
        elif fresh.negated_worth:
            yield board
            for item in pool[board]:
                left[item] *= fade
