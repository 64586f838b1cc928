"""What `graph` prints of each board: its summary as text, or as a record for JSON and CSV."""

from dataclasses import asdict, dataclass, fields
from typing import Any

from formal.analysis import Summary
from formal.graph import coordinates
from formal.reader import Case
from tiltproof.views.board_tables import carried
from tiltproof.views.terminal import bars, say
from tiltproof.views.text import count

KEYS = ("source", "rows", *(field.name for field in fields(Summary)), "board")
MOST_BARS = 30  # more would scroll the summary out of sight


@dataclass(frozen=True)
class Described:
    number: int  # among the boards of the input, from 1
    case: Case
    summary: Summary
    has_won: bool


def record(board: Described) -> dict[str, Any]:
    case = board.case
    own = {"source": case.source, "rows": case.board.rows, **asdict(board.summary), "board": board.number}
    return own | carried(case, KEYS)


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
    } | _hardness(summary)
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


def _hardness(summary: Summary) -> dict[str, str]:
    alone = "it cannot reach the hole" if summary.red_alone is None else count(summary.red_alone, "tilt")
    facts = {"red alone": f"{alone} with blue taken away"}
    if summary.plan:
        facts["blocked tilts"] = (
            f"{summary.blocked_tilts} in this plan, where one marble stops against the other"
        )
        facts["blunders"] = f"{summary.blunder_share:.0%} of the tilts on offer along this plan leave no win"
    return facts
