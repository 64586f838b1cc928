"""The oracle against the textbook model, the cost of a graph, and start-up."""

import sys
import tracemalloc
from functools import partial

import textbook
from common import TILTPROOF, medians, random_boards, run, seconds, sized, target

from formal.graph import state_graph
from formal.oracle import ask_oracle


def oracle():
    """All times include building the model. The models take turns, a board at a time."""
    boards, ours, lone, whole = random_boards(sized(60, 1), sized(10, 5)), 0.0, 0.0, 0.0
    for board in boards:
        opinion = ask_oracle(board)
        ours += opinion.seconds
        lone += seconds(partial(confirm, board, textbook.lone_marbles, opinion))
        whole += seconds(partial(confirm, board, textbook.whole_game, opinion))
    print(f"oracle {ours / len(boards) * 1000:.1f} ms a board, textbook {lone / len(boards) * 1000:.0f} ms")
    print(
        f"with the whole game as a table {whole / len(boards) * 1000:.0f} ms: {whole / ours:.0f} times ours"
    )
    target("oracle, times faster than the textbook", lone / ours, least=50)


def confirm(board, rules, opinion):
    assert not opinion.undecided and textbook.fewest_tilts(board, rules) == (opinion.moves or -1)


def build_all(boards):
    for board in boards:
        state_graph(board)


def graphs():
    sizes = []
    for count, side in sized(((1000, 10), (10, 30), (1, 60)), ((5, 10),)):
        boards = random_boards(count, side)
        tracemalloc.start()
        kept = [state_graph(board) for board in boards]
        states = sum(map(len, kept))
        sizes.append(tracemalloc.get_traced_memory()[1] / states)
        tracemalloc.stop()
        del kept
        (time,) = medians([partial(build_all, boards)], 3)
        micros = time / states * 1e6
        print(f"{side}x{side}: {states // len(boards):,} states, each {micros:.1f} us, {sizes[-1]:.0f} B")
    target("bytes a state", max(sizes), most=1500)


def start_up():
    text = str(random_boards(1)[0])
    commands = [
        (sys.executable, "-c", "import networkx"),
        (TILTPROOF, "solve"),
        (TILTPROOF, "solve", "--json"),
    ]
    base, plain, with_option = medians([partial(run, *words, text=text) for words in commands], 21)
    print(f"import networkx {base * 1000:.0f} ms")
    target("solve over that", plain / base, most=1.5)
    target("solve --json over that", with_option / base, most=1.5)


if __name__ == "__main__":
    start_up()
    graphs()
    oracle()
