"""The statement's samples. Each shows one rule, and under the judge's rules has only one right output."""

from formal.board import Board
from formal.problems import JUDGE_SIZE, LIMIT, Problem
from solvers.testcases.variants import deepest_boards
from solvers.testcases.variants.reshape import empty_board, fewest_tilts, played_down_to

SAMPLES = {
    "rolling": Board(["######", "#R..##", "##..B#", "#O..##", "######"]),
    "falling": Board(["#######", "#R.O..#", "#######", "#B....#", "#######"]),
    "blocking": Board(["######", "#B..R#", "##.###", "##O###", "######"]),
    "blue-falls": Board(["#######", "#.RB.O#", "###.###", "#######"]),
    "both-fall": Board(["#######", "#.O.RB#", "#######"]),
}
TEN_TILTS = Board(["#######", "#.R.#.#", "#.#...#", "#.B#.##", "##..O.#", "#######"])
ELEVEN_TILTS = Board(["#######", "#....R#", "#.O.#B#", "#.##.##", "#....##", "#######"])


def samples(problem: Problem) -> dict[str, Board]:
    """By the rule that each shows. One that is too large for the rules, or wins too late, is left out."""
    shown = {
        rule: board
        for rule, board in SAMPLES.items()
        if problem.fits(board) and problem.allows(fewest_tilts(board))
    }
    shown |= _about_the_limit(problem)
    if problem.max_size != JUDGE_SIZE:
        shown["largest"] = empty_board(problem.max_size)
    return shown


def _about_the_limit(problem: Problem) -> dict[str, Board]:
    limit = problem.limit or LIMIT
    if limit == LIMIT and problem.fits(TEN_TILTS):
        last, late = TEN_TILTS, ELEVEN_TILTS
    else:
        last, late = (_needing(tilts, problem) for tilts in (limit, limit + 1))
    if fewest_tilts(late) <= limit:
        return {"at-limit" if fewest_tilts(last) == problem.limit else "win": last}
    return {"at-limit": last, "past-limit": late} if problem.limit else {"no-limit": late}


def _needing(tilts: int, problem: Problem) -> Board:
    """Or the deepest board that was found. It is a small one, with as few right outputs as can be had."""
    boards = [played_down_to(board, tilts) for board in deepest_boards(problem)]
    if not problem.wants_plan:
        return boards[0]
    from formal.analysis import count_shortest_plans, labelled_graph

    small = [board for board in boards if board.fits_judge]
    return min(small or boards, key=lambda board: count_shortest_plans(labelled_graph(board)))
