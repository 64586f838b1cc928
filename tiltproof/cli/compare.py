"""`tiltproof compare`."""

from collections.abc import Sequence
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from formal import problems
from formal.errors import InputError
from solvers.builtin import SOLVERS
from solvers.parallel import cores
from tiltproof.cli import common
from tiltproof.cli.common import Status
from tiltproof.views.text import count

if TYPE_CHECKING:
    from solvers.crosscheck.compare import Boards
    from solvers.crosscheck.grading import Grade
    from solvers.crosscheck.marking import Row
    from tiltproof.views.scores import Column

HELP = """Run solvers or a whole class on the same boards, or grade a test set.

This is no sandbox: programs run with your rights.

tiltproof compare -s submissions/ --html class.html
tiltproof compare tests/ -s submissions/ --csv --matrix
tiltproof compare tests/ -s faults --close-gaps
tiltproof compare -s graph -s oracle --plot times.png"""
SOLVER = (
    f"A program, a folder or wildcard of programs, {', '.join(SOLVERS)}, "
    "or faults to grade the boards. Repeat it for more."
)
FAULTS = "faults"
BOARDS, MOST_BOARDS, MOST_IN_MATRIX = 200, 1_000_000, 10_000
FIX_SECONDS = "Search so long for a patch of each wrong program."
COUNT = f"How many boards; {BOARDS} if generated."


def _flag(name: str, text: str) -> object:
    return typer.Option(name, help=text)


def command(
    paths: Annotated[list[Path] | None, common.paths_argument("Boards; those of check if none.")] = None,
    names: Annotated[list[str] | None, typer.Option("--solver", "-s", metavar="S", help=SOLVER)] = None,
    number: common.ProblemOption = 13460,
    wanted: Annotated[
        int | None, typer.Option("--boards", min=1, max=MOST_BOARDS, metavar="N", help=COUNT)
    ] = None,
    size: Annotated[str | None, typer.Option(metavar="HxW", help="Use random boards of this size.")] = None,
    seconds: Annotated[float, common.seconds_option("Each solver's time for the boards.")] = 30.0,
    time_limit: Annotated[float, common.seconds_option("The time for one board.")] = 10.0,
    thorough: Annotated[bool, _flag("--thorough", "Give each program a whole run of check as well.")] = False,
    strict: Annotated[bool, _flag("--strict", "Status 1 for anything that the judge would reject.")] = False,
    fix_seconds: Annotated[float, typer.Option(min=0, metavar="S", help=FIX_SECONDS)] = 0,
    close_gaps: Annotated[bool, _flag("--close-gaps", "With faults: add tests for what is missed.")] = False,
    matrix: Annotated[bool, _flag("--matrix", "Give each solver's result on each test.")] = False,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the class as a page.")] = None,
    plot: Annotated[Path | None, typer.Option(metavar="FILE", help="Draw time against depth.")] = None,
    as_csv: Annotated[bool, _flag("--csv", "Print CSV.")] = False,
    as_json: common.Json = False,
    seed: common.Seed = 0,
    jobs: common.Jobs = 0,
) -> Status:
    from solvers.crosscheck.classroom import mark_all
    from solvers.crosscheck.marking import Terms, built_in, mark_built_in
    from tiltproof.views.sheet import Sheet
    from tiltproof.views.terminal import progress

    if as_csv and as_json:
        raise InputError("--csv and --json cannot be used together")
    if not fix_seconds >= 0:
        raise InputError(f"--fix-seconds must be 0 or more, but is {fix_seconds}")
    problem, names = problems.problem(number), names or ["graph", "oracle", "bfs"]
    solvers, paths = _solvers(names, paths or [])
    programs = [solver for solver in solvers if isinstance(solver, Path)]
    if close_gaps and not (FAULTS in names and len(paths) == 1 and paths[0].is_dir() and not wanted):
        raise InputError("--close-gaps needs --solver faults and one folder of tests, with no --boards")
    if html and not solvers:
        raise InputError("--html draws a class: name its programs with --solver")
    _check_outputs(html, plot, [*paths, *programs])
    boards, tests = _boards(paths, problem, wanted, size, seed, matrix)
    go_further = not (paths or size or wanted)
    terms = Terms(boards, seconds, time_limit, go_further, thorough, jobs or cores(), fix_seconds)
    built_ins = [built_in(solver, problem) for solver in solvers if isinstance(solver, str)]
    sheet = Sheet(
        [str(solver) for solver in solvers], "json" if as_json else "csv" if as_csv else "table", tests
    )
    grades: list[Grade] = []
    try:
        with progress("comparing") as bar:
            for solver in built_ins:
                sheet.add(mark_built_in(solver, terms, bar))
            with closing(mark_all(programs, terms, bar)) as rows:
                for row in rows:
                    sheet.add(row)
        if FAULTS in names:
            grades = _graded(boards, seconds, paths[0] if close_gaps else None)
    finally:  # an interrupted run keeps the rows that it has
        sheet.finish(grades)
        if sheet.missing:
            common.note(f"{len(sheet.missing)} of {count(len(solvers), 'solver')} had not been tested")
        if html and sheet.rows:
            from tiltproof.views.class_page import write_page

            write_page(sheet.rows, sheet.missing, terms, tests, html)
            common.note(f"wrote {html}")
    if plot:
        from tiltproof.views import plots

        scores = [row.score for row in sheet.rows] + [grade.score for grade in grades]
        plots.time_by_depth(scores, plot, problem.limit)
        common.note(f"wrote {plot}")
    return _status(sheet.rows, grades, strict)


def _solvers(names: list[str], paths: list[Path]) -> tuple[list[str | Path], list[Path]]:
    """Built-in solvers by name and programs by path; and the paths that are left for boards."""
    from solvers.crosscheck.submissions import is_program, rest_of_wildcard

    solvers: list[str | Path] = []
    for name in names:
        if name in SOLVERS:
            solvers.append(name)
        elif name != FAULTS:
            matches = common.expand([Path(name)])
            rest = rest_of_wildcard(matches[0], paths)
            paths = [path for path in paths if path not in rest]
            solvers += _programs(name, [*matches, *rest])
    strays = list(filter(is_program, paths)) if any(isinstance(each, Path) for each in solvers) else []
    return list(dict.fromkeys([*solvers, *strays])), [path for path in paths if path not in strays]


def _programs(name: str, matches: list[Path]) -> list[Path]:
    from solvers.crosscheck.submissions import submissions_among
    from solvers.languages import LANGUAGES

    if not name or not matches[0].exists():
        raise InputError(f"--solver {name}: not a file, a folder or one of {', '.join(SOLVERS)}, {FAULTS}")
    if len(matches) == 1 and not matches[0].is_dir():
        return matches
    found = submissions_among(matches[0].iterdir() if len(matches) == 1 else matches)
    if all(path.is_dir() for path in found.programs):
        suffixes = " ".join(suffix for language in LANGUAGES for suffix in language.suffixes)
        raise InputError(f"--solver {name}: no program found there; we know {suffixes}")
    for path in found.skipped:
        common.note(f"skipped {path}: no program in a language that we know")
    return found.programs


def _check_outputs(html: Path | None, plot: Path | None, inputs: list[Path]) -> None:
    if html and html.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"{html}: a page's name must end in .html")
    if plot:
        from tiltproof.views import plots

        plots.check_target(plot)
    common.check_outputs([path for path in (html, plot) if path], inputs)


def _boards(
    paths: list[Path],
    problem: problems.Problem,
    wanted: int | None,
    size: str | None,
    seed: int,
    matrix: bool,
) -> tuple["Boards", list["Column"]]:
    """The boards, and for a matrix its columns."""
    from solvers.crosscheck.compare import Boards
    from tiltproof.views.scores import Column, columns_of

    if paths and size:
        raise InputError("give boards or --size, not both")
    cases = list(islice(common.load(paths), wanted)) if paths else []
    if cases:
        boards = Boards(problem, len(cases), tuple(case.board for case in cases), seed=seed)
    else:
        boards = Boards(problem, wanted or BOARDS, size=common.parse_size(size) if size else None, seed=seed)
        list(islice(boards, BOARDS))  # a size with too few boards is refused now, and not in every row
    if not matrix:
        return boards, []
    if len(boards) > MOST_IN_MATRIX:
        raise InputError(f"--matrix takes {MOST_IN_MATRIX:,} boards at most, but there are {len(boards):,}")
    return boards, columns_of(cases) or [Column(str(number), board) for number, board in enumerate(boards, 1)]


def _graded(boards: "Boards", seconds: float, folder: Path | None) -> list["Grade"]:
    """Given the tests' folder, first close their gaps."""
    from solvers.crosscheck.grading import Grader
    from solvers.testcases.adding import add_tests

    grader = Grader(boards.problem)
    grades = list(grader.grades(boards, seconds))
    if not folder:
        return [grader.with_remedy(grade) for grade in grades]
    if not (closing_boards := grader.closing_boards(grades)):
        common.note("no fault is missed, so no test was added")
        return grades
    for path in add_tests(closing_boards, boards.problem, folder):
        common.note(f"wrote {path}, and its answer")
    missed = [grade.fault for grade in grades if grade.missed]
    common.note(f"{count(len(closing_boards), 'new test')} for what was missed: {', '.join(missed)}")
    return list(grader.grades([*boards, *closing_boards], seconds))


def _status(rows: Sequence["Row"], grades: Sequence["Grade"], strict: bool) -> Status:
    if rows and not any(row.started for row in rows):
        return Status.BAD_INPUT
    wrong = (
        row.compile_error or row.report.counterexample or (strict and row.report.rejected_for) for row in rows
    )
    if any(wrong) or any(grade.missed for grade in grades):
        return Status.WRONG
    unsettled = any(row.score.undecided or not row.report.passed for row in rows)
    return Status.UNDECIDED if unsettled or not all(grade.score.wrong for grade in grades) else Status.FINE
