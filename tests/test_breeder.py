from random import Random

import pytest

from formal.board import Board
from formal.problems import problem
from solvers.builtin.bfs import shortest_plan
from solvers.testcases.faults.capacity import Hash, Room
from solvers.testcases.faults.slips import Slip
from solvers.testcases.hard import hardness
from solvers.testcases.stored import load
from solvers.testcases.suite import DESIGNED_FIRST, default_run
from tests.kit import of_depth, some_boards
from tools.breeder.cover import best_first
from tools.breeder.default import without_needless
from tools.breeder.designed import extended
from tools.breeder.family import CompiledBoards, Solver, halves, unbounded
from tools.breeder.features import features
from tools.breeder.fuzzing import fuzz
from tools.breeder.hard import Breeder
from tools.breeder.searches import Flaw, Measure


def depth(board):
    return len(shortest_plan(board) or "")


def test_a_fact_at_a_glance_is_paired_with_every_other():
    found = features(Board(["#####", "#..R#", "#BO.#", "#...#", "#####"]))  # red needs blue as a stop
    assert ("two facts", ("board", True), ("inner walls", 0), ("red alone needs more", None)) in found


def test_a_feature_counts_only_if_every_shortest_plan_has_it():
    def turns(rows):
        return {feature[1] for feature in features(Board(rows.split("/"))) if feature[0] == "turns"}

    assert turns("#####/#R.##/##O##/###B#/#####") == {"R", "DR"}
    assert turns("#####/#R.##/#.O##/###B#/#####") == set()


def test_fuzzing_only_adds_features(monkeypatch):
    founders = [of_depth(moves) for moves in (0, 5, 10)] + some_boards(20)
    monkeypatch.setattr("tools.breeder.fuzzing.founders", lambda _: founders)
    before, after = ({found for board in fuzz(0, rounds) for found in features(board)} for rounds in (0, 100))
    assert before < after


def test_extending_adds_a_board_only_for_what_is_missed(monkeypatch):
    easy = [board for board in some_boards(2 * DESIGNED_FIRST) if depth(board) != 10]
    slips = [Slip("limit-nine"), Slip("zero-for-none")]
    monkeypatch.setattr("tools.breeder.designed.slips_under", lambda _: slips)
    boards, place = extended(easy), DESIGNED_FIRST - 1
    assert boards[:place] + boards[place + 1 :] == easy and depth(boards[place]) == 10
    assert extended(boards) == boards


def test_a_cover_takes_what_adds_most_and_leaves_what_adds_nothing():
    first, second, third = some_boards(3)
    pool = {first: "ab", second: "abc", third: "d"}
    assert list(best_first(pool, dict.fromkeys("abcd", 1), 0)) == [second, third]


def test_a_costly_board_is_dropped_only_if_others_have_all_its_features():
    wide, other = load("hard")[:2]
    assert without_needless([wide], [other]) == [wide]
    walled_in = ["#######/#R#B#O#/#######", "#######/#B#R#O#/#######"]
    one, alike = (Board(rows.split("/")) for rows in walled_in)
    assert without_needless([one, alike], []) == [one]


def test_the_halves_share_no_design():
    to_breed, to_measure = ({solver._replace(order=()) for solver in half} for half in halves())
    assert to_breed.isdisjoint(to_measure) and abs(len(to_breed) - len(to_measure)) <= 1


@pytest.mark.slow
def test_with_room_enough_every_search_of_the_family_is_right():
    solvers = [*unbounded(halves().to_breed), Solver("right", Flaw.KEY), Solver("right", Flaw.BEST_FIRST, 0)]
    boards = CompiledBoards(default_run(problem())[::20])
    assert list(boards.answers) == [problem().answer(depth(board) or None) for board in boards.boards]
    assert list(boards.survivors(solvers)) == solvers


@pytest.mark.parametrize(
    ("solver", "slip"),
    [
        (Solver("queues", Flaw.DROPS_NEWEST, 128), Slip("full-ring-queue", Room(128, "LRUD"))),
        (Solver("caps", Flaw.CAPS_POPS, 500), Slip("capped-search", Room(500, "LRUD"))),
        (Solver("beams", Flaw.BEAM, 64, Measure.RED_TO_HOLE), Slip("beam-search", 64)),
        (Solver("hashes", Flaw.KEY, key="cells 131 mod 1009"), Slip("visited-hash-only", Hash(131, 1009))),
    ],
)
@pytest.mark.slow
def test_a_compiled_search_fails_where_the_catalogues_does(solver, slip):
    boards = [board for board in load("hard")[:30] if board.cells == 100 and depth(board) == 10]
    wrong = [board for board in boards if slip.printed(board, problem()) != 10]
    assert CompiledBoards(boards).failed_by(solver) == wrong != []


@pytest.mark.slow
def test_a_default_run_catches_what_breeding_never_saw():
    """Of sizes that some board is known to overrun, and of hashes with many collisions."""
    small = [
        solver
        for solver in halves().to_measure
        if (solver.kind == "queues" and solver.size <= 128)
        or (solver.kind == "caps" and solver.size <= 512)
        or solver.key.endswith(("mod 1009", "mod 4096"))
    ]
    assert list(CompiledBoards(default_run(problem())[::-1]).survivors(Random(0).sample(small, 300))) == []


@pytest.mark.slow
def test_annealing_is_seeded_and_makes_boards_harder():
    short, long, again = (Breeder(0, effort=effort).colliding(1, 9, 10)[0] for effort in (0.02, 0.5, 0.5))
    assert long == again and (long.height, long.width, depth(long)) == (9, 10, 10)
    assert hardness(long, 10).risks > hardness(short, 10).risks
