"""One tilt as the program worked it out, with the questions that blaming a line asks of it."""

from functools import cached_property
from itertools import pairwise

from tree_sitter import Node

from formal.board import Place
from formal.rules import State
from solvers.source import nodes
from solvers.tracing.decisions import Decision, Stretch
from solvers.tracing.physics import BLUE, RED, step_of, tilted
from solvers.tracing.recognition import Recognition
from solvers.tracing.sites import Kind, Site
from solvers.tracing.tilts import Tilt
from solvers.tracing.values import numbers_in


class Inspection(Stretch):
    """The tilt left the marbles at `theirs`. At the moment `win`, if any, it was taken for a win."""

    def __init__(self, program: Recognition, tilt: Tilt, theirs: State, win: int | None = None) -> None:
        super().__init__(tilt.moments)
        self.program, self.tilt, self.theirs, self.win = program, tilt, theirs, win
        self.board, self.before, self.step = tilt.board, tilt.before, step_of(tilt.board, tilt.move)
        self.true = tilted(tilt.board, tilt.before, tilt.move)
        self.courses = [program.follower.course(tilt, marble) for marble in (RED, BLUE)]
        self.wrong = [marble for marble in (BLUE, RED) if theirs[marble] != self.true[marble]]
        self.win_guards = (
            []
            if win is None
            else [each for each in self.guards(win) if each.leads_to(self.moments[win].site)]
        )

    def last_move(self, marble: int) -> int | None:
        """The moment at which its place last changed."""
        changes = (
            index for index, (cell, then) in enumerate(pairwise(self.courses[marble]), 1) if cell != then
        )
        return max(changes, default=None)

    def writer(self, index: int) -> int:
        """The statement behind a change. One made through another name shows only at a later probe."""
        variables = self.program.follower.variables
        if not variables.isdisjoint(self.moments[index].site.changes):
            return index
        steps = (each for each in reversed(range(index + 1)) if self.moments[each].site.kind is Kind.STEP)
        return next(steps, index)

    def looks_at(self, cell: int) -> list[Decision]:
        """The decisions that look the cell up, or compare its coordinates."""
        return [decision for decision in self.decisions if self._concerns(decision, cell)]

    def stands_on(self, decision: Decision, cell: int) -> bool:
        """Whether the function that made the decision had this cell in its variables."""
        atom = decision.atoms[-1]
        own = (text for variable, text in atom.values.items() if variable.owner == atom.site.function)
        numbers = {number for text in own for number in numbers_in(text)}
        return self._number(cell) in numbers if self._is_numbered else numbers.issuperset(self._pair(cell))

    def search_decisions(self) -> list[Decision]:
        """The `if`s of the searching function, other than those within a roll."""
        function = self.program.structure.anchor.site.function
        return [
            each
            for each in self.decisions
            if each.site.function == function and each.statement.type in nodes.IFS
            if not self.began_here(nodes.enclosing(each.statement, nodes.LOOPS))
        ]

    def began_here(self, loop: Node | None) -> bool:
        return any(site.node == loop for site in self.loops)

    @cached_property
    def loops(self) -> list[Site]:
        return list(dict.fromkeys(each.site for each in self.moments if each.site.kind is Kind.LOOP))

    def loops_of_this_direction(self) -> list[Site]:
        """Those that right tilts in the other directions mostly do without."""
        others = [tilt.sites for tilt in self.program.right_tilts if tilt.move != self.tilt.move]
        return [site for site in self.loops if 2 * sum(site in sites for sites in others) < len(others)]

    def varying(self, guards: list[Decision]) -> list[Decision]:
        """Without those that only pick the direction, and so come out the same in every such tilt."""
        alike = [tilt for tilt in self.program.right_tilts if tilt.move == self.tilt.move]
        usual = [{(each.site, each.truth) for each in tilt.moments} for tilt in alike]
        return [
            guard
            for guard in guards
            if not usual or not all((guard.site, guard.atoms[-1].truth) in each for each in usual)
        ]

    def unusual(self) -> list[Site]:
        """The sites that ran here, but in no right tilt. The last comes first."""
        usual = {site for tilt in self.program.right_tilts for site in tilt.sites}
        return [each.site for each in self.moments[: self.win] if each.site not in usual][::-1]

    def dead_tests(self) -> list[Site]:
        return self.program.dead_tests(self.decisions)

    def _concerns(self, decision: Decision, cell: int) -> bool:
        pair, number, compared = self._pair(cell), self._number(cell), list[int]()
        for atom in decision.atoms:
            keys = [each for key in atom.site.keys for each in numbers_in(atom.values.get(key))]
            if pair in pairwise(keys) or keys == [number]:
                return True
            operands = atom.site.operands if len(keys) < 2 else []
            compared += [each for operand in operands for each in numbers_in(atom.values.get(operand))]
        letter = {self.board.hole: "O", self.before[RED]: "R", self.before[BLUE]: "B"}.get(cell)
        if letter and ord(letter) in compared and decision.site.has_letters and not decision.site.keys:
            return True  # the cell was read into a variable first
        if self._is_numbered and compared.count(number) > 1:
            return True
        return len(compared) >= 2 * len(pair) and set(compared) == set(pair)

    @property
    def _is_numbered(self) -> bool:
        reader = self.program.structure.anchor.reader.red
        return len(reader.fields) == 1 and reader.mark is None

    def _pair(self, cell: int) -> Place:
        shift = self.program.structure.anchor.reader.red.numbering.shift
        row, col = divmod(cell, self.board.width)
        return row + shift, col + shift

    def _number(self, cell: int) -> int:
        numbering = self.program.structure.anchor.reader.red.numbering
        return numbering.number(divmod(cell, self.board.width), self.board) if self._is_numbered else cell
