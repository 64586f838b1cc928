"""The state graph as an SVG, PNG or PDF picture, beside its board."""

import math
from itertools import pairwise
from pathlib import Path

from formal.board import Board
from formal.errors import needs_extra
from formal.graph import Graph, shortest_path
from tiltproof.views import plots
from tiltproof.views.layers import RAMP, Drawing, arrange, refuse_large
from tiltproof.views.text import count

with needs_extra("plot"):
    from matplotlib.axes import Axes
    from matplotlib.cm import ScalarMappable
    from matplotlib.collections import LineCollection
    from matplotlib.colors import LinearSegmentedColormap, ListedColormap, Normalize
    from matplotlib.figure import Figure
    from matplotlib.lines import Line2D
    from matplotlib.patches import Circle, FancyArrowPatch
    from matplotlib.ticker import MaxNLocator

MOST_STATES = 5000
MOST_ARROWS = 150  # edges; more are drawn as plain lines
INK, GREY, SIDE = "#1f2430", "#8b93a1", 3.0
MARKS = {"start": ("o", "none"), "won": ("*", "#f5b400"), "lost": ("X", INK), "dead end": ("s", "white")}


def draw(board: Board, graph: Graph, path: Path) -> None:
    refuse_large(graph, MOST_STATES)
    drawing, best = arrange(graph), shortest_path(graph) or []
    across, down = drawing.width + 3, drawing.height + 2
    unit = min(0.55, max(13 / across, 0.06), 24 / across)  # inches between two states
    width, height = SIDE + across * unit, max(5.6, down * unit)
    figure = Figure(figsize=(width, height))

    def panel(left: float, top: float, wide: float, high: float) -> Axes:
        return figure.add_axes((left / width, 1 - (top + high) / height, wide / width, high / height))

    axes = panel(SIDE, (height - down * unit) / 2, across * unit, down * unit)
    axes.set(xlim=(-1.5, across - 1.5), ylim=(down - 1, -1))
    axes.axis("off")
    farthest = max(2, *(data.get("to_win", 0) for _, data in graph.nodes(data=True)))
    colours = ScalarMappable(Normalize(1, farthest), LinearSegmentedColormap.from_list("ramp", RAMP))
    _edges(axes, graph, drawing, best, unit * 72)
    _nodes(axes, graph, drawing, colours, unit * 72)
    title = count(len(best) - 1, "tilt") if best else "no win from this start"
    _board(panel(0.3, 0.55, 2.4, 2.4), board, title)
    if "won" in graph:
        key = figure.colorbar(colours, panel(0.3, 3.2, 2.4, 0.14), location="bottom", label="tilts to win")
        key.locator = MaxNLocator(6, integer=True)
    _legend(panel(0.2, 3.9, 2.6, 1.6))
    plots.save(figure, path)


def _edges(axes: Axes, graph: Graph, drawing: Drawing, best: list[str], points: float) -> None:
    at, marked = drawing.places, list(pairwise(best))
    depth = {node: labels.get("depth", math.nan) for node, labels in graph.nodes.items()}
    few, plain = graph.number_of_edges() <= MOST_ARROWS, []
    for here, there, edge in graph.edges(data=True):
        onward, bold = depth[there] == depth[here] + 1, (here, there) in marked
        if few:
            look = {
                "color": INK if bold else GREY,
                "alpha": 1 if onward else 0.4,
                "linewidth": 2.2 if bold else 0.8,
            }
            bend, gap = f"arc3,rad={0 if onward else 0.2}", points * 0.36
            shape = {"arrowstyle": "-|>", "mutation_scale": 9, "shrinkA": gap, "shrinkB": gap}
            axes.add_patch(FancyArrowPatch(at[here], at[there], connectionstyle=bend, **shape, **look))  # type: ignore[arg-type]
        elif onward or there != "lost":
            plain.append(((at[here], at[there]), (0.55, 0.55, 0.55, 0.6 if onward else 0.09)))
        if bold and points > 14:
            x, y = ((a + b) / 2 for a, b in zip(at[here], at[there], strict=True))
            box = {"boxstyle": "round,pad=0.1", "color": "white"}
            axes.text(
                x,
                y,
                edge["move"],
                size=min(9, points / 2.6),
                weight="bold",
                ha="center",
                va="center",
                bbox=box,
            )
    if plain:
        lines, shades = zip(*plain, strict=True)
        axes.add_collection(LineCollection(lines, colors=shades, linewidths=0.5, zorder=1))
        axes.add_collection(
            LineCollection([(at[a], at[b]) for a, b in marked], colors=INK, linewidths=2, zorder=1)
        )


def _nodes(axes: Axes, graph: Graph, drawing: Drawing, colours: ScalarMappable, points: float) -> None:
    at, size, data = drawing.places, points * 0.68, graph.nodes

    def dots(nodes: list[str], scale: float, marker: str, colour: object, edge: str = INK) -> None:
        if nodes:
            x, y = zip(*(at[node] for node in nodes), strict=True)
            axes.scatter(
                x,
                y,
                (size * scale) ** 2,
                facecolors=colour,
                marker=marker,
                edgecolors=edge,
                lw=size / 24,
                zorder=2,
            )

    alive = [node for node in graph if data[node].get("to_win")]
    dots(alive, 1, "o", [colours.to_rgba(data[node]["to_win"]) for node in alive], "white")
    dots(
        [node for node in graph if "to_win" not in data[node] and node != "lost"],
        0.6,
        *MARKS["dead end"],
        GREY,
    )
    for kind in ("start", "won", "lost"):
        scale = max(1.4, 12 / size) * (0.7 if kind == "lost" else 1)
        dots([node for node in graph if data[node]["kind"] == kind], scale, *MARKS[kind])
    for node in alive if size > 9 else ():
        ink = "white" if sum(colours.to_rgba(data[node]["to_win"])[:2]) < 0.75 else INK
        axes.text(
            *at[node], data[node]["to_win"], size=size * 0.46, color=ink, ha="center", va="center_baseline"
        )
    for column in drawing.columns:
        small = 13 if column.depth is None else max(6, min(9, size * 0.55))  # ∞ is a low letter
        axes.text(
            column.x, column.y - 0.1, column.heading, size=small, color="#5b6472", ha="center", va="bottom"
        )


def _board(axes: Axes, board: Board, title: str) -> None:
    walls = [[cell == "#" for cell in row] for row in board.rows]
    axes.pcolormesh(walls, cmap=ListedColormap(["#f1ece1", "#4b5566"]), vmin=0, vmax=1)
    axes.set(aspect="equal", ylim=(board.height, 0), title=title)
    axes.axis("off")
    for cell, colour, letter in (
        (board.hole, "black", "O"),
        (board.red, "#d92d20", "R"),
        (board.blue, "#1d63d8", "B"),
    ):
        y, x = (value + 0.5 for value in divmod(cell, board.width))
        axes.add_patch(Circle((x, y), 0.42, color=colour))
        size = 90 / max(board.height, board.width)
        axes.text(x, y, letter, color="white", size=size, weight="bold", ha="center", va="center_baseline")


def _legend(axes: Axes) -> None:
    marks = [
        Line2D([], [], ls="", marker=marker, mfc=face, mec=GREY if marker == "s" else INK, ms=9, label=name)
        for name, (marker, face) in MARKS.items()
    ]
    path = Line2D([], [], color=INK, lw=2.2, label="a shortest plan")
    axes.legend(
        handles=[*marks, path], loc="upper left", frameon=False, title="columns: tilts from the start"
    )
    axes.axis("off")
