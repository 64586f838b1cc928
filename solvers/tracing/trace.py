"""The stage that finds the first wrong state of a program."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace

from formal.board import Board, Place, placed
from formal.problems import LIMIT, Problem, problem
from formal.rules import State
from solvers.judging.runner import Runner
from solvers.judging.session import Session
from solvers.judging.trial import Trial, judge
from solvers.languages.language import CompileError, Source
from solvers.source.dialect import DIALECTS
from solvers.tracing.boards import TEN_TILTS
from solvers.tracing.divergence import Divergence, Visit
from solvers.tracing.explanation import Explainer
from solvers.tracing.naming import name_fault
from solvers.tracing.outline import Outline, outline_of
from solvers.tracing.partings import Parting
from solvers.tracing.physics import is_in_play, is_won
from solvers.tracing.recognition import Recognition, recognise
from solvers.tracing.recorder import recorder_for

MOST_BOARDS = 3
NEAR_THE_LIMIT = LIMIT - 1
SLOWDOWN = 3  # how much longer than the original the copy may run


def find_divergence(session: Session, runner: Runner, failure: Trial) -> Divergence | None:
    """None where the program's state is not recognised for certain, or does not explain the failure."""
    if failure.verdict != "wrong-answer" or failure.got is None:
        return None
    with _recognised(runner.program.source, runner, session.problem, session.time_limit) as program:
        if program is None:
            return None
        found = (_divergence(program, session, trial) for trial in _failures(session, failure))
        return next(filter(None, found), None)


def is_recognised(session: Session, runner: Runner) -> bool:
    """Whether the program's state can be told among its values."""
    with _recognised(runner.program.source, runner, session.problem, session.time_limit) as program:
        return program is not None


def has_only_true_states(source: Source, runner: Runner, divergence: Divergence) -> bool | None:
    """Whether a changed source makes only true tilts on the board of a divergence, turned every way.

    None if its state is not recognised. What it does with marbles that have fallen is not held against it.
    """
    with _recognised(source, runner, problem(), runner.limits.seconds) as program:
        if program is None:
            return None
        for board in dict.fromkeys(divergence.board.orientations()):
            outline = outline_of(program.recorder, program.structure, board, program.budgets.learning, {})
            for edge in outline.edges:
                in_play = is_in_play(board, edge.before.state) and board.hole not in edge.after.state
                if in_play and not outline.is_true(edge):
                    return False
        return True


@contextmanager
def _recognised(
    source: Source | None, runner: Runner, task: Problem, time_limit: float
) -> Iterator[Recognition | None]:
    with ExitStack() as stack:
        recorder = None
        if source and source.language.name in DIALECTS:
            with suppress(CompileError):  # macros can hide statements from the parser, for instance
                recorder = stack.enter_context(recorder_for(source, runner, SLOWDOWN * time_limit))
        yield recognise(recorder, task) if recorder else None


def _failures(session: Session, failure: Trial) -> list[Trial]:
    """The given one, and then the smallest of the others."""
    others = [
        trial
        for board, trial in session.evidence.items()
        if trial.verdict == "wrong-answer" and trial.got is not None and board != failure.board
    ]
    return [failure, *sorted(others, key=lambda trial: (trial.board.cells, trial.board.rows))][:MOST_BOARDS]


def _divergence(program: Recognition, session: Session, failure: Trial) -> Divergence | None:
    board = failure.board
    outline = program.outline(board, program.budgets.failure)
    if not outline.run or judge(outline.run, failure.truth).got != failure.got:
        return None
    explainer = Explainer(program, outline)
    if (parting := _parting(explainer, session, failure)) is None:
        return None
    red, blue = (_place(cell, board) for cell in parting.state)
    blame = parting.blame
    divergence = Divergence(
        parting.kind,
        board,
        explainer.paths[parting.before],
        parting.move,
        red,
        blue,
        line=next(iter(blame.lines), None),
        cause=blame.cause,
        other_lines=blame.lines[1:],
        search=tuple(_visits(outline)),
        rival=blame.rival,
    )
    return replace(divergence, fault=name_fault(program, outline, parting))


def _parting(explainer: Explainer, session: Session, failure: Trial) -> Parting | None:
    task, got = session.problem, failure.got
    assert got is not None
    is_winnable = failure.truth.answer != task.answer(None)
    if got == failure.truth.answer or (got <= 0 and not is_winnable):
        return None  # only the plan is wrong, or the way of saying that there is none
    if got > 0 and (not is_winnable or got < failure.truth.answer):
        return explainer.too_good(None if task.yes_or_no else got)
    parting = explainer.too_poor() if explainer.outline.is_whole else None
    if parting is None or parting.kind == "invented":
        return parting
    return parting if _is_really_dropped(parting, explainer, session) else None


def _is_really_dropped(parting: Parting, explainer: Explainer, session: Session) -> bool:
    """And not cut off by the limit, or found and then miscounted."""
    board, before = explainer.board, parting.before
    if is_won(board, parting.state) and not explainer.wins:
        # It is not known how the program marks a win, so it must miss this one even as its first tilt.
        return session.trials_of([placed(board.layout, board.width, *before.state)])[0].failed
    if before.tilts + 1 < NEAR_THE_LIMIT:
        return True
    return before.tilts < LIMIT and not all(trial.failed for trial in session.trials_of(TEN_TILTS))


def _place(cell: int, board: Board) -> Place | None:
    return None if cell == board.hole else divmod(cell, board.width)


def _visits(outline: Outline) -> Iterator[Visit]:
    """Each state once, as it was first made."""
    seen: set[State] = {outline.root.state}
    yield Visit(outline.root.state, None)
    for before, after, _ in outline.edges:
        if after.state not in seen:
            seen.add(after.state)
            yield Visit(after.state, before.state)
