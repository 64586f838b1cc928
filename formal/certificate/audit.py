"""Checks a tiltproof certificate, with the standard library alone. Usage: python audit.py FILE

The claim is that `moves` tilts are the fewest that win on `rows` (null: none win). `plan` shows that they
suffice. `labels`, each [red row, red column, blue row, blue column, label], show that fewer do not: the
start is 0, a tilt adds 1 at most, and only a label of `moves` - 1 or more can win. A state without a label
counts as `moves` - 1, and must not be reached at all if no win is claimed.
"""

import json
import math
import sys
from typing import Any

FORMAT, VERSION = "tiltproof-certificate", 1
KEYS = {"rows": ["list"], "moves": ["int", "NoneType"], "plan": ["str", "NoneType"], "labels": ["list"]}
TILTS = {"L": (0, -1), "R": (0, 1), "U": (-1, 0), "D": (1, 0)}


class Unreadable(Exception):
    """This is no certificate, or none of a version that we know."""


class Rejected(Exception):
    """The proof fails."""


def require(holds: object, reason: str, error: type[Exception] = Rejected) -> None:
    if not holds:
        raise error(reason)


def tilt(rows: list[str], state: Any, move: str) -> Any:
    """Nudge the marbles a cell at a time until neither moves. Gives a state, "won" or "lost"."""
    (down, right), at, before = TILTS[move], {"red": state[:2], "blue": state[2:]}, None
    while at != before:
        before = dict(at)
        for marble, (row, col) in before.items():
            ahead = row + down, col + right
            if rows[ahead[0]][ahead[1]] == "O":
                del at[marble]
            elif rows[ahead[0]][ahead[1]] != "#" and ahead not in at.values():
                at[marble] = ahead
    return "lost" if "blue" not in at else "won" if "red" not in at else at["red"] + at["blue"]


def parse(data: bytes) -> dict[str, Any]:
    try:
        found = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise Unreadable(f"not valid JSON: {error}") from error
    require(isinstance(found, dict) and found.get("format") == FORMAT, "not a certificate", Unreadable)
    require(found.get("version") == VERSION, f"only version {VERSION} is known", Unreadable)
    for key, kinds in KEYS.items():
        require(type(found.get(key, ...)).__name__ in kinds, f'"{key}" is missing or mistyped', Unreadable)
    require(all(type(row) is str for row in found["rows"]), "a row is not a string", Unreadable)
    shapes = (type(entry) is list and [*map(type, entry)] == [int] * 5 for entry in found["labels"])
    require(all(shapes), "a label is not 5 integers", Unreadable)
    return dict(found)


def audit(certificate: dict[str, Any]) -> str:
    """Returns what is proved, or raises Rejected."""
    rows, moves, plan, entries = (certificate[key] for key in KEYS)
    cells = "".join(rows)
    require(sorted(c for c in cells if c not in "#.") == ["B", "O", "R"], "the board needs one R, B and O")
    require(len({len(row) for row in rows}) == 1, "the rows differ in length")
    require(set(rows[0] + rows[-1] + "".join(r[0] + r[-1] for r in rows)) == {"#"}, "the border has a gap")
    start = now = divmod(cells.index("R"), len(rows[0])) + divmod(cells.index("B"), len(rows[0]))

    require((plan if plan is None else len(plan)) == moves, "the plan's length is not the claimed number")
    for move in plan or "":
        require(move in TILTS and type(now) is tuple, "the plan has an unknown tilt, or one after the end")
        now = tilt(rows, now, move)
    require(plan is None or str(now) == "won", "the plan does not win")

    labels, last = {tuple(entry[:4]): entry[4] for entry in entries}, moves - 1 if moves else math.inf
    require(len(labels) == len(entries), "a state is labelled twice")
    require(labels.get(start) == 0, f"the start {start} must have the label 0")
    floor = {divmod(index, len(rows[0])) for index, cell in enumerate(cells) if cell in ".RB"}
    for state, label in labels.items():
        require(len({state[:2], state[2:]} & floor) == 2, f"{state} is no placement on this board")
        for move in TILTS:
            after = tilt(rows, state, move)
            if after == "won" and label < last:
                raise Rejected(f"{move} wins from {state}, labelled {label}, sooner than the claim allows")
            if after not in ("won", "lost") and labels.get(after, last) > label + 1:
                fault = f"jumps to the label {labels[after]}" if after in labels else "has no label"
                raise Rejected(f"{move} leads from {state}, labelled {label}, to {after}, which {fault}")
    return "no plan wins" if moves is None else f"{plan} wins in {moves}, and no shorter plan does"


if __name__ == "__main__":
    try:
        require(len(sys.argv) == 2, "usage: python audit.py FILE", Unreadable)
        with open(sys.argv[1], "rb") as file:
            proof = parse(file.read())
        print(*proof["rows"], f"valid: {audit(proof)}", sep="\n")
    except Rejected as reason:
        print("invalid:", reason)
        sys.exit(1)
    except (Unreadable, OSError) as reason:
        print("error:", reason, file=sys.stderr)
        sys.exit(2)
