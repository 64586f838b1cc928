"""Best plans under options, as shortest paths on the product of the state graph and a plan's progress."""

import heapq
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import networkx as nx

from formal.board import Board
from formal.budget import MAX_STATES, too_many
from formal.problems import MOVES, BestPlans, Problem, Solution
from formal.query.formula import Or
from formal.query.options import PlanOptions
from formal.query.states import predicate
from formal.rules import LOST, WON, Rules, State


class Progress(NamedTuple):
    """A node of the product graph."""

    state: State
    opened: int  # how many tilts of the opening are made
    passed: frozenset[int]  # the numbers of the `via` formulas that have held


class Arrival(NamedTuple):
    """A node, reached at some cost in so many tilts. The cheapest sorts first."""

    cost: int
    tilts: int
    node: Progress


class Product:
    """The product graph, made as it is searched."""

    def __init__(self, board: Board, options: PlanOptions) -> None:
        self.rules, self.options = Rules.of(board), options
        self.avoided = predicate(Or(options.avoid), board)
        self.via = [predicate(formula, board) for formula in options.via]
        self.start = self._enter((board.red, board.blue), 0, frozenset())
        self.goal = Progress(WON, len(options.opening), frozenset(range(len(self.via))))

    def edges(self, node: Progress) -> Iterator[tuple[str, Progress]]:
        if node.state == WON:
            return
        due = self.options.opening[node.opened : node.opened + 1]
        for move, after in zip(MOVES, self.rules.tilts(node.state), strict=True):
            allowed = after != node.state and move not in self.options.forbid and due in ("", move)
            if allowed and (there := self._enter(after, node.opened + len(due), node.passed)):
                yield move, there

    def accepts(self, plan: str) -> bool:
        node = self.start
        for move in plan:
            node = dict(self.edges(node)).get(move) if node else None
        return node == self.goal

    def _enter(self, state: State, opened: int, passed: frozenset[int]) -> Progress | None:
        if state == LOST or self.avoided(state):
            return None
        return Progress(state, opened, passed | {number for number, via in enumerate(self.via) if via(state)})


def solve(board: Board, problem: Problem, options: PlanOptions, max_states: int = MAX_STATES) -> Solution:
    shortest = best_plans(board, options.by_tilts, None, max_states).first
    if shortest is None or not problem.allows(len(shortest)):
        return Solution(problem, shortest, best=BestPlans())
    return Solution(problem, shortest, best=best_plans(board, options, problem.limit, max_states))


def best_plans(
    board: Board, options: PlanOptions, limit: int | None, max_states: int = MAX_STATES
) -> BestPlans:
    """The cheapest plans of at most `limit` tilts.

    >>> board = Board(["#####", "#R..#", "#..O#", "#####", "#B###", "#####"])
    >>> best_plans(board, PlanOptions(list_up_to=9), 10)
    BestPlans(cost=2, plans=('RD', 'DR'), complete=True)
    """
    paths, wins = _dijkstra(Product(board, options), limit, max_states)
    plans = (plan for win in wins for plan in _plans_to(win, paths))
    most = options.list_up_to or 1
    return BestPlans.among(list(islice(plans, most + 1)), wins[0].cost if wins else None, most)


def _dijkstra(
    product: Product, limit: int | None, max_states: int
) -> tuple["nx.DiGraph[Arrival]", list[Arrival]]:
    """The graph of the arrivals met, and those at the goal that cost least.

    Under a limit, a dearer arrival is still worth keeping if it took fewer tilts.
    """
    paths: nx.DiGraph[Arrival] = nx.DiGraph()
    heap = [Arrival(0, 0, product.start)] if product.start else []
    settled: dict[Progress, list[Arrival]] = defaultdict(list)

    def is_beaten(new: Arrival) -> bool:
        earlier = settled.get(new.node, ())
        return any(old.cost < new.cost and (limit is None or old.tilts <= new.tilts) for old in earlier)

    wins = settled[product.goal]
    while heap and not (wins and heap[0].cost > wins[0].cost):
        here = heapq.heappop(heap)
        if is_beaten(here):
            continue
        settled[here.node].append(here)
        if len(paths) > max_states:
            raise too_many(max_states)
        for move, node in product.edges(here.node) if here.tilts != limit else ():
            there = Arrival(here.cost + product.options.costs[move], here.tilts + 1, node)
            if not is_beaten(there):
                if there not in paths:
                    heapq.heappush(heap, there)
                paths.add_edge(here, there, move=move)
    return paths, wins


def _plans_to(win: Arrival, paths: "nx.DiGraph[Arrival]") -> Iterator[str]:
    """In the order of MOVES."""
    useful = nx.ancestors(paths, win) | {win}
    stack = [(min(useful), "")]
    while stack:
        here, plan = stack.pop()
        if here == win:
            yield plan
        stack += [(there, plan + edge["move"]) for there, edge in paths[here].items() if there in useful][
            ::-1
        ]
