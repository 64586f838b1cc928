"""The first wrong state: each test puts one mistake into a right program, and traces it on one board."""

from contextlib import contextmanager
from dataclasses import replace

import pytest

from formal.board import Board
from formal.problems import problem
from formal.rules import play
from solvers.judging.runner import running
from solvers.judging.session import Session
from solvers.tracing.boards import LOSSES, ROOMS, TEN_TILTS, WINS
from solvers.tracing.physics import is_in_play, shortest_paths, start_of, successors, tilts_to_win
from solvers.tracing.trace import find_divergence, has_only_true_states, is_recognised
from tests import traced_programs as programs
from tests.kit import simulate

QUEUE = programs.TUPLES_IN_A_QUEUE
BOTH_FALL = "#####/#ORB#/#####"
RED_ALONE = "key = ry, rx, by, bx", "key = ry, rx", "#####/##.##/#RBO#/#####"
CORNER = "#####/#BO##/#..R#/#####"


@pytest.fixture
def opened(file):
    @contextmanager
    def open_program(text, name="solution.py", number=13460):
        with running(file(text, name), 1) as runner:
            yield Session(runner, problem(number), 30), runner

    return open_program


@pytest.fixture
def traced(opened):
    """The divergence of a program with one change, and the number of the changed line."""

    def trace(text, right, wrong, rows, name="solution.py", number=13460):
        assert text.count(right) == 1
        with opened(text.replace(right, wrong), name, number) as (session, runner):
            (failure,) = session.trials([Board(rows.split("/"))])
            assert failure.verdict == "wrong-answer"
            divergence = find_divergence(session, runner, failure)
        if divergence:
            assert_is_true(divergence)
        return divergence, text[: text.index(right)].count("\n") + 1

    return trace


def assert_is_true(divergence):
    """By a simulation that shares nothing with tracing."""
    board = divergence.board
    after = simulate(board.layout, board.width, play(board, divergence.path)[-1], divergence.move)
    if divergence.blue is None or divergence.red is None:
        shown = "lost" if divergence.blue is None else "won"
    else:
        shown = tuple(row * board.width + col for row, col in (divergence.red, divergence.blue))
    assert (shown == after) == (divergence.kind == "dropped" or shown == "lost")
    assert f"line {divergence.line}" in str(divergence.cause).lower()


def test_the_wrong_marble_steps_back(traced):
    found, line = traced(QUEUE, "red_far > blue_far", "red_far < blue_far", "######/#R.B.#/####O#/######")
    assert (found.kind, found.path, found.move, found.red, found.blue) == (
        "invented",
        "",
        "R",
        (1, 4),
        (1, 3),
    )
    assert (found.line, found.fault) == (line, "wrong-marble-back")
    assert "`red_far < blue_far` was false, with red_far = 3, blue_far = 1" in str(found.cause)


def test_a_state_is_taken_for_another(traced):
    found, line = traced(QUEUE, *RED_ALONE)
    assert (found.kind, found.line, found.other_lines[0]) == ("dropped", line + 1, line)
    assert divmod(found.rival[0], 5) == found.red
    assert divmod(found.rival[1], 5) != found.blue


def test_a_break_leaves_a_tilt_untried(traced):
    found, line = traced(QUEUE, "continue  # lost", "break", "#####/#BO##/#.R.#/#####")
    assert (found.kind, found.path, found.move, found.red, found.line) == ("dropped", "", "U", None, line)


def test_a_win_is_never_seen(traced):
    found, line = traced(QUEUE, 'rows[ry][rx] == "O"', 'rows[ry][rx] == "0"', "#####/#ROB#/#####")
    assert (found.kind, found.move, found.red, found.blue, found.line) == ("dropped", "R", None, (1, 3), line)


@pytest.mark.parametrize("number", [13460, 13459])
def test_a_false_win_on_the_first_tilt(traced, number):
    wrong = 'rows[by][bx] == "O" != rows[ry][rx]'
    found, line = traced(QUEUE, 'rows[by][bx] == "O"', wrong, BOTH_FALL, number=number)
    assert (found.kind, found.path, found.move, found.red, found.blue) == ("invented", "", "L", None, None)
    assert line in (found.line, *found.other_lines)


@pytest.mark.parametrize(
    ("right", "wrong", "rows"),
    [
        ("turn > 10", "turn > 11", "#####/##O##/##BR#/###.#/#...#/##.##/#####"),
        ("turn > 10", "turn > 9", "/".join(TEN_TILTS[0].rows)),
        ("return turn", "return turn + 1", CORNER),
        ("return turn", "return turn - 1", CORNER),
        ("return -1", "return 0", BOTH_FALL),
        ("print(solve())", "solve(); print(-1)", CORNER),
    ],
)
def test_faults_of_the_limit_or_of_printing_raise_none(traced, right, wrong, rows):
    assert traced(QUEUE, right, wrong, rows)[0] is None


def test_a_copy_that_answers_otherwise_is_not_believed(traced):
    text = QUEUE.replace(
        "print(solve())", "print(solve() + len([name for name in dir() if 'proof' in name]))"
    )
    assert traced(text, *RED_ALONE)[0] is None


def test_a_global_grid_of_numbers_is_scanned_in_the_wrong_order(traced):
    right = "range(m - 1, -1, -1) if dx == 1 else range(m)"
    found, line = traced(programs.GRID_OF_NUMBERS, right, "range(m)", "#####/#BRO#/#####")
    assert (found.kind, found.move, found.red, found.blue, found.line) == (
        "invented",
        "R",
        None,
        (1, 1),
        line,
    )


def test_a_replay_of_every_sequence_lets_a_fallen_marble_block(traced, tool):
    tool("gcc")
    found, line = traced(programs.EVERY_SEQUENCE, " && map[ny][nx] != 'O'", "", BOTH_FALL, "replay.c")
    assert (found.kind, found.move, found.red, found.blue, found.line) == (
        "invented",
        "L",
        None,
        (1, 2),
        line,
    )
    assert "still lets it block" in found.cause


def test_one_of_four_copied_blocks_with_a_queue_in_an_array(traced, tool):
    tool("g++")
    right, wrong = "if (now.red < now.blue) rD", "if (now.red > now.blue) rD"
    found, line = traced(programs.COPIED_BLOCKS, right, wrong, "####/#R##/#B##/#.O#/####", "blocks.cpp")
    assert (found.kind, found.path, found.move, found.red, found.blue) == (
        "invented",
        "",
        "D",
        (3, 1),
        (2, 1),
    )
    assert found.line == line


def test_a_state_is_refused_when_it_comes_sooner(traced, tool):
    tool("javac")
    text = programs.OBJECTS_AND_RECURSION
    found, line = traced(text, ">= 11 - turn", "> 0", "#####/#O.B#/#.R.#/#####", "Main.java")
    assert (found.kind, found.line, found.fault) == ("dropped", line, "depth-first-visited")
    row, col = found.red
    assert f"`soonest[{row + 1}][{col + 1}]" in str(found.cause)
    assert found.cause["now"] < found.cause["then"]


def test_packed_keys_in_levels_skip_a_tilt_that_moves_blue_alone(traced, tool):
    tool("node")
    right = 'cells[blue] === "O"'
    found, line = traced(programs.PACKED_LEVELS, right, f"{right} || red === key >> 7", CORNER, "levels.js")
    assert (found.kind, found.path, found.move, found.line) == ("dropped", "", "D", line)


def test_the_search_is_the_programs_own_and_repeats(traced):
    first, second = (traced(QUEUE, "if key not in known", "if turn < 2", CORNER)[0] for _ in range(2))
    assert first == second
    states = [visit.state for visit in first.search]
    assert (states[0], first.search[0].parent) == (start_of(first.board), None)
    assert all(visit.parent in states[:place] for place, visit in enumerate(first.search) if place)
    assert len(set(states)) == len(states) > 1


def test_a_program_without_states_is_not_recognised(opened):
    with opened("rows = open(0).read().split()\nfor row in rows:\n    pass\nprint(-1)\n") as (
        session,
        runner,
    ):
        (failure,) = session.trials([WINS[0]])
        assert not is_recognised(session, runner)
        assert find_divergence(session, runner, failure) is None
    with opened(QUEUE) as (session, runner):
        assert is_recognised(session, runner)


def test_a_patch_is_held_to_true_states(opened):
    with opened(QUEUE.replace("red_far > blue_far", "red_far < blue_far")) as (session, runner):
        (failure,) = session.trials([Board(["######", "#R.B.#", "####O#", "######"])])
        found, source = find_divergence(session, runner, failure), runner.program.source
        assert has_only_true_states(source, runner, found) is False
        assert has_only_true_states(replace(source, text=QUEUE), runner, found) is True
        assert has_only_true_states(replace(source, text="print(2)"), runner, found) is None


def test_the_boards_for_learning_are_as_described():
    for board in ROOMS:
        assert len({start_of(board), *successors(board, start_of(board)).values()}) == 5
        assert all(is_in_play(board, state) for state in shortest_paths(board))
    for boards, tilts in (WINS, 1), (LOSSES, None), (TEN_TILTS, 10):
        assert {tilts_to_win(board).get(start_of(board)) for board in boards} == {tilts}
