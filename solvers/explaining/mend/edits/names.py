"""A program's names, as material for edits: where each can be used, and what its mirror images are."""

import re
from collections import Counter
from functools import lru_cache

from solvers.explaining.mend.edits.mirrors import MARBLES, Mirror, mirror_images, renamed
from solvers.explaining.observe.roles import Roles
from solvers.languages.syntax import parts, text_of
from solvers.source import nodes
from solvers.source.code import Code

NUMERIC = {"int", "long", "short", "char", "unsigned", "long long", "size_t"}
MARBLE_LETTERS = {"'R'": "'B'", "'B'": "'R'", '"R"': '"B"', '"B"': '"R"'}

_USE = re.compile(r"(?<![\w.'\"])(?<!->)[A-Za-z_]\w*")


class Names:
    """`used` counts how often each name is written."""

    def __init__(self, code: Code, roles: Roles) -> None:
        self.roles, self.variables, self.variable = roles.names, code.scopes.variables, code.scopes.variable
        self.used = Counter(text_of(node) for node in code.nodes if node.type in nodes.NAMES)
        self.members = sorted({text_of(parts(node)[-1]) for node in code.nodes if node.type in nodes.MEMBERS})
        self.images = mirror_images(code, roles.names)
        self.images[MARBLES] |= MARBLE_LETTERS
        holders = (node for node in code.nodes if node.type in nodes.SUBSCRIPTS | nodes.MEMBERS)
        self._containers = {text_of(parts(node)[0]) for node in holders}

    def can_use(self, text: str, at: int, replacing: str = "") -> bool:
        """Whether each variable that some code brings in is there at an offset, and of the right type."""
        renames = zip(_USE.findall(text), _USE.findall(replacing), strict=False) if replacing else ()
        return all(self.may_stand_for(new, old, at) for new, old in renames if new != old) and all(
            any(variable.start <= at <= variable.end for variable in self.variables[name])
            for name in names_in(text) - names_in(replacing)
            if name in self.variables
        )

    def may_stand_for(self, new: str, old: str, at: int) -> bool:
        """As far as their declared types tell."""
        types = {variable.type for name in (new, old) if (variable := self.variable(name, at))}
        return len(types - {"auto", "var"}) < 2 or types <= NUMERIC

    def mirrored(self, text: str, mirror: Mirror) -> str:
        return renamed(text, self.images[mirror], self.members)

    def keeps_types(self, text: str, mirror: Mirror, at: int) -> bool:
        return all(
            self.may_stand_for(self.images[mirror].get(name, name), name, at) for name in names_in(text)
        )

    def is_container(self, name: str) -> bool:
        """Whether the program ever takes an item or a member of it."""
        return name in self._containers

    def of_same_type(self, name: str, at: int) -> list[str]:
        """The other variables in scope. Without declared types, those that are used in the same way."""
        own = self.variable(name, at)
        return [
            other
            for other in self.variables
            if other != name
            and (variable := self.variable(other, at))
            and (
                variable.type == own.type
                if own and own.type not in ("", "auto", "var")
                else self.is_container(other) == self.is_container(name) or self.used[other] == 1
            )
        ]


@lru_cache(maxsize=2**14)
def names_in(text: str) -> frozenset[str]:
    """Without those of members."""
    return frozenset(_USE.findall(text))
