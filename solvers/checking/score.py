"""How a contestant did on each board of a list."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from formal.board import Board
from formal.problems import length
from solvers.judging.trial import Trial, Verdict

MOST_DETAILED = 10_000  # boards; later ones are only counted

Outcome = Verdict | Literal["rejected", "undecided"]  # rejected: right, in a form that the judge refuses


def outcome_of(trial: Trial) -> Outcome:
    return "rejected" if trial.noisy and not trial.failed else trial.verdict


class Timing(NamedTuple):
    fewest: int | None  # tilts
    seconds: float


@dataclass
class Score:
    """Of `boards` planned, the contestant got `agree` right and failed on `wrong`, in so many `seconds`."""

    boards: int = 0
    agree: int = 0
    wrong: int = 0
    seconds: float = 0.0
    times: list[Timing] = field(default_factory=list)
    outcomes: dict[Board, Outcome] = field(default_factory=dict)

    @property
    def decided(self) -> int:
        return self.agree + self.wrong

    @property
    def undecided(self) -> int:
        return self.boards - self.decided

    def clear(self) -> None:
        self.agree = self.wrong = 0
        self.times.clear()
        self.outcomes.clear()

    def add(self, trial: Trial) -> None:
        self.agree += not trial.failed
        self.wrong += trial.failed
        if len(self.times) < MOST_DETAILED:
            self.times.append(Timing(length(trial.truth.shortest), trial.run.seconds))
            self.outcomes[trial.board] = outcome_of(trial)
