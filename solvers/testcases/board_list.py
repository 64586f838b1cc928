"""The boards of one run. The same description gives the same boards, in the same order, on any machine."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice
from random import Random

from formal.board import Board
from formal.errors import InputError
from formal.messages import Message
from formal.problems import Problem
from solvers.testcases.density import inner_area
from solvers.testcases.exhaustive import all_up_to, check_finishable, count_up_to
from solvers.testcases.generate import MOST_ENUMERATED, generate
from solvers.testcases.suite import default_and_beyond, default_run

MOST_BOARDS = 10**9
MOST_DISTINCT = 10_000  # random boards in a row; to remember more would make a long run grow


def check_count(count: int | None) -> None:
    if count is not None and not 1 <= count <= MOST_BOARDS:
        raise InputError(
            Message(
                "the number of boards must be from 1 to {most:,}, but is {count}",
                most=MOST_BOARDS,
                count=count,
            )
        )


@dataclass(frozen=True)
class BoardList:
    """`count` boards: the user's `own`, and then ours.

    Ours are those of a default run and others like them; or random ones of a `size`; or, if `exhaustive`,
    every board up to that size. They are made as they are used.
    """

    problem: Problem
    count: int
    own: tuple[Board, ...] = ()
    size: tuple[int, int] | None = None
    exhaustive: bool = False
    seed: int = 0

    @classmethod
    def default(
        cls, problem: Problem, own: tuple[Board, ...] = (), count: int | None = None, seed: int = 0
    ) -> "BoardList":
        """A default run after the user's own boards, or `count` boards in all."""
        check_count(count)
        return cls(problem, max(len(own), count or len(own) + len(default_run(problem))), own, seed=seed)

    @classmethod
    def up_to(cls, problem: Problem, size: tuple[int, int], seed: int = 0) -> "BoardList":
        if not problem.allows_size(*size):
            raise InputError(
                Message(
                    "{size} is larger than the rules allow, which is {most}",
                    size="{}x{}".format(*size),
                    most="{}x{}".format(*problem.max_size),
                )
            )
        check_finishable(*size)
        return cls(problem, count_up_to(*size), size=size, exhaustive=True, seed=seed)

    def __len__(self) -> int:
        return self.count

    def __iter__(self) -> Iterator[Board]:
        return islice(chain(self.own, self._ours()), self.count)

    def within_judge(self) -> "BoardList":
        """Without the boards that are larger than the problem allows."""
        legal = tuple(board for board in self.own if self.problem.fits(board))
        ours = 0 if self.size and not self.problem.allows_size(*self.size) else self.count - len(self.own)
        return replace(self, count=len(legal) + ours, own=legal)

    def _ours(self) -> Iterator[Board]:
        if not self.size:
            yield from default_and_beyond(self.problem, self.seed)
        elif self.exhaustive:
            yield from all_up_to(*self.size)
        else:
            rng, is_tiny = Random(self.seed), inner_area(*self.size) <= MOST_ENUMERATED
            while True:
                yield from islice(generate(*self.size, None, rng), None if is_tiny else MOST_DISTINCT)
