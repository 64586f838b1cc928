"""`ask` against pyModelChecking, its growth with the graph, and `verify` under plan options."""

from functools import partial

from common import board_with, medians, random_boards, sized, target
from pyModelChecking import CTL, Kripke

from formal.query import ctl
from formal.query.grammar import parse
from tiltproof import ask, build_graph, verify

# Ours, and the same for pyModelChecking.
FORMULAS = {
    "AG (lost or EF won)": "A G (lost or E F won)",
    "EG not (won or lost)": "E G (not (won or lost))",
    "AF (won or lost)": "A F (won or lost)",
    "E[not adjacent U won]": "E ((not adjacent) U won)",
    "AG (adjacent -> EX EF start)": "A G (adjacent --> E X (E F start))",
}
OPTIONS = {
    "forbid": {"forbid": "L"},
    "cost": {"cost": {"L": 2, "U": 3}},
    "avoid": {"avoid": "adjacent"},
    "via": {"via": "red(4,_)"},
    "opening": {"opening": "D"},
    "all plans": {"all_plans": True},
    "together": {"cost": {"L": 2}, "avoid": "blue(1,1)", "via": "red(4,_)", "all_plans": True},
}


def structure(board):
    """The edges and labels that pyModelChecking is given, off the clock."""
    graph = build_graph(board)
    labels = {node: {node} & {"won", "lost"} for node in graph}
    labels[graph.graph["start"]].add("start")
    for node, at in graph.nodes(data=True):
        if "red_row" in at and abs(at["red_row"] - at["blue_row"]) + abs(at["red_col"] - at["blue_col"]) == 1:
            labels[node].add("adjacent")
    return [(node, to) for node in graph for to in graph[node] or [node]], labels


def ask_all(board):
    return [ask(board, text) for text in FORMULAS]


def against_the_outside_checker(board):
    edges, labels = structure(board)
    formulas, our_formulas = list(map(CTL.Parser(), FORMULAS.values())), list(map(parse, FORMULAS))
    kripke, our_kripke = Kripke(R=edges, L=labels), ctl.Kripke(board)
    assert [answer.satisfying for answer in ask_all(board)] == [CTL.modelcheck(kripke, f) for f in formulas]
    actions = [
        partial(ask_all, board),
        lambda: [CTL.modelcheck(Kripke(R=edges, L=labels), formula) for formula in formulas],
        lambda: [ctl.Checker(our_kripke).satisfying(formula) for formula in our_formulas],
        lambda: [CTL.modelcheck(kripke, formula) for formula in formulas],
    ]
    ours, theirs, our_check, their_check = (time / len(FORMULAS) * 1000 for time in medians(actions, 5))
    print(f"{len(labels):,} states: ask {ours:.0f} ms a formula, pyModelChecking {theirs:.0f} ms")
    print(f"on structures already built: {our_check:.1f} ms against {their_check:.0f} ms")
    target("ask from the board, times faster", theirs / ours, least=3)
    target("the check alone, times faster", their_check / our_check, least=3)


def growth(*boards):
    times = medians([partial(ask_all, board) for board in boards], 5)
    sizes = [ask(board, "true").nodes for board in boards]
    costs = [time / len(FORMULAS) / size * 1e6 for time, size in zip(times, sizes, strict=True)]
    for size, time in zip(sizes, costs, strict=True):
        print(f"{size:,} states: {time:.1f} us each")
    target("time a state, at 100,000 over 10,000", costs[1] / costs[0], most=2)


def verify_all(boards, options):
    for board in boards:
        assert verify(board, **options).verdict == "agree"


def constrained():
    boards = random_boards(sized(40, 1))
    plain, *times = medians([partial(verify_all, boards, options) for options in ({}, *OPTIONS.values())], 3)
    print(f"plain verify on 10x10: {plain / len(boards) * 1000:.1f} ms a board")
    for name, time in zip(OPTIONS, times, strict=True):
        target(f"verify with {name}, over that", time / plain, most=10)


if __name__ == "__main__":
    small, large = board_with(*sized((10_000, 30), (50, 10))), board_with(*sized((100_000, 50), (100, 10)))
    against_the_outside_checker(small)
    growth(small, large)
    constrained()
