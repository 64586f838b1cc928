"""The explorer, in a real browser with no network."""

import pytest

import tiltproof
from formal.analysis import labelled_graph, shortest_only
from formal.board import Board
from formal.rules import play
from tests.kit import EXAMPLES, FOUR, NEVER, of_depth
from tiltproof.views.explorer import Listing
from tiltproof.views.explorer import page as explorer_page

KEYS = {"L": "ArrowLeft", "R": "ArrowRight", "U": "ArrowUp", "D": "ArrowDown"}
LAPTOP, PHONE = (1366, 650), (390, 664)
(RECORD,) = tiltproof.read_boards(EXAMPLES / "record.txt")


@pytest.fixture(scope="module")
def browser(launch):
    return launch("chromium")


@pytest.fixture
def show(browser, file):
    errors, requests, pages = [], [], []

    def opened(board, note="", graph=None, screen=(1280, 720), scheme="light", **options):
        viewport = {"width": screen[0], "height": screen[1]}
        page = browser.new_page(offline=True, reduced_motion="reduce", viewport=viewport, color_scheme=scheme)
        page.on("pageerror", errors.append)
        page.on("request", lambda request: requests.append(request.url))
        html = explorer_page(board, graph or tiltproof.build_graph(board), note, **options)
        page.goto(file(html, "page.html").as_uri())
        pages.append(page)
        return settled(page)

    yield opened
    for page in pages:
        page.close()
    assert not errors and all(url.endswith("page.html") for url in requests)


def settled(page):
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return page


def box(page, selector):
    return page.locator(selector).bounding_box()


def drag(page, across, down):
    x, y = (box(page, "#map")[axis] + 30 for axis in "xy")
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + across, y + down)
    page.mouse.up()


def pixels(page, colour):
    """How many of the map's pixels have one of the page's named colours."""
    script = """name => {
        const canvas = byId("map"), hex = getComputedStyle(canvas).getPropertyValue(name);
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        const bytes = [1, 3, 5].map(at => parseInt(hex.substr(at, 2), 16));
        const wanted = new Uint32Array(new Uint8Array([...bytes, 255]).buffer);
        return new Uint32Array(data.buffer).filter(pixel => pixel === wanted[0]).length;
    }"""
    return settled(page).evaluate(script, f"--{colour}")


def marbles(page, board):
    """The cells on which the marbles are drawn."""
    place = (
        "id => { const m = new DOMMatrix(document.getElementById(id).style.transform); return [m.f, m.e] }"
    )
    spots = (page.evaluate(place, f"marble-{letter}") for letter in "RB")
    return tuple(int(row) * board.width + int(col) for row, col in spots)


def test_keys_play_a_plan_and_undo_takes_it_back(show):
    board = of_depth(9)
    page, plan = show(board), tiltproof.solve(board).plan
    states = play(board, plan)
    for move, state in zip(plan, states, strict=False):
        assert marbles(page, board) == state
        page.keyboard.press(KEYS[move])
    assert page.inner_text("#status").startswith("Won") and marbles(page, board)[0] == board.hole
    page.keyboard.press("z")
    assert marbles(page, board) == states[-2]
    page.click("#reset")
    assert marbles(page, board) == states[0]


def test_buttons_step_to_the_win_and_can_lose(show):
    page = show(FOUR)
    for _ in range(4):
        page.click("#step")
    assert page.inner_text("#trail") == "4 tilts: RDRU" and page.is_disabled("#step")
    page = show(NEVER)
    assert page.inner_text("#status").startswith("Dead end")
    page.click("[data-move=R]")
    assert page.inner_text("#status").startswith("Lost")


def test_it_follows_the_edges_and_not_rules_of_its_own(show):
    graph = tiltproof.build_graph(FOUR)
    for _, _, edge in graph.out_edges(graph.graph["start"], data=True):
        edge["move"] = "U"
    page = show(FOUR, graph=graph)
    page.keyboard.press("ArrowUp")
    assert marbles(page, FOUR) == play(FOUR, "R")[1]


def test_a_click_goes_to_a_state_after_pan_and_zoom(show):
    page = show(of_depth(9))
    frame, before = box(page, "#map"), page.evaluate("map.where(3)")
    drag(page, 40, 20)
    assert page.evaluate("map.where(3)") == pytest.approx([before[0] + 40, before[1] + 20], abs=1)
    page.click("#zoom-in")
    x, y = page.evaluate("map.where(3)")
    assert x > before[0] + 41
    page.mouse.click(frame["x"] + x, frame["y"] + y)
    assert page.get_attribute("body", "data-state") == "3"


def test_it_fits_a_phone_and_follows_the_colour_scheme(show):
    pages = [show(of_depth(9), screen=(320, 640), scheme=scheme) for scheme in ("light", "dark")]
    assert all(page.evaluate("document.documentElement.scrollWidth") == 320 for page in pages)
    assert len({page.evaluate("getComputedStyle(document.body).backgroundColor") for page in pages}) == 2
    assert pages[0].evaluate("performance.getEntriesByName('drawn').length") == 1


def test_a_note_stays_text(show):
    note = "</script><img src=x onerror=boom()> $data <!--"
    assert show(FOUR, note).inner_text("#note") == note


@pytest.mark.parametrize("screen", [LAPTOP, PHONE])
def test_a_long_plan_moves_no_button_and_stays_on_screen(show, screen):
    page = show(RECORD, screen=screen)
    first = box(page, "#step")
    script = """({ x, y, width, height }) => Array.from({ length: 109 }, () => {
        const hit = document.elementFromPoint(x + width / 2, y + height - 2);
        hit.click();
        const frame = byId("map").getBoundingClientRect(), at = map.where(document.body.dataset.state);
        return [hit.id, document.elementFromPoint(frame.x + at[0], frame.y + at[1])?.id].join();
    })"""
    assert page.evaluate(script, first) == ["step,map"] * 109
    assert page.inner_text("#status").startswith("Won") and box(page, "#step") == first


def test_the_heading_counts_the_edges_that_are_drawn(show):
    graph = tiltproof.build_graph(RECORD)
    depth = dict(graph.nodes(data="depth"))
    hidden = sum(depth[node] + 1 != depth["lost"] for node in graph.pred["lost"])
    wanted = f"{graph.number_of_edges() - hidden:,} edges drawn, and {hidden} more to lost"
    assert hidden and wanted in show(RECORD).inner_text("#summary")


def test_a_page_of_all_starts_speaks_of_its_own_start(show):
    board = Board(["#######", "#RB.O.#", "#######"])
    graph = labelled_graph(board, all_starts=True)
    summary = show(board, graph=graph).inner_text("#summary")
    assert "won" in graph and "every placement" in summary and "this start can never be won" in summary


def test_a_page_of_shortest_plans_owns_to_the_tilts_that_it_lacks(show):
    page = show(FOUR, graph=shortest_only(labelled_graph(FOUR)))
    assert "shortest plans only" in page.inner_text("#summary")
    page.keyboard.press("ArrowUp")
    assert page.inner_text("#status") == "That tilt moves nothing."
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowLeft")
    assert page.inner_text("#status").startswith("That tilt is legal")


def test_a_win_past_the_limit_is_no_win(show):
    page = show(of_depth(11), limit=10)
    assert "needs 11 tilts, so no win within the limit of 10" in page.inner_text("#summary")
    assert page.is_visible("#limit-key") and pixels(page, "late") > 1000
    page.keyboard.type("n" * 3)
    assert page.inner_text("#status") == "Too far: red needs 8 more tilts, 11 in all, past the limit of 10."
    page.keyboard.type("n" * 8)
    assert page.inner_text("#status").startswith("Too late")
    page = show(FOUR, limit=4)
    page.keyboard.type("n" * 4)
    assert page.inner_text("#status").startswith("Won") and "within the limit" in page.inner_text("#summary")


def test_both_marbles_show_when_both_fall(show):
    page = show(NEVER)
    page.keyboard.press("ArrowRight")
    red, blue = box(page, "#marble-R circle"), box(page, "#marble-B rect")
    assert marbles(page, NEVER) == (NEVER.hole, NEVER.hole) and red["x"] + red["width"] * 0.9 < blue["x"]


def test_a_trace_is_stepped_round_its_loop(show):
    lit = {tiltproof.build_graph(FOUR).graph["start"]}
    page, states = show(FOUR, lit=lit, trace="RLR"), play(FOUR, "RLRLR")
    assert "formula holds here" in page.inner_text("#status") and pixels(page, "lit") > 50
    assert "the formula holds (1)" in page.inner_text("#legend") and "the trace" in page.inner_text("#legend")
    for state in states[1:]:
        page.click("#step")
        assert marbles(page, FOUR) == state
    assert "formula fails" in page.inner_text("#status") and "looped back" in page.inner_text("#status")
    page.keyboard.press("ArrowDown")
    assert page.inner_text("#step") == "Back to the trace"
    page.click("#step")
    assert marbles(page, FOUR) == states[-1]
    page = show(FOUR, trace="")
    assert page.is_disabled("#step") and not page.is_visible("#lit-key")


@pytest.mark.parametrize("screen", [LAPTOP, PHONE])
def test_a_diagnosis_and_a_listing_leave_the_board_its_room(show, screen):
    lines = [f"<b>{number}</b>" for number in range(1, 300)] + ["x" * 5000]
    listing = Listing("<i>a.py", "\r\n".join(lines), (200, 3, 999), "<u>why", f"-<s>old\n+{'y' * 5000}\n")
    page = show(FOUR, "a line of the diagnosis\n" * 12, screen=screen, source=listing)
    board, frame = box(page, "#board"), box(page, "#map")
    assert min(board["height"], frame["height"]) > 120 and frame["y"] + frame["height"] < screen[1]
    assert page.evaluate("document.documentElement.scrollWidth") == screen[0]
    line, window = box(page, ".likeliest"), box(page, "#listing")
    assert window["y"] < line["y"] < window["y"] + window["height"] - line["height"]
    assert page.locator("#listing .marked").all_inner_texts() == ["<b>3</b>", "<b>200</b>"]
    assert page.inner_text(".removed") == "-<s>old" and not page.locator("#source :is(b, i, u, s)").count()


def test_the_view_is_the_users_own(show):
    page = show(RECORD)

    def from_middle():
        frame, (x, y) = box(settled(page), "#map"), page.evaluate("map.where(0)")
        return [x - frame["width"] / 2, y - frame["height"] / 2]

    drag(page, -300, 0)
    before = from_middle()
    page.click("#zoom-in")
    assert (zoomed := from_middle()) == pytest.approx([1.5 * length for length in before], abs=1)
    page.set_viewport_size({"width": 1000, "height": 600})
    assert from_middle() == pytest.approx(zoomed, abs=1)


def test_keys_go_by_their_letter_unless_the_layout_has_none(show):
    page = show(FOUR)
    page.keyboard.type("nnn")
    for key, code, left in [("y", "KeyZ", 3), ("z", "KeyY", 2), ("ㅋ", "KeyZ", 1)]:
        page.dispatch_event("body", "keydown", {"key": key, "code": code})
        assert page.inner_text("#trail").startswith(f"{left} tilt")


def test_a_large_graph_is_moved_whole_and_painted_again_at_rest(show):
    page = show(RECORD, graph=labelled_graph(RECORD, all_starts=True))
    page.evaluate("""() => {
        const paint = painter.graph;
        window.paints = 0;
        painter.graph = (...all) => (window.paints++, paint(...all));
    }""")
    drag(page, 40, 20)
    assert settled(page).evaluate("paints") == 0
    page.click("#zoom-in")
    page.wait_for_function("() => paints === 1")
