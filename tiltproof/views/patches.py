"""The outcome of the search for a patch: the place at fault, and the diff."""

from collections.abc import Iterator

from solvers.languages.language import Source
from solvers.languages.syntax import changed
from solvers.repair.mend import Repair, Suspect
from solvers.repair.patch import Patch
from tiltproof.views.terminal import say
from tiltproof.views.text import count

WIDTH = 150  # a longer line is shown in part
MARGIN = 45
SHOWN_SUSPECTS = 3
STYLES = {"+": "green", "-": "red", "@": "cyan"}


def show(name: str, repair: Repair, *, hint: bool) -> None:
    if patch := repair.patch:
        first = repair.suspects[0]
        say(
            "\n",
            (
                f"{_place(name, repair.source, first)}: {'the fault is here' if hint else patch.summary}",
                "bold",
            ),
        )
        if hint:
            for suspect in (each for each in repair.suspects if each.is_patched):
                _show_line(repair.source, suspect)
        else:
            for line in diff_lines(patch):
                say((line, STYLES.get(line[:1], "")))
        which = "a small change there" if hint else "this patch"
        boards = f"a default run of {count(patch.boards, 'board')}, and {patch.fresh_boards:,} new ones"
        say((f"With {which}, a fresh build passes {boards}.", "dim"))
        return
    more = " --fix-seconds gives the search longer." if repair.timed_out else ""
    say(f"\nNo patch was found among {count(repair.edits_tried, 'edit')}.{more}")
    if repair.suspects:
        say("These lines are only under suspicion:")
    for suspect in repair.suspects[:SHOWN_SUSPECTS]:
        say((_place(name, repair.source, suspect), "bold"), f": {suspect.evidence}")
        _show_line(repair.source, suspect)


def in_brief(repair: Repair) -> str:
    """For a row of a class."""
    if repair.patch:
        return f"Line {repair.suspects[0].line}, with a tested patch: {repair.patch.summary}"
    lines = ", ".join(str(suspect.line) for suspect in repair.suspects[:SHOWN_SUSPECTS])
    return f"No patch was found. Lines under suspicion: {lines}" if lines else "No patch was found."


def _line_and_column(source: Source, offset: int) -> tuple[str, int]:
    start = source.data.rfind(b"\n", 0, offset) + 1
    return source.data[start:].partition(b"\n")[0].decode().rstrip(), len(
        source.data[start:offset].decode(errors="ignore")
    )


def _place(name: str, source: Source, suspect: Suspect) -> str:
    line, column = _line_and_column(source, suspect.offset)
    return f"{name}:{suspect.line}" if len(line) <= WIDTH else f"{name}:{suspect.line}:{column + 1}"


def _show_line(source: Source, suspect: Suspect) -> None:
    line, column = _line_and_column(source, suspect.offset)
    say(
        (f"{suspect.line:>5} | ", "dim"), line if len(line) <= WIDTH else _part(line, column, column + MARGIN)
    )


def _part(line: str, start: int, end: int) -> str:
    start, end = max(0, start - MARGIN), end + MARGIN
    return ("…" if start else "") + line[start:end] + ("…" if end < len(line) else "")


def diff_lines(patch: Patch) -> Iterator[str]:
    """The diff for reading. Very long lines are shown around each run of changes, without context."""
    lines = [line.rstrip("\r") for line in patch.diff.removesuffix("\n").split("\n")[2:]]
    if all(len(line) <= WIDTH for line in lines if line[:1] in "+-"):
        yield from (line if len(line) <= WIDTH else _part(line, 0, WIDTH - MARGIN) for line in lines)
        return
    data, changes = patch.original.data, sorted(patch.changes)
    while changes:
        run = [changes.pop(0)]
        while changes and changes[0].start - run[-1].end < WIDTH:
            run.append(changes.pop(0))
        start, end = data.rfind(b"\n", 0, run[0].start) + 1, (data + b"\n").find(b"\n", run[-1].end)
        before, after = data[start:end].decode().rstrip(), changed(data[start:end], run, start).rstrip()
        same_start = len(data[start : run[0].start].decode())
        same_end = len(data[run[-1].end : end].decode().rstrip())
        yield f"@@ line {patch.original.line_at(start)}, in part @@"
        for sign, text in (("-", before), ("+", after)):
            yield from (sign + line for line in _part(text, same_start, len(text) - same_end).splitlines())
