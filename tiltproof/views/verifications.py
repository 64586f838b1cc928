"""The table of `verify`, printed a row at a time so that no run is held in memory."""

from collections import Counter

from formal.problems import Problem
from solvers.crosscheck.verify import Verification
from tiltproof.views.terminal import say
from tiltproof.views.text import count, duration

STYLES = {"agree": "green", "disagree": "bold red", "unknown": "yellow"}
ROW = "{:<8}  {:>7}  {:>5}  {:>6}  {:>6}  {:<9}  {:>7}  {}"


class VerifyTable:
    def __init__(self, problem: Problem) -> None:
        self.problem, self.started, self.stated = problem, False, 0

    def add(self, result: Verification) -> None:
        if not self.started:
            say(
                (ROW.format("verdict", "size", "graph", "oracle", "stated", "model", "time", "board"), "bold")
            )
            self.started = True
        case, opinion = result.case, result.opinion
        self.stated += case.answer is not None
        row = ROW.format(
            result.verdict,
            f"{case.board.height}x{case.board.width}",
            result.solution.answer if result.solution else "?",
            "?" if opinion.undecided else self.problem.answer(opinion.moves),
            "" if case.answer is None else case.answer,
            opinion.model,
            duration(opinion.seconds),
            case.source,
        )
        say((result.verdict, STYLES[result.verdict]), row.removeprefix(result.verdict))
        for reason in result.disagreements + result.undecided:
            say(("  " + reason, STYLES[result.verdict]))

    def close(self, verdicts: Counter[str]) -> None:
        tally = ", ".join(f"{verdicts[verdict]:,} {verdict}" for verdict in STYLES)
        boards = f"{count(verdicts.total(), 'board')} ({self.stated:,} with a stated answer)"
        say((f"{boards} under problem {self.problem.number}: {tally}", "bold"))
