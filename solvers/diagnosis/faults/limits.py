"""Faults in the move limit and in what is printed."""

from functools import cache
from itertools import product

from formal.rules import LOST, WON, State
from solvers.diagnosis.faults.reference import ORDERS, Reference


class LimitLate(Reference):
    """The limit is tested one queue entry late, so an 11th tilt can win."""

    fix = "Test the count right after taking an entry from the queue, and never expand one with 10 tilts."
    variants = tuple(product(("won when pushed", "won when popped"), ORDERS))

    def prepare(self) -> None:
        self.order = self.variant[1]

    def search(self) -> int | None:
        if (found := super().search()) or self.limit is None:
            return found
        last = [state for state, depth in self.queue if depth == self.limit]
        if self.variant[0] == "won when pushed":
            slips = bool(last) and WON in self.successors(last[0])
        else:
            beyond = (after for state in last for after in self.successors(state) if after != LOST)
            slips = next(filter(self.is_new, beyond), None) == WON
        return self.limit + 1 if slips else None


class LimitLateUnvisited(Reference):
    """With no visited set, the limit is tested one queue entry late, so an 11th tilt can win."""

    fix = LimitLate.fix
    # If opposite tilts come first and only idle ones are skipped, the first entry just rocks to and fro.
    variants = (
        *product(("skips idle and axis", "skips axis"), ORDERS),
        *(("skips idle", order) for order in ORDERS if order[:2] not in ("LR", "RL", "UD", "DU")),
    )

    def search(self) -> int | None:
        if (found := super().search()) or self.limit is None:
            return found
        skips, order = self.variant

        @cache
        def first_entry(state: State, left: int, banned: str) -> State | None:
            for move in order if left else "":
                after = self.tilt(state, move)
                if move in banned or after == LOST or (after == state and "idle" in skips):
                    continue
                axis = "" if "axis" not in skips else "LR" if move in "LR" else "UD"
                if end := first_entry(after, left - 1, axis):
                    return end
            return None if left else state

        entry = first_entry(self.start, self.limit, "")
        return self.limit + 1 if entry and WON in self.successors(entry) else None


class NoLimit(Reference):
    """There is no move limit, so plans of more than 10 tilts are reported."""

    fix = "Give up once 10 tilts have not won."

    def prepare(self) -> None:
        self.limit = None


class LimitEleven(Reference):
    """The limit is one too high: 11 tilts are allowed."""

    fix = "A state reached by 10 tilts must not be expanded: stop at count >= 10, not count > 10."

    def prepare(self) -> None:
        self.limit = self.limit and self.limit + 1


class LimitNine(Reference):
    """The limit is one too low: a win on the 10th tilt is missed."""

    fix = "Exactly 10 tilts are allowed: expand every state reached by 9."

    def prepare(self) -> None:
        self.limit = self.limit and self.limit - 1


class LimitKept(Reference):
    """The search gives up at a fixed depth, though this problem has no limit."""

    fix = "Search until the queue is empty; the visited set ends it."
    variants = (10, 11, 15, 16, 20, 25, 30, 32, 40, 50, 60, 64, 80)

    def prepare(self) -> None:
        self.limit = self.limit or self.variant


class ZeroForNone(Reference):
    """0 is printed where there is no win."""

    fix = "Print -1 where there is no win."

    def printed(self) -> int | None:
        return max(0, super().printed() or 0)


class SilentForNone(Reference):
    """Nothing is printed where there is no win."""

    fix = "Print the answer for no win after the search loop too, whichever way it ends."

    def printed(self) -> int | None:
        answer = super().printed()
        return None if answer == self.problem.answer(None) else answer


class LastTiltUncounted(Reference):
    """The winning tilt is not counted."""

    fix = "Report count + 1 when a tilt wins."

    def search(self) -> int | None:
        found = super().search()
        return found and found - 1
