"""`tiltproof certify`."""

from pathlib import Path
from typing import Annotated

import typer

from formal.budget import MAX_STATES
from formal.errors import Undecided
from formal.files import write_text
from tiltproof.cli import common
from tiltproof.cli.audit import report
from tiltproof.cli.common import Status

HELP = """Write a proof of a board's fewest tilts, which anyone can check without trusting us.

Example:
  tiltproof certify board.txt -o proof.json
"""


def command(
    path: common.OnePath,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="Where to write it.")],
    choice: common.Choice = None,
    as_json: common.Json = False,
    max_states: common.MaxStates = MAX_STATES,
) -> Status:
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
