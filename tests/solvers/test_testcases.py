from itertools import islice
from random import Random

import pytest

from formal.board import Board
from formal.errors import InputError, Undecided
from formal.problems import problem
from solvers.builtin.bfs import shortest_plan
from solvers.testcases.adding import add_tests
from solvers.testcases.board_list import BoardList
from solvers.testcases.cost import MOST_WALKS, walks
from solvers.testcases.faults.slips import Slip
from solvers.testcases.generate import generate
from solvers.testcases.shrink import Allowance, complexity, neighbours, shrink
from solvers.testcases.suite import default_run, designed, most_telling
from tests.kit import NEVER, ONE, of_depth, simulate, some_boards
from tools.breeder.breed import breed
from tools.breeder.extend import EARLY, extended
from tools.breeder.features import features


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
    with pytest.raises(Undecided, match="found no"):
        next(generate(6, 6, 40, Random(0), seconds=0.1))


@pytest.mark.parametrize("number", [13460, 15653])
def test_a_default_run_has_every_designed_board_and_none_twice(number):
    posed = problem(number)
    boards, other_seed = (list(BoardList.default(posed, seed=seed)) for seed in (0, 1))
    assert boards == other_seed and len(set(boards)) == len(boards)
    assert set(boards) >= set(most_telling(posed)) and all(board.fits_judge for board in boards)


def test_a_default_run_spares_a_program_that_tries_every_sequence():
    costs = [walks(board) / MOST_WALKS for board in default_run(problem())]
    opening = next(place for place in range(1, len(costs)) if costs[place] < costs[place - 1])
    assert costs[opening:] == sorted(costs[opening:]) and opening <= 40
    assert sum(costs[:opening]) < 15 and sum(costs) < 300


def test_walks_counts_the_calls_of_such_a_program():
    def calls(board, state, tilts):
        onward = (simulate(board.layout, board.width, state, move) for move in "LRUD" * (tilts < 9))
        return 1 + sum(calls(board, after, tilts + 1) for after in onward if after not in ("won", "lost"))

    for board in default_run(problem())[:15:2]:
        assert walks(board) == calls(board, (board.red, board.blue), 0)


def test_a_longer_run_depends_on_the_seed_and_reaches_every_orientation():
    first, second = (list(BoardList.default(problem(), count=700, seed=seed)) for seed in (0, 1))
    assert first != second and first[:600] == second[:600] == default_run(problem())[:600]
    count = len(designed(problem())) * 3 // 2 + 20
    boards = set(BoardList.default(problem(), count=count))
    assert len(boards) == count and boards > set(designed(problem()))


def test_a_fact_at_a_glance_is_paired_with_every_other():
    found = features(Board(["#####", "#..R#", "#BO.#", "#...#", "#####"]))  # red needs blue as a stop
    assert ("two facts", ("board", True), ("inner walls", 0), ("red alone needs more", None)) in found


def test_every_neighbour_is_simpler():
    assert all(
        complexity(other) < complexity(board) for board in some_boards(30) for other in neighbours(board)
    )


def test_shrinking_reaches_the_least_size_of_a_depth():
    def first_failure(boards):
        return next((board for board in boards if depth(board) == 11), None)

    smallest = shrink(of_depth(11, size=(10, 10)), first_failure, Random(0), Allowance(320, 64 * MOST_WALKS))
    assert (smallest.cells, depth(smallest)) == (35, 11)


def test_a_feature_counts_only_if_every_shortest_plan_has_it():
    def turns(rows):
        return {feature[1] for feature in features(Board(rows.split("/"))) if feature[0] == "turns"}

    assert turns("#####/#R.##/##O##/###B#/#####") == {"R", "DR"}
    assert turns("#####/#R.##/#.O##/###B#/#####") == set()


def test_breeding_only_adds_features(monkeypatch):
    founders = [of_depth(moves) for moves in (0, 5, 10)] + some_boards(20)
    monkeypatch.setattr("tools.breeder.breed.founders", lambda _: founders)
    before, after = ({each for board in breed(0, rounds) for each in features(board)} for rounds in (0, 100))
    assert before < after


def test_extending_adds_a_board_only_for_what_is_missed(monkeypatch):
    slip, easy = Slip("limit-nine"), [board for board in some_boards(2 * EARLY) if depth(board) != 10]
    monkeypatch.setattr("tools.breeder.extend.slips_under", lambda _: [slip, Slip("zero-for-none")])
    boards = extended(easy)
    assert boards[:EARLY] + boards[EARLY + 1 :] == easy and depth(boards[EARLY]) == 10
    assert extended([boards[EARLY], *easy]) == [boards[EARLY], *easy]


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
