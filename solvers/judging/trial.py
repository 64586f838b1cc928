"""One run of a contestant, held to the truth."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from formal.board import Board
from formal.messages import Message
from formal.problems import Problem, Solution
from formal.rules import wins
from solvers.builtin.bfs import shortest_plan
from solvers.judging.contestant import Run
from solvers.judging.output import format_fault, read_output

Verdict = Literal["passed", "wrong-answer", "crash", "timeout"]


@dataclass(frozen=True, slots=True)
class Trial:
    """The verdict is on the logic. `format_fault` says why the judge would reject even a right answer.

    `got` is None if no answer was printed, or if "no win" was printed and then a win: `two_answers`.
    """

    run: Run
    truth: Solution
    verdict: Verdict
    got: int | None = None
    got_plan: str | None = None
    format_fault: Message | None = None
    two_answers: bool = False

    @property
    def board(self) -> Board:
        return self.run.board

    @property
    def failed(self) -> bool:
        return self.verdict != "passed"

    @property
    def noisy(self) -> bool:
        return self.format_fault is not None

    @property
    def rejection(self) -> Message | None:
        """The `format_fault`, with the output that shows it."""
        if not self.format_fault:
            return None
        return Message("{fault}: {output!r}", fault=self.format_fault, output=self._output_end)

    @property
    def reason(self) -> str:
        """What the solver did, in a few words of English. JSON has it under this name."""
        if self.run.trouble:
            return f"{self.run.ending}\n{self.run.errors}".strip()
        quoted = repr(self._output_end) if self._output_end else "nothing"
        if self.two_answers:
            return f"printed two answers: {quoted}"
        if self.got is None:
            return f"printed {quoted}"
        what = f"printed {self.got}"
        if self.got == self.truth.answer and self.failed:
            plan = self.got_plan
            what += f" and the plan {plan}, which is no win in {self.got}" if plan else " and no plan"
        return f"{what}, as read from {quoted}" if self.noisy else what

    @property
    def _output_end(self) -> str:
        output = self.run.output.rstrip()
        return output if len(output) <= 60 else "…" + output[-60:]


@lru_cache(2048)  # each program of a class meets the same boards
def truth_of(board: Board, problem: Problem) -> Solution:
    return Solution(problem, shortest_plan(board))


def judge(run: Run, truth: Solution) -> Trial:
    if run.trouble:
        return Trial(run, truth, run.trouble)
    reading, problem = read_output(run.output), truth.problem
    if reading.number is None:
        return Trial(run, truth, "wrong-answer")
    no_win = problem.answer(None)
    if no_win in reading.earlier and reading.number != no_win:
        return Trial(run, truth, "wrong-answer", two_answers=True)
    right, wanted = reading.number == truth.answer, str(reading.number)
    if problem.wants_plan and reading.number > 0:
        plan = reading.plan or ""
        right, wanted = (
            right and len(plan) == truth.moves and wins(run.board, plan),
            f"{wanted}\n{plan}".rstrip(),
        )
    verdict: Verdict = "passed" if right else "wrong-answer"
    return Trial(run, truth, verdict, reading.number, reading.plan, format_fault(run.output, wanted))
