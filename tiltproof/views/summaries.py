"""What `graph` prints of each board: text, JSON or a row of CSV."""

import csv
import json
import sys
from collections.abc import Iterable
from dataclasses import asdict, dataclass, fields
from typing import Any

from formal.analysis import Summary
from formal.graph import coordinates
from formal.reader import Case
from tiltproof.views.records import carried
from tiltproof.views.terminal import bars, say
from tiltproof.views.text import count, spreadsheet_safe

OWN_KEYS = ("source", "rows", *(field.name for field in fields(Summary)))
MOST_BARS = 30  # more would scroll the summary out of sight


@dataclass(frozen=True)
class Described:
    case: Case
    summary: Summary
    has_won: bool


def record(board: Described) -> dict[str, Any]:
    case = board.case
    own = {"source": case.source, "rows": case.board.rows} | asdict(board.summary)
    return own | carried(case, OWN_KEYS)


def write_csv(boards: Iterable[Described], cases: Iterable[Case]) -> None:
    """`cases` is read first, for the columns that only some of the boards have."""
    columns = [*OWN_KEYS, *dict.fromkeys(key for case in cases for key in carried(case, OWN_KEYS))]
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(map(spreadsheet_safe, columns))
    for board in boards:
        rows, by_depth = "/".join(board.case.board.rows), " ".join(map(str, board.summary.by_depth))
        facts = record(board) | {"rows": rows, "by_depth": by_depth}
        writer.writerow(_cell(facts.get(column)) for column in columns)


def _cell(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, int | float):
        return json.dumps(value)
    return spreadsheet_safe(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))


def show(board: Described, title: str) -> None:
    summary = board.summary
    farthest = "red at ({}, {}), blue at ({}, {})".format(*coordinates(summary.farthest))
    largest = count(summary.largest_component, "state")
    facts = {
        "states": f"{summary.states:,}",
        "edges": f"{summary.edges:,}",
        "fewest tilts": _fewest(board),
        "shortest plans": f"{summary.shortest_plans:,}",
        "dead ends": f"{count(summary.dead_ends, 'state')} from which no win is left",
        "components": f"{summary.components:,} strongly connected; the largest holds {largest}",
        "farthest state": f"{count(len(summary.by_depth) - 1, 'tilt')} away: {farthest}",
    }
    if title:
        say((title, "bold underline"))
    for name, value in facts.items():
        say((f"{name:<16}", "bold"), value)
    if len(summary.by_depth) > MOST_BARS:
        say(("states by depth ", "bold"), " ".join(map(str, summary.by_depth)), "\n")
    else:
        bars("depth", "states", {str(depth): states for depth, states in enumerate(summary.by_depth)})


def _fewest(board: Described) -> str:
    if board.summary.plan:
        return f"{board.summary.moves} ({board.summary.plan})"
    if board.has_won:
        return "none from this start, though other placements can win"
    return 'none: it can never be solved, so the graph has no node "won"'
