"""Analysis and exports at two sizes, and the explorer's first draw. Needs chromium on PATH."""

import shutil
import tempfile
from functools import partial
from pathlib import Path
from statistics import median

from common import board_with, medians, target
from playwright.sync_api import sync_playwright

from formal.analysis import labelled_graph, summarise
from formal.export import WRITERS
from tiltproof.views.graphs import write


def linear(folder):
    formats, costs = [suffix for suffix in WRITERS if suffix != ".gv"], []
    for board in (board_with(10_000, 36), board_with(100_000, 60)):
        graph = labelled_graph(board)
        actions = [lambda board=board: summarise(labelled_graph(board))]
        actions += [partial(write, board, graph, folder / f"graph{suffix}") for suffix in formats]
        costs.append([each / len(graph) * 1e6 for each in medians(actions, 3)])
        print(f"{len(graph):,} states")
    for name, small, large in zip(["analysis", *formats], *costs, strict=True):
        target(f"{name}: {small:.1f} then {large:.1f} us a state; ratio", large / small, most=2)


def first_draw(folder):
    board, path, times = board_with(3000, 24), folder / "page.html", []
    write(board, graph := labelled_graph(board), path)
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(5):
            page = browser.new_page(offline=True)
            page.goto(path.as_uri())
            # Two frames on, the first drawing has reached the screen.
            frames = "requestAnimationFrame(() => requestAnimationFrame(() => done(performance.now())))"
            times.append(page.evaluate(f"new Promise(done => {frames})") / 1000)
            assert page.evaluate("performance.getEntriesByName('drawn').length")
    target(f"seconds to first draw {len(graph):,} states", median(times), most=1)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        linear(Path(scratch))
        first_draw(Path(scratch))
