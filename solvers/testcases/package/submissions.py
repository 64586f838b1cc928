"""A package's submissions. Each wrong one is the accepted Python program with one edit."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

from formal.board import Board
from formal.problems import LIMIT, Problem
from solvers.builtin.bfs import shortest_plan
from solvers.testcases.package.files import validate_output

ACCEPTED = ("breadth_first.py", "front_first.cpp")


def shipped_text(name: str, problem: Problem) -> str:
    """One of the package's programs, with the problem's own values for its constants."""
    text = files("solvers.testcases.package.files").joinpath(name).read_text(encoding="ascii")
    constants = {
        "PROBLEM": problem.number,
        "MOST_TILTS": problem.limit or LIMIT,
        "MOST_ROWS": problem.max_size[0],
        "MOST_COLUMNS": problem.max_size[1],
    }
    for constant, value in constants.items():
        text = re.sub(f"{constant} = [0-9]+", f"{constant} = {value}", text)
    return text


@dataclass(frozen=True)
class Mistake:
    name: str
    description: str
    right: str
    wrong: str
    applies_to: Callable[[Problem], object] = lambda problem: True

    def source(self, problem: Problem) -> str:
        edited = shipped_text(ACCEPTED[0], problem).replace(self.right, self.wrong)
        interpreter, rest = edited.split("\n", 1)
        return f"{interpreter}\n# Wrong on purpose: {self.description}.\n{rest}"

    def fails_on(self, problem: Problem) -> Callable[[Board], bool]:
        """A test of whether the judge would reject this submission's output for a board."""
        program: dict[str, Any] = {"__name__": self.name}
        exec(self.source(problem), program)

        def fails(board: Board) -> bool:
            answer, output = problem.output(shortest_plan(board)), program["output"](str(board))
            if problem.wants_plan:
                return validate_output.fault(str(board), answer, output) is not None
            return bool(output != answer)

        return fails


MISTAKES = [
    Mistake(
        "limit_late", "it allows one tilt too many", ">= LIMIT", "> LIMIT", lambda problem: problem.limit
    ),
    Mistake(
        "limit_early", "it allows one tilt too few", ">= LIMIT", ">= LIMIT - 1", lambda problem: problem.limit
    ),
    Mistake(
        "limit_kept", "its limit is 10 tilts", ">= LIMIT", ">= 10", lambda problem: problem.limit != LIMIT
    ),
    Mistake(
        "both_fall",
        "it takes both marbles' fall for a win",
        "new_blue == hole",
        "new_blue == hole != new_red",
    ),
    Mistake(
        "blue_ends_tilts",
        "it tries no further tilt from a state once blue falls in one",
        "hole:\n                continue",
        "hole:\n                break",
    ),
    Mistake("wrong_steps_back", "the marble in front steps back", "red * step < blue", "red * step > blue"),
    Mistake(
        "red_must_move",
        "it skips a tilt that moves only blue",
        "if (new_red, new_blue) not in seen",
        "if new_red != red and (new_red, new_blue) not in seen",
    ),
    Mistake("depth_first", "it takes the newest state first, so misses short plans", "popleft()", "pop()"),
    Mistake(
        "plan_reversed",
        "it prints the plan backwards",
        "{plan}",
        "{plan[::-1]}",
        lambda problem: problem.wants_plan,
    ),
]
