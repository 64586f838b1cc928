"""`tiltproof audit`."""

from pathlib import Path
from typing import Any

import click

from formal.certificate.audit import Rejected, Unreadable, audit, parse
from formal.errors import InputError
from formal.files import read_file
from formal.problems import PROBLEMS
from tiltproof.cli import common, declare
from tiltproof.cli.common import Status

HELP = """Check a certificate, with physics that share no code with the solver.

Example:
  tiltproof audit proof.json
"""


@click.command(help=HELP)
@click.argument("path", type=Path, metavar="FILE", help="A certificate from certify.")
@declare.json
def command(path: Path, as_json: bool) -> Status:
    try:
        certificate = parse(read_file(path))
        report(certificate, audit(certificate), as_json)
    except Unreadable as error:
        raise InputError(f"{path}: {error}") from error
    except Rejected as reason:
        if as_json:
            common.emit({"valid": False, "reason": str(reason)})
        else:
            print("invalid:", reason)
        return Status.WRONG
    return Status.FINE


def report(certificate: dict[str, Any], proved: str, as_json: bool) -> None:
    """The board is shown too: a proof is only worth anything if it is about the right one."""
    answers = {number: problem.answer(certificate["moves"]) for number, problem in PROBLEMS.items()}
    if as_json:
        claim = {key: certificate[key] for key in ("rows", "moves", "plan")}
        common.emit({"valid": True, "reason": proved, **claim, "answers": answers})
    else:
        print(*certificate["rows"], f"valid: {proved}", sep="\n")
        print("answers:", ", ".join(f"{answer} for {number}" for number, answer in answers.items()))
