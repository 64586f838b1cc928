"""A plan, drawn tilt by tilt."""

from rich.columns import Columns
from rich.text import Text

from formal.board import Board
from formal.problems import Solution
from formal.query.options import PlanOptions
from formal.reader import Case
from formal.replay import Frame, replay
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


def show_solution(case: Case, solution: Solution, options: PlanOptions | None = None) -> None:
    say((case.source, "bold"), f": {describe(solution, options)}. The answer is {solution.answer}.")
    plans = solution.plans if options and options.list_up_to else solution.plans[:1]
    for number, plan in enumerate(plans or [solution.shortest or ""], 1):
        if len(plans) > 1:
            say((f"\nplan {number} of {len(plans):,}: {plan}", "bold"))
        show_plan(case.board, plan)
    say()


def describe(solution: Solution, options: PlanOptions | None = None) -> str:
    plan, limit = solution.plan or solution.shortest or "", solution.problem.limit
    tilts = count(len(plan), "tilt")
    price = "" if solution.cost == solution.moves else f", at a cost of {solution.cost:,}"
    prefix = "with these options, " if options and options.change_the_puzzle else ""
    by_status = {
        "solved": f"solved in {tilts}, {plan}{price}",
        "over-limit": f"needs {tilts}, {plan}, past the limit of {limit}",
        "unsolvable": "can never be solved",
        "none-within-limit": f"no plan within the limit of {limit}; this solver looks no further",
    }
    return prefix + by_status[solution.status]


def show_plan(board: Board, plan: str, loop: int | None = None) -> None:
    """`loop` is the number of tilts after which the rest repeats."""
    frames = []
    for number, frame in enumerate(replay(board, plan).frames):
        title = f"{number} {NAMES[frame.move]}" if frame.move else "start"
        if frame.blue is None:
            title += ", lost"
        frames.append(_draw(board, frame, f"{title} (loop)" if number == loop else title))
    out.print(Columns(frames, padding=(1, 3), equal=True))


def _draw(board: Board, frame: Frame, title: str) -> Text:
    """The hole takes the colour of a marble that has fallen, and blue's if both have."""
    text = Text.assemble((title, "bold"), overflow="fold")
    hole = "B" if frame.blue is None else "R" if frame.red is None else "O"
    for cell, symbol in enumerate(board.layout):
        place = divmod(cell, board.width)
        symbol = "R" if place == frame.red else "B" if place == frame.blue else symbol
        text.append("" if cell % board.width else "\n")
        text.append(symbol, STYLES[hole if symbol == "O" else symbol])
    return text
