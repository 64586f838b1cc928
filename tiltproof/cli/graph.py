"""`tiltproof graph`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from formal.budget import MAX_STATES
from formal.errors import InputError
from tiltproof.cli import common
from tiltproof.cli.common import Status

OUTPUT = "Data: .graphml .gexf .json .dot .csv .aut. Pictures: .svg .png .pdf. Explorer: .html. SPIN: .pml."


def command(
    path: common.OnePath,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help=OUTPUT)] = None,
    choice: common.Choice = None,
    each: Annotated[bool, typer.Option("--each", help="Write a numbered file for each board.")] = False,
    all_starts: Annotated[
        bool, typer.Option("--all-starts", help="Take every placement on the layout.")
    ] = False,
    shortest: Annotated[bool, typer.Option("--shortest", help="Keep only the shortest plans.")] = False,
    as_json: common.Json = False,
    max_states: common.MaxStates = MAX_STATES,
) -> Status:
    """Describe a board's state graph, and export it as data, a picture or a page to play on."""
    from formal.analysis import labelled_graph, shortest_only, summarise
    from tiltproof.views import graphs

    if output:
        graphs.check_format(output)
        common.check_output(output, path)
        if output.suffix.lower() == ".pml" and (all_starts or shortest):
            raise InputError(
                "a .pml file holds the rules and no graph: leave out --all-starts and --shortest"
            )
    if all_starts and shortest:
        raise InputError("--all-starts and --shortest cannot be used together")
    cases = common.load([path])
    one = choice or (output and not each)
    boards = [common.choose(cases, choice, ", or use --each")] if one else (case.board for case in cases)
    for number, board in enumerate(boards, choice or 1):
        graph = labelled_graph(board, all_starts=all_starts, max_states=max_states)
        graph = shortest_only(graph) if shortest else graph
        if output:
            target = output.with_stem(f"{output.stem}-{number:0{len(str(len(cases)))}}") if each else output
            graphs.write(board, graph, target)
            common.note(f"wrote {target}")
        if as_json:
            common.emit({"rows": board.rows} | asdict(summarise(graph)))
        else:
            graphs.show(summarise(graph), f"board {number}" if len(cases) > 1 else "")
    return Status.FINE
