"""The page of a check. It answers the questions of the terminal's report, in its order and its words."""

import os
import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from formal.analysis import labelled_graph
from formal.board import Board
from formal.errors import Undecided
from formal.files import write_text
from formal.graph import Graph
from solvers.checking.report import Report
from solvers.explaining.observe.divergence import Divergence
from solvers.judging.trial import Trial
from solvers.languages.language import Source
from solvers.source.files import lines_of
from solvers.system.shell import command_line
from tiltproof.views import pages
from tiltproof.views.check_page.search import Search, search_of
from tiltproof.views.explorer import MOST_STATES, Explorer
from tiltproof.views.report import advice, diffs, evidence, places, story, trials, verdict
from tiltproof.views.report.commands import Invocation, path_word
from tiltproof.views.rules import rule_notes, rule_words

MOST_OUTPUT_LINES = 200
OPTION = re.compile(r"(?<!\S)--[a-z]")
FOLDERS = re.compile(r"""(?<![^\s"'(])(?:[A-Za-z]:)?(?:[/\\][^\s/\\"']+){2,}[/\\]""")  # of an absolute path


def write_page(report: Report, path: Path, *, hint: bool, invocation: Invocation | None = None) -> None:
    write_text(path, render(report, hint=hint, invocation=invocation))


def render(
    report: Report,
    *,
    hint: bool,
    name: str | None = None,
    remarks: Sequence[str] = (),
    invocation: Invocation | None = None,
) -> str:
    """With `hint`, neither the patch nor the usual remedy is anywhere in the page.

    A page with a `name` is for another computer: it is headed by that and the `remarks`, and shows no path
    of this one. Nor does it advise on options, which its reader did not choose.
    """
    failure, source, path = report.counterexample, report.source, Path(report.program)
    trial = failure or report.badly_formatted
    patch = None if hint or not report.repair else report.repair.patch
    is_file = source or report.error or os.path.isfile(path)
    shown: Callable[[str], str] = partial(without_folders, program=path) if name else str
    others = _others(report)
    steps = advice.next_steps(report, hint=hint, invocation=_elsewhere(report) if name else invocation)
    if name:
        others = [other for other in others if not OPTION.search(other)]
        steps = [step for step in steps if not OPTION.search(step.text)]
    return pages.render(
        "check_page/page.html",
        name=name or (path.name if is_file else report.program),
        verdict=verdict.verdict_line(report),
        tone="right" if report.accepted else "wrong" if failure or report.error else "doubtful",
        notes=[*remarks, *map(shown, _notes(report))],
        error=shown("\n".join(verdict.error_lines(report))),
        failed=failure is not None,
        board=trial.board if trial else report.sanitizer and report.sanitizer.board,
        trial=trial and {key: shown(text) for key, text in _told(trial, report.is_endless).items()},
        scenes=story.what_happened(report, hint=hint),
        sections=places.sections(report, hint=hint),
        conclusion=places.conclusion(report, hint=hint),
        marked=places.marked_lines(report),
        files=_files(report.studied or source),
        patch=patch,
        diff_rows=diffs.diff_rows,
        apply_command=patch and command_line(["git", "apply", f"{patch.original.path.name}.patch"]),
        others=[shown(other) for other in others],
        steps=steps,
        search=report.divergence and _search(report.divergence),
        explorer=failure and _explorer(failure),
        evidence=evidence.evidence(report),
    )


def without_folders(text: str, program: Path) -> str:
    """What a compiler or a traceback said, with each path cut down to its file's name.

    >>> without_folders('File "week 1/kim/a.py", in /home/lee/lib/re.py', Path("week 1/kim/a.py"))
    'File "a.py", in re.py'
    """
    text = text.replace(f"{program.resolve().parent}{os.sep}", "")
    for spelling in (str(program), program.as_posix()):
        text = text.replace(spelling, program.name)
    return FOLDERS.sub("", text)


def _elsewhere(report: Report) -> Invocation:
    """The commands for someone who has the file in the current folder."""
    return Invocation(
        (path_word(Path(report.program).name), *rule_words(report.problem)), start=("tiltproof",)
    )


def _notes(report: Report) -> list[str]:
    speed = [evidence.speed(report.worst_case)] if report.worst_case else []
    return rule_notes(report.problem) + verdict.verdict_notes(report) + speed


def _others(report: Report) -> list[str]:
    return [*verdict.other_problems(report), *map(verdict.sentence, verdict.other_warnings(report))]


def _files(source: Source | None) -> dict[str, list[str]]:
    """The lines of each, by the name of a helper. The main file has no name here."""
    return (
        {name: lines_of(source, name) for name in ("", *(file.path.name for file in source.helpers))}
        if source
        else {}
    )


def _told(trial: Trial, is_endless: bool) -> dict[str, str]:
    return {
        "expected": trials.right_answer(trial.truth),
        "got": trials.what_it_did(trial, is_endless=is_endless),
        "printed": "\n".join(trials.printed_lines(trial, MOST_OUTPUT_LINES)),
        "errors": "\n".join(trials.error_output(trial, MOST_OUTPUT_LINES)),
    }


def _search(divergence: Divergence) -> Search | None:
    graph = _graph(divergence.board) if divergence.search else None
    return search_of(divergence, graph) if graph else None


def _explorer(trial: Trial) -> Explorer | None:
    graph = _graph(trial.board)
    return Explorer(trial.board, graph, limit=trial.truth.problem.limit) if graph else None


def _graph(board: Board) -> Graph | None:
    """None for one too large to draw, which only a board of the user's own can have."""
    try:
        return labelled_graph(board, max_states=MOST_STATES)
    except Undecided:
        return None
