"""One row of a comparison: a solver's score on the shared boards, and what `check` finds in a program."""

from dataclasses import dataclass, replace
from functools import cache
from itertools import islice
from pathlib import Path

from formal.board import Board
from formal.budget import Budget
from formal.errors import InputError, TiltproofError
from formal.files import read_file
from formal.problems import Problem
from solvers.builtin import SOLVERS
from solvers.crosscheck.check import MOST_SHRINK_SECONDS, SHRINK_RUNS, Options, check
from solvers.crosscheck.compare import Boards, Score, score
from solvers.crosscheck.investigate import confirm_truth, smaller_failure
from solvers.crosscheck.report import Report
from solvers.diagnosis.matching import explains
from solvers.judging.contestant import BuiltIn
from solvers.judging.runner import SOLVABLE, Runner, running
from solvers.judging.session import Session
from solvers.judging.trial import Trial
from solvers.languages import MOST_SOURCE, language_of, read_source
from solvers.languages.language import CompileError, Source
from solvers.testcases.shrink import complexity
from solvers.testcases.suite import suite
from solvers.testcases.sweep import LEAST_TO_PASS, Progress, no_progress

# A class cannot give each program the ten seconds of a default `check`.
FURTHER_SECONDS, MOST_FURTHER = 1.5, 2000  # for more of check's boards, once the shared ones are passed
LEAST_SHRINK_SECONDS = 1.5
NEAR_THE_LIMIT = 0.1  # of the judge's time; only past this is a program's slowest board searched for
SLOWEST_KEPT = 12


@dataclass(frozen=True)
class Terms:
    """What each solver is held to. `go_further` lets a program that passes the boards go on to more."""

    boards: Boards
    seconds: float = 30.0
    time_limit: float = 10.0
    go_further: bool = False
    thorough: bool = False
    jobs: int = 1
    fix_seconds: float = 0


@dataclass(frozen=True)
class Row:
    """`fresh_seconds` is the time of a fresh process on its slowest board.

    A program has not `started` if it could not be built or run at all.
    """

    score: Score
    report: Report
    compile_error: str | None = None
    fresh_seconds: float | None = None
    started: bool = True

    @classmethod
    def untested(cls, name: str, boards: int, why: str) -> "Row":
        return cls(Score(name, boards), Report(program=name, undecided=why), started=False)

    @property
    def verdict(self) -> str:
        return "compile-error" if self.compile_error else self.report.verdict

    @property
    def faults(self) -> tuple[str, ...]:
        return self.report.diagnosis.faults if self.report.diagnosis else ()

    @property
    def worst_seconds(self) -> float | None:
        times = [timing.seconds for timing in self.score.times]
        if self.report.counterexample:
            times.append(self.report.counterexample.run.seconds)
        return max([*times, self.fresh_seconds or 0]) if times else None


def built_in(name: str, problem: Problem) -> BuiltIn:
    solver = BuiltIn(name, SOLVERS[name], problem)
    solver.run_plain(SOLVABLE, 1)  # keeps imports out of its times, and refusals ahead of long work
    return solver


def mark_built_in(solver: BuiltIn, terms: Terms, progress: Progress = no_progress) -> Row:
    session = Session(solver, terms.boards.problem, terms.time_limit)
    result = score(session, terms.boards, terms.seconds, progress)
    return Row(result, _as_scored(result, len(terms.boards)))


def mark_program(path: Path, terms: Terms, progress: Progress = no_progress) -> Row:
    """Whatever is wrong with this program goes into its row, and stops no other."""
    name, count = str(path), len(terms.boards)
    try:
        with running(_source_or_executable(path), terms.jobs) as runner:
            return _marked(runner, terms, progress)
    except CompileError as error:
        return Row(Score(name, count), Report(program=name), str(error), started=False)
    except (TiltproofError, OSError) as error:
        return Row.untested(name, count, str(error).removeprefix(f"{name}: "))


def _source_or_executable(path: Path) -> Source | Path:
    language = language_of(path)
    if path.is_dir():
        raise InputError("this folder holds no program in a language that we know")
    if language and not read_file(path, MOST_SOURCE).strip():
        raise CompileError(path, "the file is empty")
    return read_source(path, language) if language else path


def _marked(runner: Runner, terms: Terms, progress: Progress) -> Row:
    session = Session(runner, terms.boards.problem, terms.time_limit)
    result = score(session, terms.boards, terms.seconds, progress)
    legal = len(terms.boards.within_judge())
    report = _as_scored(result, legal if terms.boards.own else min(legal, LEAST_TO_PASS))
    trials = list(session.evidence.values())
    slowest = sorted(trials, key=lambda trial: -trial.run.seconds)[:SLOWEST_KEPT]
    if failure := next((trial for trial in trials if trial.failed), None):
        report = _explained(failure, report, session, terms, progress)
    elif report.passed:
        report = _taken_further(report, [trial.board for trial in slowest], session, terms, progress)
    fresh = report.worst_case.seconds if report.worst_case else None
    if slowest and fresh is None and slowest[0].verdict != "timeout":
        fresh = session.plain(slowest[0].board).run.seconds
        if fresh > runner.limits.seconds:
            runner.reject(f"one board took {fresh:.1f} s here; the judge allows {runner.limits.seconds:g} s")
    report = replace(report, warnings=list(runner.warnings), rejected_for=list(runner.rejections))
    return Row(result, report, fresh_seconds=fresh)


def _as_scored(result: Score, least_to_pass: int) -> Report:
    ran = result.agree + result.wrong
    report = Report("incomplete", ran, result.boards, result.seconds, program=result.solver)
    if result.example:
        return replace(report, verdict=result.example.verdict, counterexample=result.example)
    if ran >= max(1, least_to_pass):
        return replace(report, verdict="passed")
    return replace(report, undecided=f"only {ran:,} of {result.boards:,} boards ran, too few to pass it")


def _explained(first: Trial, scored: Report, session: Session, terms: Terms, progress: Progress) -> Report:
    """`check` runs the boards that were passed before the first failure, and then the smallest like it."""
    trials = list(session.evidence.values())
    alike = (trial for trial in trials if trial.verdict == first.verdict)
    failure = min(alike, key=lambda trial: complexity(trial.board))
    scored = replace(scored, verdict=failure.verdict, counterexample=failure)
    if failure.verdict == "timeout" and not (terms.thorough or terms.fix_seconds):
        # check would wait out the limit thrice more
        budget = Budget(LEAST_SHRINK_SECONDS)
        smaller = smaller_failure(session, failure, budget, terms.boards.seed, progress)
        again = failure if smaller is failure else session.plain(smaller.board)
        return replace(scored, counterexample=again if again.verdict == "timeout" else failure)
    boards = [trial.board for trial in [*trials[: trials.index(first)], failure]]
    pace = min(session.slowest, scored.run_seconds / scored.boards_run)
    shrinking = min(MOST_SHRINK_SECONDS, max(LEAST_SHRINK_SECONDS, SHRINK_RUNS * pace))
    report = _checked(boards, session, terms, progress, shrinking)
    if report.diagnosis and not explains(report.diagnosis, trials, session.problem):
        return replace(report, diagnosis=None)
    if report.counterexample or report.undecided:
        return report
    confirm_truth(failure)
    session.contestant.warn("a failure did not come again: look for uninitialised memory, or chance")
    return scored


def _taken_further(
    scored: Report, slowest: list[Board], session: Session, terms: Terms, progress: Progress
) -> Report:
    further = []
    if terms.go_further and not terms.thorough:
        affordable = int(FURTHER_SECONDS * scored.boards_run / scored.run_seconds)
        further = _suite_start(session.problem, terms.boards.seed)[scored.boards_run :][:affordable]
    report = _checked([*slowest, *further], session, terms, progress, LEAST_SHRINK_SECONDS)
    if terms.thorough:
        return report
    ran = scored.boards_run + max(0, report.boards_run - len(slowest))
    return replace(report, boards_run=ran, first_failure=report.first_failure and ran)


def _checked(
    boards: list[Board], session: Session, terms: Terms, progress: Progress, shrinking: float
) -> Report:
    options = Options(time_limit=terms.time_limit, seed=terms.boards.seed, fix_seconds=terms.fix_seconds)
    if not terms.thorough:
        slow = session.slowest > NEAR_THE_LIMIT * session.contestant.limits.seconds
        options = replace(options, boards=len(boards), shrink_seconds=shrinking, hidden_faults=slow)
    return check(session.contestant, session.problem, boards, options, progress)


@cache
def _suite_start(problem: Problem, seed: int) -> list[Board]:
    return list(islice(suite(problem, seed), MOST_FURTHER))
