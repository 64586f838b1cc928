# Treats the board as one string and a tilt as regular-expression rewriting to a fixed point.
import re
import sys

_, columns, *lines = sys.stdin.read().split()
rules = []
for gap in (0, int(columns) - 1):
    between = f"(.{{{gap}}})"
    rules.append(((rf"([RB]){between}\.", r".\2\1"), (rf"[RB]{between}O", r".\1O")))
    rules.append(((rf"\.{between}([RB])", r"\2\1."), (rf"O{between}[RB]", r"O\1.")))


def settle(text, rewrites):
    before = None
    while text != before:
        before = text
        for pattern, replacement in rewrites:
            text = re.sub(pattern, replacement, text)
    return text


def fewest(boards, seen, tilts):
    if any("R" not in text for text in boards):
        return tilts
    if tilts == 10:
        return -1
    settled = {settle(text, rewrites) for text in boards for rewrites in rules}
    return fewest({text for text in settled - seen if "B" in text}, seen | settled, tilts + 1)


print(fewest({"".join(lines)}, set(), 0))
