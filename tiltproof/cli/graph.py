"""`tiltproof graph`."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from formal.errors import InputError, Undecided
from formal.messages import Message
from formal.reader import Case
from tiltproof.cli import common, declare
from tiltproof.cli.common import Status
from tiltproof.locale import _

if TYPE_CHECKING:
    from tiltproof.views.summaries import Described

HELP = """Describe a board's state graph, and export it as data, a picture or a page to play on.

The graph has a node won only if some state in it can win, and lost only if blue can fall.

Examples:
  tiltproof graph board.txt -o page.html
  tiltproof graph boards.jsonl --csv > table.csv
"""
OUTPUT = "Data: .graphml .gexf .json .dot .csv .aut. Pictures: .svg .png .pdf. Explorer: .html."


@click.command(help=HELP)
@declare.paths("Files or folders of boards; - for stdin.", required=True)
@declare.file("--output", "-o", help=OUTPUT)
@declare.board
@declare.flag("--each", "file_per_board", help="Write a numbered file for each board.")
@declare.flag("--all-starts", help="Take every placement on the layout.")
@declare.flag("--shortest", help="Keep only the shortest plans.")
@declare.flag("--csv", "as_csv", help="Print a table, with a row for each board.")
@declare.json
@declare.max_states
def command(
    paths: list[Path],
    output: Path | None,
    choice: int | None,
    file_per_board: bool,
    all_starts: bool,
    shortest: bool,
    as_csv: bool,
    as_json: bool,
    max_states: int,
) -> Status:
    from tiltproof.views import graphs, summaries

    if as_csv and as_json:
        raise InputError(Message("--csv and --json cannot be used together"))
    if all_starts and shortest:
        raise InputError(Message("--all-starts and --shortest cannot be used together"))
    if output:
        graphs.check_format(output)
    cases = common.load(paths)
    chosen: Iterable[Case] = cases
    numbers = range(1, len(cases) + 1)
    if choice or (output and not file_per_board):
        advice = Message(", or use --each; for a table of all the boards, use --csv > FILE in place of -o")
        chosen, numbers = [common.choose_case(cases, choice, advice)], numbers[(choice or 1) - 1 :][:1]
    targets = (
        _targets(output, numbers, len(cases)) if output and file_per_board else [output] if output else []
    )
    if targets:
        common.check_outputs(targets, paths)
    described = _describe(chosen, targets, all_starts, shortest, max_states)
    if as_csv:
        summaries.write_csv(described, chosen)
    elif as_json:
        for board in described:
            common.emit(summaries.record(board))
    else:
        for number, board in zip(numbers, described, strict=True):
            summaries.show(
                board,
                _("board {number} ({source})", number=number, source=board.case.source)
                if len(cases) > 1
                else "",
            )
    return Status.FINE


def _targets(output: Path, numbers: range, boards: int) -> list[Path]:
    return [output.with_stem(f"{output.stem}-{number:0{len(str(boards))}}") for number in numbers]


def _describe(
    cases: Iterable[Case], targets: list[Path], all_starts: bool, shortest: bool, max_states: int
) -> Iterator["Described"]:
    """Each board's summary, once its file, if it has one, is written."""
    from formal.analysis import labelled_graph, shortest_only, summarise
    from tiltproof.views import graphs
    from tiltproof.views.summaries import Described

    for index, case in enumerate(cases):
        try:
            graph = labelled_graph(case.board, all_starts=all_starts, max_states=max_states)
        except Undecided as error:
            raise type(error)(
                Message("{name}, line {line}: {cause}", name=case.name, line=case.line, cause=error)
            ) from error
        graph = shortest_only(graph) if shortest else graph
        if targets:
            graphs.write(case.board, graph, targets[index])
            common.note(_("wrote {path}", path=targets[index]))
        yield Described(case, summarise(graph), "won" in graph)
