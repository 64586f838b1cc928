"""A package's submissions. Each wrong one is the accepted Python program with one edit."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

from formal.board import Board
from formal.problems import PROBLEMS, Problem
from solvers.builtin.bfs import shortest_plan
from solvers.testcases.package.files import validate_output

ACCEPTED = ("breadth_first.py", "front_first.cpp")
LIMITED = tuple(number for number, problem in PROBLEMS.items() if problem.limit)


def shipped_text(name: str) -> str:
    return files("solvers.testcases.package.files").joinpath(name).read_text(encoding="ascii")


def accepted_source(name: str, problem: Problem) -> str:
    return shipped_text(name).replace("PROBLEM = 13460", f"PROBLEM = {problem.number}")


@dataclass(frozen=True)
class Mistake:
    name: str
    description: str
    right: str
    wrong: str
    problems: tuple[int, ...] = tuple(PROBLEMS)

    def source(self, problem: Problem) -> str:
        edited = accepted_source(ACCEPTED[0], problem).replace(self.right, self.wrong)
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
    Mistake("limit_late", "it allows 11 tilts", ">= LIMIT", "> LIMIT", LIMITED),
    Mistake("limit_early", "it allows only 9 tilts", ">= LIMIT", ">= LIMIT - 1", LIMITED),
    Mistake("limit_kept", "it gives up after 10 tilts", ">= LIMIT", ">= 10", (15653,)),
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
    Mistake("plan_reversed", "it prints the plan backwards", "{plan}", "{plan[::-1]}", (15644,)),
]


def mistakes(problem: Problem) -> list[Mistake]:
    return [mistake for mistake in MISTAKES if problem.number in mistake.problems]
