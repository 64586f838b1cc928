"""The table of `verify`, printed a row at a time so that no run is held in memory."""

from collections import Counter

from formal.problems import Problem, Solution
from formal.query.options import PlanOptions
from solvers.crosscheck.verify import Verification
from tiltproof.views.terminal import say
from tiltproof.views.text import count, duration

STYLES = {"agree": "green", "disagree": "bold red", "unknown": "yellow"}
ROW = "{:<8}  {:>7}  {:>5}  {:>6}  {:>6}  {:<9}  {:>7}  {}"


def reasons(result: Verification) -> list[str]:
    """Why the verdict is not "agree", and which flag would help."""
    found = [*result.disagreements, *result.undecided]
    best = result.solution and result.solution.best
    if result.out_of_states:
        found.append("raise --max-states")
    elif result.undecided and not result.opinion.undecided and best and not best.complete:
        found.append("raise --max-plans")
    return found


def _best(solution: Solution, options: PlanOptions) -> str:
    plans = solution.plans
    at_least = "" if solution.best and solution.best.complete else "more than "
    shown = " ".join(plans) if options.list_up_to or len(plans) == 1 else f"{plans[0]} ..."
    return f"cost {solution.cost:,}, {at_least}{count(len(plans), 'best plan')}: {shown}"


class VerifyTable:
    def __init__(self, problem: Problem, options: PlanOptions | None = None) -> None:
        self.problem, self.options, self.started, self.stated = problem, options, False, 0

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
        if self.options and result.solution and result.solution.plan:
            say("  " + _best(result.solution, self.options))
        for reason in reasons(result):
            say(("  " + reason, STYLES[result.verdict]))

    def close(self, verdicts: Counter[str]) -> None:
        tally = ", ".join(f"{verdicts[verdict]:,} {verdict}" for verdict in STYLES)
        boards = f"{count(verdicts.total(), 'board')} ({self.stated:,} with a stated answer)"
        say((f"{boards} under problem {self.problem.number}: {tally}", "bold"))
