"""A program's search, laid on the true state graph, as steps to go through."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from formal.board import Board, Place
from formal.graph import ENDS, Graph, node_id
from formal.replay import replay
from formal.rules import State
from solvers.explaining.observe.divergence import Divergence, Visit
from solvers.explaining.observe.physics import is_in_play, moves_between
from tiltproof.locale import _
from tiltproof.views.layers import Drawing, arrange
from tiltproof.views.report.pictures import direction

MOST_VISITS = 1000

Kind = Literal["reached", "invented", "missed"]


class Step(NamedTuple):
    """The marbles go from the cells `before` to `after`, and so from the node `source` to `node`.

    An invented step is one that no tilt makes, even if it ends on a true state.
    """

    kind: Kind
    source: str | None
    node: str
    before: State | None
    after: State
    text: str


@dataclass(frozen=True)
class Search:
    """The program's steps in its own order, then the states that it missed. `wrong` is a step's index."""

    board: Board
    graph: Graph
    drawing: Drawing
    steps: list[Step]
    wrong: int
    cut_short: bool

    @property
    def kinds(self) -> dict[str, Kind | None]:
        """Of each node. An end of the game has none unless a step is about it, as few programs store one."""
        kinds: dict[str, Kind | None] = dict.fromkeys(self.drawing.places)
        kinds |= {step.node: "missed" for step in self.steps}
        kinds |= {step.node: "reached" for step in self.steps if step.kind != "missed"}
        return kinds | {node: "invented" for node in kinds if node not in self.graph}


def search_of(divergence: Divergence, graph: Graph) -> Search:
    """`graph` is the labelled graph of the divergence's board."""
    board, wrong = divergence.board, _wrong_visit(divergence)
    visits = [visit for visit in dict.fromkeys(divergence.search) if visit.state != visit.parent]
    shown = visits[:MOST_VISITS]
    steps = [_step(board, graph, visit) for visit in shown]
    if divergence.kind == "invented" and wrong in shown:
        place = shown.index(wrong)
        steps[place] = _wrong_step(divergence, wrong)
    else:
        made_there = (
            index for index, visit in enumerate(shown) if wrong.parent in (visit.parent, visit.state)
        )
        place = max(made_there, default=len(shown) - 1) + 1
        steps.insert(place, _wrong_step(divergence, wrong))
    seen = {_node(board, visit.state) for visit in visits} | {steps[place].node}
    steps += _missed(board, graph, seen)
    return Search(board, graph, arrange(_with_invented(graph, steps)), steps, place, len(visits) > len(shown))


def _node(board: Board, state: State) -> str:
    red, blue = state
    if board.hole in state:
        return "lost" if blue == board.hole else "won"
    on_board = red in range(board.cells) and blue in range(board.cells)
    return node_id(state, board.width) if on_board else f"off_{red}_{blue}"


def _wrong_visit(divergence: Divergence) -> Visit:
    board = divergence.board

    def cell(place: Place | None) -> int:
        if place is None:
            return board.hole
        return place[0] * board.width + place[1] if place[1] in range(board.width) else -1

    before = replay(board, divergence.path).frames[-1]
    return Visit((cell(divergence.red), cell(divergence.blue)), (cell(before.red), cell(before.blue)))


def _step(board: Board, graph: Graph, visit: Visit) -> Step:
    """A state that the program invented is wrong once. The tilts out of it are judged by the rules."""
    source, node = visit.parent and _node(board, visit.parent), _node(board, visit.state)
    kind: Kind = "reached"
    if not visit.parent:
        text = _("The search starts here.")
    elif moves := moves_between(board, visit.parent, visit.state):
        text = _("Your program tilts {move}, and gets the right result.", move=direction(moves[0]))
    elif not is_in_play(board, visit.parent):
        text = _("Your program goes on from a position that cannot occur in a game.")
    elif node not in graph:
        kind, text = "invented", _("Your program reaches this state, which no tilts lead to.")
    else:
        kind, text = (
            "invented",
            _("Your program goes from one state to the other, but no real tilt does that."),
        )
    return Step(kind, source, node, visit.parent, visit.state, text)


def _wrong_step(divergence: Divergence, visit: Visit) -> Step:
    board, move = divergence.board, direction(divergence.move)
    source, node = visit.parent and _node(board, visit.parent), _node(board, visit.state)
    if divergence.kind == "invented":
        text = _("The mistake: your program tilts {move} and gets this result, which is wrong.", move=move)
        return Step("invented", source, node, visit.parent, visit.state, text)
    text = _("The mistake: tilting {move} leads here, but your program skips it.", move=move)
    return Step("missed", source, node, visit.parent, visit.state, text)


def _missed(board: Board, graph: Graph, seen: set[str]) -> Iterator[Step]:
    for node, at in graph.nodes.items():
        if node not in seen and node not in ENDS.values():
            cells = at["red_row"] * board.width + at["red_col"], at["blue_row"] * board.width + at["blue_col"]
            yield Step("missed", None, node, None, cells, _("Your program never reaches this state."))


def _with_invented(graph: Graph, steps: list[Step]) -> Graph:
    """Each invented state stands one column after the state from which the program made it."""
    whole = graph.copy()
    for step in steps:
        source = step.source or graph.graph["start"]
        if source not in whole:
            whole.add_node(source, depth=1)
        if step.node not in whole:
            whole.add_node(step.node, depth=whole.nodes[source]["depth"] + 1)
            whole.add_edge(source, step.node)
    return whole
