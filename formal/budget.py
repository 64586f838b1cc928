"""The time and the number of states that one search may use."""

import math
import time
from collections import Counter

from formal.errors import TooManyStates, Undecided
from formal.messages import Message

MAX_STATES = 2_000_000
ORACLE_SECONDS = 60.0


class Budget:
    """The clock starts when the budget is made. In `counters`, a search may say how much work it did."""

    def __init__(self, seconds: float = math.inf, max_states: int = MAX_STATES) -> None:
        self.seconds, self.max_states, self.began = seconds, max_states, time.monotonic()
        self.counters = Counter[str]()

    @property
    def used(self) -> float:
        return time.monotonic() - self.began

    @property
    def spent(self) -> bool:
        return self.used >= self.seconds

    def left(self) -> float:
        """The seconds that remain. Raises if there are none."""
        if (seconds := self.seconds - self.used) <= 0:
            raise self.too_slow()
        return seconds

    def too_slow(self) -> Undecided:
        return Undecided(Message("the time limit of {seconds:g} s was reached", seconds=self.seconds))


def too_many(max_states: int) -> TooManyStates:
    return TooManyStates(Message("the board has more than {most:,} states", most=max_states))
