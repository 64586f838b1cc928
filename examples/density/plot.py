"""How do states and depth grow with wall density, over 1,000 boards?

tiltproof generate --density 0-0.5 --count 1000 -o boards.jsonl
tiltproof graph boards.jsonl --csv > table.csv
python plot.py table.csv density.png
"""

import csv
import sys
from collections import defaultdict
from statistics import mean, median

from matplotlib.figure import Figure

STEP = 0.05  # boards are grouped to the nearest 5% of walls

table, picture = sys.argv[1:]
with open(table, encoding="utf-8", newline="") as file:
    boards = list(csv.DictReader(file))
groups = defaultdict(list)
for board in boards:
    groups[round(float(board["density"]) / STEP) * STEP].append(board)
densities = sorted(groups)

figure = Figure(figsize=(11, 3.6), layout="constrained")
states, depth, solvable = figure.subplots(1, 3, sharex=True)
for axes, column in ((states, "states"), (depth, "moves")):
    known = [board for board in boards if board[column]]  # an unsolvable board has no moves
    axes.scatter([float(b["density"]) for b in known], [int(b[column]) for b in known], s=7, alpha=0.25)
    values = {density: [int(b[column]) for b in groups[density] if b[column]] for density in densities}
    medians = {density: median(group) for density, group in values.items() if group}
    axes.plot(list(medians), list(medians.values()), color="black", marker="o", label="median")
shares = [mean(100 if board["moves"] else 0 for board in groups[density]) for density in densities]
solvable.plot(densities, shares, color="black", marker="o")

states.set(title="Reachable states", yscale="log")
depth.set(title="Fewest tilts, if solvable")
depth.locator_params(axis="y", integer=True)
solvable.set(title="Solvable boards, %", ylim=(0, 100))
states.legend(frameon=False)
figure.supxlabel(f"Share of the inner cells that are walls, over {len(boards):,} boards")
figure.savefig(picture, dpi=110)
