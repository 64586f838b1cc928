"""The explorer, in a real browser with no network."""

import pytest
from playwright.sync_api import sync_playwright

import tiltproof
from formal.rules import play
from tests.kit import FOUR, NEVER, of_depth
from tiltproof.views.explorer import page as explorer_page

KEYS = {"L": "ArrowLeft", "R": "ArrowRight", "U": "ArrowUp", "D": "ArrowDown"}


@pytest.fixture(scope="module")
def browser(tool):
    with sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=tool("chromium"), args=["--disable-quic"])


@pytest.fixture
def show(browser, file):
    errors, requests = [], []

    def opened(board, note="", graph=None, **options):
        page = browser.new_page(offline=True, reduced_motion="reduce", **options)
        page.on("pageerror", errors.append)
        page.on("request", lambda request: requests.append(request.url))
        page.goto(
            file(explorer_page(board, graph or tiltproof.build_graph(board), note), "page.html").as_uri()
        )
        page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        return page

    yield opened
    assert not errors and all(url.endswith("page.html") for url in requests)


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
    box, before = page.locator("#map").bounding_box(), page.evaluate("map.where(3)")
    page.mouse.move(box["x"] + 30, box["y"] + 30)
    page.mouse.down()
    page.mouse.move(box["x"] + 70, box["y"] + 50)
    page.mouse.up()
    assert page.evaluate("map.where(3)") == pytest.approx([before[0] + 40, before[1] + 20], abs=1)
    page.click("#zoom-in")
    x, y = page.evaluate("map.where(3)")
    assert x > before[0] + 41
    page.mouse.click(box["x"] + x, box["y"] + y)
    assert page.get_attribute("body", "data-state") == "3"


def test_it_fits_a_phone_and_follows_the_colour_scheme(show):
    pages = [
        show(of_depth(9), viewport={"width": 320, "height": 640}, color_scheme=s) for s in ("light", "dark")
    ]
    assert all(page.evaluate("document.documentElement.scrollWidth") == 320 for page in pages)
    assert len({page.evaluate("getComputedStyle(document.body).backgroundColor") for page in pages}) == 2
    assert pages[0].evaluate("performance.getEntriesByName('drawn').length") == 1


def test_a_note_stays_text(show):
    note = "</script><img src=x onerror=boom()> $data <!--"
    assert show(FOUR, note).inner_text("#note") == note
