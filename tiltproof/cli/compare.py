"""`tiltproof compare`."""

import math
from pathlib import Path
from typing import Literal

import click

from formal.errors import InputError
from formal.messages import Message
from solvers.builtin import SOLVERS
from solvers.parallel import cores
from tiltproof.cli import common, declare
from tiltproof.cli.common import Status
from tiltproof.cli.rules import RuleOptions

HELP = """Mark a class, compare solvers on the same boards, or grade a test set.

tiltproof compare -s class.zip --marks marks.csv --feedback feedback.zip
tiltproof compare tests/ -s submissions/ --html class.html
tiltproof compare tests/ -s faults --close-gaps
tiltproof compare -s mine.py:fewest -s bfs --size 6x6 --size 12x12 --plot cost.png"""
SOLVER = (
    f"A class's zip or folder, a program, a wildcard, FILE.py:FUNCTION, {', '.join(SOLVERS)}, "
    "or faults to grade the boards. Repeat it for more."
)
MOST_BOARDS = 1_000_000
COUNT = "How many boards. Without it, a program runs all those of check."
SECONDS = "Stop each solver's boards after so long. Built-in solvers have 30."
FIX_SECONDS = "Search at most so long for a patch of each wrong program; 0 for no search."
MARKS = "Write a row for each student, as .csv or .xlsx."
ROSTER = "Who is in the class: a list of names or IDs, or the gradebook from Moodle or Canvas."
FEEDBACK = "Write a page for each student, into a folder or a .zip."
UNCONFINED = "Let the programs read and write any file, and use the network."


@click.command(help=HELP)
@declare.paths("Boards; those of check if none.")
@declare.repeated("--solver", "-s", "names", metavar="S", help=SOLVER)
@declare.repeated(
    "--command", "commands", metavar="TEXT", help="A command to run as a solver. Repeat it for more."
)
@declare.file("--marks", help=MARKS)
@declare.file("--roster", help=ROSTER)
@declare.file("--grades", metavar="OUT", help="Write the roster's gradebook with the scores in it.")
@click.option("--column", metavar="NAME", help="Which assignment of the gradebook takes the scores.")
@declare.file("--feedback", metavar="PATH", help=FEEDBACK)
@declare.flag("--hint", help="Leave the patches out of the feedback.")
@declare.file("--html", help="Write the class as a page.")
@declare.problem
@declare.max_moves
@declare.max_size
@click.option("--boards", "wanted", type=click.IntRange(1, MOST_BOARDS), metavar="N", help=COUNT)
@declare.repeated(
    "--size", "size_texts", metavar="HxW", help="Use random boards of this size. Repeat it for more."
)
@declare.seconds("--seconds", help=SECONDS)
@declare.seconds("--time-limit", help="The time for one board; 10 if unset.")
@declare.flag("--thorough", help="Give each program a whole run of check as well.")
@declare.flag("--strict", help="Status 1 for anything that the judge would reject.")
@declare.seconds_or_zero("--fix-seconds", help=FIX_SECONDS)
@declare.flag("--unconfined", help=UNCONFINED)
@declare.flag("--close-gaps", help="With faults: add tests for what is missed.")
@declare.flag("--matrix", help="Give each solver's result on each test.")
@declare.file("--runs", help="Write a row for each solver and board, as .csv or .jsonl.")
@declare.file("--plot", help="Draw how time and counters grow.")
@click.option("--against", type=click.Choice(["size", "states", "moves"]), help="The axis of --plot.")
@declare.flag("--csv", "as_csv", help="Print CSV.")
@declare.json
@declare.seed
@declare.jobs
def command(
    paths: list[Path],
    names: list[str],
    commands: list[str],
    marks: Path | None,
    roster: Path | None,
    grades: Path | None,
    column: str | None,
    feedback: Path | None,
    hint: bool,
    html: Path | None,
    number: int,
    max_moves: int | None,
    max_size: str | None,
    wanted: int | None,
    size_texts: list[str],
    seconds: float | None,
    time_limit: float | None,
    thorough: bool,
    strict: bool,
    fix_seconds: float | None,
    unconfined: bool,
    close_gaps: bool,
    matrix: bool,
    runs: Path | None,
    plot: Path | None,
    against: Literal["size", "states", "moves"] | None,
    as_csv: bool,
    as_json: bool,
    seed: int,
    jobs: int,
) -> Status:
    from dataclasses import replace
    from tempfile import TemporaryFile

    from solvers.checking.settings import Settings, Stage
    from solvers.classroom.comparison import Comparison
    from solvers.classroom.roster import read_roster
    from solvers.crosscheck.rounds import Round, board_lists
    from solvers.system.confinement import Confinement
    from tiltproof.cli.comparing import running
    from tiltproof.cli.comparing.inputs import read_inputs, read_tests
    from tiltproof.cli.comparing.outputs import Outputs
    from tiltproof.views.classroom.matrix import column_names
    from tiltproof.views.classroom.runs import Runs
    from tiltproof.views.classroom.sheet import Sheet
    from tiltproof.views.rules import rule_notes

    if as_csv and as_json:
        raise InputError(Message("--csv and --json cannot be used together"))
    problem = RuleOptions(number, max_moves, max_size, time_limit).to_problem()
    outputs = Outputs(html, plot, against, runs, marks, grades, column, feedback, hint)
    sizes = list(map(common.parse_size, size_texts))
    inputs = read_inputs(names, commands, paths, read_roster(roster) if roster else None, problem)
    if close_gaps and not (
        inputs.faults and len(inputs.tests) == 1 and inputs.tests[0].is_dir() and not wanted
    ):
        raise InputError(
            Message("--close-gaps needs --solver faults and one folder of tests, with no --boards")
        )
    outputs.check(inputs, sizes)
    for sentence in rule_notes(problem):
        common.note(sentence)
    if not unconfined:
        running.require_confinement(inputs.hand_ins, is_marking=outputs.are_for_students)
    cases = read_tests(inputs.tests, wanted, problem)
    lists = board_lists(problem, tuple(case.board for case in cases), wanted, sizes, seed)
    settings = Settings(
        lists[0],
        stages=frozenset(Stage) - (set() if as_json or html or feedback else {Stage.TRACE}),
        brief=not thorough,
        time_limit=time_limit or Settings.time_limit,
        run_seconds=seconds or math.inf,
        fix_seconds=0 if fix_seconds is None and not feedback else fix_seconds,
        jobs=jobs or cores(),
        confinement=None if unconfined else Confinement(),
        unconfined=unconfined,
    )
    chosen = bool(cases or wanted or sizes)
    rounds = [
        Round.of(replace(settings, boards=boards), boards_chosen=chosen, matrix=matrix) for boards in lists
    ]
    numbers = [str(place + 1) for place in range(max(map(len, lists)) if matrix else 0)]
    columns = (column_names([case.name for case in cases]) or numbers) if matrix else []
    with TemporaryFile("w+") as spool:
        measured = Runs(spool) if runs or plot else None
        comparison = Comparison(inputs.solvers, rounds, inputs.roster, measured.add if measured else None)
        sheet = Sheet(comparison, "json" if as_json else "csv" if as_csv else "table", columns, measured)
        try:
            running.run_solvers(sheet)
            if inputs.faults:
                sheet.grades = running.grade_boards(
                    rounds[0].built_in, inputs.tests[0] if close_gaps else None
                )
        except BaseException:
            outputs.write_so_far(sheet)
            raise
        outputs.write(sheet)
    return running.status(sheet, strict)
