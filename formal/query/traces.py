"""Witnesses and counterexamples: one path from the start that shows why a formula holds or fails.

A claim about some path has one. A claim about every path has none, and where several paths are needed, the
trace is the first.
"""

from dataclasses import dataclass
from itertools import pairwise

from formal.problems import MOVES
from formal.query.ctl import START, Checker
from formal.query.formula import And, Formula, Iff, Next, Not, Or, Until


@dataclass(frozen=True)
class Trace:
    """After `loop` tilts, the rest repeats for ever. If there is no rest, the last state loops to itself."""

    tilts: str
    loop: int | None = None


@dataclass(frozen=True)
class Path:
    """With a `loop`, the last state is the one at that index."""

    states: list[int]
    loop: int | None = None

    def then(self, rest: "Path | None") -> "Path":
        if rest is None:
            return self
        head = self.states[:-1]
        return Path(head + rest.states, None if rest.loop is None else len(head) + rest.loop)


def trace(checker: Checker, formula: Formula) -> Trace | None:
    if (path := _explain(checker, formula, START)) is None:
        return None
    rules, states = checker.kripke.rules, [checker.kripke.states[number] for number in path.states]
    steps = [(here, there) for here, there in pairwise(states) if here != there]
    tilts = "".join(MOVES[rules.tilts(here).index(there)] for here, there in steps)
    stands_still = len(steps) < len(states) - 1
    return Trace(tilts, len(tilts) if stands_still else path.loop)


def _explain(checker: Checker, formula: Formula, state: int) -> Path | None:
    """A path from the state that shows the value that the formula has there."""
    holds = state in checker.satisfying(formula)
    match formula:
        case Not(part):
            return _explain(checker, part, state)
        case And(parts) | Or(parts):
            deciding = (part for part in parts if (state in checker.satisfying(part)) == holds)
            return next(filter(None, (_explain(checker, part, state) for part in deciding)), None)
        case Iff(left, right):
            return _explain(checker, left, state) or _explain(checker, right, state)
        case Next(part, str(move)) if holds:
            there = checker.kripke.steps(state)[move]
            return Path([state, there]).then(_explain(checker, part, there))
        case Next(part) if holds:
            there = next(to for to in checker.kripke.successors[state] if to in checker.satisfying(part))
            return Path([state, there]).then(_explain(checker, part, there))
        case Until(every_path=False) if holds:
            return _reach_goal(checker, formula, state)
        case Until(every_path=True) if not holds:
            return _miss_goal(checker, formula, state)
    return None


def _reach_goal(checker: Checker, until: Until, state: int) -> Path:
    distances, states = checker.distances(until), [state]
    for left in reversed(range(distances[state])):
        states.append(next(to for to in checker.kripke.successors[states[-1]] if distances.get(to) == left))
    return Path(states).then(_explain(checker, until.goal, states[-1]))


def _miss_goal(checker: Checker, until: Until, state: int) -> Path:
    """Keep as far from the goal as can be, until `before` fails, the bound is reached or a loop closes."""
    distances, before = checker.distances(until), checker.satisfying(until.before)
    never, index = len(checker.everywhere), {state: 0}
    while state in before and len(index) - 1 != until.bound:
        successors = checker.kripke.successors[state]
        state = max(successors, key=lambda to: (distances.get(to, never), to not in before, to in index))
        if state in index:
            return Path([*index, state], index[state])
        index[state] = len(index)
    return Path(list(index)).then(None if state in before else _explain(checker, until.before, state))
