"""Names that are easily taken for each other: those of the other axis, marble or side, and similar ones."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import lru_cache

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
