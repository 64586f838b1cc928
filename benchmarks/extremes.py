"""The census and the search for deep boards. Usage: extremes.py [CENSUS.c]

The baseline takes a height and a width, and prints "unsolvable N" and then "TILTS BOARDS" lines.
"""

import tempfile
from pathlib import Path

from common import ARGUMENTS, medians, run, sized, target, tiltproof

from solvers.extremes.census import begin, count_chunk


def against(baseline):
    with tempfile.TemporaryDirectory() as folder:
        run("cc", "-O2", "-march=native", "-o", program := Path(folder, "census"), baseline)
        found, printed = tiltproof("census", "6x7"), []
        ours, theirs = medians(
            [lambda: tiltproof("census", "6x7"), lambda: printed.append(run(program, 6, 7))], 3
        )
    counts = {key: int(value) for key, value in map(str.split, printed[0].splitlines())}
    assert counts == {"unsolvable": found["unsolvable"], **found["histogram"]}
    print(f"census 6x7: {ours:.2f} s, baseline {theirs:.1f} s")
    target("census, times faster", theirs / ours, least=10)


def cost():
    """From a sample of each size's regions."""
    for size in sized(((6, 7), (7, 7), (7, 8), (8, 8), (8, 9)), ((4, 5),)):
        indices = begin(*size).indices
        part, spent = count_chunk(*size, 0, min(indices, 2**23))
        whole = indices / part.done
        rate = f"{spent / part.layouts * 1e6:.1f} us each"
        print(f"{size}: {part.layouts * whole:.2g} layouts, {rate}, {spent * whole:,.0f} core-seconds")


def hardest():
    depths = [
        tiltproof("hardest", "--size", "10x10", "--seconds", sized(45, 0.2), "--seed", seed)["moves"]
        for seed in range(sized(3, 1))
    ]
    target(f"least of {depths} tilts in 45 s", min(depths), least=80)


if __name__ == "__main__":
    if ARGUMENTS:
        against(ARGUMENTS[0])
    cost()
    hardest()
