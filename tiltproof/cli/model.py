"""`tiltproof model`."""

from pathlib import Path

import click

from formal.board import Board
from formal.errors import InputError
from formal.export.pddl import DOMAIN, pddl_problem
from formal.export.promela import promela
from formal.files import read_file, replacing, write_text
from formal.problems import LIMIT
from tiltproof.cli import common, declare
from tiltproof.cli.common import Status
from tiltproof.views import text

HELP = """Write a board's rules for CP-SAT, a SAT solver, a planner or SPIN.

The ending of -o chooses the format. Each text file starts with a comment on how to use it.

  .pbtxt  CP-SAT's own format, as text; .pb for binary
  .cnf    DIMACS CNF, with its variables' names
  .pddl   PDDL, with the domain beside it as NAME-domain.pddl
  .pml    Promela, ready for an ltl claim of your own
"""
HORIZON = f"The most tilts in a plan, for CP-SAT and CNF; {LIMIT} if unset."
MOST_CELL_TIMES = 200_000  # cells times horizon; twice this has taken a gigabyte
FORMATS = {
    ".pbtxt": "text proto",
    ".pb.txt": "text proto",
    ".textproto": "text proto",
    ".pb": "binary proto",
    ".cnf": "CNF",
    ".dimacs": "CNF",
    ".pddl": "PDDL",
    ".pml": "Promela",
}


@click.command(help=HELP)
@declare.one_path
@declare.output
@declare.board
@click.option("--horizon", type=click.IntRange(1), metavar="N", help=HORIZON)
def command(path: Path, output: Path, choice: int | None, horizon: int | None) -> Status:
    kind = next((kind for ending, kind in FORMATS.items() if output.name.lower().endswith(ending)), None)
    if kind is None:
        raise InputError(f"{output}: the name must end in one of {' '.join(FORMATS)}")
    if horizon and kind in ("PDDL", "Promela"):
        raise InputError(f"--horizon is for CP-SAT and CNF: the {kind} model has no move limit")
    common.check_output(output, path)
    board = common.choose(common.load([path]), choice)
    if kind == "PDDL":
        _write_pddl(board, output)
    elif kind == "Promela":
        write_text(output, promela(board))
        common.note(f"wrote {output}")
    else:
        _write_unrolled(board, horizon or LIMIT, kind, output)
    return Status.FINE


def _write_pddl(board: Board, output: Path) -> None:
    """The user did not name the domain's file, so it replaces nothing."""
    domain = output.with_stem(f"{output.stem}-domain")
    if domain.exists() and (not domain.is_file() or read_file(domain) != DOMAIN.encode()):
        raise InputError(f"{domain}: the domain would replace this; move it, or choose another name")
    write_text(domain, DOMAIN)
    write_text(output, pddl_problem(board))
    common.note(f"wrote {output}, and its domain to {domain}")


def _write_unrolled(board: Board, horizon: int, kind: str, output: Path) -> None:
    from formal.export.cpsat import binary_proto, text_proto
    from formal.export.dimacs import dimacs
    from formal.oracle.model import MOST_HORIZON, build_model

    if horizon > (most := min(MOST_HORIZON, MOST_CELL_TIMES // board.cells)):
        raise InputError(f"--horizon is {most} at most on this board; PDDL and Promela have no move limit")
    game = build_model(board, horizon)
    with replacing(output) as stream:
        if kind == "binary proto":
            stream.write(binary_proto(game))
        else:
            stream.write((dimacs(game) if kind == "CNF" else text_proto(game)).encode())
    common.note(f"wrote {output}, for plans of at most {text.count(horizon, 'tilt')}")
