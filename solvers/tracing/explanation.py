"""Finds the first wrong state among those that explain a wrong answer.

An answer that is too good comes from a win that the program *invented*, or reached through an invented state.
One that is too poor means that it *dropped* a state on every shortest way to the win.
"""

from collections.abc import Iterator

from solvers.tracing.outline import Edge, Node, Outline
from solvers.tracing.partings import Parting, Partings
from solvers.tracing.physics import is_in_play, is_won, successors, tilts_to_win
from solvers.tracing.recognition import Recognition


class Explainer:
    def __init__(self, program: Recognition, outline: Outline) -> None:
        self.program, self.outline, self.board = program, outline, outline.board
        self.paths = {
            node: path for node, path in outline.true_paths().items() if is_in_play(self.board, node.state)
        }
        self.wins = program.branches.wins
        self.partings = Partings(program, outline)

    def too_good(self, claimed: int | None) -> Parting | None:
        """It claims a win, in so many tilts if it says so. None if it may have found a true one."""
        wins = [node for node, tilts in self._wins() if claimed in (None, tilts)]
        if not wins or any(map(self._is_true_win, wins)):
            return None
        node = max(reversed(wins), key=lambda each: len(self.outline.passed[each].keys() & self.wins))
        if node in self.paths and not self.program.branches.on_arrival:
            return self.partings.false_win(node)
        edge = self._first_false_edge(node)
        return self.partings.invented(edge) if edge else None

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
        if any(tilts == total and self._is_true_win(node) for node, tilts in self._wins()):
            return None
        options.sort(key=lambda option: option[0] not in self.outline.visits)
        partings = [self.partings.lost_tilt(node, move) for node, move in options[:2]]
        return min(partings, key=lambda each: (each.kind != "invented", not each.blame.lines))

    def _wins(self) -> Iterator[tuple[Node, int]]:
        """The nodes at which it saw a win, each with the tilts of that win."""
        for node, passed in self.outline.passed.items():
            if not self.wins.isdisjoint(passed):
                yield node, node.tilts + (not self.program.branches.on_arrival)

    def _is_true_win(self, node: Node) -> bool:
        befores = [node]
        if self.program.branches.on_arrival:
            befores = [edge.before for edge in self.outline.edges if edge.after == node]
        return any(
            is_won(self.board, after)
            for before in befores
            if before in self.paths
            for after in successors(self.board, before.state).values()
        )

    def _first_false_edge(self, node: Node) -> Edge | None:
        """Of a way by which it came to the node. A tilt is false too if play goes on after it."""
        while edges := [edge for edge in self.outline.edges if edge.after == node]:
            if edges[0].before in self.paths:
                return edges[0]
            node = edges[0].before
        return None
