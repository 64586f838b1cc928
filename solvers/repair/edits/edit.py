"""An edit: its changes to the text, its effects at run time, its cost and its title."""

import re
from dataclasses import dataclass, replace
from functools import reduce
from itertools import pairwise
from typing import Literal, NamedTuple

from tree_sitter import Node

from formal.messages import Message
from solvers.languages.syntax import Change
from solvers.repair.edits.costs import Rule

MOST_QUOTED = 60  # characters

_STATEMENT_END = re.compile(r"(?<=[\w\]'\"])\r?\n(?!\s*[{&|)])")


class Effect(NamedTuple):
    """What an edit does, in a form that can be switched on at run time: see `schemata.py`."""

    role: Literal["replace", "skip", "before", "after"]
    node: Node
    text: str = ""


@dataclass(frozen=True, slots=True)
class Edit:
    """`changes` make the patch, and `places` are the offsets to which it points, the chief one first.

    `effects` is None if a compiled program needs a build of its own for it.
    """

    changes: tuple[Change, ...] = ()
    effects: tuple[Effect, ...] | None = ()
    places: tuple[int, ...] = ()
    titles: tuple[Message, ...] = ()
    rule: Rule | None = None
    cost: float = 0

    def __add__(self, other: "Edit") -> "Edit":
        return Edit(
            self.changes + other.changes,
            None if self.effects is None or other.effects is None else self.effects + other.effects,
            self.places + other.places,
            self.titles + other.titles,
            self.rule or other.rule,
            self.cost + other.cost,
        )

    def by(self, rule: Rule, extra: float = 0, title: Message | None = None) -> "Edit":
        titles = (title,) if title else self.titles
        return Edit(self.changes, self.effects, self.places, titles, rule, rule.cost + extra)

    def costing(self, cost: float) -> "Edit":
        return replace(self, cost=cost)

    @property
    def is_consistent(self) -> bool:
        """No two of its parts touch the same thing."""
        slots = [(effect.role, effect.node) for effect in self.effects or ()]
        overlaps = any(first.end > second.start for first, second in pairwise(sorted(self.changes)))
        return len(set(slots)) == len(slots) and not overlaps

    @property
    def deletes_code(self) -> bool:
        return sum(len(change.text) - (change.end - change.start) for change in self.changes) < -1

    @property
    def summary(self) -> Message:
        titles = (
            Message("{edit}, in {places} places", edit=title, places=times)
            if (times := self.titles.count(title)) > 1
            else title
            for title in dict.fromkeys(self.titles)
        )
        return reduce(lambda first, second: Message("{first}; {second}", first=first, second=second), titles)


def quoted(code: str) -> str:
    r"""For a title: on one line, and not too long.

    >>> quoted("if (x)\n    break;")
    'if (x) break'
    """
    line = " ".join(_STATEMENT_END.sub("; ", code.strip()).split()).removesuffix(";")
    return line if len(line) <= MOST_QUOTED else line[: MOST_QUOTED - 3] + "..."
