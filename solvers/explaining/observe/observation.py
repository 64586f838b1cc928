"""What a program did on one board, held to the state graph, as a measure of how wrong that is.

Answers alone are a poor guide: mending one fault of three often makes no more answers right. But each fault
of movement invents its own states and misses its own, so the states show when one has been mended.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from formal.board import Board
from formal.rules import LOST, State
from solvers.explaining.observe.lab import Case, Trace
from solvers.explaining.observe.physics import ending, is_in_play, shortest_paths, start_of, successors
from solvers.explaining.observe.roles import Anchor
from solvers.judging.trial import Trial

TROUBLE, WRONG_ANSWER, MISCOUNT = 1.1, 1.0, 0.7


@dataclass(frozen=True)
class Observation:
    """`reached` are the true ones of its `states`. `invented` and `missing` count false and absent ones."""

    trial: Trial
    steps: int
    cut_off: bool
    reached: frozenset[State] = frozenset()
    invented: int = 0
    missing: int = 0
    states: tuple[State | None, ...] = ()

    @property
    def state_error(self) -> float:
        """From 0 to 1. The first wrong state of each kind counts most."""
        return (self.invented / (self.invented + 1) + self.missing / (self.missing + 1)) / 2

    @property
    def error(self) -> float:
        """A search that gives up early is right by luck where there is no win, which counts for nothing."""
        if self.trial.run.trouble:
            return TROUBLE + self.state_error
        if self.trial.failed and not self.missing and _miscounts(self.trial):
            return MISCOUNT + self.state_error
        return (WRONG_ANSWER if self.trial.failed or self.missing else 0) + self.state_error

    @property
    def symptom(self) -> tuple[object, ...]:
        """Cases that fail in different ways often do so for different faults."""
        return self.trial.verdict, self.cut_off, misses_the_win(self.trial), self.invented > 0


def observation_of(trace: Trace, case: Case, anchor: Anchor | None) -> Observation:
    if anchor is None:
        return Observation(trace.trial, trace.steps, trace.cut_off)
    board, visits = case.board, (event for event in trace.events if event.probe is anchor.probe)
    distinct = {event.new_key: event.values for event in visits}
    states = dict.fromkeys(anchor.reader.state(values, board) for values in distinct.values())
    reached = frozenset(state for state in shortest_paths(board) if state in states)
    # A search may rightly stop at a win, or when it has found that there is none.
    needed = _needed(board, case.truth.moves, case.truth.problem.limit)
    missing = len(needed - reached) if trace.trial.failed or case.truth.moves is None else 0
    return Observation(
        trace.trial, trace.steps, trace.cut_off, reached, _invented(board, states), missing, tuple(states)
    )


def misses_the_win(trial: Trial) -> bool:
    """Whether there is a better win than it reports."""
    return trial.truth.moves is not None and not 0 < (trial.got or 0) <= trial.truth.answer


@lru_cache(2**10)
def _needed(board: Board, moves: int | None, limit: int | None) -> frozenset[State]:
    """The states that any search takes up before it knows the answer."""
    deepest = max(0, moves - 2) if moves else (limit or board.cells**2) - 1
    paths = shortest_paths(board)
    return frozenset(state for state in paths if len(paths[state]) <= deepest and is_in_play(board, state))


def _invented(board: Board, states: Iterable[State | None]) -> int:
    """Those to which no tilt leads from an earlier one. So the tilts out of a false state are not wrong."""
    explained, invented = {start_of(board), LOST}, 0
    for state in states:
        invented += state is None or ending(board, state) not in explained
        if state:
            explained.update(ending(board, after) for after in successors(board, state).values())
    return invented


def _miscounts(trial: Trial) -> bool:
    """It sees a win where there is one, and is out by one tilt."""
    truth, got = trial.truth, trial.got
    return (
        truth.moves is not None
        and got not in (None, truth.problem.answer(None))
        and abs((got or 0) - truth.answer) == 1
    )
