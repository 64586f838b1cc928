"""What a user asks of a plan besides winning. The graph and the oracle each give these their own meaning."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from formal.errors import InputError
from formal.messages import Message
from formal.problems import MOVE_NAMES, MOVES
from formal.query.formula import Formula

MOST_COST = 1_000_000
MOST_LISTED = 1_000_000
MOST_VIA = 8  # each one doubles the states to search


@dataclass(frozen=True)
class PlanOptions:
    """The states of a plan are its start, the state after each tilt, and so at last `won`."""

    forbid: str = ""
    costs: Mapping[str, int] = field(default_factory=lambda: dict.fromkeys(MOVES, 1))
    avoid: tuple[Formula, ...] = ()  # none holds in any state
    via: tuple[Formula, ...] = ()  # each holds in some state, in any order
    opening: str = ""
    list_up_to: int | None = None  # so many of the best plans are wanted; None for just one

    @property
    def change_the_puzzle(self) -> bool:
        return self != PlanOptions(list_up_to=self.list_up_to)

    @property
    def by_tilts(self) -> "PlanOptions":
        """The same demands, for one plan of the fewest tilts."""
        return replace(self, costs=PlanOptions().costs, list_up_to=None)

    def cost_of(self, plan: str) -> int:
        return sum(self.costs[move] for move in plan)


def plan_options(
    forbid: str | Iterable[str] = "",
    cost: Mapping[str, int] | None = None,
    avoid: str | Iterable[str] = (),
    via: str | Iterable[str] = (),
    opening: str | Iterable[str] = "",
    list_up_to: int | None = None,
) -> PlanOptions | None:
    """The options as a user gives them, checked and parsed. None if they ask for nothing."""
    if list_up_to is not None and not (isinstance(list_up_to, int) and 1 <= list_up_to <= MOST_LISTED):
        raise InputError(
            Message(
                "the most plans to list must be from 1 to {most:,}, not {given!r}",
                most=MOST_LISTED,
                given=list_up_to,
            )
        )
    options = PlanOptions(
        forbid=tilts(forbid, Message("the forbidden tilts")),
        costs=_costs({} if cost is None else cost),
        avoid=_formulas(avoid),
        via=_formulas(via),
        opening=tilts(opening, Message("the opening")),
        list_up_to=list_up_to,
    )
    if len(options.via) > MOST_VIA:
        raise InputError(
            Message(
                "{count} formulas to pass through are past the limit of {most}",
                count=len(options.via),
                most=MOST_VIA,
            )
        )
    return None if options == PlanOptions() else options


def tilts(typed: str | Iterable[str], role: str) -> str:
    """Tilts as letters or names, in either case, with or without separators. `role` is for the error.

    >>> tilts("lu", "a plan"), tilts("L, U", "a plan"), tilts(["left", "up"], "a plan")
    ('LU', 'LU', 'LU')
    """
    items = [typed] if isinstance(typed, str) or not isinstance(typed, Iterable) else typed
    moves = []
    for word in re.finditer(r"[^\s,;]+", " ".join(map(str, items))):
        if word[0].upper() not in MOVE_NAMES and (wrong := re.search(f"[^{MOVES}{MOVES.lower()}]", word[0])):
            raise InputError(
                Message(
                    "{role}: {word!r} is not made of the tilts L, R, U and D "
                    "(character {place} is {letter!r})",
                    role=role,
                    word=word[0],
                    place=word.start() + wrong.end(),
                    letter=wrong[0],
                )
            )
        moves.append(MOVE_NAMES.get(word[0].upper(), word[0].upper()))
    return "".join(moves)


def parse_costs(typed: Iterable[str]) -> dict[str, int]:
    """
    >>> parse_costs(["L=2, R=3", "ud = 5"])
    {'L': 2, 'R': 3, 'U': 5, 'D': 5}
    """
    costs: dict[str, int] = {}
    for item in re.findall(r"[^\s,;]+", re.sub(r"\s*[=:]\s*", "=", " ".join(typed))):
        if not (pair := re.fullmatch(r"([^=]+)=([0-9]{1,9})", item)):
            raise InputError(
                Message("a cost is a tilt and a whole number, such as L=2, not {given!r}", given=item)
            )
        for move in tilts(pair[1], Message("a cost")):
            if costs.setdefault(move, int(pair[2])) != int(pair[2]):
                raise InputError(
                    Message(
                        "{move} is given two costs, {first} and {second}",
                        move=move,
                        first=costs[move],
                        second=pair[2],
                    )
                )
    return costs


def _costs(given: Mapping[str, int]) -> dict[str, int]:
    if not isinstance(given, Mapping):
        raise InputError(
            Message(
                "costs map tilts to numbers, as in {example}, unlike {given!r}", example={"L": 2}, given=given
            )
        )
    costs = dict.fromkeys(MOVES, 1)
    for moves, cost in given.items():
        # Were a tilt free, there might be no end of best plans.
        if not isinstance(cost, int) or not 1 <= cost <= MOST_COST:
            raise InputError(
                Message(
                    "the cost of {moves} must be a whole number from 1 to {most:,}: {given!r}",
                    moves=moves,
                    most=MOST_COST,
                    given=cost,
                )
            )
        costs |= dict.fromkeys(tilts(moves, Message("a cost")), cost)
    return costs


def _formulas(given: str | Iterable[str]) -> tuple[Formula, ...]:
    texts = [given] if isinstance(given, str) or not isinstance(given, Iterable) else list(given)
    if not texts:
        return ()
    from formal.query.grammar import parse  # Lark is slow to import, and most plans need no formula

    return tuple(parse(text, timeless=True) for text in texts)
