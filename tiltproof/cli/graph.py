"""`tiltproof graph`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from formal.errors import InputError, system_reason
from formal.messages import Message
from formal.reader import Case
from tiltproof.cli import common, declare
from tiltproof.cli.common import Status
from tiltproof.locale import _
from tiltproof.views.board_tables import CsvTable

if TYPE_CHECKING:
    from formal.graph import Graph
    from tiltproof.views.summaries import Described

    Analysed = tuple[Described, Graph]

HELP = """Describe a board's state graph, and export it as data, a picture or a page to play on.

The graph has a node won only if some state in it can win, and lost only if blue can fall.

Examples:
  tiltproof graph board.txt -o page.html
  tiltproof graph boards.jsonl --csv > table.csv
  tiltproof graph boards.jsonl -o edges.csv
  tiltproof graph boards.jsonl --each -o graphs/board.dot
"""
OUTPUT = "Data: .graphml .gexf .json .dot .csv .aut. Pictures: .svg .png .pdf. Explorer: .html."


@click.command(help=HELP)
@declare.paths("Files or folders of boards; - for stdin.", required=True)
@declare.file("--output", "-o", help=OUTPUT)
@declare.board
@declare.flag("--each", "file_per_board", help="Write a numbered file for each board, and their folder.")
@declare.flag("--all-starts", help="Take every placement on the layout.")
@declare.flag("--shortest", help="Keep only the shortest plans.")
@declare.csv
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

    common.refuse_together({"--csv": as_csv, "--json": as_json})
    common.refuse_together({"--all-starts": all_starts, "--shortest": shortest})
    if output:
        graphs.check_format(output)
    cases = common.load(paths)
    chosen: Iterable[Case] = [common.choose_case(cases, choice)] if choice else cases
    numbers = [choice] if choice else range(1, len(cases) + 1)
    analysed = (
        _analyse(number, case, all_starts, shortest, max_states)
        for number, case in zip(numbers, chosen, strict=True)
    )
    described: Iterable[Described]
    if output is None:
        described = (board for board, _graph in analysed)
    elif file_per_board:
        digits = len(str(len(cases)))
        files = [output.with_stem(f"{output.stem}-{number:0{digits}}") for number in numbers]
        _make_folder(output.parent)
        common.check_outputs(files, paths)
        described = _write_files(analysed, files)
    else:
        common.check_outputs([output], paths)
        many = len(numbers) > 1
        described = _write_edges(analysed, output, len(cases)) if many else _write_files(analysed, [output])
    table = CsvTable(summaries.KEYS, chosen) if as_csv else None
    for board in described:
        if table:
            table.add(summaries.record(board))
        elif as_json:
            common.emit(summaries.record(board))
        else:
            title = _("board {number} ({source})", number=board.number, source=board.case.source)
            summaries.show(board, title if len(cases) > 1 else "")
    return Status.FINE


def _analyse(number: int, case: Case, all_starts: bool, shortest: bool, max_states: int) -> Analysed:
    from formal.analysis import labelled_graph, shortest_only, summarise
    from tiltproof.views.summaries import Described

    with common.naming(case):
        whole = labelled_graph(case.board, all_starts=all_starts, max_states=max_states)
    graph = shortest_only(whole) if shortest else whole
    return Described(number, case, summarise(graph, whole), "won" in graph), graph


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(
            Message("{path}: cannot make this folder: {reason}", path=folder, reason=system_reason(error))
        ) from error


def _write_files(analysed: Iterable[Analysed], files: list[Path]) -> Iterator[Described]:
    """Each board's summary, once its file is written."""
    from tiltproof.views import graphs

    for (board, graph), file in zip(analysed, files, strict=True):
        graphs.write(board.case.board, graph, file)
        common.note(_("wrote {path}", path=file))
        yield board


def _write_edges(analysed: Iterable[Analysed], output: Path, boards: int) -> list[Described]:
    """The summaries, once the one table of all the boards' edges is written."""
    from tiltproof.views import graphs
    from tiltproof.views.terminal import progress

    if output.suffix.lower() != ".csv":
        raise InputError(
            Message(
                "the input holds {count:,} boards, and only a .csv file can hold the edges of them all. "
                "Choose one with --board N, or use --each to write a file for each. "
                "For a table of their summaries, use --csv > FILE in place of -o.",
                count=boards,
            )
        )
    described = []
    with progress(str(output)) as bar, graphs.edge_table(output) as add:
        for board, graph in analysed:
            add(board.number, graph)
            described.append(board)
            bar(board.number, boards)
    common.note(_("wrote {path}", path=output))
    return described
