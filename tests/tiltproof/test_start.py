"""`start`: the statement, the samples and the starters."""

import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import tiltproof
from formal.board import Board
from formal.problems import PROBLEMS
from formal.replay import replay
from solvers.builtin.bfs import shortest_plan
from solvers.testcases.samples import samples
from tests.kit import EXAMPLES, simulate, slow_but
from tiltproof.locale import LANGUAGES, speaking
from tiltproof.views.starters import FILE_NAMES, starter
from tiltproof.views.statement import student_files
from tiltproof.views.statement.pictures import outcomes
from tiltproof.views.statement.words import statement

SAMPLES = samples(PROBLEMS[13460])
COMPILERS = {
    "c": "gcc",
    "cpp": "g++",
    "java": "javac",
    "javascript": "node",
    "kotlin": "kotlinc",
    "go": "go",
    "rust": "rustc",
}


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("number", PROBLEMS)
def test_the_samples_are_the_judges_and_the_statement_shows_them(cli, tmp_path, number):
    assert cli("start", tmp_path, "--problem", number).status == 0
    assert cli("verify", tmp_path / "samples", "--strict", "--problem", number, "-j", 1).status == 0
    markdown, tests = (tmp_path / "statement.md").read_text("utf-8"), list(tmp_path.glob("samples/*"))
    assert len(tests) >= 12 and all(f"```text\n{test.read_text()}```" in markdown for test in tests)
    printed = subprocess.check_output(
        [sys.executable, tmp_path / "main.py"], input=str(SAMPLES["both-fall"]), text=True
    )
    assert printed == (tmp_path / "samples/5.out").read_text()


def test_the_notes_on_the_samples_are_true():
    told = dict(zip(SAMPLES, statement(PROBLEMS[13460]).samples, strict=True))
    for rule in ("rolling", "falling", "blocking", "blue-falls"):
        assert shortest_plan(SAMPLES[rule]) == told[rule].pictured
    for rule, tilts in (("at-limit", 10), ("past-limit", 11)):
        plan = shortest_plan(SAMPLES[rule])
        assert len(plan) == tilts and f"`{plan}`" in told[rule].note
    blue_shut_away = Board([*(row.replace("B", ".") for row in SAMPLES["blocking"].rows), "#B####", "######"])
    assert shortest_plan(blue_shut_away) is shortest_plan(SAMPLES["both-fall"]) is None
    assert replay(SAMPLES["blue-falls"], "R").outcome == replay(SAMPLES["both-fall"], "L").outcome == "lost"


def test_no_sample_has_two_right_outputs():
    assert max(tiltproof.summarise(board).shortest_plans for board in SAMPLES.values()) == 1


@pytest.mark.parametrize("board", SAMPLES.values(), ids=SAMPLES)
def test_the_pages_table_agrees_with_a_simulation(board):
    table = outcomes(board)
    for state, ends in table.items():
        for move, (red, blue) in ends.items():
            shown = "lost" if blue == board.hole else "won" if red == board.hole else (red, blue)
            assert shown == simulate(board.layout, board.width, map(int, state.split(",")), move)
            assert shown in ("won", "lost") or f"{red},{blue}" in table


def test_a_sample_can_be_played_by_mouse_and_by_keyboard(browse):
    page = browse(student_files(PROBLEMS[13460])["statement.html"], screen=(360, 700))
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    def play(number, moves):
        game = page.locator(".game").nth(number - 1)
        for move in moves:
            game.locator(f"[data-move={move}]").click()
        return game, game.locator(".progress").inner_text()

    assert "You lost" in play(5, "L")[1]
    assert "You won" in play(6, "LURURDRDLD")[1]
    assert "more tilts than are allowed" in play(7, "LDRULDLULUR")[1]
    game, _ = play(1, "R")
    for key in ("ArrowDown", "ArrowLeft", "ArrowUp"):  # the last comes after the win
        page.keyboard.press(key)
    assert "3 RDL" in (progress := play(1, "")[1]) and "You won" in progress
    assert game.locator(".red.fallen").count() == 1
    game.locator(".undo").click()
    assert (game.locator(".plan").inner_text(), game.locator(".fallen").count()) == ("RD", 0)
    game.locator(".restart").click()
    assert game.locator(".count").inner_text() == "0"


@pytest.mark.parametrize("language", slow_but(FILE_NAMES, "python", "c", "javascript"))
def test_each_starter_builds_and_is_called_unfinished(cli, tool, tmp_path, language):
    if language in COMPILERS:
        tool(COMPILERS[language])
    assert cli("start", tmp_path, "--language", language, "--lang", "ko").status == 0
    ran = cli("check", tmp_path / FILE_NAMES[language], "-j", 1)
    assert (ran.status, "unfinished" in ran.out) == (1, True), ran.out


@pytest.mark.parametrize("name", FILE_NAMES.values())
def test_no_comment_can_swallow_its_line_end_under_cp949(name):
    for problem in PROBLEMS.values():
        assert starter(name, problem).isascii()
        with speaking("ko"):
            text = starter(name, problem)
        assert "구슬" in text and all(line[-1:].isascii() for line in text.splitlines())


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_printed_command_accepts_a_finished_program(cli, tmp_path, monkeypatch, code):
    monkeypatch.chdir(tmp_path)
    ran = cli("start", "--lang", code, "--", "-내 it's $HOME")
    words = shlex.split(ran.out.splitlines()[-1])
    command = words[words.index("check") :]
    assert Path(command[1]).is_file()
    Path(command[1]).write_bytes((EXAMPLES / "programs/right.py").read_bytes())
    assert cli(*command, "--boards", 30, "-j", 1).status == 0


def test_the_folder_remembers_another_problem(cli, tmp_path):
    assert cli("start", tmp_path, "--problem", 15653).out.endswith("main.py\n")
    assert cli("check", tmp_path / "main.py", "--json", "-j", 1).json[0]["rules"]["problem"] == 15653


def test_a_second_language_is_added_and_nothing_is_replaced(cli, tmp_path):
    cli("start", tmp_path)
    (tmp_path / "main.py").write_text("my work")
    before = contents(tmp_path)
    for words in (["--language", "python"], ["--language", "go", "--problem", 13459]):
        ran = cli("start", tmp_path, *words)
        assert (ran.status, "nothing was written" in ran.err, contents(tmp_path)) == (2, True, before)
    assert cli("start", tmp_path, "--language", "C++").status == 0
    assert contents(tmp_path) == before | {
        tmp_path / "main.cpp": starter("main.cpp", PROBLEMS[13460]).encode()
    }


def test_a_link_to_nowhere_is_not_written_through(cli, tmp_path):
    (tmp_path / "main.py").symlink_to(tmp_path / "elsewhere")
    assert (cli("start", tmp_path).status, contents(tmp_path)) == (2, {})


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["new", "--language", "ko"], "--lang ko"),
        (["new", "--lang", "python"], "--language"),
        (["new", "--problem", 1], "unknown problem"),
        (["samples"], "not a folder"),
        (["."], "not a folder"),
        (["samples/below"], "Not a directory"),
    ],
)
def test_bad_options_leave_nothing(cli, file, tmp_path, monkeypatch, words, cause):
    monkeypatch.chdir(tmp_path)
    only = file("", "samples")
    ran = cli("start", *words)
    assert (ran.status, cause in ran.err, list(tmp_path.iterdir())) == (2, True, [only])
