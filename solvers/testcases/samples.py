"""The statement's samples. Each shows one rule, and has at most one shortest plan."""

from formal.board import Board
from formal.problems import Problem

SAMPLES = {
    "rolling": Board(["######", "#R..##", "##..B#", "#O..##", "######"]),
    "falling": Board(["#######", "#R.O..#", "#######", "#B....#", "#######"]),
    "blocking": Board(["######", "#B..R#", "##.###", "##O###", "######"]),
    "blue-falls": Board(["#######", "#.RB.O#", "###.###", "#######"]),
    "both-fall": Board(["#######", "#.O.RB#", "#######"]),
    "ten-tilts": Board(["#######", "#.R.#.#", "#.#...#", "#.B#.##", "##..O.#", "#######"]),
    "eleven-tilts": Board(["#######", "#....R#", "#.O.#B#", "#.##.##", "#....##", "#######"]),
}


def samples(problem: Problem) -> dict[str, Board]:
    """By the rule that each shows. Without a move limit, there is nothing to show about ten tilts."""
    return {rule: board for rule, board in SAMPLES.items() if problem.limit or rule != "ten-tilts"}
