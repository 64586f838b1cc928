"""`tiltproof certify`."""

from pathlib import Path

import click

from formal.errors import Undecided
from formal.files import write_text
from tiltproof.cli import common, declare
from tiltproof.cli.audit import report
from tiltproof.cli.common import Status

HELP = """Write a proof of a board's fewest tilts, which anyone can check without trusting us.

Example:
  tiltproof certify board.txt -o proof.json
"""


@click.command(help=HELP)
@declare.one_path
@declare.output
@declare.board
@declare.json
@declare.max_states
def command(path: Path, output: Path, choice: int | None, as_json: bool, max_states: int) -> Status:
    from formal.certificate.audit import Rejected, audit
    from formal.certificate.make import certify, to_text

    common.check_output(output, path)
    certificate = certify(common.choose(common.load([path]), choice), max_states)
    try:
        proved = audit(certificate)
    except Rejected as reason:
        raise Undecided(f"our own proof fails, which is a bug in tiltproof: {reason}") from reason
    write_text(output, to_text(certificate))
    report(certificate, proved, as_json)
    common.note(f"wrote {output}")
    return Status.FINE
