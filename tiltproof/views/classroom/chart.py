"""The picture of `--plot`: how time and each counter grow with the boards, drawn for a printed page."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

from formal.errors import needs_extra
from solvers.classroom.comparison import Comparison
from solvers.crosscheck.costs import Costs
from solvers.crosscheck.named import FUNCTION
from solvers.crosscheck.rounds import Size
from solvers.crosscheck.rows import Row
from tiltproof.views import plots
from tiltproof.views.classroom.words import labels
from tiltproof.views.text import printable

with needs_extra("plot"):
    import matplotlib
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from matplotlib.font_manager import get_font_names
    from matplotlib.lines import Line2D
    from matplotlib.ticker import FuncFormatter, LogLocator, NullFormatter, NullLocator
    from matplotlib.transforms import ScaledTranslation
    from numpy import percentile

Against = Literal["size", "states", "moves"]

X_LABELS = {"size": "Board size", "states": "Reachable states", "moves": "Fewest tilts"}
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")  # Okabe and Ito's
MARKERS, DASHES = "os^DvP*X", ("-", "--", "-.", ":")
WHISKER = {
    "marker": "_",
    "linestyle": "-",
    "linewidth": 0.6,
    "markeredgewidth": 0.6,
    "alpha": 0.6,
    "zorder": 1,
}
FONTS = ("DejaVu Sans", "Noto Sans CJK KR", "Noto Sans CJK JP", "NanumGothic", "Malgun Gothic", "AppleGothic")
PANEL_INCHES, PANELS_ACROSS, DPI = (3.5, 2.7), 2, 300
LEAST_LOGARITHMIC = 8  # the ratio of the largest value to the smallest
LINEAR_DEPTH = 16  # deeper boards are few, and must not squeeze the rest
MOST_LABEL, DODGE_INCHES = 36, 0.04


class Point(NamedTuple):
    """The quartiles of some boards. It is not `complete` if the solver failed or left out any of its row."""

    x: float
    low: float
    median: float
    high: float
    complete: bool


Series = Mapping[str, Sequence[tuple[Size | None, Row]]]  # each solver's rows, under its label


def draw(comparison: Comparison, against: Against, path: Path) -> None:
    names = labels(comparison.entrants)
    functions = [FUNCTION.fullmatch(name) for name in names.values()]
    if all(functions) and len({match["file"] for match in functions if match}) == 1:
        names = {solver: name.rpartition(":")[2] for solver, name in names.items()}
    series = defaultdict(list)
    for entrant, row in comparison.finished:
        series[names[row.solver]].append((entrant.size, row))
    fonts = [name for name in FONTS if name in get_font_names()]
    with matplotlib.rc_context(
        {"font.size": 8, "font.family": fonts, "pdf.fonttype": 42, "text.parse_math": False}
    ):
        plots.save(chart(series, against, comparison.settings.boards.problem.limit), path, DPI)


def chart(series: Series, against: Against, limit: int | None) -> Figure:
    counters = dict.fromkeys(
        name for rows in series.values() for _, row in rows for name in row.costs.counters
    )
    measures = [None, *counters]  # None stands for the time
    across = min(PANELS_ACROSS, len(measures))
    down = math.ceil(len(measures) / across)
    figure = Figure(figsize=(PANEL_INCHES[0] * across, PANEL_INCHES[1] * down + 0.3), layout="constrained")
    has_gaps = False
    for place, counter in enumerate(measures, 1):
        axes = figure.add_subplot(down, across, place, xlabel=X_LABELS[against], axisbelow=True)
        axes.set_ylabel(
            "Time per board (ms)"
            if counter is None
            else f"{printable(counter[0].upper() + counter[1:])} per board"
        )
        lines = [_points(rows, counter, against) for rows in series.values()]
        for index, points in enumerate(lines):
            _plot(axes, points, index, len(lines))
        points = [point for line in lines for point in line]
        has_gaps |= not all(point.complete for point in points)
        axes.autoscale()
        _y_axis(axes, points)
        _x_axis(axes, against, points, [size for rows in series.values() for size, _ in rows if size], limit)
    handles = [Line2D([], [], **_style(index)) for index in range(len(series))]
    figure.legend(
        handles, map(_short, series), loc="outside upper center", ncols=2 * across - 1, frameon=False
    )
    note = "Points: medians. Whiskers: first to third quartile."
    figure.supxlabel(
        f"{note}\nHollow: not all boards were solved." if has_gaps else note, size=7, color="0.35"
    )
    return figure


def _points(rows: Sequence[tuple[Size | None, Row]], counter: str | None, against: Against) -> list[Point]:
    groups: dict[float, list[tuple[float, float]]] = defaultdict(list)
    incomplete = set()
    for size, row in rows:
        costs = row.costs
        values = (
            [1000 * time for time in costs.seconds] if counter is None else costs.counters.get(counter, [])
        )
        for x, value in zip(_places(costs, size, against), values, strict=False):
            if not math.isnan(x + value):
                groups[group := _group(x, against)].append((x, value))
                if not row.report.passed:
                    incomplete.add(group)
    points = []
    for group, members in sorted(groups.items()):
        places, measured = zip(*members, strict=True)
        low, middle, high = percentile(measured, [25, 50, 75])
        points.append(Point(float(percentile(places, 50)), low, middle, high, group not in incomplete))
    return points


def _places(costs: Costs, size: Size | None, against: Against) -> Sequence[float]:
    """Where each board stands along the axis: a size by its cells, and a board with no win at 0 tilts."""
    if against == "size" and size:
        return [math.prod(size)] * len(costs.seconds)
    return (
        costs.states if against == "states" else [0 if math.isnan(moves) else moves for moves in costs.moves]
    )


def _group(x: float, against: Against) -> float:
    """Boards are taken together from one power of two to the next, where few would share a place."""
    is_exact = against == "size" or (against == "moves" and x <= LINEAR_DEPTH)
    return x if is_exact else 2 ** math.ceil(math.log2(x))


def _style(index: int) -> dict[str, Any]:
    """Solvers differ in more than colour, for a page in black and white."""
    return {
        "color": COLOURS[index % len(COLOURS)],
        "marker": MARKERS[index % len(MARKERS)],
        "linestyle": DASHES[index % len(DASHES)],
        "linewidth": 1.2,
        "markersize": 4,
    }


def _plot(axes: Axes, points: list[Point], index: int, solvers: int) -> None:
    """Each solver stands a little to the side of the last, so that their whiskers can be told apart."""
    inches = (index - (solvers - 1) / 2) * min(DODGE_INCHES, 4 * DODGE_INCHES / solvers)
    shifted = axes.transData + ScaledTranslation(inches, 0, axes.figure.dpi_scale_trans)
    style: dict[str, Any] = _style(index) | {"transform": shifted}
    line: dict[str, Any] = style | {"marker": ""}
    whisker: dict[str, Any] = style | WHISKER
    joined = [point for point in points if point.x]
    axes.plot([point.x for point in joined], [point.median for point in joined], **line)
    for point in points:
        axes.plot([point.x, point.x], [point.low, point.high], **whisker)
        axes.plot(point.x, point.median, markerfacecolor=None if point.complete else "white", **style)
    axes.update_datalim([(point.x, y) for point in points for y in (point.low, point.high)])


def _y_axis(axes: Axes, points: list[Point]) -> None:
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="y", color="0.9", linewidth=0.6)
    lowest = min((point.low or point.median for point in points), default=0)  # a whisker may run off to 0
    highest = max((point.high for point in points), default=0)
    if lowest > 0 and highest >= LEAST_LOGARITHMIC * lowest:
        axes.set_yscale("log")
        axes.yaxis.set_major_locator(LogLocator(subs=[1] if highest > 100 * lowest else [1, 2, 5]))
        axes.yaxis.set_minor_formatter(NullFormatter())
    elif lowest >= 0:
        axes.set_ylim(bottom=0)
    axes.yaxis.set_major_formatter(FuncFormatter(_number))


def _x_axis(axes: Axes, against: Against, points: list[Point], sizes: list[Size], limit: int | None) -> None:
    deepest = max((point.x for point in points), default=1)
    if against == "moves":
        axes.set_xscale("symlog", base=2, linthresh=LINEAR_DEPTH, linscale=2)
        ticks = [tick for tick in (*range(2, LINEAR_DEPTH + 1, 2), 32, 64, 128, 256) if tick <= deepest]
        axes.set_xticks([0, *ticks], ["none", *map(str, ticks)])
        axes.set_xlim(left=-0.7)
        if limit is not None and limit < deepest:
            axes.axvline(limit + 0.5, color="0.5", linestyle=":", linewidth=0.8)
            axes.text(limit + 0.5, 1, " limit", color="0.35", va="top", transform=axes.get_xaxis_transform())
    elif points:
        axes.set_xscale("log")
        axes.xaxis.set_major_formatter(FuncFormatter(_number))
        axes.xaxis.set_minor_formatter(NullFormatter())
    if against == "size":
        names = defaultdict(list)
        for height, width in dict.fromkeys(sizes):
            names[height * width].append(f"{height}\u00d7{width}")
        axes.set_xticks(list(names), ["\n".join(alike) for alike in names.values()])
        axes.xaxis.set_minor_locator(NullLocator())


def _number(value: float, _place: object) -> str:
    return f"{value:,.10g}"


def _short(label: str) -> str:
    return printable(label if len(label) <= MOST_LABEL else "…" + label[1 - MOST_LABEL :])
