"""`solve --play` and `replay`."""

import re
from random import Random

import pytest
from rich.cells import cell_len

from tests.kit import FOUR, NEVER, ONE, simulate, some_boards
from tiltproof import Board, Frame, replay

RISKY = Board(["#######", "#R.O.B#", "#######"])
CORRIDOR = Board(["#######", "#..R.B#", "#####O#", "#######"])


def test_frames_agree_with_the_simulation():
    rng, events = Random(1), set()
    for board in some_boards(300):
        state = (board.red, board.blue)
        for frame in replay(board, "".join(rng.choices("LRUD", k=8))).frames[1:]:
            events.add(frame.event)
            after = simulate(board.layout, board.width, state, frame.move)
            if isinstance(after, str):
                assert frame.event in {"won": ["red-fell"], "lost": ["blue-fell", "both-fell"]}[after]
                continue
            step = {"L": -1, "R": 1, "U": -board.width, "D": board.width}[frame.move]
            assert (frame.red, frame.blue) == tuple(divmod(cell, board.width) for cell in after)
            assert frame.moved == tuple(
                name for i, name in enumerate(["red", "blue"]) if state[i] != after[i]
            )
            assert frame.blocked == {step: "red", -step: "blue"}.get(after[1] - after[0])
            assert (frame.event == "nothing-moved") == (state == after)
            state = after
    assert events == {"moved", "blocked", "nothing-moved", "red-fell", "blue-fell", "both-fell"}


def test_a_frame_holds_the_places_and_what_happened():
    assert replay(CORRIDOR, "L").frames[1] == Frame("L", (1, 1), (1, 2), ("red", "blue"), blocked="blue")


def test_the_move_limit_follows_the_problem():
    late = "L" * 10 + "R"
    assert [frame.past_limit for frame in replay(ONE, late).frames] == [False] * 11 + [True]
    games = replay(ONE, late), replay(ONE, late, problem=15653), replay(ONE, late, max_moves=11)
    assert [(game.wins, game.wins_within_limit) for game in games] == [
        (True, False),
        (True, True),
        (True, True),
    ]


@pytest.mark.parametrize(
    ("board", "tilts", "status", "sentence"),
    [
        (FOUR, "r, d r,up", 0, "Red falls at tilt 4, so the game is won."),
        (ONE, "R", 0, "1 right: Red rolls from (1, 3) into the hole. Blue stays at (1, 1)."),
        (CORRIDOR, "L", 1, "Blue rolls from (1, 5) to (1, 2), where red stops it."),
        (ONE, "U", 1, "1 up: Nothing moves"),
        (ONE, "U", 1, "No marble has fallen after 1 tilt,"),
        (RISKY, "L", 1, "Blue falls at tilt 1"),
        (NEVER, "R", 1, "Both marbles fall at tilt 1"),
        (ONE, "RUD", 1, "2 tilts are left unplayed: UD."),
        (ONE, "U" * 10 + "R", 1, "Red falls at tilt 11, too late for the move limit of 10."),
    ],
)
def test_play_says_what_happened(cli, file, board, tilts, status, sentence):
    ran = cli("solve", file(board), "--play", tilts)
    assert ran.status == status and sentence in ran.out


def test_play_as_json_has_a_line_for_each_board(cli, file):
    ran = cli("solve", file(f"{NEVER}{ONE}"), "--play", "lr", "--json")
    assert ran.status == 1
    assert [(r["outcome"], r["wins_within_limit"]) for r in ran.json] == [("lost", False), ("won", True)]
    assert ran.json[1]["frames"][2] == {
        "move": "R",
        "red": None,
        "blue": [1, 1],
        "moved": ["red"],
        "blocked": None,
        "past_limit": False,
        "event": "red-fell",
    }


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["L, UxD"], "character 5 is 'x'"),
        ([" ,"], "at least one tilt"),
        (["L", "--all", "--forbid", "U"], "leave out --forbid, --all"),
        (["L", "--solver", "bfs"], "leave out --solver"),
    ],
)
def test_play_refuses(cli, file, words, cause):
    ran = cli("solve", file(ONE), "--play", *words)
    assert (ran.status, ran.out) == (2, "") and cause in ran.err


def test_boards_line_up_under_korean_titles(cli, file):
    lines = cli("solve", file(FOUR), "--play", "RDRU", "--lang", "ko").out.splitlines()
    top = next(number for number, line in enumerate(lines) if line.startswith("#"))
    titles, walls = lines[top - 1 : top + 1]
    assert cell_len(titles) > len(titles)
    # Under CP949 a letter is as many columns wide as it has bytes.
    columns = [len(titles[: title.start()].encode("cp949")) for title in re.finditer(r"\S+( \S+)*", titles)]
    assert columns == [wall.start() for wall in re.finditer("#+", walls)]
