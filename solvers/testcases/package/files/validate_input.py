#!/usr/bin/env python3
"""The input validator: status 42 if stdin is one legal board in the exact layout, and 43 if not."""

from __future__ import annotations

import re
import sys

VALID, INVALID = 42, 43
MOST_ROWS = 10
MOST_COLUMNS = 10


def fault(text: str) -> str | None:
    header, _, body = text.partition("\n")
    size = re.fullmatch("([1-9][0-9]?) ([1-9][0-9]?)", header)
    if not size:
        return "line 1 must be two numbers, with one space between them"
    height, width = int(size[1]), int(size[2])
    if not (3 <= height <= MOST_ROWS and 3 <= width <= MOST_COLUMNS):
        return f"there must be 3 to {MOST_ROWS} rows, and 3 to {MOST_COLUMNS} columns"
    if body.count("\n") != height or not body.endswith("\n"):
        return f"{height} rows must follow line 1, each ended by a line feed, and nothing else"
    for line, row in enumerate(body.split("\n")[:height], 2):
        if len(row) != width or not set(row) <= set("#.RBO"):
            return f"line {line} must be {width} characters, each one of # . R B O"
        border = row if line in (2, height + 1) else row[0] + row[-1]
        if set(border) != {"#"}:
            return f"line {line} has a gap in the border"
    for piece in "RBO":
        if body.count(piece) != 1:
            return f"there must be one {piece}, not {body.count(piece)}"
    return None


if __name__ == "__main__":
    reason = fault(sys.stdin.buffer.read().decode("latin-1"))
    if reason:
        print(reason, file=sys.stderr)
    sys.exit(INVALID if reason else VALID)
