"""The boards of a comparison, and how its settings apply to each kind of solver. Each size is a round."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from formal.board import Board, check_size
from formal.errors import InputError
from formal.messages import Message
from formal.problems import Problem
from solvers.checking.score import MOST_DETAILED
from solvers.checking.settings import Settings
from solvers.testcases.board_list import BoardList, check_count
from solvers.testcases.density import inner_area
from solvers.testcases.generate import MOST_ENUMERATED

USUAL_BOARDS, MOST_BOARDS = 200, 1_000_000
BUILT_IN_SECONDS = 30.0

Size = tuple[int, int]


@dataclass(frozen=True)
class Round:
    """The boards of the `built_in` settings are the first of those for `programs`, or all of them."""

    built_in: Settings
    programs: Settings

    @classmethod
    def of(cls, settings: Settings, *, boards_chosen: bool, matrix: bool = False) -> "Round":
        """Boards that the user chose are all run and scored. Our own list ends at the first wrong answer."""
        shared, problem = settings.boards, settings.boards.problem
        settings = replace(settings, recorded=_recorded(shared, matrix), any_size=bool(shared.size))
        if shared.size and not problem.allows_size(*shared.size):  # where no rule explains a failure
            settings = replace(settings, stages=frozenset())
        built_in = replace(
            settings,
            stages=frozenset(),
            always_run=len(shared),
            run_seconds=BUILT_IN_SECONDS if math.isinf(settings.run_seconds) else settings.run_seconds,
            confinement=None,
            any_size=True,
        )
        if boards_chosen:
            boards = shared if settings.brief else BoardList.default(problem, tuple(shared), seed=shared.seed)
            tests = sum(map(problem.fits, shared.own))
            return cls(built_in, replace(settings, boards=boards, always_run=len(shared), tests=tests))
        whole = BoardList.default(problem, seed=shared.seed)
        return cls(built_in, replace(settings, boards=whole, always_run=settings.recorded))

    @property
    def size(self) -> Size | None:
        return self.built_in.boards.size


def board_lists(
    problem: Problem, own: tuple[Board, ...], count: int | None, sizes: Sequence[Size], seed: int
) -> list[BoardList]:
    """What every solver runs, in each round."""
    check_count(count)
    if own and sizes:
        raise InputError(Message("give boards or --size, not both"))
    if sizes:
        return [_of_size(problem, count, size, seed) for size in dict.fromkeys(sizes)]
    usual = len(own) or count or min(USUAL_BOARDS, len(BoardList.default(problem, seed=seed)))
    return [BoardList(problem, usual, own, seed=seed)]


def size_text(size: Size | None) -> str | None:
    return size and "{}x{}".format(*size)


def _of_size(problem: Problem, count: int | None, size: Size, seed: int) -> BoardList:
    """A tiny size gives all its boards. If more than those were asked for, it is refused before any work."""
    check_size(*size)
    boards = BoardList(problem, count or USUAL_BOARDS, size=size, seed=seed)
    if inner_area(*size) > MOST_ENUMERATED:
        return boards
    found = 0
    try:
        for _ in boards:
            found += 1
    except InputError:
        if count:
            raise
    return replace(boards, count=found)


def _recorded(boards: BoardList, matrix: bool) -> int:
    if matrix and len(boards) > MOST_DETAILED:
        raise InputError(
            Message(
                "--matrix takes {most:,} boards at most, but there are {count:,}",
                most=MOST_DETAILED,
                count=len(boards),
            )
        )
    return len(boards) if matrix else min(len(boards.own), MOST_DETAILED)
