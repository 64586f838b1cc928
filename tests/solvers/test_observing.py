"""The first wrong state, and the roles of the variables. Each test puts one mistake into a right program."""

import re
from contextlib import closing, contextmanager

import pytest

from formal.board import Board
from formal.problems import problem
from formal.rules import play
from solvers.explaining.engine import Engine
from solvers.explaining.observe.cases import ROOMS
from solvers.explaining.observe.physics import is_in_play, shortest_paths, start_of, successors
from solvers.explaining.observe.roles import Role
from solvers.judging.runner import running
from solvers.judging.session import Session
from tests import traced_programs as programs
from tests.kit import simulate

QUEUE = programs.TUPLES_IN_A_QUEUE
BOTH_FALL = "#####/#ORB#/#####"
RED_ALONE = "key = ry, rx, by, bx", "key = ry, rx", "#####/##.##/#RBO#/#####"
CORNER = "#####/#BO##/#..R#/#####"


@pytest.fixture
def opened(file):
    @contextmanager
    def open_engine(text, rows, name="solution.py", number=13460):
        with running(file(text, name), 2) as runner:
            session = Session(runner, problem(number), 30)
            (failure,) = session.trials([Board(rows.split("/"))])
            assert failure.verdict == "wrong-answer"
            with closing(Engine(session, runner, failure, None)) as engine:
                yield engine

    return open_engine


@pytest.fixture
def located(opened):
    """The mistake of a program with one change, and the number of the changed line."""

    def locate(text, right, wrong, rows, name="solution.py", number=13460):
        assert text.count(right) == 1
        with opened(text.replace(right, wrong), rows, name, number) as engine:
            mistake = engine.locate(will_mend=False)
        if mistake.divergence:
            assert_is_true(mistake.divergence)
        return mistake, text[: text.index(right)].count("\n") + 1

    return locate


def assert_is_true(divergence):
    """By a simulation that shares nothing with the engine."""
    board = divergence.board
    after = simulate(board.layout, board.width, play(board, divergence.path)[-1], divergence.move)
    if divergence.blue is None or divergence.red is None:
        shown = "lost" if divergence.blue is None else "won"
    else:
        shown = tuple(row * board.width + col for row, col in (divergence.red, divergence.blue))
    assert (shown == after) == (divergence.kind == "dropped" or shown == "lost")


def tilt_of(mistake):
    found = mistake.divergence
    return found.kind, found.path, found.move, found.red, found.blue


def numbers_of(mistake):
    return [line.number for line in mistake.lines]


def test_the_wrong_marble_steps_back(located):
    found, line = located(QUEUE, "red_far > blue_far", "red_far < blue_far", "######/#R.B.#/####O#/######")
    assert tilt_of(found) == ("invented", "", "R", (1, 4), (1, 3)) and line in numbers_of(found)
    assert "`red_far < blue_far` was false, with red_far = 3, blue_far = 1" in found.cause[0]


def test_a_state_is_taken_for_another(located):
    found, line = located(QUEUE, *RED_ALONE)
    dropped = found.divergence
    assert dropped.kind == "dropped" and {line, line + 1} <= set(numbers_of(found))
    assert divmod(dropped.rival[0], 5) == dropped.red and divmod(dropped.rival[1], 5) != dropped.blue


def test_a_break_leaves_a_tilt_untried(located):
    found, line = located(QUEUE, "continue  # lost", "break", "#####/#BO##/#.R.#/#####")
    assert tilt_of(found)[:4] == ("dropped", "", "U", None) and line in numbers_of(found)


def test_a_win_is_never_seen(located):
    found, line = located(QUEUE, 'rows[ry][rx] == "O"', 'rows[ry][rx] == "0"', "#####/#ROB#/#####")
    assert tilt_of(found) == ("dropped", "", "R", None, (1, 3)) and line in numbers_of(found)


@pytest.mark.parametrize("number", [13460, 13459])
def test_a_false_win_on_the_first_tilt(located, number):
    wrong = 'rows[by][bx] == "O" != rows[ry][rx]'
    found, line = located(QUEUE, 'rows[by][bx] == "O"', wrong, BOTH_FALL, number=number)
    assert tilt_of(found) == ("invented", "", "L", None, None) and line in numbers_of(found)


@pytest.mark.parametrize(
    ("right", "wrong", "rows"),
    [
        ("turn > 10", "turn > 11", "#####/##O##/##BR#/###.#/#...#/##.##/#####"),
        ("turn > 10", "turn > 9", "######/#O#.##/#B#..#/#R..##/######"),
        ("return turn", "return turn + 1", CORNER),
        ("return turn", "return turn - 1", CORNER),
        ("return -1", "return 0", BOTH_FALL),
        ("print(solve())", "solve(); print(-1)", CORNER),
    ],
)
def test_faults_of_the_limit_or_of_printing_blame_no_tilt(located, right, wrong, rows):
    assert located(QUEUE, right, wrong, rows)[0].divergence is None


def test_a_copy_that_answers_otherwise_is_not_believed(located):
    text = QUEUE.replace(
        "print(solve())", "print(solve() + len([name for name in dir() if 'proof' in name]))"
    )
    assert located(text, *RED_ALONE)[0].divergence is None


def test_a_global_grid_of_numbers_is_scanned_in_the_wrong_order(located):
    right = "range(m - 1, -1, -1) if dx == 1 else range(m)"
    found, _ = located(programs.GRID_OF_NUMBERS, right, "range(m)", "######/#RB..#/###O##/######")
    assert tilt_of(found) == ("invented", "", "R", (1, 1), (1, 4))


def test_a_false_win_in_a_replay_of_every_sequence_is_traced_to_its_test(located, tool):
    tool("gcc")
    text = programs.EVERY_SEQUENCE
    found, _ = located(text, " && map[ny][nx] != 'O'", "", BOTH_FALL, "replay.c")
    assert "best = turn + 1" in text.splitlines()[numbers_of(found)[0] - 1]


def test_one_of_four_copied_blocks_with_a_queue_in_an_array(located, tool):
    tool("g++")
    right, wrong = "if (now.red < now.blue) rD", "if (now.red > now.blue) rD"
    found, line = located(programs.COPIED_BLOCKS, right, wrong, "####/#R##/#B##/#.O#/####", "blocks.cpp")
    assert tilt_of(found) == ("invented", "", "D", (3, 1), (2, 1)) and numbers_of(found)[0] == line


def test_a_state_is_refused_when_it_comes_sooner(located, tool):
    tool("javac")
    found, line = located(
        programs.OBJECTS_AND_RECURSION, ">= 11 - turn", "> 0", "#####/#O.B#/#.R.#/#####", "Main.java"
    )
    assert found.divergence.kind == "dropped" and line in numbers_of(found)


def test_packed_keys_in_levels_skip_a_tilt_that_moves_blue_alone(located, tool):
    tool("node")
    right = 'cells[blue] === "O"'
    found, line = located(programs.PACKED_LEVELS, right, f"{right} || red === key >> 7", CORNER, "levels.js")
    assert tilt_of(found)[:3] == ("dropped", "", "D") and numbers_of(found)[0] == line
    assert re.fullmatch(r"\d+ is the cell at row 2, column 3, counting from 0.", found.cause[1])


def test_the_search_is_the_programs_own_and_repeats(located):
    first, second = (
        located(QUEUE, "if key not in known", "if turn < 2", CORNER)[0].divergence for _ in range(2)
    )
    assert first == second
    states = [visit.state for visit in first.search]
    assert (states[0], first.search[0].parent) == (start_of(first.board), None)
    assert all(visit.parent in states[:place] for place, visit in enumerate(first.search) if place)


def test_roles_are_learnt_from_values_and_not_from_names(opened):
    with opened(QUEUE.replace(*RED_ALONE[:2]), RED_ALONE[2]) as engine:
        engine.locate(will_mend=False)
    places = [Role(owner, axis) for owner in ("red", "blue") for axis in ("row", "column")]
    assert [engine.subject.roles.names[name] for name in "abcd"] == places
    assert engine.subject.roles.names["m"] == Role("board", "column")


def test_a_program_without_states_has_no_anchor(opened):
    with opened("rows = open(0).read().split()\nfor row in rows:\n    pass\nprint(-1)\n", CORNER) as engine:
        assert engine.locate(will_mend=False).divergence is None and engine.subject.roles.anchor is None


def test_the_rooms_are_as_described():
    for board in ROOMS:
        assert len({start_of(board), *successors(board, start_of(board)).values()}) == 5
        assert all(is_in_play(board, state) for state in shortest_paths(board))
