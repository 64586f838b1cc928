"""What the explorer says of its graph, and the sentences that its scripts fill in."""

from collections.abc import Iterator, Set

from formal.board import Board
from formal.graph import ENDS, Graph
from tiltproof.locale import _, ngettext
from tiltproof.views.layers import count_states, has_every_placement

BLANKS = {name: f"{{{name}}}" for name in ("tilts", "plan", "total", "limit", "step", "row", "column")}


def contents(board: Board, graph: Graph, hidden_edges: int, *, shortest_only: bool) -> list[str]:
    parts = [f"{board.height}\N{MULTIPLICATION SIGN}{board.width}"]
    if has_every_placement(graph):
        parts.append(_("every placement"))
    if shortest_only:
        parts.append(_("shortest plans only"))
    parts.append(ngettext("{count:,} state", "{count:,} states", count_states(graph)))
    drawn = graph.number_of_edges() - hidden_edges
    if hidden_edges:
        parts.append(_("{drawn:,} edges drawn, and {more:,} more to lost", drawn=drawn, more=hidden_edges))
    else:
        parts.append(ngettext("{count:,} edge", "{count:,} edges", drawn))
    return parts


def outcome(fewest: int | None, limit: int | None, remark_past: int | None) -> Iterator[str]:
    if fewest is None:
        yield _("this start can never be won")
        return
    yield ngettext("the shortest win takes {count:,} tilt", "the shortest win takes {count:,} tilts", fewest)
    if limit is not None and fewest > limit:
        yield _("no win within the limit of {limit}", limit=limit)
    elif limit is not None:
        yield _("within the limit of {limit}", limit=limit)
    elif remark_past is not None and fewest > remark_past:
        yield _("problem 13460 allows only {limit}", limit=remark_past)


def lit_count(graph: Graph, lit: Set[str]) -> str:
    """States are counted as in the summary, without the two ends of the game."""
    counted = ngettext(
        "the formula holds in {lit:,} of {count:,} state",
        "the formula holds in {lit:,} of {count:,} states",
        count_states(graph),
        lit=len(lit - set(ENDS.values())),
    )
    ends = {"won": _("it holds at won"), "lost": _("it holds at lost")}
    return " · ".join([counted, *(text for end, text in ends.items() if end in lit)])


def for_scripts() -> dict[str, object]:
    """Translated, with their blanks left in. A pair holds the forms for one tilt and for several."""
    one, several = _counting_tilts(1), _counting_tilts(2)
    return {key: (one[key], several[key]) for key in one} | {
        "start": _("start"),
        "limit": _("limit {limit}", **BLANKS),
        "redAt": _("Red is at row {row}, column {column}.", **BLANKS),
        "blueAt": _("Blue is at row {row}, column {column}.", **BLANKS),
        "redFell": _("Red is in the hole."),
        "blueFell": _("Blue is in the hole."),
        "won": _("Won: red is in the hole, and blue is not."),
        "lost": _("Lost: blue is in the hole."),
        "bothFell": _("Lost: blue is in the hole too."),
        "deadEnd": _("Dead end: no win is left from here."),
        "tooFarAtStart": _("Too far: red needs {total} tilts, past the limit of {limit}.", **BLANKS),
        "tooLate": _("Too late: red fell on tilt {total}, past the limit of {limit}.", **BLANKS),
        "pastJudge": _("Problem 13460 allows only {limit} tilts, so it would not count this win.", **BLANKS),
        "over": _("Undo or restart to play on."),
        "omitted": _("That tilt is legal, but this page holds only shortest plans."),
        "idle": _("That tilt moves nothing."),
        "holds": _("The formula holds here."),
        "fails": _("The formula fails here."),
        "nextInTrace": _("Next in the trace"),
        "backToTrace": _("Back to the trace"),
        "offTrace": _("Off the trace."),
        "traceEnds": _("The trace ends here."),
        "traceStays": _("The trace stays here for ever."),
        "loopedToStart": _("The trace has looped back to the start."),
        "looped": _("The trace has looped back to where it was after tilt {step}.", **BLANKS),
    }


def _counting_tilts(count: int) -> dict[str, str]:
    return {
        "wonIn": ngettext(
            "Won in {tilts} tilt: red is in the hole, and blue is not.",
            "Won in {tilts} tilts: red is in the hole, and blue is not.",
            count,
            **BLANKS,
        ),
        "toWin": ngettext(
            "{tilts} tilt to win from here.", "{tilts} tilts to win from here.", count, **BLANKS
        ),
        "tooFar": ngettext(
            "Too far: red needs {tilts} more tilt, {total} in all, past the limit of {limit}.",
            "Too far: red needs {tilts} more tilts, {total} in all, past the limit of {limit}.",
            count,
            **BLANKS,
        ),
        "onTrace": ngettext(
            "Trace: {step} of {tilts} tilt.", "Trace: {step} of {tilts} tilts.", count, **BLANKS
        ),
        "trail": ngettext("{tilts} tilt: {plan}", "{tilts} tilts: {plan}", count, **BLANKS),
        "trailSinceClick": ngettext(
            "{tilts} tilt since the click: {plan}", "{tilts} tilts since the click: {plan}", count, **BLANKS
        ),
    }
