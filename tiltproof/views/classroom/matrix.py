"""Each solver's outcome on each test."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from rich.cells import cell_len

from solvers.checking.score import Outcome
from solvers.classroom.entries import without_shared_folder
from tiltproof.locale import _
from tiltproof.views.classroom.words import standing_name
from tiltproof.views.terminal import out, say
from tiltproof.views.text import printable

SIGNS: dict[Outcome, str] = {
    "passed": ".",
    "wrong-answer": "W",
    "crash": "C",
    "timeout": "T",
    "rejected": "R",
    "undecided": "?",
}


def column_names(files: Sequence[str]) -> list[str]:
    """Each test by its file, without the folders that all share, and by a number where a file holds several.

    >>> column_names(["tests/1.in", "tests/more.txt", "tests/more.txt"])
    ['1.in', 'more.txt#1', 'more.txt#2']
    """
    places = without_shared_folder([Path(file) for file in files])
    held, seen, names = Counter(files), Counter[str](), []
    for file, parts in zip(files, places, strict=True):
        seen[file] += 1
        names.append(str(Path(*parts)) + (f"#{seen[file]}" if held[file] > 1 else ""))
    return names


def show_matrix(lines: Sequence[tuple[str, Sequence[Outcome]]], columns: Sequence[str]) -> None:
    """A sign a test, in blocks as wide as the terminal."""
    margin = max(cell_len(printable(name)) for name, _outcomes in lines) + 2
    width = max(10, (out.width - margin) // 10 * 10)
    for start in range(0, len(columns), width):
        ruler = "".join(f"{place + 1:<10}" for place in range(start, min(start + width, len(columns)), 10))
        say(("\n" + " " * margin + ruler.rstrip(), "bold"))
        for name, outcomes in lines:
            signs = "".join(SIGNS[outcome] for outcome in outcomes[start : start + width])
            say(name, " " * (margin - cell_len(printable(name))), signs)
    say(("\n" + "  ".join(f"{sign} {standing_name(outcome)}" for outcome, sign in SIGNS.items()), "dim"))
    if len(columns) > 1 and columns[0] != "1":
        span = _(
            "The tests run from {first} to {last}; --csv names each.", first=columns[0], last=columns[-1]
        )
        say((span, "dim"))
