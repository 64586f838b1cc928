"""What the benchmarks share. Each prints its figures, and exits with status 1 if a target is missed.

With --tiny a benchmark only shows that it still runs: its figures mean nothing, and no target counts.
"""

import atexit
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from statistics import median

from formal.errors import Undecided
from formal.graph import state_graph
from solvers.testcases.layouts import random_board

ROOT = Path(__file__).parent.parent
TILTPROOF = str(Path(sys.executable).with_name("tiltproof"))
TINY = "--tiny" in sys.argv
ARGUMENTS = [word for word in sys.argv[1:] if not word.startswith("--")]

# Users' Python caches bytecode, so ours must too.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ["LANGUAGE"] = "en"
missed = []


@atexit.register
def _fail_if_missed():
    if missed and not TINY:
        sys.stdout.flush()
        os._exit(1)


def sized(full, tiny):
    return tiny if TINY else full


def target(name, value, least=None, most=None):
    met = (least is None or value >= least) and (most is None or value <= most)
    bound = f"at least {least}" if most is None else f"at most {most}"
    print(f"{'met   ' if met else 'MISSED'} {name}: {value:,.2f} ({bound})", flush=True)
    if not met:
        missed.append(name)


def seconds(action):
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def medians(actions, repeats):
    """The median time of each action. They take turns, so that a busy spell hits them all."""
    rounds = [[seconds(action) for action in actions] for _ in range(sized(repeats, 1))]
    return [median(times) for times in zip(*rounds, strict=True)]


def run(*words, text=None):
    return subprocess.run([*map(str, words)], input=text, capture_output=True, text=True).stdout


def tiltproof(*words):
    return json.loads(run(TILTPROOF, *words, "--json"))


def random_boards(count, side=10):
    rng = Random(1)
    return [random_board(rng, side, side) for _ in range(count)]


def board_with(states, side):
    """A random board whose graph has about so many states, and a win."""
    rng = Random(1)
    while True:
        board = random_board(rng, side, side)
        try:
            graph = state_graph(board, max_states=int(states * 1.15))
        except Undecided:
            continue
        if len(graph) >= states and "won" in graph:
            return board
