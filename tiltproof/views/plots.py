"""Charts, drawn by matplotlib (the `plot` extra) into files that repeat byte for byte."""

import warnings
from collections import defaultdict
from pathlib import Path
from typing import TYPE_CHECKING

from formal.errors import InputError, needs_extra
from formal.files import check_writable, replacing
from formal.messages import Message
from tiltproof.views.text import printable

with needs_extra("plot"):
    import matplotlib
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from matplotlib.font_manager import get_font_names
    from matplotlib.lines import Line2D
    from matplotlib.ticker import FuncFormatter, MaxNLocator
    from numpy import percentile

if TYPE_CHECKING:
    from solvers.checking.score import Timing
    from solvers.extremes.tally import Tally

UNDATED: dict[str, dict[str, None]] = {".png": {}, ".svg": {"Date": None}, ".pdf": {"CreationDate": None}}
MARKERS = "osD^vP*X"
UNPOOLED_DEPTH = 24
FONTS = ("DejaVu Sans", "Noto Sans CJK KR", "Noto Sans CJK JP", "NanumGothic", "Malgun Gothic", "AppleGothic")


def check_target(path: Path) -> None:
    if path.suffix.lower() not in UNDATED:
        raise InputError(
            Message("{path}: a picture's name must end in {endings}", path=path, endings=", ".join(UNDATED))
        )
    check_writable(path)


def save(figure: Figure, path: Path, dpi: float = 130) -> None:
    suffix = path.suffix.lower()
    with (
        matplotlib.rc_context({"svg.hashsalt": "tiltproof"}),
        warnings.catch_warnings(),
        replacing(path) as stream,
    ):
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure.savefig(stream, format=suffix[1:], metadata=UNDATED[suffix], dpi=dpi)


def _chart(title: str, across: str, up: str) -> tuple[Figure, Axes]:
    figure = Figure(figsize=(8.5, 4.8), layout="constrained")
    axes = figure.add_subplot(title=title, xlabel=across, ylabel=up, yscale="log", axisbelow=True)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="y", color="0.9")
    return figure, axes


def _depth_axis(axes: Axes, deepest: int, pooled: bool = False) -> None:
    """One step a tilt. Unsolvable boards stand at 0, and pooled ones apart on the right."""
    ticks = MaxNLocator(20, integer=True, steps=[1, 2, 5, 10]).tick_values(0, max(2, deepest))
    labels = {0: "none"} | {int(tick): str(int(tick)) for tick in ticks if 0 < tick <= deepest}
    if pooled:
        labels[_pool_place(deepest)] = f">{deepest}"
    axes.set_xticks(list(labels), list(labels.values()))
    axes.set_xlim(-0.7, max(deepest, *labels) + 0.7)


def _pool_place(deepest: int) -> int:
    return deepest + max(2, deepest // 12)


def time_by_depth(times: dict[str, list["Timing"]], path: Path, limit: int | None = None) -> None:
    save(time_chart(times, limit), path)


def time_chart(times: dict[str, list["Timing"]], limit: int | None) -> Figure:
    title = "Time for a board: the median, and the middle 80% of boards"
    figure, axes = _chart(title, "fewest tilts (none: unsolvable)", "milliseconds")
    depths = sorted(depth for timings in times.values() for depth, _ in timings if depth) or [1]
    # A few very deep boards share one place, so that they do not squeeze the rest.
    cut = max(UNPOOLED_DEPTH, depths[len(depths) * 9 // 10])
    deepest = max(depth for depth in depths if depth <= cut)
    if limit is not None and limit <= max(cut, depths[-1]):
        deepest = max(deepest, limit)
        axes.axvline(limit + 0.5, color="#c62828", linestyle="--", linewidth=1)
        place = axes.get_xaxis_transform()
        axes.text(
            limit + 0.5, 0.99, f"limit {limit} ", color="#c62828", ha="right", va="top", transform=place
        )
    lines = [_plot_times(axes, timings, index, deepest) for index, timings in enumerate(times.values())]
    _depth_axis(axes, deepest, pooled=depths[-1] > deepest)
    axes.yaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:,.10g}"))
    _name_lines(figure, lines, list(map(printable, times)))
    return figure


def _plot_times(axes: Axes, timings: list["Timing"], index: int, deepest: int) -> Line2D:
    """A line in a band, with a point and a whisker for each of the two places that stand apart."""
    times: dict[int, list[float]] = defaultdict(list)
    for depth, seconds in timings:
        times[_pool_place(deepest) if depth and depth > deepest else depth or 0].append(seconds * 1000)
    low, middle, high = ({at: percentile(times[at], share) for at in times} for share in (10, 50, 90))
    colour, marker = f"C{index}", MARKERS[index % len(MARKERS)]
    joined = sorted(at for at in times if 0 < at <= deepest)
    for at in times.keys() - joined if len(joined) > 1 else times:
        axes.vlines(at, low[at], high[at], color=colour, alpha=0.35, linewidth=4)
        axes.plot(at, middle[at], color=colour, marker=marker, markersize=5)
    if joined:
        band = [low[at] for at in joined], [high[at] for at in joined]
        axes.fill_between(joined, *band, color=colour, alpha=0.15, linewidth=0)
    return axes.plot(joined, [middle[at] for at in joined], color=colour, marker=marker, markersize=5)[0]


def _name_lines(figure: Figure, lines: list[Line2D], names: list[str]) -> None:
    labels = [name if len(name) <= 32 else "…" + name[-31:] for name in names]
    # The numbers tell names apart even where no font has their letters.
    labels = [f"{number}. {label}" for number, label in enumerate(labels, 1)]
    size = min(8, 190 / max(1, len(labels)))
    font = {"family": [name for name in FONTS if name in get_font_names()], "size": size}
    for text in figure.legend(lines, labels, loc="outside right upper", frameon=False, prop=font).get_texts():
        text.set_parse_math(False)


def histogram(tally: "Tally", path: Path) -> None:
    title = f"All {tally.boards:,} boards of {tally.height}x{tally.width}"
    figure, axes = _chart(title, "fewest tilts (none: unsolvable)", "boards")
    axes.bar(0, tally.unsolvable, color="0.65")
    axes.bar(list(tally.histogram), [float(boards) for boards in tally.histogram.values()], color="#2a788e")
    axes.set_ylim(bottom=0.7)
    _depth_axis(axes, tally.deepest)
    save(figure, path)
