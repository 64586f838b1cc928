"""What everyone in a comparison is held to: the stages of `check`, under a shorter plan."""

import math
from dataclasses import dataclass, replace
from itertools import islice

from formal.board import Board
from formal.errors import InputError
from formal.messages import Message
from formal.problems import Problem
from solvers.checking.plan import CheckPlan, Stage
from solvers.checking.score import MOST_DETAILED
from solvers.classroom.programs import Program
from solvers.languages.language import Source
from solvers.system.confinement import Confinement
from solvers.testcases.board_list import BoardList

BUILT_IN_BOARDS, BUILT_IN_SECONDS = 200, 30.0


@dataclass(frozen=True)
class Terms:
    """A row keeps its outcome on each of the `recorded` boards, and its times only `with_times`.

    `tests` is how many of the teacher's own tests a program runs. If there are any, they are those recorded.
    """

    plan: CheckPlan
    recorded: tuple[Board, ...] = ()
    with_times: bool = False
    tests: int = 0

    def plan_for(self, program: Program) -> CheckPlan:
        """A program that runs from its own file may read that."""
        confinement = self.plan.confinement
        if isinstance(program.target, Source) or not confinement:
            return self.plan
        return replace(self.plan, confinement=replace(confinement, readable=(program.target,)))

    def changed(self, jobs: int, run_seconds: float) -> "Terms":
        return replace(self, plan=replace(self.plan, jobs=jobs, run_seconds=run_seconds))


@dataclass(frozen=True)
class Request:
    """What the teacher asks for. The boards are their `own`, or random ones of a `size`, or ours."""

    problem: Problem
    own: tuple[Board, ...] = ()
    count: int | None = None
    size: tuple[int, int] | None = None
    seed: int = 0
    seconds: float | None = None
    time_limit: float = 10.0
    jobs: int = 1
    thorough: bool = False
    matrix: bool = False
    with_times: bool = False
    with_tracing: bool = False
    fix_seconds: float | None = 0
    confinement: Confinement | None = None

    def for_built_ins(self) -> Terms:
        boards = self._shared_boards()
        plan = CheckPlan(
            boards,
            frozenset(),
            always_run=len(boards),
            time_limit=self.time_limit,
            run_seconds=self.seconds or BUILT_IN_SECONDS,
        )
        return Terms(plan, self._recorded(), self.with_times)

    def for_programs(self) -> Terms:
        """Boards that were asked for are all run and scored. Our own list ends at the first wrong answer."""
        shared, whole = self._shared_boards(), BoardList.default(self.problem, seed=self.seed)
        asked_for = bool(self.own or self.count or self.size)
        boards = shared if asked_for else whole
        if self.thorough and asked_for:
            boards = replace(whole, own=tuple(shared), count=len(shared) + len(whole))
        plan = CheckPlan(
            boards,
            frozenset(Stage) - (set() if self.with_tracing else {Stage.TRACE}),
            always_run=len(shared) if asked_for or self.matrix else 0,
            brief=not self.thorough,
            time_limit=self.time_limit,
            run_seconds=self.seconds or math.inf,
            fix_seconds=self.fix_seconds,
            jobs=self.jobs,
            confinement=self.confinement,
            unconfined=not self.confinement,
        )
        return Terms(plan, self._recorded(), self.with_times, sum(board.fits_judge for board in self.own))

    def _shared_boards(self) -> BoardList:
        count = len(self.own) or self.count or BUILT_IN_BOARDS
        boards = BoardList(self.problem, count, self.own, self.size, seed=self.seed)
        list(
            islice(boards, BUILT_IN_BOARDS)
        )  # a size with too few boards is refused now, and not in every row
        return boards

    def _recorded(self) -> tuple[Board, ...]:
        boards = self._shared_boards()
        if self.matrix and len(boards) > MOST_DETAILED:
            raise InputError(
                Message(
                    "--matrix takes {most:,} boards at most, but there are {count:,}",
                    most=MOST_DETAILED,
                    count=len(boards),
                )
            )
        return tuple(boards) if self.matrix else self.own
