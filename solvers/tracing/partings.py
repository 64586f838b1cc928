"""Looks closely at the one tilt at which a program and the state graph part."""

from dataclasses import dataclass
from typing import Literal

from formal.rules import State
from solvers.tracing.blame import Blame
from solvers.tracing.decisions import Stretch
from solvers.tracing.detail import Moment, Window
from solvers.tracing.inspection import Inspection
from solvers.tracing.movement import blame_tilt, has_rolled_wrongly
from solvers.tracing.outline import Edge, Node, Outline
from solvers.tracing.physics import BLUE, RED, cells_beyond, is_won, moves_between, tilted
from solvers.tracing.recognition import Recognition
from solvers.tracing.refusals import last_turn, left_waiting, missed_win, refusal, untried
from solvers.tracing.sites import Kind
from solvers.tracing.tilts import Tilt, tilts_in


@dataclass(frozen=True)
class Parting:
    """The program and the graph agree on `before`, and part at `move`. `state` is as in a `Divergence`."""

    kind: Literal["invented", "dropped"]
    before: Node
    move: str
    state: State
    blame: Blame


class Partings:
    def __init__(self, program: Recognition, outline: Outline) -> None:
        self.program, self.outline, self.board = program, outline, outline.board
        self.known: dict[Node, list[Window]] = {}

    def false_win(self, node: Node) -> Parting | None:
        """Red counts as fallen, wherever its variables have it."""
        follower, wins, hole = self.program.follower, self.program.branches.wins, self.board.hole
        for tilt in reversed(self._tilts(node)):
            index = next((index for index, each in enumerate(tilt.moments) if each.site in wins), None)
            if index is not None and follower.reader_of(tilt.move):
                red, blue = follower.result(tilt.until(index))
                red = red if red == tilted(self.board, node.state, tilt.move)[RED] else hole
                blame = blame_tilt(Inspection(self.program, tilt.until(index), (red, blue), index))
                return Parting("invented", node, tilt.move, (hole, blue), blame)
        return None

    def invented(self, edge: Edge) -> Parting | None:
        theirs = edge.after.state
        tilt = next((tilt for tilt in self._tilts(edge.before) if theirs in tilt.made), None)
        if tilt is None:
            return None
        return Parting("invented", edge.before, tilt.move, theirs, self._why_made(tilt, theirs))

    def lost_tilt(self, node: Node, move: str) -> Parting:
        """The program did not come to the true result of this tilt, or did not see that it wins."""
        true, tilts = tilted(self.board, node.state, move), self._tilts(node)
        is_idle = bool(self.program.signposts) and not any(map(self._rolls, tilts))
        if (
            is_idle
            and node != self.outline.root
            and not (self.program.structure.replays and self._windows(node))
        ):
            return self._never_tilted(node)
        tilt = max(
            (each for each in tilts if each.move == move), key=lambda each: len(each.moments), default=None
        )
        if tilt is None:
            windows = self._windows(node) if self.program.signposts else []
            return Parting(
                "dropped", node, move, true, untried(self.program, windows[-1]) if windows else Blame()
            )
        for made in tilt.made:
            if not moves_between(self.board, node.state, made):
                return Parting("invented", node, move, made, self._why_made(tilt, made))
        return Parting("dropped", node, move, true, self._why_dropped(tilt, Node(true, node.tilts + 1)))

    def _windows(self, node: Node) -> list[Window]:
        if node not in self.known:
            self.known |= self.program.windows(self.outline, [node])
        return self.known[node]

    def _tilts(self, node: Node) -> list[Tilt]:
        signposts = self.program.signposts
        return [tilt for window in self._windows(node) for tilt in tilts_in(window, node.state, signposts)]

    def _rolls(self, tilt: Tilt) -> bool:
        """Whether it got as far as choosing the direction, or working out the tilt."""
        anchor, variables = self.program.structure.anchor.site, self.program.follower.variables
        if any(each.clues for site, each in self.program.signposts.items() if site is not anchor):
            return True
        return bool(tilt.made) or any(not variables.isdisjoint(each.written) for each in tilt.moments)

    def _never_tilted(self, node: Node) -> Parting:
        """The state was made, but its own tilts were not."""
        true = self.outline.true_paths()
        before = next(
            edge.before
            for edge in self.outline.edges
            if edge.after == node and edge.before in true and self.outline.is_true(edge)
        )
        if windows := self._windows(node):
            blame = refusal(self.program, self.outline, windows[0].moments, node)
        else:
            last = self._windows(max(self.outline.visits, key=lambda each: max(self.outline.visits[each])))
            blame = left_waiting(self.program, last[-1] if last else None)
        move = moves_between(self.board, before.state, node.state)[0]
        return Parting("dropped", before, move, node.state, blame)

    def _why_made(self, tilt: Tilt, theirs: State) -> Blame:
        return blame_tilt(Inspection(self.program, tilt.until_made(theirs), theirs))

    def _why_dropped(self, tilt: Tilt, lost: Node) -> Blame:
        follower = self.program.follower
        if tilt.made and tilt.move not in moves_between(self.board, tilt.before, tilt.made[0]):
            return self._why_made(tilt, tilt.made[0])
        if not tilt.made and follower.reader_of(tilt.move):
            turn = last_turn(self.program, Stretch(tilt.moments))
            worked_out = tilt.until(turn.index + len(turn.taken) * turn.leaves) if turn else tilt
            inspection = Inspection(self.program, worked_out, follower.result(worked_out))
            if has_rolled_wrongly(inspection):
                return blame_tilt(inspection)
        is_skipped = follower.reader_of(tilt.move) and not any(
            follower.variables & each.written or each.site.kind is Kind.LOOP for each in tilt.moments
        )
        if is_won(self.board, lost.state) and not is_skipped:
            lane = cells_beyond(self.board, self.board.hole, tilt.move)
            if passed := [cell for cell in follower.course(tilt, RED) if cell in lane]:
                return blame_tilt(Inspection(self.program, tilt, (passed[0], lost.state[BLUE])))
            return missed_win(self.program, [*tilt.moments, *self._arrival(tilt, lost.tilts)])
        return refusal(self.program, self.outline, tilt.moments, lost)

    def _arrival(self, tilt: Tilt, tilts: int) -> list[Moment]:
        """What the program did with the result of the tilt, before it tilted that further."""
        for state in tilt.made[:1] if self.program.branches.on_arrival else ():
            for window in self._windows(Node(state, tilts))[:1]:
                further = tilts_in(window, state, self.program.signposts)
                return list(further[0].earlier if further else window.moments)
        return []
