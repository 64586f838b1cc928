"""A student's mark: which program counts and why, and its score."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import NamedTuple

from formal.messages import Message
from solvers.checking.report import Report
from solvers.checking.settings import Settings
from solvers.classroom.hand_in import PASTED, HandIn, some_of
from solvers.classroom.programs import Program
from solvers.classroom.roster import Roster
from solvers.classroom.students import Student
from solvers.crosscheck.rows import Row
from solvers.languages.language import Source

FULL_SCORE = 100.0
MAIN_NAMES = ("main", "solution")
MARBLE = re.compile(r"""["'`][#.O]*[RB][#.ORB]*["'`]|\b(82|66)\b""")  # its letter, or that letter's code
NO_TURN = Message("The run was interrupted before this program was checked.")


class Attempt(NamedTuple):
    """One program of a student. `tests_passed` and `score` are None where they are not known."""

    program: Program
    row: Row
    tests_passed: int | None
    score: float | None


@dataclass(frozen=True)
class Mark:
    """`score` is None, never 0, where the teacher must decide. `tests` counts the teacher's own."""

    hand_in: HandIn
    verdict: str
    score: float | None = None
    tests: int = 0
    attempts: tuple[Attempt, ...] = ()
    counted: Attempt | None = None
    notes: tuple[Message, ...] = ()


def mark_of(hand_in: HandIn, rows: Mapping[str, Row], settings: Settings) -> Mark:
    """A program that is not among the `rows` had not had its turn when the run was interrupted."""
    if not hand_in.programs:
        return Mark(hand_in, "not-run", tests=settings.tests, notes=hand_in.notes)
    attempts = tuple(
        _attempt(
            program, rows.get(program.origin) or Row.untested(program.origin, NO_TURN, settings), settings
        )
        for program in hand_in.programs
    )
    counted, why = _choice(attempts, settings.boards.problem.number)
    notes = (*filter(None, [why]), *(counted.program.notes if counted else ()), *hand_in.notes)
    if not counted:
        return Mark(hand_in, "undecided", None, settings.tests, attempts, None, notes)
    doubts = () if counted.row.report.accepted else _doubts(hand_in, counted, settings)
    score = None if doubts else counted.score
    return Mark(hand_in, counted.row.standing, score, settings.tests, attempts, counted, (*notes, *doubts))


def _doubts(hand_in: HandIn, counted: Attempt, settings: Settings) -> tuple[Message, ...]:
    """Why a program that is not accepted may not show what the student deserves."""
    report = counted.row.report
    if not hand_in.whole:
        return (Message("There is no score, since the solution may be in the part that was not run."),)
    if hand_in.documents and _may_be_a_helper(counted):
        files = some_of(hand_in.documents)
        return (Message("There is no score, since the solution may be in {files}.", files=files),)
    if report.rejected_for and counted.tests_passed == settings.tests > 0:
        return (Message("There is no score, since it passes every test but the judge would reject it."),)
    return ()


def _attempt(program: Program, row: Row, settings: Settings) -> Attempt:
    report, tests = row.report, settings.tests
    if report.verdict == "compile-error":
        # We chose the language of pasted text, and cannot tell its code from its greetings.
        is_our_guess = any(note.template == PASTED for note in program.notes)
        return Attempt(program, row, None, None) if is_our_guess else Attempt(program, row, 0, 0)
    if report.accepted and report.score.decided >= tests:
        return Attempt(program, row, tests, FULL_SCORE)
    outcomes = row.outcomes[: len(settings.boards.own)] if tests else ()
    if report.verdict == "incomplete" or len(outcomes) - outcomes.count("undecided") < tests:
        return Attempt(program, row, None, None)
    passed = outcomes.count("passed")
    return Attempt(program, row, passed, FULL_SCORE * passed / tests if tests else 0)


def _choice(attempts: tuple[Attempt, ...], problem: int) -> tuple[Attempt | None, Message | None]:
    """A name may settle the choice only in the student's favour, since a later draft often has another."""
    if len(attempts) == 1:
        return attempts[0], None
    serious = [attempt for attempt in attempts if _tries_the_puzzle(attempt.row)] or list(attempts)
    named = [attempt for attempt in serious if _is_named_as_the_answer(attempt.program, problem)]
    chosen = (named or serious)[0]
    file, others = chosen.program.name, _names(attempt for attempt in attempts if attempt is not chosen)
    scores = [attempt.score for attempt in serious if attempt.score is not None]
    if len(serious) == 1:
        return chosen, Message(
            "The program {file} counts, since the rest do not attempt this puzzle: {others}.",
            file=file,
            others=others,
        )
    if len(scores) == len(serious) and len(set(scores)) == 1:
        return chosen, Message(
            "The program {file} counts, and none of the rest scores higher: {others}.",
            file=file,
            others=others,
        )
    if len(named) == 1 and chosen.score == (max(scores) if len(scores) == len(serious) else FULL_SCORE):
        return chosen, Message(
            "The program {file} counts, since it is named as the answer and none of the rest scores "
            "higher: {others}.",
            file=file,
            others=others,
        )
    return None, Message(
        "These programs get different results, so the teacher must choose which counts: {files}.",
        files=_names(serious),
    )


def _tries_the_puzzle(row: Row) -> bool:
    """Unlike a generator of tests, an untouched starter, or a solution of another problem."""
    report = row.report
    return not (report.counterexample and (report.misfit or _answers_nothing(report, "wrong-answer")))


def _may_be_a_helper(attempt: Attempt) -> bool:
    """It answers no board, or its code never looks for a marble."""
    report, source = attempt.row.report, attempt.program.target
    if not _tries_the_puzzle(attempt.row) or _answers_nothing(report, "crash"):
        return True
    return isinstance(source, Source) and not any(
        MARBLE.search(file.text) for file in (source, *source.helpers)
    )


def _answers_nothing(report: Report, verdict: str) -> bool:
    trial = report.counterexample
    return bool(trial and trial.verdict == verdict and trial.got is None and not report.score.agree)


def _is_named_as_the_answer(program: Program, problem: int) -> bool:
    stem = PurePosixPath(program.name).name.partition(".")[0].casefold()
    return stem in MAIN_NAMES or bool(re.fullmatch(rf"\D*{problem}", stem))


def _names(attempts: Iterable[Attempt]) -> str:
    return ", ".join(attempt.program.name for attempt in attempts)


def scores_on(roster: Roster, marks: Iterable[Mark]) -> dict[Student, float | None]:
    """For each member who handed in. Two hand-ins of one student give a score only if they agree."""
    scores: dict[Student, set[float | None]] = defaultdict(set)
    for mark in marks:
        if member := roster.member_for(mark.hand_in.student):
            scores[member].add(mark.score)
    return {member: own.pop() if len(own) == 1 else None for member, own in scores.items()}
