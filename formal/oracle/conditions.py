"""The oracle's own reading of a formula about one state: as a literal, and on a placement."""

from collections.abc import Iterable
from typing import Any

from formal.board import Board
from formal.oracle.model import TiltModel
from formal.oracle.physics import Outcome, follow
from formal.oracle.reach import rolls_of
from formal.query.formula import And, At, Atom, Formula, Iff, Next, Not, Or

Literal = Any  # a Boolean variable or its negation, for which cp_model exports no common type


def literal(game: TiltModel, formula: Formula, t: int) -> Literal:
    """A literal that is true exactly when the formula holds at time t. It adds no solution to the model."""
    red, blue = game.red[t], game.blue[t]
    match formula:
        case Atom("true"):
            return ~game.false
        case Atom("false"):
            return game.false
        case Atom("won"):
            return game.won[t]
        case Atom("lost"):
            return game.lost[t]
        case Atom("start"):
            board = game.board
            return all_of(game, [red[divmod(board.red, board.width)], blue[divmod(board.blue, board.width)]])
        case Atom("adjacent"):
            return _adjacent(game, t)
        case At(marble):
            places = red if marble == "red" else blue
            return any_of(game, [there for place, there in places.items() if formula.covers(*place)])
        case Not(part):
            return ~literal(game, part, t)
        case And(parts):
            return all_of(game, [literal(game, part, t) for part in parts])
        case Or(parts):
            return any_of(game, [literal(game, part, t) for part in parts])
        case Iff(left, right):
            first, second = literal(game, left, t), literal(game, right, t)
            return any_of(game, [all_of(game, [first, second]), all_of(game, [~first, ~second])])
    raise ValueError(f"{formula} has a time operator")


def any_of(game: TiltModel, literals: list[Literal]) -> Literal:
    some = game.model.new_bool_var(f"condition_{len(game.model.proto.variables)}")
    game.model.add_bool_or(~some, *literals)
    game.model.add_bool_and([~part for part in literals]).only_enforce_if(~some)
    return some


def all_of(game: TiltModel, literals: Iterable[Literal]) -> Literal:
    return ~any_of(game, [~part for part in literals])


def _adjacent(game: TiltModel, t: int) -> Literal:
    adjacent, blue = game.model.new_bool_var(f"adjacent_{len(game.model.proto.variables)}"), game.blue[t]
    game.model.add_bool_or(~adjacent, *game.red[t].values())
    for (y, x), red in game.red[t].items():
        beside = [blue[place] for place in ((y, x - 1), (y, x + 1), (y - 1, x), (y + 1, x)) if place in blue]
        game.model.add_bool_or(~red, ~adjacent, *beside)
        for there in beside:
            game.model.add_bool_or(~red, ~there, adjacent)
    return adjacent


def holds(formula: Formula, board: Board, now: Outcome) -> bool:
    """Of the time operators, this reads only an EX that names its tilt."""
    match formula:
        case Not(part):
            return not holds(part, board, now)
        case And(parts):
            return all(holds(part, board, now) for part in parts)
        case Or(parts):
            return any(holds(part, board, now) for part in parts)
        case Iff(left, right):
            return holds(left, board, now) == holds(right, board, now)
        case Next(part, str(move)):
            after = follow(rolls_of(board).tracks, now, move)
            return after is not None and holds(part, board, after)
        case Atom("true" | "false" | "won" | "lost" as name):
            return name in ("true", now)
    if isinstance(now, str):
        return False
    red, blue = (divmod(cell, board.width) for cell in now)
    match formula:
        case Atom("start"):
            return now == (board.red, board.blue)
        case Atom("adjacent"):
            return abs(red[0] - blue[0]) + abs(red[1] - blue[1]) == 1
        case At(marble):
            return formula.covers(*(red if marble == "red" else blue))
    raise ValueError(f"{formula} has a time operator")
