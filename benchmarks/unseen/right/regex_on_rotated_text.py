# Tilts by sorting runs of floor in the board's text, rotating it through the four directions.
import re
import sys

RUN = re.compile(r"([#O])([.RB]+)")


def settle(match):
    edge, run = match.groups()
    marbles = run.replace(".", "") if edge == "#" else ""
    return edge + marbles.ljust(len(run), ".")


def rotate(text):
    return " ".join(map("".join, zip(*text.split()[::-1], strict=True)))


def tilts(text):
    for turns in range(4):
        result = RUN.sub(settle, text)
        for _ in range((4 - turns) % 4):
            result = rotate(result)
        yield result
        text = rotate(text)


def solve(start):
    seen, layer = set(), {start}
    for count in range(1, 11):
        seen |= layer
        layer = {after for text in layer for after in tilts(text) if "B" in after} - seen
        if any("R" not in text for text in layer):
            return count
    return -1


print(solve(" ".join(sys.stdin.read().split()[2:])))
