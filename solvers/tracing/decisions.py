"""The tests that a program made in a stretch of its run, and how each statement came to run."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from tree_sitter import Node

from formal.messages import Message
from solvers.languages.syntax import ancestors, find, text_of
from solvers.source import nodes
from solvers.tracing.detail import Moment
from solvers.tracing.scopes import Variable, written_names
from solvers.tracing.sites import Kind, Site
from solvers.tracing.values import numbers_in

MOST_NUMBERS_SHOWN = 5


@dataclass(frozen=True, eq=False)
class Decision:
    """One go through the condition of an `if` or a loop. The last of its `atoms` settled it, at `index`.

    `taken` is what then ran under the statement, in the same call, until the next go.
    """

    atoms: list[Moment]
    index: int
    taken: list[Moment]

    @property
    def site(self) -> Site:
        return self.atoms[-1].site

    @property
    def statement(self) -> Node:
        return self.site.statement

    @property
    def leaves(self) -> bool:
        """Whether it ended its loop, or led straight to a jump."""
        if self.statement.type in nodes.LOOPS:
            return not self.taken
        own = (each for each in self.taken if nodes.enclosing(each.site.node, nodes.IFS) == self.statement)
        return any(each.site.kind is Kind.JUMP for each in own)

    @property
    def names(self) -> set[str]:
        return {text_of(name) for atom in self.atoms for name in find(atom.site.node, "identifier")}

    def leads_to(self, site: Site) -> bool:
        """Whether the site is under this `if` itself, and not further down a chain of `else if`."""
        otherwise = nodes.else_branch(self.statement)
        return not (otherwise and otherwise.type in nodes.IFS and site.is_within(otherwise))

    def message(self) -> Message:
        """The condition that settled it, with its values."""
        atom = self.atoms[-1]
        test = " ".join(text_of(atom.site.node).split())
        shown = ((each.name, shown_value(atom, each)) for each in atom.site.operands)
        if values := ", ".join(f"{name} = {value}" for name, value in shown if value and name != test):
            if atom.truth:
                return Message("`{test}` was true, with {values}", test=test, values=values)
            return Message("`{test}` was false, with {values}", test=test, values=values)
        return (
            Message("`{test}` was true", test=test)
            if atom.truth
            else Message("`{test}` was false", test=test)
        )


def sites_of(decisions: Sequence[Decision]) -> list[Site]:
    return [decision.site for decision in decisions]


def _computes(jump: Site) -> bool:
    """Whether a `return` does more than hand some variables back."""
    return any(find(jump.node, *nodes.BINARY, *nodes.CALLS))


def shown_value(moment: Moment, variable: Variable) -> str:
    """Empty if it is too large. A letter of the board is shown as one, even if it is kept as a number."""
    text = moment.values.get(variable, "")
    numbers = numbers_in(text)
    if len(numbers) != 1:
        return str(tuple(numbers)) if 0 < len(numbers) <= MOST_NUMBERS_SHOWN else ""
    is_letter = text.startswith('"') or (numbers[0] in tuple(b"#.RBO") and "'" in text_of(moment.site.node))
    return repr(chr(numbers[0])) if is_letter else str(numbers[0])


class Stretch:
    def __init__(self, moments: Sequence[Moment]) -> None:
        self.moments = moments

    @cached_property
    def decisions(self) -> list[Decision]:
        found: list[Decision] = []
        atoms: dict[int, list[Moment]] = {}
        for index, moment in enumerate(self.moments):
            if moment.site.kind is not Kind.TEST:
                continue
            atoms.setdefault(moment.depth, []).append(moment)
            statement, taken, goes_on = moment.site.statement, list[Moment](), False
            for later in self._rest_of_call(index):
                is_own_test = later.site.kind is Kind.TEST and later.site.statement == statement
                goes_on = is_own_test and not taken and later.site.number > moment.site.number
                is_restart = later.site.kind is Kind.LOOP and later.site.node == statement
                if is_own_test or is_restart or not later.site.is_within(statement):
                    break
                taken.append(later)
            if not goes_on:
                found.append(Decision(atoms.pop(moment.depth), index, taken))
        return found

    def guards(self, index: int) -> list[Decision]:
        """The decisions of the `if`s under which a moment ran, the innermost first."""
        moment, found = self.moments[index], []
        for above in ancestors(moment.site.statement):
            if above.type in nodes.IFS:
                earlier = (each for each in reversed(self.decisions) if each.index < index)
                found += [each for each in earlier if each.statement == above][:1]
        return found

    def callers(self, index: int) -> list[int]:
        """The moments of the statements through which it was called, the outermost first, and then itself."""
        chain = [index]
        for later in range(index + 1, len(self.moments)):
            if self.moments[later].depth < self.moments[chain[0]].depth:
                chain.insert(0, later)
        return chain

    def sources(self, names: set[str], index: int) -> Iterator[int]:
        """The moments that last set these names before `index`, the latest first."""
        wanted = set(names)
        for earlier in reversed(range(index)):
            site = self.moments[earlier].site
            if site.kind is Kind.STEP and (
                found := wanted.intersection(map(text_of, written_names(site.node)))
            ):
                wanted -= found
                yield earlier

    def origins(self, names: set[str], index: int) -> Iterator[Site]:
        """The statements that set these names. If one called a function, its `return` comes first."""
        for source in self.sources(names, index):
            step, last = self.moments[source], self.moments[source - 1]
            if source and last.depth > step.depth and last.site.kind is Kind.JUMP and _computes(last.site):
                yield last.site
            yield step.site

    def _rest_of_call(self, index: int) -> Iterator[Moment]:
        depth = self.moments[index].depth
        for later in range(index + 1, len(self.moments)):
            moment = self.moments[later]
            if moment.depth < depth or (moment.depth == depth and moment.site.kind is Kind.ENTRY):
                return
            if moment.depth == depth:
                yield moment
