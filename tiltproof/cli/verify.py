"""`tiltproof verify`."""

from collections import Counter
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from formal import problems
from formal.budget import MAX_STATES, ORACLE_SECONDS
from formal.reader.strict import require_judge_plan
from solvers.parallel import cores, ordered_map
from tiltproof.cli import common, solve
from tiltproof.cli.common import Status


def command(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH", help="Files or folders; - for stdin.")],
    number: common.ProblemOption = 13460,
    max_moves: common.MaxMoves = None,
    strict: Annotated[bool, typer.Option("--strict", help="Reject what the judge's format forbids.")] = False,
    time_limit: Annotated[float, common.seconds_option("The oracle's time for a board.")] = ORACLE_SECONDS,
    as_json: common.Json = False,
    max_states: common.MaxStates = MAX_STATES,
    jobs: common.Jobs = 0,
) -> Status:
    """Solve boards on the graph and with the CP-SAT oracle, and compare any stated answers."""
    from solvers.crosscheck.verify import verify
    from tiltproof.views.terminal import progress
    from tiltproof.views.verifications import VerifyTable

    problem = problems.problem(number, max_moves)
    cases = common.load(paths, strict=strict, answers=True)
    for case in cases if strict else ():
        require_judge_plan(case, problem)
    job = partial(verify, problem=problem, time_limit=time_limit, max_states=max_states)
    table, verdicts = VerifyTable(problem), Counter[str]()
    with progress("verifying") as bar, closing(ordered_map(job, cases, jobs or cores())) as results:
        for result in results:
            verdicts[result.verdict] += 1
            if as_json:
                opinion = result.opinion
                common.emit(
                    solve.record(result.case.board, result.solution)
                    | {"verdict": result.verdict, "oracle_moves": opinion.moves, "oracle_plan": opinion.plan}
                    | {"oracle_seconds": opinion.seconds, "oracle_model": opinion.model}
                    | {"source": result.case.source, "stated": result.case.answer}
                    | {"reasons": result.disagreements + result.undecided}
                )
            else:
                table.add(result)
            bar(verdicts.total(), len(cases))
    if not as_json:
        table.close(verdicts)
    return Status.WRONG if verdicts["disagree"] else Status.UNDECIDED if verdicts["unknown"] else Status.FINE
