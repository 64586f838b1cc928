"""`tiltproof check`."""

from collections.abc import Iterator, Mapping
from pathlib import Path

import click

from formal.errors import InputError
from formal.messages import Message
from solvers.parallel import cores
from tiltproof.cli import common, declare
from tiltproof.cli.common import Status
from tiltproof.cli.rules import RuleOptions, nearest_file

HELP = """Test a solution, show where it goes wrong, and search for a patch.

Your program runs with your rights. The changed copies that are tried in the search for a patch cannot
write to your files, where the system can prevent that."""
PROGRAM = "A source file, or an executable."
BOARD = "Run it on this board alone, and show all that it prints. Put / between the rows."
FIX_SECONDS = "Give up the search for a patch after this time. 0 skips it."
MEMORY = "The memory for one board; the judge's if unset."
UNCONFINED = "Let changed copies of the program run with all your rights."


@click.command(help=HELP)
@click.argument("program", type=Path, required=False, help=PROGRAM)
@declare.paths("Your own boards, which run first.")
@click.option("--command", "line", metavar="TEXT", help="A command to run in place of PROGRAM.")
@declare.problem_or_none
@declare.max_moves
@declare.max_size
@declare.flag("--strict", help="Status 1 for anything that the judge would reject.")
@click.option("--boards", type=click.IntRange(1), metavar="N", help="How many boards to run.")
@click.option("--board", "rows", metavar="ROWS", help=BOARD)
@click.option("--exhaustive", metavar="HxW", help="Run every board up to this size, smallest first.")
@declare.file("--fix", help="Write the patched program to this file.")
@declare.flag("--hint", help="Show the line at fault, but not how to correct it.")
@declare.seconds_or_zero("--fix-seconds", help=FIX_SECONDS)
@declare.file("--save", help="Add the failing board to this file, whose boards run first.")
@declare.file("--html", help="Write the report as a page.")
@declare.seconds("--time-limit", help="The CPU time for one board; 10 if unset.")
@declare.seconds("--seconds", help="Stop running boards after this time; 3600 if unset.")
@declare.seconds(
    "--shrink-seconds", help="Stop looking for a smaller failing board after this time; 120 if unset."
)
@click.option("--memory-limit", type=click.IntRange(64, 2**20), metavar="MB", help=MEMORY)
@declare.flag("--plain", help="Start a fresh process for every board.")
@declare.flag("--unconfined", help=UNCONFINED)
@declare.flag("--verbose", "-v", help="Also say how each finding was reached.")
@declare.seed
@declare.jobs
@declare.json
def command(
    program: Path | None,
    paths: list[Path],
    line: str | None,
    number: int | None,
    max_moves: int | None,
    max_size: str | None,
    strict: bool,
    boards: int | None,
    rows: str | None,
    exhaustive: str | None,
    fix: Path | None,
    hint: bool,
    fix_seconds: float | None,
    save: Path | None,
    html: Path | None,
    time_limit: float | None,
    seconds: float | None,
    shrink_seconds: float | None,
    memory_limit: int | None,
    plain: bool,
    unconfined: bool,
    verbose: bool,
    seed: int,
    jobs: int,
    as_json: bool,
) -> Status:
    from solvers.checking.settings import RUN_SECONDS, SHRINK_SECONDS, Settings
    from tiltproof.api.checking import board_list
    from tiltproof.cli.check_board import parse_rows, run_board
    from tiltproof.cli.check_outputs import Outputs
    from tiltproof.cli.check_run import Reporter, run_check
    from tiltproof.views.report.commands import Invocation, path_word

    target = program if line is None else line
    if target is None:
        raise InputError(Message("name a PROGRAM to check, or give --command"))
    paths = [*([program] if program and line is not None else []), *(paths or [])]
    if exhaustive and paths:
        raise InputError(Message("--exhaustive takes every board up to a size, and none of your own"))
    if fix and hint:
        raise InputError(Message("--fix writes the patch, which --hint withholds"))
    if fix and fix_seconds == 0:
        raise InputError(Message("--fix writes the patch, which --fix-seconds 0 skips"))
    if rows is not None and any((paths, boards, exhaustive, fix, save, html)):
        raise InputError(
            Message("--board runs just one board, so it takes no other boards and writes no file")
        )
    rules_file = nearest_file(target.parent if isinstance(target, Path) else Path())
    problem = RuleOptions(number, max_moves, max_size, time_limit).completed_from(rules_file).to_problem()
    outputs = Outputs(target, paths, save, html, fix)
    own = (*outputs.saved_boards, *(case.board for case in (common.load(paths) if paths else ())))
    settings = Settings(
        board_list(
            problem, own, 1 if rows else boards, common.parse_size(exhaustive) if exhaustive else None, seed
        ),
        time_limit=time_limit or problem.seconds or Settings.time_limit,
        run_seconds=seconds or RUN_SECONDS,
        shrink_seconds=shrink_seconds or SHRINK_SECONDS,
        fix_seconds=fix_seconds,
        jobs=jobs or cores(),
        memory_mb=memory_limit,
        plain=plain,
        unconfined=unconfined,
    )
    if rows is not None:
        return run_board(target, parse_rows(rows, problem), settings, strict=strict, as_json=as_json)
    how_it_runs = {
        "--command": line,
        "--problem": number,
        "--max-moves": max_moves,
        "--max-size": max_size and "{}x{}".format(*problem.max_size),
        "--time-limit": time_limit and f"{time_limit:g}",
        "--memory-limit": memory_limit,
    }
    the_rest = {
        "--boards": boards,
        "--exhaustive": exhaustive,
        "--seed": seed,
        "--save": save and path_word(save),
        "--html": html and path_word(html),
        "--fix": fix and path_word(fix),
        "--plain": plain,
        "--strict": strict,
        "--hint": hint,
    }
    invocation = Invocation(
        (*([path_word(target)] if line is None else []), *_words(how_it_runs)),
        (*map(path_word, paths), *_words(the_rest)),
    )
    report = run_check(target, settings, Reporter(invocation, as_json, hint, verbose), outputs)
    if report.error:
        return Status.BAD_INPUT
    if report.verdict == "incomplete":
        return Status.WRONG if strict and report.rejected_for else Status.UNDECIDED
    return Status.FINE if (report.accepted if strict else report.passed) else Status.WRONG


def _words(options: Mapping[str, object]) -> Iterator[str]:
    """
    >>> list(_words({"--seed": 1, "--plain": True, "--boards": None}))
    ['--seed', '1', '--plain']
    """
    for flag, value in options.items():
        if value:
            yield from (flag,) if value is True else (flag, str(value))
