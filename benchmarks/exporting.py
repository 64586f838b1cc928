"""Analysis and exports at two sizes, the explorer's drawing, and graph in bulk. Needs chromium on PATH."""

import shutil
import tempfile
from functools import partial
from itertools import starmap
from pathlib import Path
from statistics import median

from common import TILTPROOF, board_with, medians, random_boards, run, sized, target
from playwright.sync_api import sync_playwright

from formal.analysis import labelled_graph, summarise
from formal.export.graph_formats import WRITERS
from tiltproof.views.graphs import write


def linear(folder):
    formats, costs = [suffix for suffix in WRITERS if suffix != ".gv"], []
    for board in starmap(board_with, sized(((10_000, 36), (100_000, 50)), ((50, 10), (100, 10)))):
        graph = labelled_graph(board)
        actions = [lambda board=board: summarise(labelled_graph(board))]
        actions += [partial(write, board, graph, folder / f"graph{suffix}") for suffix in formats]
        costs.append([time / len(graph) * 1e6 for time in medians(actions, 3)])
        print(f"{len(graph):,} states")
    for name, small, large in zip(["analysis", *formats], *costs, strict=True):
        target(f"{name}: {small:.1f} then {large:.1f} us a state; ratio", large / small, most=2)


def first_draw(folder):
    board, path, times = board_with(*sized((3000, 24), (50, 10))), folder / "page.html", []
    write(board, graph := labelled_graph(board), path)
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(sized(5, 1)):
            page = browser.new_page(offline=True)
            page.goto(path.as_uri())
            # Two frames on, the first drawing has reached the screen.
            frames = "requestAnimationFrame(() => requestAnimationFrame(() => done(performance.now())))"
            times.append(page.evaluate(f"new Promise(done => {frames})") / 1000)
            assert page.evaluate("performance.getEntriesByName('drawn').length")
    target(f"seconds to first draw {len(graph):,} states", median(times), most=1)


def panning(folder):
    """A frame while dragging, against one that paints the whole graph, as a window with no GPU shows it."""
    board, path = board_with(*sized((7000, 32), (50, 10))), folder / "page.html"
    write(board, graph := labelled_graph(board), path)
    frames = """async act => {
        const canvas = byId("map"), frame = () => new Promise(requestAnimationFrame), count = 30;
        const move = (x) => canvas.dispatchEvent(
            new PointerEvent("pointermove", { pointerId: 1, clientX: 800 + x, clientY: 400 }));
        await frame(), await frame();
        const began = performance.now();
        for (let x = 0; x < count; x++) await (act === "pan" ? move(8 * x) : map.fit(), frame());
        await frame();
        return (performance.now() - began) / (count + 1);
    }"""
    with sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=shutil.which("chromium")).new_page(offline=True)
        page.goto(path.as_uri())
        whole, before = page.evaluate(frames, "paint"), page.evaluate("map.where(0)")
        page.mouse.move(800, 400)
        page.mouse.down()
        moved = page.evaluate(frames, "pan")
        assert page.evaluate("map.where(0)")[0] > before[0] + 200
    name = f"{len(graph):,} states: {moved:.0f} ms a frame to pan, {whole:.0f} ms to paint; ratio"
    target(name, moved / whole, most=0.33)


def bulk(folder):
    """`graph --csv` on many boards, against the bare library calls for the same summaries."""
    boards, path = random_boards(sized(1000, 5)), folder / "boards.txt"
    path.write_text("".join(map(str, boards)))
    assert len(run(TILTPROOF, "graph", path, "--csv").splitlines()) == len(boards) + 1
    whole, bare = medians(
        [
            lambda: run(TILTPROOF, "graph", path, "--csv"),
            lambda: [summarise(labelled_graph(board)) for board in boards],
        ],
        3,
    )
    target(
        f"graph --csv on {len(boards):,} boards: {whole:.1f} s; over the bare summaries", whole / bare, most=2
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        linear(Path(scratch))
        first_draw(Path(scratch))
        panning(Path(scratch))
        bulk(Path(scratch))
