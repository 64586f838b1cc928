"""One run of a contestant, held to the truth."""

import re
from dataclasses import dataclass
from typing import Literal

from formal.board import Board
from formal.problems import Problem, Solution
from formal.rules import wins
from solvers.builtin.bfs import shortest_plan
from solvers.judging.contestant import Run

Verdict = Literal["passed", "wrong-answer", "crash", "timeout"]

_NUMBER = r"-?[0-9]{1,18}"
_CLEAN = re.compile(rf"\s*({_NUMBER})(?:\s*\n\s*([LRUD]+))?\s*")
_ON_ITS_OWN = re.compile(rf"^[ \t]*({_NUMBER})[ \t\r]*$(?:\s*^[ \t]*([LRUD]+)[ \t\r]*$)?", re.M)
_AMONG_TEXT = re.compile(rf"(?<![0-9.-])({_NUMBER})(?![0-9]|\.[0-9])(?:\s+([LRUD]+)\b)?")


@dataclass(frozen=True, slots=True)
class Trial:
    """`got` is None if no number was printed. `noisy` means that more than the answer was printed."""

    run: Run
    truth: Solution
    verdict: Verdict
    got: int | None = None
    got_plan: str | None = None
    noisy: bool = False

    @property
    def board(self) -> Board:
        return self.run.board

    @property
    def failed(self) -> bool:
        return self.verdict != "passed"

    @property
    def reason(self) -> str:
        """What the contestant did, in words."""
        if self.run.trouble:
            return self.run.detail
        if self.got is None:
            return f"printed {self.excerpt}"
        what = f"printed {self.got}"
        if self.got == self.truth.answer and self.failed:
            plan = self.got_plan
            what += f" and the plan {plan}, which is no win in {self.got}" if plan else " and no plan"
        return f"{what}, as read from {self.excerpt}" if self.noisy else what

    @property
    def excerpt(self) -> str:
        """The end of the output, quoted."""
        output = self.run.output.strip()
        return repr("…" * (len(output) > 60) + output[-60:]) if output else "nothing"


def truth_of(board: Board, problem: Problem) -> Solution:
    return Solution(problem, shortest_plan(board))


def judge(run: Run, truth: Solution) -> Trial:
    """Amid debug text, the answer is the last number on a line of its own, or the last number of all."""
    if run.trouble:
        return Trial(run, truth, run.trouble)
    clean = _CLEAN.fullmatch(run.output)
    if clean:
        readings = [clean.groups()]
    else:
        readings = _ON_ITS_OWN.findall(run.output)[-1:] + _AMONG_TEXT.findall(run.output[-2000:])[-1:]
    wants_plan = truth.problem.wants_plan and truth.plan is not None
    for number, plan in readings:
        if int(number) == truth.answer and (not wants_plan or _is_shortest(run.board, plan, truth)):
            return Trial(
                run, truth, "passed", int(number), plan or None, not clean or bool(plan) != wants_plan
            )
    if not readings:
        return Trial(run, truth, "wrong-answer")
    return Trial(run, truth, "wrong-answer", int(readings[0][0]), readings[0][1] or None, not clean)


def _is_shortest(board: Board, plan: str | None, truth: Solution) -> bool:
    return plan is not None and len(plan) == truth.moves and wins(board, plan)
