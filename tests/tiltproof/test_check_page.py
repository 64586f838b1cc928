"""The page of a check, in Chromium and Firefox."""

import base64
import re
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

from formal.analysis import labelled_graph
from formal.board import Board
from formal.errors import InputError
from formal.messages import Message
from formal.problems import problem
from solvers.checking.report import Report
from solvers.checking.score import Score
from solvers.explaining.locate.matching import Diagnosis
from solvers.explaining.mend.patch import Patch, Repair
from solvers.explaining.mistakes import Mistake
from solvers.explaining.observe.divergence import Divergence, Visit
from solvers.explaining.observe.sanitizers import SanitizerError
from solvers.judging.contestant import Run
from solvers.judging.trial import judge, truth_of
from solvers.languages import language_of
from solvers.languages.language import CompileError, Source
from solvers.source.files import Line
from solvers.testcases.faults import FAULTS
from tests.kit import FOUR, checked, slow
from tiltproof.views.check_page import render
from tiltproof.views.check_page.search import search_of

in_chromium = pytest.mark.parametrize("browser_name", ["chromium"])

POSED, PATH = problem(13460), Path("/home/teacher/week 1/kim_123/풀이 1.py")
TEXT = f"# 구슬 </pre><b>\nlimit = 11\n\nprint(limit)  # {'x' * 300}"
LANE = Board(["######", "#RB..#", "##O###", "######"])  # cells 7 to 10, over the hole on 14
START = Visit((7, 8), None)
RED_STAYS = Divergence(
    "invented", LANE, "", "R", (1, 1), (1, 4), line=2, search=(START, Visit((7, 10), (7, 8)))
)
RED_ROLLS_FIRST = """
height, width = map(int, input().split())
cells = "".join(input() for _ in range(height))

def roll(at, step, other):
    while cells[at] != "O" and cells[at + step] != "#" and (at + step != other or cells[other] == "O"):
        at += step
    return at

def fewest():
    queue = [(cells.index("R"), cells.index("B"), 0)]
    seen = {queue[0][:2]}
    for red, blue, tilts in queue:
        for step in (-1, 1, -width, width) if tilts < 10 else ():
            new_red = roll(red, step, blue)
            new_blue = roll(blue, step, new_red)
            if cells[new_blue] == "O" or (new_red, new_blue) in seen:
                continue
            if cells[new_red] == "O":
                return tilts + 1
            seen.add((new_red, new_blue))
            queue.append((new_red, new_blue, tilts + 1))
    return -1

print(fewest())
"""


def failing(run=None, text=TEXT, encoding="utf-8", **more):
    """The report on a program with a patch of its second line."""
    source = Source(PATH, text, language_of(PATH), encoding)
    patched = replace(source, text=text.replace("= 11", "= 10"))
    summary = Message("exchange rows and columns in this block")
    repair = Repair(Patch(source, patched, summary, 600, 50))
    trial = judge(run or Run(FOUR, "11\n", 0.1), truth_of(FOUR, POSED))
    found = Report(str(PATH), POSED, trial.verdict, source=source, counterexample=trial, repair=repair)
    edit = more.get("repair", repair) and repair.patch
    return replace(found, mistakes=[Mistake(trial, (Line("", 2),), edit=edit)], **more)


def crashing():
    ending, errors = Message("exit status {status}", status=1), f'File "{PATH}", in /home/teacher/lib/re.py'
    run = Run(FOUR, "first <b>\nsecond\n", 0.1, trouble="crash", ending=ending, errors=errors)
    return failing(run, repair=None, sanitizer=SanitizerError("index 9 out of bounds", 4, FOUR, "-g"))


def unbuilt():
    error = CompileError(PATH, f"{PATH}:2: expected <;>")
    return Report(str(PATH), POSED, "compile-error", error=error)


def every_verdict():
    passed = Report(str(PATH), POSED, "passed", source=failing().source, score=Score(600, 600))
    debugging, slow = (
        (Message("it prints debug text, or more than the answer"),),
        Message("still running after {seconds:g} s", seconds=2),
    )
    yield passed, "passed", "600"
    noisy = judge(Run(FOUR, "queue: <b>\n4\n", 0.1), truth_of(FOUR, POSED))
    yield replace(passed, rejected_for=debugging, badly_formatted=noisy), "reject", "queue: <b>\n4"
    overflow = SanitizerError("signed overflow", 4, FOUR, "-g")
    yield replace(passed, sanitizer=overflow), "passed", "signed overflow"
    yield replace(passed, verdict="incomplete", score=Score(600, 5)), "incomplete", "What to do next"
    yield failing(), "wrong answer", "printed 11"
    yield failing(Run(FOUR, "", 2, trouble="timeout", ending=slow), repair=None), "too slow", "never ends"
    yield crashing(), "crash", "index 9 out of bounds"
    yield unbuilt(), "compile error", "expected <;>"
    yield replace(unbuilt(), error=InputError("javac is not installed")), "compile error", "not installed"


def test_it_opens_on_the_verdict_and_fits_a_phone(browse, file):
    page = browse("<title>blank</title>", screen=(360, 640))
    for number, (report, verdict, detail) in enumerate(every_verdict()):
        page.goto(file(render(report, hint=False), f"{number}.html").as_uri())
        heading = page.inner_text("h1")
        assert heading == page.title() and heading.startswith("풀이 1.py: ") and verdict in heading
        assert page.locator("h1").bounding_box()["y"] < 60 and detail in page.inner_text("body")
        assert (
            page.evaluate("document.documentElement.scrollWidth") <= 360 and not page.locator("pre b").count()
        )


@pytest.mark.parametrize(
    ("browser_name", "encoding", "line_end"),
    [slow("firefox", "utf-8", "\n"), slow("firefox", "cp949", "\r\n"), ("chromium", "utf_8_sig", "\r\n")],
)
def test_the_downloads_patch_the_file(browse, download, tool, tmp_path, encoding, line_end):
    text = TEXT.replace("\n", line_end)
    page, wanted = browse(render(failing(text=text, encoding=encoding), hint=False)), text.replace("11", "10")
    assert download(page, "text=Download the patched file") == (PATH.name, wanted.encode(encoding))
    name, diff = download(page, "text=Download the patch >> nth=0")
    (tmp_path / name).write_bytes(diff)
    for command in ([tool("git"), "apply", name], [tool("patch"), "-i", name]):
        (tmp_path / PATH.name).write_bytes(text.encode(encoding))
        subprocess.run(command, cwd=tmp_path, check=True, stdin=subprocess.DEVNULL)
        assert (tmp_path / PATH.name).read_bytes() == wanted.encode(encoding)


def test_the_board_and_the_patch_are_copied_by_keyboard(browse, paste, tool, tmp_path):
    page = browse(render(failing(), hint=False))
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.wait_for_selector("#failing [role=status]:has-text('Copied')")
    assert paste(page) == str(FOUR)
    page.press(".patch button.copy", "Enter")
    page.wait_for_selector(".patch [role=status]:has-text('Copied')")
    (tmp_path / PATH.name).write_bytes(TEXT.encode())
    subprocess.run([tool("git"), "apply"], input=paste(page).encode(), cwd=tmp_path, check=True)
    assert (tmp_path / PATH.name).read_bytes() == TEXT.replace("11", "10").encode()


def test_a_patch_selected_by_hand_is_copied_exactly(browse, paste):
    page = browse(render(report := failing(), hint=False))
    page.locator(".patch pre").select_text()
    page.keyboard.press("ControlOrMeta+c")
    assert paste(page) == report.repair.patch.diff
    assert page.get_attribute(".patch .removed", "data-line") == "2"


@in_chromium
def test_utf_16_has_no_diff_to_offer_but_shows_the_change(browse, download):
    report = failing(encoding="utf_16")
    page = browse(render(report, hint=False))
    assert page.inner_text(".patch .added").strip() == "+limit = 10" and "git apply" not in page.content()
    assert download(page, ".patch a") == (PATH.name, report.repair.patch.file_bytes)


def test_a_hint_keeps_the_patch_and_the_remedy_out_of_the_source():
    known = Diagnosis(("hole-never-found",), 100, (None,))
    remedy = max(re.split(r"['\"`<>&]", FAULTS[known.faults[0]].fix_under(failing().problem)), key=len)
    patch = failing().repair.patch
    for secret, report in [
        ("limit = 10", failing()),
        (base64.b64encode(patch.diff_bytes).decode(), failing()),
        (base64.b64encode(patch.file_bytes).decode(), failing()),
        (remedy, failing(repair=None, diagnosis=known)),
        ("the digit 0", failing(diagnosis=known)),
    ]:
        assert secret in render(report, hint=False) and secret not in render(report, hint=True)
    assert '<span data-line="2" class="marked">limit = 11' in render(failing(), hint=True)


@pytest.mark.parametrize("report", [failing, crashing, unbuilt])
def test_a_students_page_shows_nothing_of_the_teachers_machine(report, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr("sys.executable", "/home/teacher/bin/python")
    html = render(report(), hint=False, name="Kim")
    assert "<title>Kim: " in html and not re.search("teacher|week 1|kim_123", html)


@in_chromium
def test_output_is_shown_as_lines_and_print_keeps_the_whole_patch(browse):
    assert browse(render(crashing(), hint=False)).inner_text(".output >> nth=0") == "first <b>\nsecond"
    page = browse(render(failing(divergence=RED_STAYS), hint=False), screen=(700, 900), color_scheme="dark")
    page.emulate_media(media="print")
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(255, 255, 255)"
    assert page.locator(".patch pre").evaluate("box => box.scrollWidth <= box.clientWidth")
    assert page.is_visible("#search-graph") and not page.locator("button:visible").count()


def test_the_first_wrong_state_is_drawn_and_the_search_stepped_through(browse):
    page = browse(render(failing(divergence=RED_STAYS), hint=False))
    reds = [board.get_attribute("aria-label").split(".")[0] for board in page.locator("#happened svg").all()]
    assert reds == [f"Red is at row 1, column {column}" for column in (1, 3, 1)]
    assert page.inner_text("#search-text").startswith("The mistake")
    assert page.get_attribute(".state.invented.current", "data-node") == "R1_1_B1_4"
    page.press("#search-step", "ArrowRight")
    assert page.get_attribute(".state.missed.current", "data-node") == "R1_3_B1_4"
    assert page.get_attribute("#search-after svg", "aria-label").startswith("Red is at row 1, column 3.")
    page.click(".state.reached")
    assert page.inner_text("#search-text") == "The search starts here." and not page.inner_text("#trail")


def test_a_dropped_state_and_a_false_win_are_steps_though_never_queued():
    def kinds(*divergence):
        search = search_of(Divergence(*divergence, search=(START,)), labelled_graph(LANE))
        wrong = search.steps[search.wrong]
        return wrong.node, wrong.kind, search.kinds[wrong.node]

    assert kinds("dropped", LANE, "", "R", (1, 3), (1, 4)) == ("R1_3_B1_4", "missed", "missed")
    assert kinds("invented", LANE, "", "D", None, (1, 2)) == ("won", "invented", "invented")
    assert kinds("invented", LANE, "", "R", (1, 3), (1, 7))[1:] == ("invented", "invented")


def test_a_right_tilt_out_of_an_invented_state_is_not_called_wrong():
    onward = replace(RED_STAYS, search=(*RED_STAYS.search, Visit((7, 8), (7, 10))))
    steps = search_of(onward, labelled_graph(LANE)).steps
    assert [step.kind for step in steps[:3]] == ["reached", "invented", "reached"]


def test_the_counterexample_can_be_played_and_the_keys_scroll_until_then(browse):
    report = checked(lambda rows: -1, own=[FOUR], boards=1, stages=())
    page = browse(render(report, hint=False), screen=(1000, 500))
    page.keyboard.press("n")
    assert not page.inner_text("#trail")
    page.press("a[href='#explorer']", "Enter")
    for key in ("ArrowRight", "ArrowDown", "ArrowRight", "ArrowUp"):
        page.keyboard.press(key)
    assert page.inner_text("#status").startswith("Won in 4 tilts")


@in_chromium
def test_a_real_check_writes_its_page_with_the_line_and_the_search(cli, file, browse, tmp_path):
    program = file(RED_ROLLS_FIRST, "red_first.py")
    (record,) = cli("check", program, "--fix-seconds", 0, "--json", "--html", tmp_path / "page.html").json
    page = browse(tmp_path / "page.html")
    assert page.title() == "red_first.py: wrong answer" and page.locator("#happened svg").count() == 3
    assert int(page.get_attribute("#where .marked >> nth=0", "data-line")) == record["divergence"]["line"]
    assert page.locator(".step .invented").count()
