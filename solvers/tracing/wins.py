"""Learns which statements a program runs only when it takes a tilt for a win."""

from dataclasses import dataclass

from formal.problems import Problem
from solvers.judging.trial import judge, truth_of
from solvers.source import nodes
from solvers.tracing.boards import LOSSES, ROOMS, WINS
from solvers.tracing.outline import Outline, Structure, outline_of
from solvers.tracing.physics import RED, is_in_play, successors
from solvers.tracing.recorder import Recorder
from solvers.tracing.sites import Site


@dataclass(frozen=True)
class Branches:
    """Of the statements under an `if`: those that mark a win, and those that ran on none of the boards.

    A program that sees a win `on_arrival` looks for it only when it takes up the state after the tilt.
    """

    wins: frozenset[Site]
    dead: frozenset[Site]
    on_arrival: bool


def find_branches(recorder: Recorder, structure: Structure, problem: Problem, budget: int) -> Branches:
    """A run that was cut short has no answer, so what ran in it may yet mark a false win."""
    branches = {
        site: () for site in recorder.sites if site.is_statement and nodes.enclosing(site.node, nodes.IFS)
    }
    outlines = [
        outline_of(recorder, structure, board, budget, branches) for board in (*WINS, *LOSSES, ROOMS[0])
    ]
    ran, not_wins, unlikely = set[Site](), set[Site](), set[Site]()
    for outline in outlines:
        ran |= _ran(outline)
        without_a_win = _ran(outline, where_red_falls=False) if outline.board in WINS else _ran(outline)
        if outline.run is None:
            unlikely |= without_a_win
        elif not judge(outline.run, truth_of(outline.board, problem)).failed:
            not_wins |= without_a_win
    wins: set[Site] = set()
    for outline in outlines[: len(WINS)]:
        sites = _ran(outline, where_red_falls=True) - not_wins - {*structure.pushes}
        sites = sites - unlikely or {site for site in sites if _is_rare(site, outlines)}
        wins |= {site for site in sites if site.function == structure.anchor.site.function} or sites
    at_once = any(
        is_in_play(outline.board, node.state) and not wins.isdisjoint(outline.passed.get(node, ()))
        for outline in outlines[: len(WINS)]
        for node in outline.true_paths()
    )
    return Branches(frozenset(wins), frozenset(branches) - ran, bool(wins) and not at_once)


def _is_rare(site: Site, outlines: list[Outline]) -> bool:
    return not any(site in _ran(outline, where_red_falls=False) for outline in outlines)


def _ran(outline: Outline, where_red_falls: bool | None = None) -> set[Site]:
    """The sites that ran at any state, or at those where red can or cannot fall at once."""
    board, sites = outline.board, set[Site]()
    for node, passed in outline.passed.items():
        after = successors(board, node.state).values()
        if where_red_falls in (None, not after or any(state[RED] == board.hole for state in after)):
            sites.update(passed)
    return sites
