"""CTL on the state graph. Each operator is one backward search, so time is linear in the graph, whatever the
bounds. States are numbered breadth first, and the start is 0.
"""

from itertools import chain

from formal.board import Board
from formal.budget import MAX_STATES
from formal.graph import gc_paused
from formal.problems import MOVES
from formal.query.formula import And, Formula, Iff, Next, Not, Or, Until
from formal.query.states import predicate
from formal.rules import Rules
from formal.search import explore

START = 0


class Kripke:
    """The state graph, in which `won`, `lost` and a state with no step loop to themselves."""

    def __init__(self, board: Board, max_states: int = MAX_STATES) -> None:
        self.board, self.rules = board, Rules.of(board)
        numbers = {(board.red, board.blue): START}
        with gc_paused():
            steps = {
                numbers[state]: [numbers.setdefault(to, len(numbers)) for to in outcomes if to != state]
                for state, outcomes in explore(self.rules, list(numbers), max_states)
            }
            self.numbers, self.states = numbers, list(numbers)
            self.successors = [steps.get(number) or [number] for number in range(len(numbers))]
            self.predecessors: list[list[int]] = [[] for _ in numbers]
            for here, successors in enumerate(self.successors):
                for there in successors:
                    self.predecessors[there].append(here)

    def steps(self, here: int) -> dict[str, int]:
        """Where each tilt that is a step leads. A state that loops to itself does so by every tilt."""
        state = self.states[here]
        if self.successors[here] == [here]:
            return dict.fromkeys(MOVES, here)
        outcomes = zip(MOVES, self.rules.tilts(state), strict=True)
        return {move: self.numbers[to] for move, to in outcomes if to != state}


class Checker:
    """`satisfying(formula)` gives the states in which it holds. What is worked out is kept, for traces."""

    def __init__(self, kripke: Kripke) -> None:
        self.kripke, self.everywhere = kripke, frozenset(range(len(kripke.states)))
        self._satisfying: dict[Formula, frozenset[int]] = {}
        self._distances: dict[Until, dict[int, int]] = {}

    def satisfying(self, formula: Formula) -> frozenset[int]:
        if formula not in self._satisfying:
            self._satisfying[formula] = self._label(formula)
        return self._satisfying[formula]

    def distances(self, until: Until) -> dict[int, int]:
        """For each state in which the unbounded form holds, the least bound with which it does."""
        if until not in self._distances:
            self._distances[until] = self._search_backwards(until)
        return self._distances[until]

    def _label(self, formula: Formula) -> frozenset[int]:
        match formula:
            case Not(part):
                return self.everywhere - self.satisfying(part)
            case And(parts):
                return self.everywhere.intersection(*map(self.satisfying, parts))
            case Or(parts):
                return frozenset().union(*map(self.satisfying, parts))
            case Iff(left, right):
                return self.everywhere - (self.satisfying(left) ^ self.satisfying(right))
            case Next(part, move):
                goals = self.satisfying(part)
                before = frozenset(chain.from_iterable(self.kripke.predecessors[goal] for goal in goals))
                if move is None:
                    return before
                return frozenset(state for state in before if self.kripke.steps(state).get(move) in goals)
            case Until(bound=None):
                return frozenset(self.distances(formula))
            case Until(bound=int(bound)):
                return frozenset(state for state, steps in self.distances(formula).items() if steps <= bound)
        holds = predicate(formula, self.kripke.board)
        return frozenset(number for number, state in enumerate(self.kripke.states) if holds(state))

    def _search_backwards(self, until: Until) -> dict[int, int]:
        """A state joins once one successor has joined or, for every path, once all of them have."""
        before, successors, predecessors = (
            self.satisfying(until.before),
            self.kripke.successors,
            self.kripke.predecessors,
        )
        awaited = list(map(len, successors)) if until.every_path else [1] * len(successors)
        distances = dict.fromkeys(self.satisfying(until.goal), 0)
        queue = list(distances)
        for there in queue:
            for here in predecessors[there]:
                awaited[here] -= 1
                if awaited[here] == 0 and here in before and here not in distances:
                    distances[here] = distances[there] + 1
                    queue.append(here)
        return distances
