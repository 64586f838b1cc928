"""An edit: its changes to the text, its effects at run time, its cost and its title."""

import re
from dataclasses import dataclass, replace
from functools import reduce
from itertools import pairwise
from typing import Literal, NamedTuple

from tree_sitter import Node

from formal.messages import Message
from solvers.languages.syntax import Change, changed

MOST_QUOTED = 60  # characters

_STATEMENT_END = re.compile(r"(?<=[\w\]'\"])\r?\n(?!\s*[{&|)])")


@dataclass(frozen=True, eq=False)
class Rule:
    """A kind of edit. Two rules of the same cost are still two rules."""

    cost: float


class Effect(NamedTuple):
    """What an edit does, in a form that can be switched on at run time: see `copy.py`."""

    role: Literal["replace", "skip", "before", "after"]
    node: Node
    text: str = ""


@dataclass(frozen=True, slots=True, eq=False)
class Edit:
    """`changes` make the patch, and `places` are the offsets to which it points, the chief one first.

    The `fixed` ones among its changes can have no switch, so that the edit needs a build of its own.
    """

    changes: tuple[Change, ...] = ()
    effects: tuple[Effect, ...] = ()
    places: tuple[int, ...] = ()
    titles: tuple[Message, ...] = ()
    rule: Rule | None = None
    cost: float = 0
    fixed: tuple[Change, ...] = ()

    def __add__(self, other: "Edit") -> "Edit":
        return Edit(
            self.changes + other.changes,
            _merged(self.effects + other.effects, self.changes + other.changes),
            self.places + other.places,
            self.titles + other.titles,
            self.rule or other.rule,
            self.cost + other.cost,
            self.fixed + other.fixed,
        )

    def by(self, rule: Rule, extra: float = 0, title: Message | None = None) -> "Edit":
        titles = (title,) if title else self.titles
        return Edit(self.changes, self.effects, self.places, titles, rule, rule.cost + extra, self.fixed)

    def shown_as(self, other: "Edit") -> "Edit":
        """The same effects, with the smaller changes and the title of an edit that comes to the same."""
        return replace(other, effects=self.effects, fixed=self.fixed)

    def costing(self, cost: float) -> "Edit":
        return replace(self, cost=cost)

    @property
    def is_consistent(self) -> bool:
        """No two of its parts touch the same thing."""
        return all(first.end <= second.start for first, second in pairwise(sorted(self.changes)))

    @property
    def summary(self) -> Message:
        titles = (
            Message("{edit}, in {places} places", edit=title, places=times)
            if (times := self.titles.count(title)) > 1
            else title
            for title in dict.fromkeys(self.titles)
        )
        return reduce(lambda first, second: Message("{first}; {second}", first=first, second=second), titles)


def _merged(effects: tuple[Effect, ...], changes: tuple[Change, ...]) -> tuple[Effect, ...]:
    """A slot can take only one effect at a time, so two at the same place become one."""
    slots: dict[tuple[str, Node], Effect] = {}
    for effect in effects:
        role, node, text = effect
        if (earlier := slots.get((role, node))) and role == "replace":
            inner = [
                one
                for one in changes
                if node.start_byte < one.end <= node.end_byte and one.start >= node.start_byte
            ]
            text = changed(node.text or b"", inner, node.start_byte)
        elif earlier:
            text = "\n".join(sorted([earlier.text, text]))
        slots[role, node] = effect._replace(text=text) if earlier else effect
    return tuple(slots.values())


def quoted(code: str) -> str:
    r"""For a title: on one line, and not too long.

    >>> quoted("if (x)\n    break;")
    'if (x) break'
    """
    line = " ".join(_STATEMENT_END.sub("; ", code.strip()).split()).removesuffix(";")
    return line if len(line) <= MOST_QUOTED else line[: MOST_QUOTED - 3] + "..."
