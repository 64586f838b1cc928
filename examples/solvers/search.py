"""Three searches for the fewest tilts, as functions that `tiltproof compare` can time.

Each takes the board's rows, returns the answer or None, and reports how many states it expanded.
"""

import heapq
import math
import sys
from collections import deque

LIMIT = 10
WON = "won"


class Puzzle:
    """Cells are numbered row by row, and a state is the cells of the red marble and the blue one."""

    def __init__(self, rows):
        self.grid, width = "".join(rows), len(rows[0])
        self.steps = (-1, 1, -width, width)
        self.start = self.grid.index("R"), self.grid.index("B")
        self.expanded = 0

    def roll(self, cell, step):
        while self.grid[cell] != "O" and self.grid[cell + step] != "#":
            cell += step
        return cell

    def successors(self, state):
        self.expanded += 1
        for step in self.steps:
            red, blue = self.roll(state[0], step), self.roll(state[1], step)
            if self.grid[blue] == "O":
                continue
            if self.grid[red] == "O":
                yield WON
            elif red != blue:
                yield red, blue
            elif (state[0] - state[1]) * step > 0:
                yield red, blue - step
            else:
                yield red - step, blue

    def heuristic(self):
        """A lower bound for a state: the tilts that red would need if it could stop on any cell."""
        hole = self.grid.index("O")
        tilts, queue = {hole: 0}, [hole]
        for cell in queue:
            for step in self.steps:
                other = cell + step
                while self.grid[other] != "#" and tilts.get(other, math.inf) > tilts[cell]:
                    if other not in tilts:
                        tilts[other] = tilts[cell] + 1
                        queue.append(other)
                    other += step
        return lambda state: tilts.get(state[0], math.inf)

    def answer(self, tilts):
        print(f"expanded={self.expanded}", file=sys.stderr)
        return tilts


def bfs(rows):
    puzzle = Puzzle(rows)
    queue, seen = deque([(puzzle.start, 0)]), {puzzle.start}
    while queue and queue[0][1] < LIMIT:
        state, tilts = queue.popleft()
        for after in puzzle.successors(state):
            if after == WON:
                return puzzle.answer(tilts + 1)
            if after not in seen:
                seen.add(after)
                queue.append((after, tilts + 1))
    return puzzle.answer(None)


def astar(rows):
    puzzle = Puzzle(rows)
    estimate = puzzle.heuristic()
    heap, best = [(estimate(puzzle.start), 0, puzzle.start)], {puzzle.start: 0}
    while heap and heap[0][0] <= LIMIT:
        _, tilts, state = heapq.heappop(heap)
        if tilts > best[state]:
            continue
        for after in puzzle.successors(state):
            if after == WON:
                return puzzle.answer(tilts + 1)
            if tilts + 1 < best.get(after, math.inf):
                best[after] = tilts + 1
                heapq.heappush(heap, (tilts + 1 + estimate(after), tilts + 1, after))
    return puzzle.answer(None)


def idastar(rows):
    """Each round remembers the most tilts with which it has left a state, and does not try fewer."""
    puzzle = Puzzle(rows)
    estimate = puzzle.heuristic()

    def wins(state, left, tried):
        if estimate(state) > left or tried.get(state, 0) >= left:
            return False
        tried[state] = left
        return any(after == WON or wins(after, left - 1, tried) for after in puzzle.successors(state))

    bounds = range(1, LIMIT + 1)
    return puzzle.answer(next((bound for bound in bounds if wins(puzzle.start, bound, {})), None))
