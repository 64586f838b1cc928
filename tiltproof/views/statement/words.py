"""The statement in the user's language, for every format. Its only markup is `code` between backticks."""

from dataclasses import dataclass

from formal.board import Board
from formal.problems import Problem
from solvers.builtin.bfs import shortest_plan
from solvers.testcases.samples import samples
from tiltproof.locale import _, language, ngettext


@dataclass(frozen=True)
class Sample:
    heading: str
    board: Board
    output: str
    rule: str
    note: str
    pictured: str  # the tilts that show the rule


@dataclass(frozen=True)
class Statement:
    """Each list holds paragraphs."""

    title: str
    story: list[str]
    rules: list[str]
    task: str
    input: list[str]
    output: list[str]
    samples: list[Sample]
    credit: str | None


def statement(problem: Problem) -> Statement:
    story = [
        _(
            "A flat box, the board, is divided into square cells. Some cells are walls, among them all those "
            "on the border, and one has a hole in it. A red marble and a blue marble lie on two other cells."
        ),
        _(
            "You want to get the red marble out through the hole. You cannot touch the marbles, but you can "
            "tilt the board: left, right, up (towards the first row) or down."
        ),
    ]
    rules = [
        _("In a tilt both marbles roll that way at once, and the tilt lasts until neither can go further."),
        _("A marble stops at a wall, or at the other marble once that has stopped. They never share a cell."),
        _("A marble that reaches the hole falls through it, and is no longer in the other's way."),
        _("You win when the red marble falls and the blue one stays on the board."),
        _("If the blue marble falls you lose, even if the red one fell earlier in the same tilt."),
    ]
    lines = [
        _sizes(*problem.max_size),
        _(
            "Then come `N` lines of `M` characters, from the top row down: `#` is a wall, `.` an empty cell, "
            "`R` the red marble, `B` the blue marble and `O` the hole (a capital letter, not a zero)."
        ),
        _("There is exactly one each of `R`, `B` and `O`, and the border is all walls."),
    ]
    credit = None if language() == "en" else _("This translation is model-written.")
    return Statement(
        title(problem), story, rules, _task(problem), lines, _output(problem), _samples(problem), credit
    )


def title(problem: Problem) -> str:
    return {
        13460: _("Tilting Marbles"),
        13459: _("Tilting Marbles: Yes or No"),
        15644: _("Tilting Marbles: The Plan"),
        15653: _("Tilting Marbles: No Limit"),
    }[problem.number]


def _task(problem: Problem) -> str:
    if problem.limit is None:
        return _("How few tilts do you need to win? You may tilt as often as you like.")
    if problem.yes_or_no:
        return ngettext(
            "Can you win in {count} tilt?", "Can you win in at most {count} tilts?", problem.limit
        )
    return ngettext(
        "How few tilts do you need to win? You may tilt only once.",
        "How few tilts do you need to win? You may tilt at most {count} times.",
        problem.limit,
    )


def _sizes(height: int, width: int) -> str:
    if height == width:
        return _(
            "The first line holds the number of rows `N` and the number of columns `M`, "
            "each from 3 to {most}.",
            most=height,
        )
    return _(
        "The first line holds the number of rows `N`, from 3 to {height}, and the number of columns `M`, "
        "from 3 to {width}.",
        height=height,
        width=width,
    )


def _output(problem: Problem) -> list[str]:
    if (limit := problem.limit) is None:
        return [_("Print the fewest tilts that win, or `-1` if you cannot win.")]
    if problem.yes_or_no:
        return [
            ngettext(
                "Print `1` if you can win in {count} tilt, and `0` if you cannot.",
                "Print `1` if you can win in at most {count} tilts, and `0` if you cannot.",
                limit,
            )
        ]
    number = ngettext(
        "Print the fewest tilts that win, or `-1` if you cannot win in {count} tilt.",
        "Print the fewest tilts that win, or `-1` if you cannot win in {count} tilts.",
        limit,
    )
    plan = _(
        "Unless you print `-1`, print those tilts in order on a second line, with no spaces: `L` for left, "
        "`R` for right, `U` for up and `D` for down. If several are equally short, any of them is accepted."
    )
    return [number, plan] if problem.wants_plan else [number]


def _samples(problem: Problem) -> list[Sample]:
    shown = []
    for number, (rule, board) in enumerate(samples(problem).items(), 1):
        plan, heading = shortest_plan(board), _("Sample {number}", number=number)
        shown.append(Sample(heading, board, problem.output(plan), *_lesson(rule, board, plan or "")))
    return shown


def _lesson(rule: str, board: Board, plan: str) -> tuple[str, str, str]:
    """The rule in words, a note, and the tilts to picture."""
    shortest = ngettext(
        "The shortest win takes {count} tilt: `{plan}`, where `L` is left, `R` right, `U` up and `D` down.",
        "The shortest win takes {count} tilts: `{plan}`, where `L` is left, `R` right, `U` up and `D` down.",
        len(plan),
        plan=plan,
    )
    return {
        "rolling": (
            _("Marbles roll as far as they can"),
            _("Tilting right, down and left wins. No marble can be stopped halfway."),
            "RDL",
        ),
        "falling": (
            _("No marble rolls over the hole"),
            _("On a tilt to the right, the red marble falls before it reaches the wall."),
            "R",
        ),
        "blocking": (
            _("One marble stops the other"),
            _("The red marble can stop in line with the hole only by resting against the blue one."),
            "LD",
        ),
        "blue-falls": (
            _("The blue marble must not fall"),
            _("Tilting right at once would drop the blue marble. Tilt down first, to put it out of the way."),
            "DR",
        ),
        "both-fall": (
            _("If both marbles fall, you lose"),
            _("The red marble falls first, but the blue one follows in the same tilt. Nothing wins."),
            "L",
        ),
        "win": (_("A board that can be won"), shortest, ""),
        "at-limit": (_("The last tilt allowed still counts"), shortest, ""),
        "past-limit": (_("One more tilt is too late"), shortest, ""),
        "no-limit": (_("There is no limit on tilts"), shortest, ""),
        "largest": (
            _("The largest size"),
            _("A board can have {height} rows and {width} columns.", height=board.height, width=board.width),
            "",
        ),
    }[rule]
