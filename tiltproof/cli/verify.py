"""`tiltproof verify`."""

from collections import Counter
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from formal import problems
from formal.errors import InputError
from formal.messages import Message
from formal.reader.strict import require_judge_plan, require_size
from solvers.parallel import cores, ordered_map
from tiltproof.cli import common, declare, planning, solve
from tiltproof.cli.common import Status
from tiltproof.cli.rules import RuleOptions

if TYPE_CHECKING:
    from solvers.crosscheck.verify import Verification

HELP = """Solve on the graph and with CP-SAT, and compare any stated answers.

With plan options, the two must agree on the least cost and on the whole set of best plans. Stated answers
are for the plain puzzle, so options that change it leave them out.

  tiltproof verify tests/
  tiltproof verify board.txt --forbid L --via "blue(1,_)" --all
"""


@click.command(help=HELP)
@declare.paths("Files or folders; - for stdin.", required=True)
@declare.problem
@declare.max_moves
@declare.max_size
@declare.flag("--strict", help="Reject what the judge's format forbids.")
@declare.oracle_time_limit
@planning.declare_options
@declare.json
@declare.max_states
@declare.jobs
def command(
    paths: list[Path],
    number: int,
    max_moves: int | None,
    max_size: str | None,
    strict: bool,
    time_limit: float,
    forbid: list[str],
    cost: list[str],
    avoid: list[str],
    via: list[str],
    opening: str,
    list_all: bool,
    max_plans: int,
    as_json: bool,
    max_states: int,
    jobs: int,
) -> Status:
    options = planning.options_from(forbid, cost, avoid, via, opening, list_all, max_plans)
    if max_size is not None and not strict:
        raise InputError(Message("--max-size is for --strict; without that, a board may have any size"))
    largest = RuleOptions(max_size=max_size).to_problem().max_size
    problem = replace(problems.problem(number, max_moves), max_size=largest)
    cases = common.load(paths, strict=strict, answers=True)
    for case in cases if strict else ():
        require_size(case, problem)
        require_judge_plan(case, problem)
    if options and len(cases) == 1:
        planning.warn(common.choose(cases, None), options)

    from solvers.crosscheck.verify import verify
    from tiltproof.views.terminal import progress
    from tiltproof.views.verifications import VerifyTable

    changed = options and options.change_the_puzzle
    posed = (replace(case, answer=None, plan=None) if changed else case for case in cases)
    job = partial(verify, problem=problem, time_limit=time_limit, max_states=max_states, options=options)
    table, verdicts = VerifyTable(problem, options), Counter[str]()
    with progress("verifying") as bar, closing(ordered_map(job, posed, jobs or cores())) as results:
        for result in results:
            verdicts[result.verdict] += 1
            if as_json:
                common.emit(record(result, list_all))
            else:
                table.add(result)
            bar(verdicts.total(), len(cases))
    if not as_json:
        table.close(verdicts)
    return Status.WRONG if verdicts["disagree"] else Status.UNDECIDED if verdicts["unknown"] else Status.FINE


def record(result: "Verification", with_plans: bool) -> dict[str, Any]:
    """The graph's solution as `solve` gives it, and then what is verify's own."""
    from tiltproof.views.verifications import reasons

    opinion = result.opinion
    return solve.record(result.case.board, result.solution, with_plans) | {
        "verdict": result.verdict,
        "oracle_moves": opinion.moves,
        "oracle_plan": opinion.plan,
        "oracle_cost": opinion.cost,
        "oracle_seconds": opinion.seconds,
        "oracle_model": opinion.model,
        "source": result.case.source,
        "stated": result.case.answer,
        "reasons": reasons(result),
    }
