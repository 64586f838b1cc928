from itertools import islice
from random import Random
from statistics import median

import pytest

from formal.board import Board
from formal.errors import InputError, Undecided
from formal.problems import problem
from solvers.builtin.bfs import shortest_plan
from solvers.testcases.board_list import BoardList
from solvers.testcases.cost import MOST_WALKS, walks
from solvers.testcases.generate import generate
from solvers.testcases.hard import hard_boards, hardness
from solvers.testcases.pairs import add_tests
from solvers.testcases.shrink import Allowance, complexity, neighbours, shrink
from solvers.testcases.stored import load
from solvers.testcases.suite import default_run, designed, most_telling
from tests.kit import NEVER, ONE, of_depth, simulate, some_boards


def depth(board):
    return len(shortest_plan(board) or "")


@pytest.mark.parametrize(
    ("size", "moves"), [((5, 5), 7), ((7, 5), 11), ((10, 10), 60), ((14, 20), 9), ((4, 6), 0)]
)
def test_generate_is_exact_distinct_and_seeded(size, moves):
    boards, again = (list(islice(generate(*size, moves, Random(4)), 3)) for _ in range(2))
    assert boards == again and len(set(boards)) == 3
    assert {(board.height, board.width, depth(board)) for board in boards} == {(*size, moves)}


def test_proved_impossible_is_not_the_same_as_not_found():
    with pytest.raises(InputError, match="every layout"):
        next(generate(5, 5, 8, Random(0)))
    with pytest.raises(Undecided, match="found no new board for --size 6x6 --moves 40"):
        next(generate(6, 6, 40, Random(0), seconds=0.1))


@pytest.mark.parametrize("number", [13460, 15653])
def test_a_default_run_has_every_hard_board_and_none_twice(number):
    posed = problem(number)
    boards, other_seed = (list(BoardList.default(posed, seed=seed)) for seed in (0, 1))
    assert boards == other_seed and len(set(boards)) == len(boards)
    assert set(boards) >= {*load("hard"), *most_telling(posed)[:100]} and all(
        board.fits_judge for board in boards
    )


def test_a_default_run_spares_a_program_that_tries_every_sequence():
    costs = [walks(board) / MOST_WALKS for board in default_run(problem())]
    assert costs.pop(100) == 1  # on which no marble falls, a case that such programs often forget
    opening = next(place for place in range(1, len(costs)) if costs[place] < costs[place - 1])
    assert costs[opening:] == sorted(costs[opening:]) and opening <= 40
    assert sum(costs[:opening]) < 15 and sum(costs) < 430


def test_walks_counts_the_calls_of_such_a_program():
    def calls(board, state, tilts):
        onward = (simulate(board.layout, board.width, state, move) for move in "LRUD" * (tilts < 9))
        return 1 + sum(calls(board, after, tilts + 1) for after in onward if after not in ("won", "lost"))

    for board in default_run(problem())[:15:2]:
        assert walks(board) == calls(board, (board.red, board.blue), 0)


@pytest.mark.parametrize("number", [13460, 15653])
def test_a_longer_run_goes_on_with_new_hard_boards_from_the_seed(number):
    posed = problem(number)
    fixed = len({*default_run(posed), *most_telling(posed)})
    first, second = (list(BoardList.default(posed, count=fixed + 120, seed=seed)) for seed in (0, 1))
    assert first[:fixed] == second[:fixed] and first[fixed:] != second[fixed:]
    assert len(set(first)) == len(first) and set(first) > set(most_telling(posed))
    new = set(first[fixed:]).difference(designed(posed))
    assert sum(hardness(board, posed.limit).risks > 500 for board in new) >= 10
    assert len(new) < 80  # the others are stored boards in another orientation


@pytest.mark.parametrize(("limit", "size"), [(10, (10, 10)), (6, (7, 9)), (14, (12, 12))])
def test_hard_boards_are_seeded_need_the_whole_limit_and_beat_chance(limit, size):
    boards, again = (list(islice(hard_boards(Random(1), limit, *size), 2)) for _ in range(2))
    assert boards == again
    assert {(board.height, board.width, depth(board)) for board in boards} == {(*size, limit)}
    by_chance = [hardness(board, limit).risks for board in islice(generate(*size, limit, Random(1)), 5)]
    assert min(hardness(board, limit).risks for board in boards) > 2 * median(by_chance)


def test_a_state_is_at_risk_only_if_every_shortest_plan_passes_it():
    one_way, two_ways = "#####/#R.##/##O##/###B#/#####", "#####/#R.##/#.O##/###B#/#####"
    assert [hardness(Board(rows.split("/")), 10).risks for rows in (one_way, two_ways)] == [1, 0]
    assert hardness(Board(one_way.split("/")), 1).tilts == 0


def test_every_neighbour_is_simpler():
    assert all(
        complexity(other) < complexity(board) for board in some_boards(30) for other in neighbours(board)
    )


def test_shrinking_reaches_the_least_size_of_a_depth():
    def first_failure(boards):
        return next((board for board in boards if depth(board) == 11), None)

    smallest = shrink(of_depth(11, size=(10, 10)), first_failure, Random(0), Allowance(320, 64 * MOST_WALKS))
    assert (smallest.cells, depth(smallest)) == (35, 11)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (["boards.txt"], "1.in"),
        (["1.in", "1.out", "2.out"], "3.in"),
        (["009.in", "009.out"], "010.in"),
        (["big.in"], "1.in"),
        (["data/sample/1.in", "data/secret/02.in", "data/secret/02.ans"], "data/secret/03.in"),
    ],
)
def test_added_tests_follow_the_old_names(file, tmp_path, old, new):
    for name in old:
        file(ONE, name)
    assert add_tests([NEVER], problem(), tmp_path) == [tmp_path / new]
    assert (tmp_path / new).read_text() == str(NEVER)
    assert all((tmp_path / name).read_text() == str(ONE) for name in old)
