"""The console, which reads no markup, and the progress bar."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn
from rich.table import Table
from rich.text import Text

from tiltproof.views.text import printable

QUIET_SECONDS = 1.0
LOG_SECONDS = 10.0


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # Rich would exit with status 1, which here means a wrong answer


out = _Console(markup=False, emoji=False, highlight=False)


def say(*parts: str | tuple[str, str]) -> None:
    """Print one line of plain parts and (text, style) parts, and leave the wrapping to the terminal."""
    styled = [(part, "") if isinstance(part, str) else part for part in parts]
    out.print(Text.assemble(*((printable(text), style) for text, style in styled)), soft_wrap=True)


def table(first: str, *numeric: str) -> Table:
    grid = Table(box=None, pad_edge=False)
    grid.add_column(first, overflow="fold")
    for heading in numeric:
        grid.add_column(heading, justify="right", no_wrap=True)
    return grid


@contextmanager
def progress(
    label: str, first_line: float = LOG_SECONDS, *, estimates: bool = True
) -> Iterator[Callable[..., None]]:
    """Gives `update(done, total, detail)`. A long run shows a bar on a terminal, or else a few lines.

    The bar `estimates` the time left from its recent pace, unless the caller knows better.
    """
    live = sys.stderr.isatty()
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn()
    bar = Progress(
        *columns,
        *([TimeRemainingColumn()] if estimates else []),
        console=out if live and sys.stdout.isatty() else Console(stderr=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
    )
    task, due = bar.add_task(label), time.monotonic() + (QUIET_SECONDS if live else first_line)

    def update(done: float, total: float, detail: str = "") -> None:
        nonlocal due
        if (now := time.monotonic()) < due:
            return
        due, text = now + (0.1 if live else LOG_SECONDS), printable(f"{label} {detail}".strip())
        if live:
            bar.update(task, completed=done, total=total, description=text)
            bar.start()
        else:
            print(f"{text} ({min(1, done / (total or 1)):.0%})", file=sys.stderr, flush=True)

    try:
        yield update
    finally:
        if bar.live.is_started:
            bar.stop()


def bars(name: str, unit: str, counts: dict[str, int]) -> None:
    """A histogram, one line for each count."""
    most = max(counts.values())
    left, right = max(map(len, [name, *counts])), max(len(unit), len(f"{most:,}"))
    block = "■" if out.encoding.startswith("utf") else "#"
    say((f"\n{name:>{left}}  {unit:>{right}}", "bold"))
    for key, value in counts.items():
        say(f"{key:>{left}}  {value:>{right},}  ", (block * round(40 * value / most), "cyan"))
    say()
