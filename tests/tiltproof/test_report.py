"""The words and the drawing of a report, from reports that are made up."""

import io
import json
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest
from rich.cells import cell_len

from formal.board import Board
from formal.messages import Message
from formal.problems import problem
from solvers.checking.report import Report
from solvers.checking.score import Score
from solvers.explaining.locate.matching import Diagnosis
from solvers.explaining.mend.patch import Patch, Repair
from solvers.explaining.mistakes import Mistake
from solvers.explaining.observe.divergence import Divergence
from solvers.judging.contestant import Run
from solvers.judging.trial import judge, truth_of
from solvers.languages.language import CompileError, Source
from solvers.languages.python import PYTHON
from solvers.source.files import Line
from solvers.testcases.faults import FAULTS
from tests.kit import FOUR, NEVER
from tiltproof.locale import speaking
from tiltproof.views.report import advice, records, screen, verdict
from tiltproof.views.report.commands import Invocation
from tiltproof.views.report.diffs import diff_rows
from tiltproof.views.report.divergence import divergence_scene

BOARD = Board(["#######", "#RB...#", "###O###", "#######"])
SOURCE = Source(Path("a.py"), "read()\nroll(red)\nroll(blue)\nprint(count)\n", PYTHON)
STOPPED_SHORT = Divergence("invented", BOARD, "", "R", (1, 2), (1, 5), line=2)
TOO_LONG = Message("still running after {seconds:g} s", seconds=10)


def trial(output, board=BOARD, **ending):
    return judge(Run(board, output, 0.1, **ending), truth_of(board, problem()))


FAILURE = trial("9")


def lines(*numbers):
    return tuple(Line("", number) for number in numbers)


def failing(**more):
    found = Report("a.py", problem(), "wrong-answer", source=SOURCE, first_failure=1, confirmed=True)
    return replace(found, **{"counterexample": FAILURE} | more)


def patch_to(text, original=SOURCE):
    return Patch(original, replace(original, text=text), Message("roll the other one"), 600, 300)


@pytest.fixture
def patched():
    patch = patch_to(SOURCE.text.replace("roll(red)", "roll(front)"))
    return failing(
        diagnosis=Diagnosis(("same-marble-first",), 100, ("red",)),
        divergence=STOPPED_SHORT,
        mistakes=[Mistake(FAILURE, lines(2), edit=patch)],
        repair=Repair(patch, 12),
    )


@pytest.fixture
def shown(capsys):
    def show(report, hint=False, verbose=False):
        screen.show_outcome(report)
        screen.show_story(report, hint=hint)
        screen.show_mistakes(report, hint=hint)
        screen.show_advice(report, Invocation.plain(report), hint=hint, verbose=verbose)
        return capsys.readouterr().out

    return show


def test_a_report_answers_five_questions_in_order_on_one_screen(shown, patched):
    text = shown(patched)
    parts = ["a.py: wrong answer", str(BOARD), "too early", "+ roll(front)", "--board"]
    assert sorted(parts, key=text.index) == parts
    assert len(text.splitlines()) <= 36 and "--board" in text.splitlines()[-1]
    assert text.count("roll(red)") == text.count("before") == 1


def test_lines_without_an_edit_are_worded_as_a_guess(shown, patched):
    assert "not certain" not in shown(patched)
    assert "not certain.\n    2 | roll(red)\n    3 | roll(blue)\n" in shown(
        failing(mistakes=[Mistake(FAILURE, lines(2, 3))])
    )


def test_each_of_several_mistakes_has_its_own_board(shown, patched):
    rest = Mistake(trial("1", NEVER), lines(3), is_masked=True)
    text = " ".join(shown(replace(patched, repair=Repair(), mistakes=[*patched.mistakes, rest])).split())
    parts = [
        "Mistake 1",
        "+ roll(front)",
        "More remains",
        "Once the other mistakes",
        "/".join(NEVER.rows),
        "3 | roll(blue)",
    ]
    assert sorted(parts, key=text.index) == parts


def test_the_method_is_told_only_on_request(shown, patched):
    assert ["CP-SAT" in shown(patched, verbose=verbose) for verbose in (False, True)] == [False, True]


def test_a_divergence_is_three_boards_side_by_side(shown):
    rows = [line.split() for line in shown(failing(divergence=STOPPED_SHORT)).splitlines()]
    assert ["#RB...#", "#...RB#", "#.R..B#"] in rows


@pytest.mark.parametrize(
    ("board", "red", "blue", "said"),
    [
        (BOARD, (1, 1), (1, 5), "does not move the red marble"),
        (BOARD, (1, 5), (1, 4), "rolls the red marble too far. Your program stops the blue marble too early"),
        (BOARD, (1, 5), (1, 5), "both marbles on the same cell"),
        (BOARD, (1, 4), (1, 6), "the blue marble into a wall"),
        (BOARD, (1, 4), (1, 7), "the blue marble off the board"),
        (BOARD, (2, 3), (1, 5), "the red marble on the wrong cell"),
        (BOARD, None, (1, 5), "lets the red marble fall"),
        (NEVER, None, (1, 2), "keeps the blue marble on the board"),
        (NEVER, None, (1, 3), "stops the blue marble before the hole"),
        (NEVER, None, None, "does not count that as a loss"),
    ],
)
def test_an_invented_state_is_told_by_how_it_differs(board, red, blue, said):
    scene = divergence_scene(Divergence("invented", board, "", "R", red, blue))
    assert said in scene.text and len(scene.pictures) == 3


def test_a_dropped_state_is_drawn_after_its_path():
    scene = divergence_scene(Divergence("dropped", BOARD, "R", "L", (1, 1), (1, 2)), FOUR)
    assert "after tilting right" in scene.text and "/".join(BOARD.rows) in scene.text
    assert [picture.rows[1] for picture in scene.pictures] == ["#...RB#", "#RB...#", "#...RB#"]


def test_the_state_for_which_a_dropped_one_was_taken_is_drawn():
    theirs = divergence_scene(Divergence("dropped", BOARD, "", "R", (1, 4), (1, 5), rival=(8, 12))).pictures[
        2
    ]
    assert (theirs.rows[1], theirs.title) == ("#R...B#", "visited earlier")


def test_the_json_of_a_divergence():
    with speaking("ko"):
        record = json.loads(
            json.dumps(
                records.record(failing(divergence=STOPPED_SHORT, mistakes=[Mistake(FAILURE, lines(2))]))
            )
        )
    assert record["divergence"] == {
        "kind": "invented",
        "rows": list(BOARD.rows),
        "path": "",
        "move": "R",
        "red": [1, 2],
        "blue": [1, 5],
        "line": 2,
    }
    assert (record["suspect_lines"], record["counterexample"]["reason"]) == ([2], "printed 9")


def test_the_usual_fix_gives_way_to_an_edit_and_a_hint(shown, patched):
    usual, unpatched = FAULTS["same-marble-first"].fix, replace(patched, repair=None, mistakes=[])
    for report, hint, wanted in [(unpatched, False, True), (unpatched, True, False), (patched, False, False)]:
        assert (usual in " ".join(shown(report, hint=hint).split())) == wanted
        assert (usual in (records.record(report, hint=hint)["diagnosis"] or "")) == wanted


def test_a_patch_that_has_no_diff_is_shown_and_points_to_the_option(shown, patched):
    patch = patch_to(patched.repair.patch.patched.text, replace(SOURCE, encoding="utf_16"))
    text = shown(replace(patched, repair=Repair(patch)))
    assert "+ roll(front)" in text and "No diff applies" in text and "--fix FILE" in text


def test_a_hint_gives_the_line_and_no_change(shown, patched):
    text = shown(patched, hint=True, verbose=True)
    assert "2 | roll(red)" in text
    text += json.dumps(records.record(patched, hint=True))
    assert not any(
        secret in text for secret in ("roll(front)", "roll the other one", "moves first", "same-marble")
    )


def test_output_is_shown_as_lines_and_cannot_drive_the_terminal(shown):
    text = shown(failing(counterexample=trial("[red]at 1 2\n\x1b[2Jat 3 4\n9\n")))
    assert "  | [red]at 1 2\n  | \\x1b[2Jat 3 4\n  | 9\n" in text


def test_right_answers_among_debug_text_get_their_lines_and_a_command(shown):
    noisy = trial("at 1 2\n-1\n", NEVER)
    rejection = noisy.rejection
    text = shown(
        failing(verdict="passed", counterexample=None, badly_formatted=noisy, rejected_for=[rejection])
    )
    assert "would reject" in text and "  | at 1 2\n  | -1\n" in text and "\\n" not in text
    assert "/".join(NEVER.rows) in text.splitlines()[-1]


def test_the_line_of_a_crash_is_shown(shown):
    crash = trial("", trouble="crash", ending=Message("exit status {status}", status=1), errors="IndexError")
    text = shown(failing(verdict="crash", counterexample=crash, mistakes=[Mistake(crash, lines(3))]))
    assert "crashed: exit status 1" in text and "| IndexError" in text and "3 | roll(blue)" in text


def test_a_board_that_cannot_be_won_says_why(shown):
    assert "both fell in" in shown(failing(counterexample=trial("1", NEVER)))
    assert "#*#O#" in shown(failing(counterexample=trial("1", Board(["#####", "#R#O#", "#B#.#", "#####"]))))


def test_a_timeout_counts_its_right_boards_and_comes_after_a_wrong_answer(shown):
    slow = trial("", FOUR, trouble="timeout", ending=TOO_LONG)
    assert "right on all 41 cheaper boards" in shown(
        failing(verdict="timeout", counterexample=slow, score=Score(600, 41, 1))
    )
    both = failing(timeout=slow)
    assert "/".join(FOUR.rows) in shown(both).partition("printed 9")[2]
    assert records.record(both)["timeout"]["reason"] == "still running after 10 s"


def test_limits_that_were_reached_are_mentioned(shown):
    text = shown(failing(shrink_timed_out=True, repair=Repair(timed_out=True)))
    assert "--shrink-seconds" in text and "--fix-seconds" in text
    assert "-seconds" not in shown(failing(repair=Repair()))


def test_a_long_run_is_told_to_ask_for_enough_time():
    report = Report(
        "a.py", problem(), source=SOURCE, score=Score(600, 100, seconds=1200), seconds_needed=6000
    )
    (step,) = advice.next_steps(report)
    assert int(step.command.partition("--seconds ")[2]) > 7200


def test_an_unfinished_program_is_called_so(shown):
    text = shown(
        failing(
            misfit=Message(
                "The program is unfinished: it prints the same for every board, and does not move the "
                "marbles yet."
            )
        )
    )
    assert text.startswith("a.py: unfinished") and "What happened" not in text


def test_the_cause_of_a_compile_error_comes_before_the_compilers_words():
    error = CompileError(
        SOURCE.path,
        "SyntaxError",
        Message(
            "This is Python {ours}; the judge's {judges} takes newer syntax.", ours="3.11", judges="3.13"
        ),
    )
    report = Report("a.py", problem(), "compile-error", error=error)
    for text in ("\n".join(verdict.error_lines(report)), records.record(report)["error"]):
        assert text.index("Python 3.11") < text.index("SyntaxError")


def test_of_a_long_line_only_the_change_is_shown():
    long = replace(SOURCE, text="a = 1; " * 100 + "b = 2; " + "c = 3; " * 100)
    old, new = diff_rows(patch_to(long.text.replace("b = 2", "b = 4"), long))
    assert ("b = 2" in old.text, "b = 4" in new.text, len(new.text) < 120) == (True, True, True)


@pytest.mark.parametrize("language", ["en", "ko"])
def test_boards_stay_aligned_in_a_korean_code_page(monkeypatch, patched, language):
    monkeypatch.setattr("tiltproof.views.report.divergence._", lambda text, **_: "넓은 글자 제목")
    monkeypatch.setattr("sys.stdout", stream := io.TextIOWrapper(io.BytesIO(), "cp949", write_through=True))
    with speaking(language):
        screen.show_outcome(patched)
        screen.show_story(patched, hint=False)
        screen.show_advice(patched, Invocation.plain(patched), hint=False, verbose=True)
    lines = stream.buffer.getvalue().decode("cp949").splitlines()
    titles, top = next(pair for pair in pairwise(lines) if pair[1].count("#######") == 3)
    assert cell_len(titles[: titles.rindex("넓")]) == top.rindex("#######")
    assert all(cell_len(line) == len(line.encode("cp949")) for line in lines)
