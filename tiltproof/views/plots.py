"""Charts, drawn by matplotlib (the `plot` extra) into files that repeat byte for byte."""

import warnings
from pathlib import Path
from typing import TYPE_CHECKING

from formal.errors import InputError, needs_extra
from formal.files import check_writable, replacing
from formal.messages import Message

with needs_extra("plot"):
    import matplotlib
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator

if TYPE_CHECKING:
    from solvers.extremes.tally import Tally

UNDATED: dict[str, dict[str, None]] = {".png": {}, ".svg": {"Date": None}, ".pdf": {"CreationDate": None}}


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


def _depth_axis(axes: Axes, deepest: int) -> None:
    """One step a tilt. Unsolvable boards stand at 0."""
    ticks = MaxNLocator(20, integer=True, steps=[1, 2, 5, 10]).tick_values(0, max(2, deepest))
    labels = {0: "none"} | {int(tick): str(int(tick)) for tick in ticks if 0 < tick <= deepest}
    axes.set_xticks(list(labels), list(labels.values()))
    axes.set_xlim(-0.7, max(deepest, *labels) + 0.7)


def histogram(tally: "Tally", path: Path) -> None:
    title = f"All {tally.boards:,} boards of {tally.height}x{tally.width}"
    figure, axes = _chart(title, "fewest tilts (none: unsolvable)", "boards")
    axes.bar(0, tally.unsolvable, color="0.65")
    axes.bar(list(tally.histogram), [float(boards) for boards in tally.histogram.values()], color="#2a788e")
    axes.set_ylim(bottom=0.7)
    _depth_axis(axes, tally.deepest)
    save(figure, path)
