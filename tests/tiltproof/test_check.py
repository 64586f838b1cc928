"""`check` from end to end."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest

import tiltproof
from formal.board import Board
from formal.errors import InputError, Undecided
from formal.oracle import Opinion
from formal.reader import from_paths
from solvers.checking import pipeline
from solvers.checking.settings import Stage
from tests.kit import EXAMPLES, FOUR, ROOT, of_depth

RIGHT, WRONG = EXAMPLES / "programs/right.py", EXAMPLES / "programs/wrong.py"
NO_PATCH = "--fix-seconds", 0


def right(rows, **options):
    return tiltproof.solve(rows, solver="bfs", **options)


def last_command(report):
    words = shlex.split(report.splitlines()[-1])
    return words[words.index("check") :]


def test_the_wrong_example_is_caught_named_saved_and_retested(cli, tmp_path):
    kept, page = tmp_path / "kept.txt", tmp_path / "page.html"
    ran = cli("check", WRONG, "--json", "--save", kept, "--html", page, *NO_PATCH)
    (report,) = ran.json
    board = Board(report["counterexample"]["rows"])
    assert (ran.status, report["verdict"], report["confirmed"]) == (1, "wrong-answer", True)
    assert (report["counterexample"]["expected"], report["counterexample"]["got"]) == (-1, 11)
    assert (board.cells, report["faults"]) == (35, ["limit-late"])
    assert kept.read_text() == str(board) and "printed 11" in page.read_text()
    again = cli("check", WRONG, "--save", kept, "--verbose", *NO_PATCH)
    assert "first failure was on board number 1." in again.out and str(board) in again.out
    assert kept.read_text() == str(board)


def test_right_programs_pass_and_say_on_how_many(cli):
    assert "passed on 150 boards" in cli("check", RIGHT, "--boards", 150).out
    ran = cli("check", "--command", shlex.join([sys.executable, str(RIGHT)]), "--boards", 5, "--json")
    assert (ran.status, ran.json[0]["boards_run"], ran.json[0]["counterexample"]) == (0, 5, None)


def test_a_slow_program_is_incomplete(cli, file):
    slow = file("import time\ntime.sleep(0.1)\n" + RIGHT.read_text(), "a.py")
    ran = cli("check", slow, "--seconds", 0.3, "--json")
    assert (ran.status, ran.json[0]["verdict"]) == (3, "incomplete")
    assert 0 < ran.json[0]["boards_run"] < 100 and ran.json[0]["seconds_needed"] > 0


def test_the_command_after_an_incomplete_run_finishes_it(cli, file):
    slow = file("import time\ntime.sleep(0.1)\n" + RIGHT.read_text(), "a.py")
    ran = cli("check", slow, file(FOUR), "--boards", 8, "--problem", 13460, "--seconds", 0.01, "--jobs", 1)
    assert ran.status == 3 and "of 8 boards ran" in ran.out and "would take about" in ran.out
    assert "passed on 8 boards" in cli(*last_command(ran.out)).out


def test_a_failure_of_the_shortcut_accuses_nobody(cli, file):
    source = "import os\nif os.getppid() != %d:\n    raise SystemExit(1)\n" % os.getpid()  # noqa: UP031
    assert cli("check", file(source + RIGHT.read_text(), "a.py"), "--boards", 10).status == 0


def test_boards_that_the_judge_forbids_accuse_nobody(cli, file):
    program = file(RIGHT.read_text() + "assert width <= 10", "a.py")
    ran = cli("check", program, file(of_depth(3, size=(5, 12))), "--boards", 5)
    assert ran.status == 0 and "did not run" in ran.err


@pytest.mark.parametrize(
    "words", [[], ["--command", "no-such-program"], ["--command", "'"], [RIGHT, "--save", RIGHT]]
)
def test_bad_usage(cli, words):
    assert cli("check", *words).status == 2


@pytest.mark.parametrize("problem", [13460, 13459, 15644, 15653])
def test_a_function_is_a_solver(problem):
    def solver(rows):
        solution = right(rows, problem=problem)
        return (solution.answer, solution.plan) if problem == 15644 else solution.answer

    report = tiltproof.check(solver, problem=problem, boards=200)
    assert report and (report.boards_run, report.warnings) == (200, [])


def test_shrinking_keeps_the_kind_of_failure():
    def solver(rows):
        if len(rows) >= 6:
            raise IndexError("row 6")
        return 99

    report = tiltproof.check(solver, first=[of_depth(4)])
    assert (report.verdict, report.counterexample.board.height, report.diagnosis) == ("crash", 6, None)
    assert not report and "IndexError: row 6" in repr(report)


def test_an_endless_function_is_a_timeout():
    def solver(rows):
        while len(rows) > 2:
            pass

    assert tiltproof.check(solver, time_limit=0.02).verdict == "timeout"


def test_a_backward_plan_is_described_and_not_diagnosed():
    report = tiltproof.check(lambda rows: ((s := right(rows)).answer, (s.plan or "")[::-1]), problem=15644)
    assert report.diagnosis is None and "read backwards" in report.shared[0]


def test_what_fails_everywhere_gets_a_tiny_board_and_no_false_lead():
    report = tiltproof.check(lambda rows: "oops")
    assert (report.counterexample.board.cells, report.shared) == (15, [])


def test_a_solution_to_another_problem_is_pointed_out():
    report = tiltproof.check(lambda rows: right(rows).answer, problem=13459)
    assert "--problem 13460" in report.misfit


def test_debug_text_is_quoted():
    report = tiltproof.check(lambda rows: f"ans: {right(rows).answer}", boards=20)
    assert report and not report.accepted and "'ans: " in report.warnings[0]
    assert "77, as read from 'x\\n77'" in tiltproof.check(lambda rows: "x\n77").counterexample.reason


def test_nobody_is_accused_without_the_oracle(monkeypatch):
    monkeypatch.setattr("formal.oracle.ask_oracle", lambda *_: Opinion("unrolled", "LLLLL", 0))
    with pytest.raises(Undecided, match="did not confirm"):
        tiltproof.check(lambda rows: 0)


def test_saving_keeps_what_the_file_held(cli, file):
    kept = file(json.dumps({"rows": FOUR.rows}), "kept.jsonl")
    cli("check", file("print(4)", "a.py"), "--save", kept, *NO_PATCH)
    first, second = from_paths([kept])
    assert first.board == FOUR and second.answer == right(second.board).answer


def test_saving_leaves_a_json_list_valid(cli, file):
    kept = file(json.dumps([{"rows": FOUR.rows, "by": "me"}]), "kept.json")
    cli("check", file("print(4)", "a.py"), "--save", kept, *NO_PATCH)
    first, second = json.loads(kept.read_text())
    assert first["by"] == "me" and second["answer"] == right(second["rows"]).answer


@pytest.mark.parametrize(("option", "name"), [("--save", "1.in"), ("--html", "other.cpp")])
def test_check_spoils_no_other_file(cli, file, option, name):
    file(4, "1.out")
    assert cli("check", WRONG, option, path := file(FOUR, name)).status == 2
    assert path.read_text() == str(FOUR)


def test_a_file_that_a_command_names_is_not_replaced(cli, file):
    program = file(f"'''\n{FOUR}'''\nprint(0)", "w.py")
    before = program.read_text()
    ran = cli("check", "--command", shlex.join([sys.executable, str(program)]), "--save", program)
    assert (ran.status, "replace the input" in ran.err, program.read_text()) == (2, True, before)


@pytest.mark.parametrize("options", [{"time_limit": -1}, {"time_limit": float("nan")}, {"boards": 10**23}])
def test_bad_options_blame_no_solver(options):
    with pytest.raises(InputError, match="must be"):
        tiltproof.check(lambda rows: right(rows).answer, **options)


def test_a_failed_assert_names_the_fault():
    report = tiltproof.check(lambda rows: right(rows, max_moves=9).answer)
    with pytest.raises(AssertionError, match="limit-nine"):
        assert report, report


def test_json_names_the_program_even_if_it_does_not_compile(cli, file):
    ran = cli("check", path := file("print(", "a.py"), "--json")
    assert (ran.status, ran.json[0]["verdict"], ran.json[0]["program"]) == (2, "compile-error", str(path))
    assert "SyntaxError" in ran.json[0]["error"]


@pytest.mark.parametrize("name", ["-a $b's.py", "구슬 탈출.py"])
def test_the_last_command_runs_the_program_on_that_board_alone(cli, file, name, monkeypatch):
    source = "import sys\nprint(*range(30), sep=' so far\\n')\nprint('note', file=sys.stderr)\nprint(7)"
    monkeypatch.chdir(file(source, name).parent)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.setattr("shutil.which", lambda name, real=shutil.which: name != "tiltproof" and real(name))
    report = cli("check", f"./{name}", "--problem", 15653, *NO_PATCH).out
    assert "  | 28 so far\n" in report and "| 0 so far" not in report
    alone = subprocess.run(report.splitlines()[-1], shell=True, capture_output=True, encoding="utf-8")
    assert alone.returncode == 1 and "--problem 15653" in report
    assert "\n0 so far\n1 so far\n" in alone.stdout and "\nnote\n" in alone.stdout
    assert re.search(r"^\d+ \d+\n(#.*\n)+", report, re.M)[0] in alone.stdout


def test_one_board_has_the_usual_statuses_and_keys(cli, file):
    rows = "/".join(FOUR.rows)
    ran = cli("check", RIGHT, "--board", rows, "--json")
    assert (ran.status, ran.json[0]["boards_run"], ran.json[0]["stdout"].strip()) == (0, 1, "4")
    noisy = file("print('x')\nprint(4)", "a.py")
    assert [cli("check", noisy, "--board", rows, *more).status for more in ([], ["--strict"])] == [0, 1]
    for words in (["###/#R#"], [""], [rows, "--boards", 3], ["/".join(of_depth(3, size=(5, 12)).rows)]):
        assert cli("check", RIGHT, "--board", *words).status == 2
    assert cli("check", file("print(", "b.py"), "--board", rows).status == 2


def interrupt(*_):
    raise KeyboardInterrupt


@pytest.mark.parametrize("stage", [Stage.RUN, Stage.SHRINK, Stage.REPAIR])
def test_ctrl_c_still_writes_what_is_known(cli, tmp_path, monkeypatch, stage):
    monkeypatch.setitem(pipeline.STAGES, stage, interrupt)
    monkeypatch.setattr("threading.Timer.start", lambda _: None)  # which would end this process
    kept, page = tmp_path / "kept.txt", tmp_path / "page.html"
    ran = cli("check", WRONG, "--json", "--save", kept, "--html", page)
    (report,) = ran.json
    assert (ran.status, report["interrupted"], page.exists()) == (130, True, True)
    if stage is Stage.RUN:
        assert (report["verdict"], kept.exists()) == ("incomplete", False)
    else:
        assert kept.read_text() == str(Board(report["counterexample"]["rows"]))


def test_the_counterexample_is_shown_before_the_search_for_a_patch(cli, capsys, monkeypatch):
    shown = []
    monkeypatch.setitem(
        pipeline.STAGES, Stage.REPAIR, lambda _, found: shown.append(capsys.readouterr().out) or found
    )
    assert "printed 11" not in cli("check", WRONG).out
    assert "printed 11" in shown[0]


def test_a_closed_pipe_loses_no_file(spawn, tmp_path):
    kept, page = tmp_path / "kept.txt", tmp_path / "page.html"
    process = spawn("check", WRONG, "--save", kept, "--html", page)
    process.stdout.close()
    assert (process.wait(), kept.exists(), page.exists()) == (141, True, True)


@pytest.mark.parametrize(
    ("source", "status"),
    [(RIGHT.read_text(), 0), ("1 / 0", 1), ("print(", 2)],
    ids=["right", "crash", "broken"],
)
def test_every_verdict_gets_a_page(cli, file, tmp_path, source, status):
    ran = cli("check", file(source, "a.py"), "--boards", 3, "--html", tmp_path / "page.html", *NO_PATCH)
    assert ran.status == status and "a.py" in (tmp_path / "page.html").read_text("utf-8")


def test_replacing_a_file_with_the_patched_program_is_said(cli, file):
    old = file("an earlier copy", "patched.py")
    assert f"replaced {old}" in cli("check", WRONG, "--fix", old).err and "count >= 10" in old.read_text()


@pytest.mark.parametrize(("option", "name"), [("--fix", "a.py"), ("--html", "a.html"), ("--save", "a.txt")])
def test_a_read_only_output_is_refused_before_the_work(cli, file, option, name):
    (path := file("", name)).chmod(0o444)
    ran = cli("check", WRONG, option, path)
    assert (ran.status, ran.out, "read-only" in ran.err) == (2, "", True)


def test_a_system_that_cannot_confine_is_mentioned(cli, monkeypatch):
    monkeypatch.setattr("solvers.judging.runner.can_confine", lambda: False)
    ran = cli("check", WRONG, "--json", *NO_PATCH)
    assert (ran.json[0]["confined"], ran.err.count("cannot keep a program away")) == (False, 1)
    assert "cannot keep" not in cli("check", WRONG, "--unconfined", *NO_PATCH).err
