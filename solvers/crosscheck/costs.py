"""What each board costs a solver: its time, and the counters that it reports."""

import json
import math
from array import array
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import filterfalse, islice
from random import Random
from statistics import median
from typing import IO, NamedTuple

from formal.board import Board
from formal.errors import InputError, TooManyStates
from formal.messages import Message
from formal.problems import Problem, length
from formal.rules import Rules
from formal.search import explore
from solvers.checking.score import Outcome, outcome_of
from solvers.judging.contestant import Run
from solvers.judging.trial import Trial, truth_of

MOST_COUNTERS = 20
MOST_SAMPLED = 10_000  # boards


class BadCounter(InputError):
    """It stops the whole comparison, where another fault of a solver only goes into its row."""


class Measurement(NamedTuple):
    """One solver on one board. `moves` is the fewest tilts, whatever the limit, and None for no win."""

    solver: str
    board: Board
    states: int | None
    moves: int | None
    outcome: Outcome
    seconds: float | None
    counters: dict[str, float]


@dataclass
class Costs:
    """A column for each measure, with a place for each board that ran, and NaN for no value.

    So that a long run does not grow, the columns hold a random sample of MOST_SAMPLED boards at most. The
    total and the worst time are of all boards. `states` and `moves` are NaN unless they were asked for.
    `startup_seconds` is a program's time on a board that needs no search.
    """

    seconds: "array[float]" = field(default_factory=lambda: array("d"))
    states: "array[float]" = field(default_factory=lambda: array("f"))
    moves: "array[float]" = field(default_factory=lambda: array("f"))
    counters: dict[str, "array[float]"] = field(default_factory=dict)
    boards: int = 0
    total_seconds: float = 0.0
    worst_seconds: float = 0.0
    startup_seconds: float | None = None

    @property
    def median_seconds(self) -> float | None:
        return median(self.seconds) if self.seconds else None

    @property
    def median_counters(self) -> dict[str, float]:
        known = ((name, list(filterfalse(math.isnan, column))) for name, column in self.counters.items())
        return {name: _whole_if_possible(median(values)) for name, values in known if values}

    def add(
        self, seconds: float, counters: dict[str, float], states: int | None = None, moves: int | None = None
    ) -> None:
        """Reservoir sampling: once the columns are full, a board may take the place of an earlier one."""
        self.boards += 1
        self.total_seconds += seconds
        self.worst_seconds = max(self.worst_seconds, seconds)
        for name in counters:
            if name not in self.counters:
                self.counters[name] = array("d", [math.nan]) * len(self.seconds)
        cells = [(self.seconds, seconds), (self.states, states or math.nan), (self.moves, moves or math.nan)]
        cells += [(column, counters.get(name, math.nan)) for name, column in self.counters.items()]
        if self.boards <= MOST_SAMPLED:
            for column, value in cells:
                column.append(value)
        elif (place := Random(self.boards).randrange(self.boards)) < MOST_SAMPLED:
            for column, value in cells:
                column[place] = value


class Meter:
    """Observes a solver's run of the first `count` boards. It notes each in the `log` file, if any."""

    def __init__(self, solver: str, count: int | None = None, log: IO[str] | None = None) -> None:
        self.solver, self.count, self.log = solver, count, log
        self.clear()

    def clear(self) -> None:
        self.costs, self.last_place = Costs(), 0
        if self.log:
            self.log.seek(0)
            self.log.truncate()

    def observe(self, place: int, trial: Trial) -> None:
        if place <= self.last_place:  # the run has begun again, in fresh processes
            self.clear()
        if self.count is not None and place > self.count:
            return
        self.last_place, counters = place, counters_of(self.solver, trial.run)
        self.costs.add(trial.run.seconds, counters)
        if len(self.costs.counters) > MOST_COUNTERS:
            raise BadCounter(
                Message("{solver} reports more than {most} counters", solver=self.solver, most=MOST_COUNTERS)
            )
        if self.log:
            print(json.dumps([place, outcome_of(trial), trial.run.seconds, counters]), file=self.log)

    def measurements(self, boards: Iterable[Board], problem: Problem) -> Iterator[Measurement]:
        """One for each board, from the log. The costs are made anew, with the boards' states and moves.

        Those are counted only now, so that the work does not disturb the times.
        """
        assert self.log
        self.log.seek(0)
        self.costs, lines = Costs(), map(json.loads, self.log)
        line = next(lines, None)
        for place, board in enumerate(islice(boards, self.count), 1):
            states, moves = state_count(board), length(truth_of(board, problem).shortest)
            if line and line[0] == place:
                _, outcome, seconds, counters = line
                self.costs.add(seconds, counters, states, moves)
                yield Measurement(self.solver, board, states, moves, outcome, seconds, counters)
                line = next(lines, None)
            else:
                yield Measurement(self.solver, board, states, moves, "undecided", None, {})


def counters_of(solver: str, run: Run) -> dict[str, float]:
    counters = {}
    for name, text in run.counters:
        try:
            value = float(text)
        except ValueError:
            value = math.nan
        if not math.isfinite(value):
            raise BadCounter(
                Message(
                    "{solver} wrote {line!r} to standard error, but a counter must be a number, as in "
                    "expanded=123",
                    solver=solver,
                    line=f"{name}={text}"[:60],
                )
            )
        counters[name] = _whole_if_possible(value)
    return counters


@lru_cache(1024)  # each solver meets the same boards
def state_count(board: Board) -> int | None:
    """The placements of the marbles that can be reached, or None if they are too many to count."""
    try:
        return sum(1 for _ in explore(Rules.of(board), [(board.red, board.blue)]))
    except TooManyStates:
        return None


def _whole_if_possible(value: float) -> float:
    return int(value) if value == int(value) else value
