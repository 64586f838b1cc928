"""`check --board`: one fresh run on one board, with all that the program prints."""

from pathlib import Path

from formal.board import Board
from formal.errors import InputError, Undecided
from formal.messages import Message
from formal.problems import Problem
from solvers.checking.pipeline import not_built
from solvers.checking.report import Report
from solvers.checking.score import Score
from solvers.checking.settings import Settings
from solvers.judging.runner import running
from solvers.judging.toolchains import doubt_about_runs
from solvers.judging.trial import judge, truth_of
from solvers.judging.worker import Job
from solvers.languages.language import CompileError
from tiltproof.cli import common
from tiltproof.cli.check_run import Reporter
from tiltproof.cli.common import Status
from tiltproof.views.report import records, screen
from tiltproof.views.report.commands import Invocation


def parse_rows(rows: str, problem: Problem) -> Board:
    try:
        board = Board(rows.strip().split("/"))
    except InputError as error:
        raise InputError(
            Message("--board: {cause}. Give rows such as #####/#RBO#/#####", cause=error)
        ) from error
    if not problem.fits(board):
        size = "{}x{}".format(*problem.max_size)
        raise InputError(Message("--board: the rules allow {size} at most", size=size))
    return board


def run_board(target: Path | str, board: Board, settings: Settings, *, strict: bool, as_json: bool) -> Status:
    name, problem = str(target), settings.boards.problem
    try:
        with running(target, 1, settings.memory_mb, plain=True) as runner:
            execution = runner.probe(Job(str(board), settings.time_limit))
            trial = judge(runner.to_run(board, execution), truth_of(board, problem))
    except CompileError as error:
        report = not_built(Report(name, problem), error, settings)
        Reporter(Invocation.plain(report), as_json).finish(report)
        return Status.BAD_INPUT
    source = runner.program.source
    if trial.failed and source and (doubt := doubt_about_runs([trial.run], source, None)):
        raise Undecided(doubt)
    rejections = [*runner.rejections, *filter(None, [trial.format_fault])]
    report = Report(
        name,
        problem,
        trial.verdict,
        warnings=rejections,
        rejected_for=rejections,
        score=Score(boards=1, seconds=trial.run.seconds),
        first_failure=1 if trial.failed else None,
        counterexample=trial if trial.failed else None,
    )
    report.score.add(trial)
    if as_json:
        common.emit(records.record(report) | {"stdout": trial.run.output, "stderr": execution.errors})
    else:
        screen.show_whole_run(trial, execution.errors)
    return Status.FINE if (report.accepted if strict else report.passed) else Status.WRONG
