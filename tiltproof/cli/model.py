"""`tiltproof model`."""

from pathlib import Path
from typing import Annotated

import typer

from formal.board import Board
from formal.errors import InputError
from formal.export.pddl import DOMAIN, pddl_problem
from formal.export.promela import promela
from formal.files import read_file, write_text
from tiltproof.cli import common
from tiltproof.cli.common import Status

HELP = """Write a board's rules for another solver: CP-SAT, a SAT solver, a planner or SPIN.

The suffix of -o chooses the format. Each file starts with a comment on how to use it.

  .pddl   PDDL, with the domain beside it as NAME-domain.pddl
  .pml    Promela, ready for an ltl claim of your own
"""
SUFFIXES = (".pddl", ".pml")


def command(
    path: common.OnePath,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="Where to write it.")],
    choice: common.Choice = None,
) -> Status:
    suffix = output.suffix.lower()
    if suffix not in SUFFIXES:
        raise InputError(f"{output}: the name must end in one of {' '.join(SUFFIXES)}")
    common.check_output(output, path)
    board = common.choose(common.load([path]), choice)
    if suffix == ".pddl":
        _write_pddl(board, output)
    else:
        write_text(output, promela(board))
    common.note(f"wrote {output}")
    return Status.FINE


def _write_pddl(board: Board, output: Path) -> None:
    """The user did not name the domain's file, so it replaces nothing."""
    domain = output.with_stem(f"{output.stem}-domain")
    if domain.exists() and (not domain.is_file() or read_file(domain) != DOMAIN.encode()):
        raise InputError(f"{domain}: the domain would replace this; move it, or choose another name")
    write_text(domain, DOMAIN)
    write_text(output, pddl_problem(board))
    common.note(f"wrote {domain}")
