"""Names that are easily taken for each other: those of the other axis, marble or side, and similar ones.

The learnt roles pair the names that hold places. Copied code pairs the rest: beside `rx` and `bx` in two like
statements stand, say, the two distances. Spelling only settles what those leave open.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from tree_sitter import Node

from solvers.explaining.observe.roles import Role
from solvers.languages.syntax import parts, text_of
from solvers.source import nodes
from solvers.source.code import Code

NEIGHBOURS = 5
SHORT = 4  # a word of so few letters may be a row of abbreviations, like nrx

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[0-9]+")
_TOKEN = re.compile(r"""'[^']*'|"[^"]*"|\w+""")  # a string is matched whole


@dataclass(frozen=True, eq=False)
class Mirror:
    """Pairs of words that a copied block exchanges. An abbreviation has them first or last."""

    pairs: tuple[str, ...]
    from_the_end: bool

    def image(self, name: str, among: Container[str]) -> str | None:
        """
        >>> AXES.image("nrr", {"nrc", "nbr"}), MARBLES.image("nrr", {"nrc", "nbr"})
        ('nrc', 'nbr')
        """
        words = [word.span() for word in _WORD.finditer(name)]
        letters = [
            (at, at + 1) for start, end in words if 1 < end - start <= SHORT for at in range(start, end)
        ]
        order = -1 if self.from_the_end else 1
        for start, end in words[::order] + letters[::order]:
            for new in self._others(name[start:end]):
                if (other := name[:start] + new + name[end:]) in among:
                    return other
        return None

    def _others(self, word: str) -> Iterator[str]:
        for pair in map(str.split, self.pairs):
            if word.lower() in pair:
                new = pair[1 - pair.index(word.lower())]
                yield new.upper() if word.isupper() else new.capitalize() if word.istitle() else new


AXES = Mirror(
    ("x y", "r c", "row col", "row column", "i j", "n m", "h w", "height width", "rows cols", "first second"),
    from_the_end=True,
)
MARBLES = Mirror(("r b", "red blue", "reds blues", "1 2"), from_the_end=False)
SIDES = Mirror(("left right", "up down", "min max", "front back", "l r", "u d"), from_the_end=True)


def mirror_images(code: Code, roles: Mapping[str, Role]) -> dict[Mirror, dict[str, str]]:
    used = list(dict.fromkeys(text_of(node) for node in code.nodes if node.type in nodes.NAMES))
    alignments, images = list(_alignments(code)), {}
    for mirror in (AXES, MARBLES, SIDES):
        spelt = {name: image for name in used if (image := mirror.image(name, set(used)))}
        found = {
            name: image
            for name, image in spelt.items()
            if _may_mirror(roles.get(name), roles.get(image), mirror)
        }
        for pairs in (_by_role(used, roles, mirror), _by_the_grid(code) if mirror is AXES else ()):
            _pair_up(found, pairs)
        for _ in range(2):
            votes = Counter(pair for pairs in alignments if _is_mirrored(pairs, found) for pair in pairs)
            _pair_up(
                found,
                (
                    pair
                    for pair, _ in votes.most_common()
                    if _may_mirror(roles.get(pair[0]), roles.get(pair[1]), mirror)
                ),
            )
        images[mirror] = found
    return images


def _pair_up(images: dict[str, str], pairs: Iterable[tuple[str, str]]) -> None:
    for one, other in pairs:
        if one != other and one not in images and other not in images:
            images[one], images[other] = other, one


def mirrored_role(role: Role, mirror: Mirror) -> Role:
    if mirror is AXES and role.axis in ("row", "column"):
        return role._replace(axis="row" if role.axis == "column" else "column")
    if mirror is MARBLES and role.owner in ("red", "blue"):
        return role._replace(owner="red" if role.owner == "blue" else "blue")
    return role


def _may_mirror(one: Role | None, other: Role | None, mirror: Mirror) -> bool:
    """A fault can spoil a variable's values, and so its role. A missing role rules nothing out."""
    return not (one and other and all(one) and all(other)) or mirrored_role(one, mirror) == other != one


def _by_role(used: list[str], roles: Mapping[str, Role], mirror: Mirror) -> Iterator[tuple[str, str]]:
    """The first name that holds red's row goes with the first that holds blue's, and so on."""
    holders = defaultdict(list)
    for name in (name for name in used if name in roles):
        holders[roles[name]].append(name)
    for role, names in holders.items():
        others = holders.get(mirrored_role(role, mirror), [])
        yield from zip(names, others, strict=True) if len(names) == len(others) else ()


def _by_the_grid(code: Code) -> Iterator[tuple[str, str]]:
    """The names in the two indices of an entry, as in `grid[y + dy][x + dx]`."""
    entries = (
        node
        for node in code.nodes
        if node.type in nodes.SUBSCRIPTS and (node.parent or node).type != node.type
    )
    indices = (nodes.indexing(node)[1] for node in entries)
    votes = Counter(pair for found in indices if len(found) == 2 for pair in _differences(*found))
    return (pair for pair, _ in votes.most_common())


def _alignments(code: Code) -> Iterator[set[tuple[str, str]]]:
    """The names that differ between two like statements, clauses or operands that stand side by side."""
    for node in code.nodes:
        is_list = node.type in nodes.BLOCKS | nodes.BINARY or node.type.endswith(("list", "tuple"))
        siblings = [nodes.condition_of(part) or part for part in parts(node)] if is_list else []
        if node.type in nodes.IFS and (other := nodes.else_branch(node)):
            siblings = [nodes.then_branch(node) or node, other]
        for index, one in enumerate(siblings):
            yield from filter(
                None, (_differences(one, other) for other in siblings[index + 1 : index + NEIGHBOURS])
            )


def _differences(one: Node, other: Node) -> set[tuple[str, str]]:
    if one.type != other.type or nodes.shape_of(one) != nodes.shape_of(other):
        return set()
    pairs = zip(nodes.tokens_of(one), nodes.tokens_of(other), strict=True)
    return {(first, second) for first, second in pairs if first != second and (first + second).isidentifier()}


def _is_mirrored(pairs: set[tuple[str, str]], images: Mapping[str, str]) -> bool:
    known = [images[one] == other for one, other in pairs if one in images]
    return bool(known) and all(known)


def renamed(text: str, names: dict[str, str], members: Container[str] | None = None) -> str:
    """If `members` are given, a member changes only into one of them.

    >>> renamed("a[x][y] == 'x'", {"x": "y", "y": "x"})
    "a[y][x] == 'x'"
    >>> renamed("red.r + r", {"red": "blue", "r": "b"}, members={"r", "c"})
    'blue.r + b'
    """

    def new_name(match: re.Match[str]) -> str:
        name, is_member = names.get(match[0], match[0]), text.endswith((".", "->"), 0, match.start())
        return match[0] if is_member and members is not None and name not in members else name

    return _TOKEN.sub(new_name, text)


@lru_cache(maxsize=2**14)
def is_alike(first: str, second: str) -> bool:
    """One has a prefix or suffix more, or they differ in one letter or in the order of their letters.

    >>> is_alike("nx", "x"), is_alike("martix1", "matrix1"), is_alike("cnt", "rx")
    (True, True, False)
    """
    short, long = sorted((first.lower(), second.lower()), key=len)
    if len(short) == len(long):
        differences = sum(a != b for a, b in zip(short, long, strict=True))
        return sorted(short) == sorted(long) or (len(short) > 1 and differences == 1)
    if len(long) == len(short) + 1 and any(long[:at] + long[at + 1 :] == short for at in range(len(long))):
        return True
    return (long.endswith(short) or long.startswith(short)) and len(short) > 1
