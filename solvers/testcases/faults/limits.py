"""Faults in the move limit and in what is printed."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from formal.messages import translatable
from formal.problems import LIMIT, Problem
from formal.rules import LOST, WON, State
from solvers.testcases.faults.reference import ORDERS, Reference

PUSHED, POPPED = "won when pushed", "won when popped"
SKIPS_IDLE, SKIPS_AXIS, SKIPS_BOTH = "skips idle", "skips axis", "skips idle and axis"


class Loop(NamedTuple):
    """How a breadth-first loop is written, and the order in which it tries the tilts."""

    style: str
    order: str


class LateTest(Reference):
    """A loop that expands an entry before it has tested the limit."""

    fix = translatable(
        "Take a position from the queue. If you check for a win there, do that first. Then skip the position "
        "if its count of tilts is {limit}."
    )

    @staticmethod
    def order_in(variant: Loop) -> str:
        return variant.order

    @staticmethod
    def can_show(problem: Problem) -> bool:
        return problem.limit is not None

    def expand(self, state: State, depth: int) -> Iterable[State]:
        return self.successors(state)


class LimitLate(LateTest):
    description = translatable(
        "The limit is checked too late, after the tilts from a position are tried, "
        "so tilt {one_more} can win."
    )
    variants = tuple(Loop(style, order) for style in (PUSHED, POPPED) for order in ORDERS)

    def prepare(self, variant: Loop) -> None:
        self.win_test, self.order = variant

    def entries(self) -> Iterable[State]:
        return self.queue

    def search(self) -> int | None:
        if self.limit is None:
            return super().search()
        last_depth = self.limit if self.win_test == PUSHED else self.limit + 1
        self.visit(self.start)
        for state in self.entries():
            depth = self.depth[state]
            if state == WON:
                return depth
            for after in self.expand(state, depth):
                if after == WON and self.win_test == PUSHED:
                    return depth + 1
                self.push(after, depth + 1)
            if depth >= last_depth:
                break
        return None


class LimitLateUnvisited(LateTest):
    description = translatable(
        "There is no visited set, and the limit is checked too late, so tilt {one_more} can win."
    )
    # If opposite tilts come first and only idle ones are skipped, the first entry just rocks to and fro.
    variants = (
        *(Loop(style, order) for style in (SKIPS_BOTH, SKIPS_AXIS) for order in ORDERS),
        *(Loop(SKIPS_IDLE, order) for order in ORDERS if order[:2] not in ("LR", "RL", "UD", "DU")),
    )

    @staticmethod
    def can_show(problem: Problem) -> bool:
        """Under a much higher limit, such a program runs out of time before it answers."""
        return problem.limit is not None and problem.limit <= 3 * LIMIT

    def prepare(self, variant: Loop) -> None:
        self.skips_idle, self.skips_axis = variant.style != SKIPS_AXIS, variant.style != SKIPS_IDLE
        self.order = variant.order

    def search(self) -> int | None:
        """Such a queue is too long to build. Only its first entry at the limit can change the answer."""
        if (found := super().search()) or self.limit is None:
            return found
        entry = self.first_entry_at(self.limit)
        return self.limit + 1 if entry and WON in self.expand(entry, self.limit) else None

    def first_entry_at(self, depth: int) -> State | None:
        @cache
        def descend(state: State, left: int, skipped: str) -> State | None:
            if not left:
                return state
            for move in self.order:
                after = self.tilt(state, move)
                if move in skipped or after in (WON, LOST) or (after == state and self.skips_idle):
                    continue
                axis = "LR" if move in "LR" else "UD"
                if entry := descend(after, left - 1, axis if self.skips_axis else ""):
                    return entry
            return None

        return descend(self.start, depth, "")


class NoLimit(Reference):
    description = translatable("The move limit never takes effect, so answers above {limit} are printed.")
    fix = translatable(
        "If there is no win by tilt {limit}, stop. If you already check that, make sure that the number you "
        "check really counts the tilts."
    )

    def prepare(self, variant: None) -> None:
        self.limit = None


class LimitEleven(Reference):
    description = translatable("The limit is one too high: {one_more} tilts are allowed.")
    fix = translatable(
        "Try no more tilts from a position that took {limit}, but let a win on tilt {limit} count."
    )

    def prepare(self, variant: None) -> None:
        if self.limit is not None:
            self.limit += 1


class LimitNine(Reference):
    description = translatable("The limit is one too low: a win on tilt {limit} is missed.")
    fix = translatable(
        "Try the tilts from every position that took {one_fewer}, and let a win on tilt {limit} count."
    )

    def prepare(self, variant: None) -> None:
        if self.limit:
            self.limit -= 1


class LimitKept(Reference):
    description = translatable(
        "The search gives up at a fixed depth, such as 10, that is not this problem's limit."
    )
    fix = translatable("Use the statement's limit. If it has none, search until the queue is empty.")
    variants = (10, 11, 15, 16, 20, 25, 30, 32, 40, 50, 60, 64, 80)

    def prepare(self, variant: int) -> None:
        """Under a teacher's limit, it is the judge's that a copied solution keeps."""
        self.limit = variant if self.problem.limit is None else LIMIT

    @staticmethod
    def can_show(problem: Problem) -> bool:
        return problem.limit != LIMIT


class ZeroForNone(Reference):
    description = translatable("0 is printed where there is no win.")
    fix = translatable("Print -1 where there is no win.")

    def no_win(self) -> int:
        return 0


class SilentForNone(Reference):
    description = translatable("Nothing is printed where there is no win.")
    fix = translatable("Print the answer for no win after the search loop too, whichever way it ends.")

    def no_win(self) -> None:
        return None


class LastTiltUncounted(Reference):
    description = translatable("The winning tilt is not counted.")
    fix = translatable("Report count + 1 when a tilt wins.")

    def printed(self) -> int | None:
        answer = super().printed()
        return answer if not answer or answer < 0 or self.problem.yes_or_no else answer - 1
