"""Finds the first wrong state among those that explain a wrong answer.

An answer that is too good comes from a win that the program *invented*, or reached through an invented state.
One that is too poor means that it *dropped* a state on every shortest way to the win.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from formal.problems import MOVES
from formal.rules import State
from solvers.tracing.blame import Blame
from solvers.tracing.detail import Window
from solvers.tracing.movement import WrongTilt
from solvers.tracing.outline import Edge, Node, Outline
from solvers.tracing.physics import (
    BLUE,
    RED,
    is_in_play,
    is_won,
    moves_between,
    step_of,
    successors,
    tilted,
    tilts_to_win,
)
from solvers.tracing.recognition import Recognition
from solvers.tracing.refusals import missed_win, refusal, untried
from solvers.tracing.tilts import Tilt, tilts_in


@dataclass(frozen=True)
class Parting:
    """The program and the graph agree on `before`, and part at `move`. `state` is as in a `Divergence`."""

    kind: Literal["invented", "dropped"]
    before: Node
    move: str
    state: State
    blame: Blame


class Explainer:
    def __init__(self, program: Recognition, outline: Outline) -> None:
        self.program, self.outline, self.board = program, outline, outline.board
        self.paths = {
            node: path for node, path in outline.true_paths().items() if is_in_play(self.board, node.state)
        }
        self.known: dict[Node, list[Window]] = {}

    def too_good(self, claimed: int | None) -> Parting | None:
        """It claims a win, in so many tilts if it says so. None if it may have found a true one."""
        wins = [win for win in self._wins() if claimed in (None, win[1])]
        if any(node in self.paths and self._winning_moves(node) for node, _, _ in wins):
            return None
        if not wins:
            return None
        node, _, winner = max(reversed(wins), key=lambda win: len(self._win_sites(win[2])))
        if node in self.paths and winner == node:
            return self._false_win(node)
        edge = self._first_false_edge(winner)
        return self._invented(edge) if edge else None

    def too_poor(self) -> Parting | None:
        """There is a win that it does not find, or finds late. None if it does come upon it in time."""
        left = tilts_to_win(self.board)
        total = left[self.outline.root.state]
        on_course = [node for node in self.paths if node.tilts + left.get(node.state, total + 1) == total]
        deepest = max(node.tilts for node in on_course)
        options = [
            (node, move)
            for node in on_course
            if node.tilts == deepest
            for move, after in successors(self.board, node.state).items()
            if left.get(after) == total - deepest - 1
        ]
        if deepest == total - 1 and any(
            node in on_course and tilts == total for node, tilts, _ in self._wins()
        ):
            return None
        options.sort(key=lambda option: option[0] not in self.outline.visits)
        partings = [self._lost_tilt(node, move) for node, move in options[:2]]
        return min(partings, key=lambda each: (each.kind != "invented", not each.blame.lines))

    def _wins(self) -> Iterator[tuple[Node, int, Node]]:
        """For each node at which it saw a win: the node before the winning tilt, the tilts, and that node."""
        for node in self.outline.passed:
            if not self._win_sites(node):
                continue
            parents = [edge.before for edge in self.outline.edges if edge.after == node]
            for parent in parents:  # it may look for the win only once it has come to the next state
                if node.state[RED] == self.board.hole or (
                    self._winning_moves(parent) and node not in self.paths
                ):
                    yield parent, node.tilts, node
            if node.state[RED] != self.board.hole:
                yield node, node.tilts + 1, node

    def _win_sites(self, node: Node) -> list[object]:
        return [site for site in self.outline.passed.get(node, ()) if site in self.program.branches.wins]

    def _winning_moves(self, node: Node) -> list[str]:
        return [
            move for move, after in successors(self.board, node.state).items() if is_won(self.board, after)
        ]

    def _first_false_edge(self, node: Node) -> Edge | None:
        """Of a way by which it came to the node. A tilt is false too if play goes on after it."""
        while edges := [edge for edge in self.outline.edges if edge.after == node]:
            if edges[0].before in self.paths:
                return edges[0]
            node = edges[0].before
        return None

    def _windows(self, node: Node) -> list[Window]:
        if node not in self.known:
            self.known |= self.program.windows(self.outline, [node])
        return self.known[node]

    def _tilts(self, node: Node) -> list[Tilt]:
        signposts = self.program.signposts
        return [tilt for window in self._windows(node) for tilt in tilts_in(window, node.state, signposts)]

    def _false_win(self, node: Node) -> Parting | None:
        wins = self.program.branches.wins
        for tilt in reversed(self._tilts(node)):
            index = next((index for index, moment in enumerate(tilt.moments) if moment.site in wins), None)
            if index is not None and self.program.follower.readers[tilt.move, BLUE]:
                theirs = self.board.hole, self.program.follower.course(tilt, BLUE)[index]
                return Parting(
                    "invented", node, tilt.move, theirs, WrongTilt(self.program, tilt, theirs, index).blame()
                )
        return None

    def _invented(self, edge: Edge) -> Parting | None:
        before, theirs = edge.before, edge.after.state
        for tilt in self._tilts(before):
            if theirs in tilt.made:
                return Parting(
                    "invented", before, tilt.move, theirs, WrongTilt(self.program, tilt, theirs).blame()
                )
        moves = moves_between(self.board, before.state, theirs) or self._moves_towards(before.state, theirs)
        return Parting("invented", before, moves[0], theirs, Blame()) if len(moves) == 1 else None

    def _moves_towards(self, before: State, after: State) -> list[str]:
        """Those along which both marbles have gone, if they have gone anywhere."""
        return [
            move
            for move in MOVES
            if all(
                end
                in range(
                    start, start + step * (self.board.width if abs(step) == 1 else self.board.height), step
                )
                for start, end in zip(before, after, strict=True)
                for step in [step_of(self.board, move)]
            )
        ]

    def _lost_tilt(self, node: Node, move: str) -> Parting:
        true = tilted(self.board, node.state, move)
        tilts = self._tilts(node)
        tries = sorted((tilt for tilt in tilts if tilt.move == move), key=lambda tilt: -len(tilt.moments))
        if node != self.outline.root and not any(map(self._rolls, tilts)) and self.program.signposts:
            if not self.program.structure.replays or not self._windows(node):
                return self._never_tilted(node)
        if not tries:
            windows = self._windows(node)
            blame = untried(self.program, windows[-1]) if windows and self.program.signposts else Blame()
            return Parting("dropped", node, move, true, blame)
        tilt = tries[0]
        for made in tilt.made:
            if move not in moves_between(self.board, node.state, made):
                return Parting("invented", node, move, made, WrongTilt(self.program, tilt, made).blame())
        return Parting("dropped", node, move, true, self._why_dropped(tilt, Node(true, node.tilts + 1)))

    def _rolls(self, tilt: Tilt) -> bool:
        """Whether it got as far as working out the tilt."""
        anchor = self.program.structure.anchor.site
        variables = self.program.follower.variables
        is_in_loop = any(
            signpost.clues for site, signpost in self.program.signposts.items() if site is not anchor
        )
        return (
            is_in_loop
            or bool(tilt.made)
            or any(not variables.isdisjoint(each.written) for each in tilt.moments)
        )

    def _never_tilted(self, node: Node) -> Parting:
        """The state was made, but its own tilts were not."""
        edge = next(edge for edge in self.outline.edges if edge.after == node and edge.before in self.paths)
        move = moves_between(self.board, edge.before.state, node.state)[0]
        if windows := self._windows(node):
            blame = refusal(self.program, self.outline, windows[0].moments, node)
        else:  # the search ended while it was waiting
            last = max(self.outline.visits, key=lambda each: max(self.outline.visits[each]))
            blame = untried(self.program, self._windows(last)[-1]) if self._windows(last) else Blame()
        return Parting("dropped", edge.before, move, node.state, blame)

    def _why_dropped(self, tilt: Tilt, lost: Node) -> Blame:
        follower = self.program.follower
        theirs = tilt.made[0] if tilt.made else follower.result(tilt)
        is_followed = all(follower.readers[tilt.move, marble] for marble in (RED, BLUE))
        wrong = WrongTilt(self.program, tilt, theirs)
        if is_followed and wrong.has_rolled_wrongly():
            return wrong.blame()
        if is_won(self.board, lost.state):
            children = [each for state in tilt.made for each in self._windows(Node(state, lost.tilts))[:1]]
            firsts = [tilts_in(each, lost.state, self.program.signposts)[:1] for each in children]
            later = [
                first[0].earlier if first else each.moments
                for each, first in zip(children, firsts, strict=True)
            ]
            return missed_win(self.program, [*tilt.moments, *(moment for each in later for moment in each)])
        return refusal(self.program, self.outline, tilt.moments, lost)
