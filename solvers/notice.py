"""A fact about a program, as data. `tiltproof.views.wording` has the sentence for each kind."""

from dataclasses import dataclass


@dataclass(frozen=True, init=False)
class Notice:
    """
    >>> notice = Notice("foreign-import", package="numpy")
    >>> notice.kind, notice["package"], notice == Notice("foreign-import", package="numpy")
    ('foreign-import', 'numpy', True)
    """

    kind: str
    values: tuple[tuple[str, object], ...]

    def __init__(self, kind: str, /, **values: object) -> None:
        object.__setattr__(self, "kind", kind)
        object.__setattr__(self, "values", tuple(sorted(values.items())))

    def __getitem__(self, name: str) -> object:
        return dict(self.values)[name]


DIRECTIONS = {"L": Notice("left"), "R": Notice("right"), "U": Notice("up"), "D": Notice("down")}
