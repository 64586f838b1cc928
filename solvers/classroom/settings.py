"""How the settings of a comparison apply to built-in solvers, and to programs."""

from dataclasses import replace
from itertools import islice

from formal.board import Board
from formal.errors import InputError
from formal.messages import Message
from formal.problems import Problem
from solvers.checking.score import MOST_DETAILED
from solvers.checking.settings import Settings
from solvers.testcases.board_list import BoardList

BUILT_IN_BOARDS, BUILT_IN_SECONDS = 200, 30.0


def shared_boards(
    problem: Problem, own: tuple[Board, ...], count: int | None, size: tuple[int, int] | None, seed: int
) -> BoardList:
    """What every solver runs. A size with too few boards is refused now, and not in every row."""
    boards = BoardList(problem, len(own) or count or BUILT_IN_BOARDS, own, size, seed=seed)
    list(islice(boards, BUILT_IN_BOARDS))
    return boards


def recorded_boards(boards: BoardList, *, matrix: bool) -> int:
    if matrix and len(boards) > MOST_DETAILED:
        raise InputError(
            Message(
                "--matrix takes {most:,} boards at most, but there are {count:,}",
                most=MOST_DETAILED,
                count=len(boards),
            )
        )
    return len(boards) if matrix else len(boards.own)


def for_built_ins(settings: Settings, seconds: float | None) -> Settings:
    return replace(
        settings,
        stages=frozenset(),
        always_run=len(settings.boards),
        run_seconds=seconds or BUILT_IN_SECONDS,
        confinement=None,
    )


def for_programs(settings: Settings, *, boards_chosen: bool) -> Settings:
    """Boards that the user chose are all run and scored. Our own list ends at the first wrong answer."""
    shared = settings.boards
    whole = BoardList.default(shared.problem, seed=shared.seed)
    if not boards_chosen:
        return replace(settings, boards=whole, always_run=settings.recorded)
    boards = shared if settings.brief else replace(whole, own=tuple(shared), count=len(shared) + len(whole))
    tests = sum(map(shared.problem.fits, shared.own))
    return replace(settings, boards=boards, always_run=len(shared), tests=tests)
