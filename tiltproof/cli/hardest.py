"""`tiltproof hardest`."""

import click

from formal.errors import needs_extra
from formal.problems import problem
from formal.reader import Case
from solvers.parallel import cores
from tiltproof.cli import common, declare
from tiltproof.cli.common import Status
from tiltproof.views.text import count

HELP = """Search for the board that needs the most tilts. A deeper one may exist.

Example:
  tiltproof hardest --size 8x8 --seconds 10
"""


@click.command(help=HELP)
@click.option("--size", metavar="HxW", default="10x10", help="Height and width, walls included.")
@declare.seconds("--seconds", default=45.0, help="How long to search. Ctrl-C ends it early.")
@declare.seed
@declare.jobs
@declare.json
def command(size: str, seconds: float, seed: int, jobs: int, as_json: bool) -> Status:
    with needs_extra("fast"):
        from solvers.extremes.hardest import Progress, find_hardest
    from solvers.crosscheck.verify import verify
    from tiltproof.views.terminal import progress

    def update(search: Progress) -> None:
        bar(search.seconds, seconds, f"best {count(search.best.moves if search.best else 0, 'tilt')}")

    with progress("searching,", first_line=1) as bar:
        find, search = find_hardest(*common.parse_size(size), seconds, seed, jobs or cores(), update)
    result = verify(Case(find.board, "the kernel", 1, find.moves), problem(15653))
    if as_json:
        found = {"rows": find.board.rows, "moves": find.moves, "plan": result.opinion.plan, "seed": find.seed}
        common.emit(
            found | {"verdict": result.verdict, "layouts": search.layouts, "interrupted": search.interrupted}
        )
    else:
        print(f"{find.board}needs {count(find.moves, 'tilt')} (graph and oracle: {result.verdict})")
    common.note(f"tried {count(search.layouts, 'layout')}; --seed {find.seed} finds this board first")
    for reason in result.disagreements + result.undecided:
        common.note(reason)
    return {"agree": Status.FINE, "disagree": Status.WRONG, "unknown": Status.UNDECIDED}[result.verdict]
