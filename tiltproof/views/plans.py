"""A plan, drawn tilt by tilt."""

from rich.columns import Columns
from rich.text import Text

from formal.board import Board
from formal.problems import Solution
from formal.reader import Case
from formal.rules import WON, Rules, play
from tiltproof.views.terminal import out, say
from tiltproof.views.text import count

STYLES = {
    "#": "bright_black",
    ".": "dim",
    "R": "bold white on red",
    "B": "bold white on blue",
    "O": "bold yellow",
}
NAMES = {"L": "left", "R": "right", "U": "up", "D": "down"}


def show_solution(case: Case, solution: Solution) -> None:
    say((case.source, "bold"), f": {describe(solution)}. The answer is {solution.answer}.")
    show_plan(case.board, solution.shortest or "")
    say()


def describe(solution: Solution) -> str:
    tilts, limit = count(len(solution.shortest or ""), "tilt"), solution.problem.limit
    return {
        "solved": f"solved in {tilts}, {solution.shortest}",
        "over-limit": f"needs {tilts}, {solution.shortest}, past the limit of {limit}",
        "unsolvable": "can never be solved",
        "none-within-limit": f"no plan within the limit of {limit}; this solver looks no further",
    }[solution.status]


def show_plan(board: Board, plan: str) -> None:
    states, rules = play(board, plan), Rules.of(board)
    frames = [_frame(board, "start", *states[0])]
    for number, (move, state) in enumerate(zip(plan, states[1:], strict=True), 1):
        red, blue = (None, rules.stop(states[-2][1], move)) if state == WON else state
        frames.append(_frame(board, f"{number} {NAMES[move]}", red, blue))
    out.print(Columns(frames, padding=(1, 3), equal=True))


def _frame(board: Board, title: str, red: int | None, blue: int) -> Text:
    """Red is None once it has fallen, and the hole then takes its colour."""
    text = Text.assemble((title, "bold"), overflow="fold")
    for cell, symbol in enumerate(board.layout):
        symbol = "R" if cell == red else "B" if cell == blue else symbol
        text.append("" if cell % board.width else "\n")
        text.append(symbol, STYLES["R" if symbol == "O" and red is None else symbol])
    return text
