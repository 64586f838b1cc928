#!/usr/bin/env python3
"""The output validator: it takes the judge's number, and after a win any plan of that length that wins.

Usage: validate_output.py INPUT ANSWER FEEDBACK_FOLDER < OUTPUT. The status is 42 if right and 43 if wrong.
"""

from __future__ import annotations

import sys
from pathlib import Path

RIGHT, WRONG = 42, 43


def fault(board: str, answer: str, output: str) -> str | None:
    fewest, words = answer.split()[0], output.upper().split()  # the format ignores case by default
    if words[:1] != [fewest]:
        return f"expected {fewest}, but got {ascii(words[0][:20]) if words else 'nothing'}"
    if fewest == "-1":
        return "something follows the -1" if words[1:] else None
    if len(words) != 2 or len(words[1]) != int(fewest) or not set(words[1]) <= set("LRUD"):
        return f"the number must be followed by one word of {fewest} letters from L, R, U and D"
    return replay(board.split()[2:], words[1])


def replay(rows: list[str], plan: str) -> str | None:
    """Why the plan does not win on its last tilt. The marbles go a cell at a time, until neither can."""
    cells, width = "".join(rows), len(rows[0])
    marbles = {colour: cells.index(colour) for colour in "RB"}
    for number, tilt in enumerate(plan, 1):
        if "R" not in marbles:
            return f"the game is over before tilt {number}"
        step, before = {"L": -1, "R": 1, "U": -width, "D": width}[tilt], None
        while marbles != before:
            before = dict(marbles)
            for colour, cell in before.items():
                if cells[cell + step] == "O":
                    del marbles[colour]
                elif cells[cell + step] != "#" and cell + step not in marbles.values():
                    marbles[colour] = cell + step
        if "B" not in marbles:
            return f"the blue marble falls in tilt {number}"
    return "the red marble is still on the board after the last tilt" if "R" in marbles else None


if __name__ == "__main__":
    board_file, answer_file, feedback = map(Path, sys.argv[1:4])
    reason = fault(board_file.read_text(), answer_file.read_text(), sys.stdin.buffer.read().decode("latin-1"))
    if reason:
        (feedback / "judgemessage.txt").write_text(reason + "\n")
    sys.exit(WRONG if reason else RIGHT)
