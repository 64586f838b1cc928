"""A plan, drawn tilt by tilt."""

from collections.abc import Iterable

from rich.columns import Columns
from rich.text import Text

from formal.board import Board
from formal.messages import translatable
from formal.problems import Solution
from formal.query.options import PlanOptions
from formal.reader import Case
from formal.replay import Frame, replay
from tiltproof.locale import _, ngettext
from tiltproof.views.terminal import out, say

STYLES = {
    "#": "bright_black",
    ".": "dim",
    "R": "bold white on red",
    "B": "bold white on blue",
    "O": "bold yellow",
}
TITLES = {
    None: translatable("start"),
    "L": translatable("{number} left"),
    "R": translatable("{number} right"),
    "U": translatable("{number} up"),
    "D": translatable("{number} down"),
}


def show_solution(case: Case, solution: Solution, options: PlanOptions | None = None) -> None:
    has_options = options is not None and options.change_the_puzzle
    if has_options:
        answer = _("With these options, the answer is {answer}.", answer=solution.answer)
    else:
        answer = _("The answer is {answer}.", answer=solution.answer)
    say((case.source, "bold"), ": ", _result(solution, has_options), " ", answer)
    plans = solution.plans if options and options.list_up_to else solution.plans[:1]
    for number, plan in enumerate(plans or [solution.shortest or ""], 1):
        if len(plans) > 1:
            say(
                "\n",
                (_("plan {number} of {total:,}: {plan}", number=number, total=len(plans), plan=plan), "bold"),
            )
        show_plan(case.board, plan)
    say()


def _result(solution: Solution, has_options: bool) -> str:
    plan, limit = solution.plan or solution.shortest or "", solution.problem.limit
    match solution.status:
        case "solved" if solution.cost == solution.moves:
            return ngettext(
                "solved in {count:,} tilt, {plan}.",
                "solved in {count:,} tilts, {plan}.",
                len(plan),
                plan=plan,
            )
        case "solved":
            return ngettext(
                "solved in {count:,} tilt, {plan}, at a cost of {cost:,}.",
                "solved in {count:,} tilts, {plan}, at a cost of {cost:,}.",
                len(plan),
                plan=plan,
                cost=solution.cost,
            )
        case "over-limit":
            return ngettext(
                "needs {count:,} tilt, {plan}, past the limit of {limit}.",
                "needs {count:,} tilts, {plan}, past the limit of {limit}.",
                len(plan),
                plan=plan,
                limit=limit,
            )
        case "unsolvable" if has_options:
            return _("no winning plan obeys the options.")
        case "unsolvable":
            return _("can never be solved.")
    return _("no plan within the limit of {limit}; this solver looks no further.", limit=limit)


def show_plan(board: Board, plan: str, loop: int | None = None) -> None:
    """`loop` is the number of tilts after which the rest repeats."""
    show_frames(board, replay(board, plan).frames, loop)


def show_frames(board: Board, frames: Iterable[Frame], loop: int | None = None) -> None:
    drawings = []
    for number, frame in enumerate(frames):
        title = tilt_title(number, frame)
        if frame.blue is None:
            title = _("{tilt}, lost", tilt=title)
        drawings.append(_draw(board, frame, _("{tilt} (loop)", tilt=title) if number == loop else title))
    out.print(Columns(drawings, padding=(1, 3), equal=True))


def tilt_title(number: int, frame: Frame) -> str:
    return _(TITLES[frame.move], number=number)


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
