"""What each board costs a solver: its time, and the counters that it reports."""

import math
from array import array
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from heapq import merge
from itertools import filterfalse, islice
from statistics import fmean
from typing import NamedTuple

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
SORTED_AT_ONCE = 4096  # numbers, which take four times the memory in a list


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
    """A column of numbers for each measure, with a place for each board that ran, and NaN for no value.

    `states` and `moves` are empty unless they were asked for. `startup_seconds` is a program's time on a
    board that needs no search.
    """

    seconds: "array[float]" = field(default_factory=lambda: array("d"))
    states: "array[float]" = field(default_factory=lambda: array("f"))
    moves: "array[float]" = field(default_factory=lambda: array("f"))
    counters: dict[str, "array[float]"] = field(default_factory=dict)
    startup_seconds: float | None = None

    @property
    def median_seconds(self) -> float | None:
        return _median(self.seconds) if self.seconds else None

    @property
    def median_counters(self) -> dict[str, float]:
        return {name: _whole_if_possible(_median(column)) for name, column in self.counters.items()}

    def add(self, seconds: float, counters: dict[str, float]) -> None:
        for name in counters:
            if name not in self.counters:
                self.counters[name] = array("d", [math.nan]) * len(self.seconds)
        for name, column in self.counters.items():
            column.append(counters.get(name, math.nan))
        self.seconds.append(seconds)


class Meter:
    """Observes a solver's run of the first `count` boards. It keeps a few numbers for each, and no board."""

    def __init__(self, solver: str, count: float = math.inf) -> None:
        self.solver, self.count = solver, count
        self.clear()

    def clear(self) -> None:
        self.costs, self.places = Costs(), array("I")
        self.outcomes: list[Outcome] = []

    def observe(self, place: int, trial: Trial) -> None:
        if self.places and place <= self.places[-1]:  # the run has begun again, in fresh processes
            self.clear()
        if place > self.count:
            return
        self.places.append(place)
        self.outcomes.append(outcome_of(trial))
        self.costs.add(trial.run.seconds, counters_of(self.solver, trial.run))
        if len(self.costs.counters) > MOST_COUNTERS:
            raise BadCounter(
                Message("{solver} reports more than {most} counters", solver=self.solver, most=MOST_COUNTERS)
            )

    def measurements(self, boards: Iterable[Board], problem: Problem) -> Iterator[Measurement]:
        """After the run, one for each of its boards. Their states and moves go into the costs too."""
        costs, index = self.costs, 0
        for place, board in enumerate(boards, 1):
            if place > self.count:
                return
            states, moves = state_count(board), length(truth_of(board, problem).shortest)
            if index == len(self.places) or self.places[index] != place:
                yield Measurement(self.solver, board, states, moves, "undecided", None, {})
                continue
            costs.states.append(states or math.nan)
            costs.moves.append(moves or math.nan)
            counters = {
                name: _whole_if_possible(column[index])
                for name, column in costs.counters.items()
                if not math.isnan(column[index])
            }
            yield Measurement(
                self.solver, board, states, moves, self.outcomes[index], costs.seconds[index], counters
            )
            index += 1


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
        counters[name] = value
    return counters


@lru_cache(1024)  # each solver meets the same boards
def state_count(board: Board) -> int | None:
    """The placements of the marbles that can be reached, or None if they are too many to count."""
    try:
        return sum(1 for _ in explore(Rules.of(board), [(board.red, board.blue)]))
    except TooManyStates:
        return None


def _median(column: "array[float]") -> float:
    """
    >>> _median(array("d", [math.nan, *range(10_000, 0, -1)])), _median(array("d", [3, 1, 7]))
    (5000.5, 3.0)
    """
    pieces = [
        array("d", sorted(filterfalse(math.isnan, column[start : start + SORTED_AT_ONCE])))
        for start in range(0, len(column), SORTED_AT_ONCE)
    ]
    count = sum(map(len, pieces))
    return fmean(islice(merge(*pieces), (count - 1) // 2, count // 2 + 1))


def _whole_if_possible(value: float) -> float:
    return int(value) if value == int(value) else value
