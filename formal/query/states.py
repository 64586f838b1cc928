"""What a formula without time operators says of a state of the graph."""

from collections.abc import Callable

from formal.board import Board
from formal.messages import Message
from formal.query.formula import And, At, Atom, Formula, Iff, Not, Or, subformulas
from formal.rules import LOST, WON, State

Predicate = Callable[[State], bool]


def predicate(formula: Formula, board: Board) -> Predicate:
    """
    >>> predicate(At("red", None, 2), Board(["#####", "#ORB#", "#####"]))((7, 8))
    True
    """
    match formula:
        case Atom("true" | "false" as name):
            return lambda _: name == "true"
        case Atom("adjacent"):
            return lambda state: abs(state[0] - state[1]) in (1, board.width)
        case Atom(name):
            named = {"won": WON, "lost": LOST, "start": (board.red, board.blue)}[name]
            return lambda state: state == named
        case At(marble):
            which = ("red", "blue").index(marble)
            cells = {cell for cell in range(board.cells) if formula.covers(*divmod(cell, board.width))}
            return lambda state: state[which] in cells
        case Not(part):
            test = predicate(part, board)
            return lambda state: not test(state)
        case And(parts) | Or(parts):
            tests = [predicate(part, board) for part in parts]
            combine = all if isinstance(formula, And) else any
            return lambda state: combine(test(state) for test in tests)
        case Iff(left, right):
            first, second = predicate(left, board), predicate(right, board)
            return lambda state: first(state) == second(state)
    raise ValueError(f"{formula} has a time operator")


def missing_cells(formula: Formula, board: Board) -> list[str]:
    """A warning for each atom that names no floor, as one does whose rows are counted from 1."""
    floor = [divmod(cell, board.width) for cell, symbol in enumerate(board.layout) if symbol == "."]
    named = dict.fromkeys(part for part in subformulas(formula) if isinstance(part, At))
    return [
        Message(
            "{atom} is never true, since no marble can rest there; "
            "rows and columns count from 0, walls included",
            atom=str(at),
        )
        for at in named
        if not any(at.covers(*place) for place in floor)
    ]
