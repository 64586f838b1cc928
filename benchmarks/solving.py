"""The oracle, graph building and start-up. Usage: solving.py [PLAIN_CPSAT.py]

The baseline script takes a JSONL file, and prints each answer and then its mean seconds a board.
"""

import json
import sys
import tempfile
import tracemalloc
from functools import partial
from statistics import fmean

import networkx as nx
from common import TILTPROOF, medians, random_boards, run, target

from formal.graph import state_graph
from formal.oracle import ask_oracle


def plain_graph(board):
    """The baseline: move the marbles a cell at a time, and call add_edge."""
    grid, hole, graph = board.grid, board.hole, nx.DiGraph()
    moves = {"L": -1, "R": 1, "U": -board.width, "D": board.width}.items()
    queue = [(board.red, board.blue)]
    graph.add_node(queue[0])
    for state in queue:
        for move, step in moves:
            (red, blue), moved = state, True
            while moved:
                moved = False
                if red != hole and grid[red + step] != "#" and (red + step != blue or blue == hole):
                    red, moved = red + step, True
                if blue != hole and grid[blue + step] != "#" and (blue + step != red or red == hole):
                    blue, moved = blue + step, True
            after = "lost" if blue == hole else "won" if red == hole else (red, blue)
            if after != state:
                if after not in graph and hole not in (red, blue):
                    queue.append(after)
                graph.add_edge(state, after, move=move)
    return graph


def oracle(baseline):
    boards = random_boards(40)
    with tempfile.NamedTemporaryFile("w", suffix=".jsonl") as file:
        file.writelines(json.dumps({"rows": board.rows}) + "\n" for board in boards)
        file.flush()
        *answers, theirs = run(sys.executable, baseline, file.name).split()
    opinions = [ask_oracle(board) for board in boards]
    assert [str(opinion.moves or -1) for opinion in opinions] == answers
    ours = fmean(opinion.seconds for opinion in opinions)
    print(f"oracle {ours * 1000:.1f} ms a board, baseline {float(theirs) * 1000:.0f} ms")
    target("oracle, times faster", float(theirs) / ours, least=40)


def build_all(build, boards):
    for board in boards:
        build(board)


def graphs():
    times, sizes = [], []
    for boards in (random_boards(1000), random_boards(20, 30), random_boards(1, 100)):
        tracemalloc.start()
        kept = [state_graph(board) for board in boards]
        states = sum(map(len, kept))
        sizes.append(tracemalloc.get_traced_memory()[1] / states)
        tracemalloc.stop()
        del kept
        ours, plain = medians([partial(build_all, build, boards) for build in (state_graph, plain_graph)], 3)
        times.append(ours / states * 1e6)
        side = boards[0].width
        print(f"{side}x{side}: {states // len(boards):,} states, each {times[-1]:.1f} us, {sizes[-1]:.0f} B")
        target(f"graph at {side}x{side}, times faster", plain / ours, least=2)
    target("time a state, largest over least", max(times) / min(times), most=1.5)
    target("memory a state, largest over least", max(sizes) / min(sizes), most=1.5)
    target("bytes a state", max(sizes), most=1500)


def start_up():
    text = str(random_boards(1)[0])
    commands = [
        (sys.executable, "-c", "import networkx"),
        (TILTPROOF, "solve"),
        (TILTPROOF, "solve", "--json"),
    ]
    base, plain, with_option = medians([partial(run, *words, text=text) for words in commands], 31)
    print(f"import networkx {base * 1000:.0f} ms")
    target("solve over that", plain / base, most=1.5)
    target("solve --json over that", with_option / base, most=1.5)


if __name__ == "__main__":
    start_up()
    graphs()
    if len(sys.argv) > 1:
        oracle(sys.argv[1])
