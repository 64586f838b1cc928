#!/usr/bin/env python3
"""Breadth-first search. Each marble rolls as if alone, and one steps back if they meet."""

from __future__ import annotations

import math
import sys
from collections import deque

PROBLEM = 13460
MOST_TILTS = 10
LIMIT = math.inf if PROBLEM == 15653 else MOST_TILTS


def roll(cells: str, cell: int, step: int) -> int:
    while cells[cell] != "O" and cells[cell + step] != "#":
        cell += step
    return cell


def shortest_plan(cells: str, width: int) -> str | None:
    red, blue, hole = map(cells.index, "RBO")
    queue, seen = deque([(red, blue, "")]), {(red, blue)}
    while queue:
        red, blue, plan = queue.popleft()
        if len(plan) >= LIMIT:
            continue
        for tilt, step in (("L", -1), ("R", 1), ("U", -width), ("D", width)):
            new_red, new_blue = roll(cells, red, step), roll(cells, blue, step)
            if new_blue == hole:
                continue
            if new_red == hole:
                return plan + tilt
            if new_red == new_blue:
                if red * step < blue * step:
                    new_red -= step
                else:
                    new_blue -= step
            if (new_red, new_blue) not in seen:
                seen.add((new_red, new_blue))
                queue.append((new_red, new_blue, plan + tilt))
    return None


def output(board: str) -> str:
    rows = board.split()[2:]
    plan = shortest_plan("".join(rows), len(rows[0]))
    if PROBLEM == 13459:
        return "1" if plan else "0"
    if not plan:
        return "-1"
    return f"{len(plan)}\n{plan}" if PROBLEM == 15644 else str(len(plan))


if __name__ == "__main__":
    print(output(sys.stdin.read()))
