"""Charts, drawn by matplotlib (the `plot` extra) into files that repeat byte for byte."""

import warnings
from collections import defaultdict
from pathlib import Path
from statistics import median
from typing import TYPE_CHECKING

from formal.errors import InputError, needs_extra
from formal.files import check_writable, replacing
from tiltproof.views.text import printable

with needs_extra("plot"):
    import matplotlib
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from matplotlib.font_manager import get_font_names
    from matplotlib.ticker import FixedLocator, FuncFormatter, MaxNLocator

if TYPE_CHECKING:
    from solvers.crosscheck.compare import Score
    from solvers.extremes.tally import Tally

UNDATED: dict[str, dict[str, None]] = {".png": {}, ".svg": {"Date": None}, ".pdf": {"CreationDate": None}}
MARKERS = "osD^vP*X"
DEPTH_TICKS = (*range(0, 13, 2), 15, 20, 30, 50, 100, 200, 500)
FONTS = ("DejaVu Sans", "Noto Sans CJK KR", "Noto Sans CJK JP", "NanumGothic", "Malgun Gothic", "AppleGothic")


def check_target(path: Path) -> None:
    if path.suffix.lower() not in UNDATED:
        raise InputError(f"{path}: a picture's name must end in {', '.join(UNDATED)}")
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
    axes.xaxis.set_major_locator(MaxNLocator(20, integer=True, min_n_ticks=1, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(FuncFormatter(lambda x, _: f"{x:.0f}" if x > 0 else "none" * int(x == 0)))
    return figure, axes


def time_by_depth(scores: list["Score"], path: Path) -> None:
    figure, axes = _chart("Median time for a board", "fewest tilts (none: unsolvable)", "milliseconds")
    lines, shown = [], [score for score in scores if score.missed is None] or scores
    for index, score in enumerate(shown):
        times: dict[int, list[float]] = defaultdict(list)
        for depth, seconds in score.times:
            times[depth or 0].append(seconds * 1000)
        style = {"marker": MARKERS[index % len(MARKERS)], "color": f"C{index}", "markersize": 5}
        depths = sorted(times.keys() - {0})
        lines += axes.plot(depths, [median(times[depth]) for depth in depths], **style)  # type: ignore[arg-type]
        if 0 in times:
            axes.plot(0, median(times[0]), **style)  # type: ignore[arg-type]
    if axes.get_xlim()[1] > 25:  # a few deep boards must not squeeze the rest
        labels_at = axes.xaxis.get_major_formatter()
        axes.set_xscale("symlog", linthresh=12, linscale=1)
        axes.set_xlim(-0.7, axes.dataLim.xmax * 1.1)
        axes.xaxis.set(major_locator=FixedLocator(DEPTH_TICKS), major_formatter=labels_at)
    names = [printable(score.solver) for score in shown]
    labels = [name if len(name) <= 32 else "…" + name[-31:] for name in names]
    # The numbers tell names apart even where no font has their letters.
    labels = [f"{number}. {label}" for number, label in enumerate(labels, 1)]
    font = {"family": [name for name in FONTS if name in get_font_names()], "size": min(8, 190 / len(labels))}
    for text in figure.legend(lines, labels, loc="outside right upper", frameon=False, prop=font).get_texts():
        text.set_parse_math(False)
    save(figure, path)


def histogram(tally: "Tally", path: Path) -> None:
    title = f"All {tally.boards:,} boards of {tally.height}x{tally.width}"
    figure, axes = _chart(title, "fewest tilts (none: unsolvable)", "boards")
    axes.bar(0, tally.unsolvable, color="0.65")
    axes.bar(list(tally.histogram), [float(boards) for boards in tally.histogram.values()], color="#2a788e")
    axes.set(ylim=(0.7, None), xlim=(-0.7, tally.deepest + 0.7))
    save(figure, path)
