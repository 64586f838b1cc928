"""The explorer, in a real browser with no network."""

import pytest

import tiltproof
from formal.analysis import labelled_graph, shortest_only
from formal.board import Board
from formal.query.traces import Trace
from formal.rules import play
from tests.kit import EXAMPLES, FOUR, NEVER, ONE, of_depth, slow
from tiltproof.views.explorer import Explorer

KEYS = {"L": "ArrowLeft", "R": "ArrowRight", "U": "ArrowUp", "D": "ArrowDown"}
LAPTOP, PHONE = (1366, 650), (390, 664)
(RECORD,) = tiltproof.read_boards(EXAMPLES / "record.txt")


in_both_browsers = pytest.mark.parametrize("browser_name", ["chromium", slow("firefox")])


@pytest.fixture
def browser_name():
    return "chromium"


@pytest.fixture
def show(browse):
    def opened(board, note="", graph=None, screen=(1280, 720), browser_options=None, **options):
        html = Explorer(board, graph or tiltproof.build_graph(board), **options).page(note)
        return settled(browse(html, screen, **(browser_options or {})))

    return opened


@pytest.fixture
def ask(cli, file, browse, tmp_path):
    def opened(formula, board):
        cli("ask", formula, file(board), "--html", tmp_path / "ask.html")
        return settled(browse(tmp_path / "ask.html"))

    return opened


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
    place = "marble => { const m = new DOMMatrix(marble.style.transform); return [m.f, m.e] }"
    spots = (page.locator(f".marble.{colour}").evaluate(place) for colour in ("red", "blue"))
    return tuple(int(row) * board.width + int(col) for row, col in spots)


@in_both_browsers
def test_keys_play_a_plan_and_undo_takes_it_back(show):
    board = of_depth(9)
    page, plan = show(board), tiltproof.solve(board).plan
    states = play(board, plan)
    for move, state in zip(plan, states, strict=False):
        assert marbles(page, board) == state
        page.keyboard.press(KEYS[move])
    assert page.inner_text("#status").startswith("Won in 9 tilts") and marbles(page, board)[0] == board.hole
    page.keyboard.press("ArrowUp")
    assert page.inner_text("#status").startswith("Won in 9 tilts")
    page.keyboard.press("z")
    assert marbles(page, board) == states[-2]
    page.click("#reset")
    assert marbles(page, board) == states[0]


@in_both_browsers
def test_buttons_step_to_the_win_and_can_lose(show):
    page = show(FOUR)
    for _ in range(4):
        page.click("#step")
    assert page.inner_text("#trail") == "4 tilts: RDRU" and page.is_disabled("#step")
    page.keyboard.press("z")
    assert page.inner_text("#trail") == "3 tilts: RDR"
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
    pages = [
        show(of_depth(9), screen=(320, 640), browser_options={"color_scheme": scheme})
        for scheme in ("light", "dark")
    ]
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
    page = show(board, graph=graph)
    summary = page.inner_text("#summary")
    assert "the start never leads to" in page.inner_text("#legend")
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
    assert "takes 11 tilts · no win within the limit of 10" in page.inner_text("#summary")
    assert page.is_visible("#limit-key") and pixels(page, "late") > 1000
    page.keyboard.type("n" * 3)
    assert page.inner_text("#status") == "Too far: red needs 8 more tilts, 11 in all, past the limit of 10."
    page.keyboard.type("n" * 8)
    assert page.inner_text("#status").startswith("Too late")
    page = show(FOUR, limit=4)
    page.keyboard.type("n" * 4)
    assert page.inner_text("#status").startswith("Won") and "within the limit" in page.inner_text("#summary")


def test_with_no_limit_a_win_past_the_judges_is_remarked_on(show):
    for tilts, is_past in [(10, False), (11, True)]:
        page = show(of_depth(tilts))
        page.keyboard.type("n" * tilts)
        assert page.inner_text("#status").startswith(f"Won in {tilts} tilts")
        for part in ("#status", "#summary"):
            assert ("allows only 10" in page.inner_text(part)) == is_past


def test_the_star_shows_the_end_of_the_marked_plan_among_all_starts(show):
    (board,) = tiltproof.read_boards(EXAMPLES / "boards/first.in")
    page = show(board, graph=labelled_graph(board, all_starts=True))
    page.keyboard.type("n" * 5)
    played = marbles(page, board)
    page.keyboard.press("Home")
    frame, (x, y) = box(page, "#map"), page.evaluate("map.where(path.at(-1))")
    page.mouse.click(frame["x"] + x, frame["y"] + y)
    assert page.inner_text("#status").startswith("Won in 5") and marbles(page, board) == played


def test_one_state_is_no_plural(ask):
    assert "in 1 of 1 state ·" in ask("true", ONE).inner_text("#legend")


def test_a_finger_can_hit_every_button(show):
    buttons = show(FOUR, screen=PHONE).locator("button").all()
    sides = [button.bounding_box()[side] for button in buttons for side in ("width", "height")]
    assert len(buttons) == 10 and min(sides) >= 44


def test_both_marbles_show_when_both_fall(show):
    page = show(NEVER)
    page.keyboard.press("ArrowRight")
    red, blue = box(page, ".red circle"), box(page, ".blue rect")
    assert marbles(page, NEVER) == (NEVER.hole, NEVER.hole) and red["x"] + red["width"] * 0.9 < blue["x"]


def test_a_trace_is_stepped_round_its_loop(show):
    lit = {tiltproof.build_graph(FOUR).graph["start"]}
    page, states = show(FOUR, lit=lit, trace=Trace("RLR", 1)), play(FOUR, "RLRLR")
    assert "formula holds here" in page.inner_text("#status") and pixels(page, "lit") > 50
    assert "holds in 1 of" in page.inner_text("#legend") and "the trace" in page.inner_text("#legend")
    for state in states[1:]:
        page.click("#step")
        assert marbles(page, FOUR) == state
    assert "formula fails" in page.inner_text("#status") and "looped back" in page.inner_text("#status")
    page.keyboard.press("ArrowDown")
    assert page.inner_text("#step") == "Back to the trace"
    page.click("#step")
    assert marbles(page, FOUR) == states[-1]
    page = show(FOUR, trace=Trace(""))
    assert page.is_disabled("#step") and not page.is_visible("#lit-key")


@in_both_browsers
def test_a_finite_witness_ends_and_the_keys_outlive_a_click_on_the_question(ask):
    page = ask("EX EF start", Board(["######", "#R..##", "#B#..#", "###.O#", "######"]))
    page.click("#note")
    for key in ("ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
        assert "Off the trace" not in page.inner_text("#status")
    assert page.inner_text("#status").endswith("The trace ends here.") and page.is_disabled("#step")
    page.keyboard.press("n")
    assert page.inner_text("#trail") == "2 tilts: RL"


def test_the_legend_counts_states_as_the_heading_does(ask):
    page, states = ask("true", FOUR), len(set(labelled_graph(FOUR)) - {"won", "lost"})
    assert f" {states} states " in page.inner_text("#summary")
    assert f"holds in {states} of {states} states · it holds at won" in page.inner_text("#legend")


def test_ask_writes_its_page_though_nobody_reads_the_answer(spawn, file, tmp_path):
    process = spawn("ask", "EF won", file(RECORD), "--html", tmp_path / "page.html")
    process.stdout.close()
    assert process.wait() == 141 and "holds at the start" in (tmp_path / "page.html").read_text("utf-8")


def test_the_advice_on_too_large_a_graph_can_be_followed(cli, file, tmp_path, monkeypatch):
    monkeypatch.setattr("tiltproof.views.explorer.MOST_STATES", 200)
    words = "graph", file(RECORD), "-o", tmp_path / "page.html"
    advice = cli(*words, "--all-starts").err
    assert "Leave out --all-starts" in advice and "--shortest" not in advice
    assert "Add --shortest" in cli(*words).err and cli(*words, "--shortest").status == 0


@pytest.mark.parametrize("screen", [LAPTOP, PHONE])
def test_a_long_note_leaves_the_board_its_room(show, screen):
    page = show(FOUR, "a line of the note\n" * 12, screen=screen)
    board, frame = box(page, ".board"), box(page, "#map")
    assert min(board["height"], frame["height"]) > 120 and frame["y"] + frame["height"] < screen[1]
    assert page.evaluate("document.documentElement.scrollWidth") == screen[0]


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
