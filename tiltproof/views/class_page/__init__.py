"""A class on one page, grouped by the same fault. It needs no script and no network."""

import html
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from string import Template

from formal.board import Board
from formal.files import write_text
from solvers.crosscheck.marking import Row, Terms
from solvers.crosscheck.submissions import natural
from solvers.diagnosis.faults import FAULTS
from solvers.judging.trial import Trial
from tiltproof.views.patches import diff_lines, in_brief
from tiltproof.views.plans import describe
from tiltproof.views.scores import Column, outcome, short_names
from tiltproof.views.sheet import SIGNS, fault_names, standing, tally, time_text
from tiltproof.views.text import count, printable

FOLDER = Path(__file__).parent
TITLES = {  # in the order in which they follow the named faults
    "wrong-answer": "Wrong answer, from no fault in the catalogue",
    "misfit": "Does another task than the judge's",
    "crash": "Crashes",
    "timeout": "Runs out of time",
    "compile-error": "Does not compile",
    "rejected": "Right logic, but the judge would reject it",
    "incomplete": "Not fully tested",
    "passed": "Passed",
}
DIFF_STYLES = {"+": "added", "-": "removed"}


@dataclass(frozen=True)
class Group:
    title: str
    standing: str
    faults: tuple[str, ...] = ()


def write_page(
    rows: Sequence[Row], missing: Sequence[str], terms: Terms, tests: Sequence[Column], path: Path
) -> None:
    """`missing` names those whose turn had not come when the run was interrupted."""
    names, groups = short_names([*(row.score.solver for row in rows), *missing]), grouped(rows)
    links, sections = [], []
    for number, (group, members) in enumerate(groups.items(), 1):
        label = f"{_text(group.title)} <b>{len(members)}</b>"
        links.append(f'<a class="{group.standing}" href="#group-{number}">{label}</a>')
        sections.append(f'<section id="group-{number}"><h2>{label}</h2>')
        for fault in map(FAULTS.__getitem__, group.faults):
            sections.append(f"<p>{_text(fault.description)} <i>Usual fix:</i> {_text(fault.fix)}</p>")
        sections += [_row(names[row.score.solver], row, tests) for row in members]
        sections.append("</section>")
    untested = ", ".join(names[name] for name in missing)
    page = Template((FOLDER / "page.html").read_text(encoding="utf-8")).substitute(
        problem=terms.boards.problem.number,
        summary=_text(f"{tally(rows)}. {_scope(terms)}"),
        notice=f'<p class="notice">The run was interrupted before {_text(untested)}.</p>' if missing else "",
        links="\n".join(links),
        sections="\n".join(sections),
    )
    write_text(path, page)


def grouped(rows: Sequence[Row]) -> dict[Group, list[Row]]:
    """The commonest fault first, and each group by name."""
    groups: dict[Group, list[Row]] = defaultdict(list)
    for row in sorted(rows, key=lambda row: natural(row.score.solver)):
        kind = "misfit" if row.report.misfit and row.report.counterexample else standing(row)
        groups[Group(fault_names(row) or TITLES[kind], standing(row), row.faults)].append(row)
    named = sorted((group for group in groups if group.faults), key=lambda g: (-len(groups[g]), g.title))
    others = [group for title in TITLES.values() for group in groups if group.title == title]
    return {group: groups[group] for group in named + others}


def _scope(terms: Terms) -> str:
    boards = count(len(terms.boards), "board")
    if terms.go_further or terms.thorough:
        return f"All were given the same {boards}, and a program that passed those went on to more."
    return f"The verdicts are on {'your' if terms.boards.own else 'the same'} {boards} alone."


def _row(name: str, row: Row, tests: Sequence[Column]) -> str:
    score, trial = row.score, row.report.counterexample
    cells = {
        "name": name,
        f"verdict {standing(row)}": standing(row),
        "figure": f"{score.agree:,} of {score.boards:,} right" if score.times else "",
        "figure time": f"worst {time_text(row.worst_seconds)}" if score.times else "",
    }
    summary = "".join(f'<span class="{style}">{_text(text)}</span>' for style, text in cells.items())
    findings = "".join(_findings(row))
    if tests and row.started:
        signs = (
            f'<abbr class="{result}" title="{_text(test.name)}: {result}">{SIGNS[result]}</abbr>'
            for test in tests
            for result in [outcome(score, test)]
        )
        findings += f'<h3>Test by test</h3><p class="tests">{"".join(signs)}</p>'
    figure = _figure(trial) if trial else ""
    opened = f'<div class="open">{figure}<div>{findings}</div></div>'
    return f"<details><summary>{summary}</summary>{opened}</details>"


def _findings(row: Row) -> Iterator[str]:
    report = row.report
    if row.compile_error:
        yield f"<pre>{_text(row.compile_error)}</pre>"
    if trial := report.counterexample:
        yield f"<p>Expected <b>{trial.truth.answer}</b>: {_text(describe(trial.truth))}.</p>"
        what = _text(trial.reason)
        yield f"<pre>{what}</pre>" if "\n" in what else f'<p class="got">{what[:1].upper()}{what[1:]}</p>'
    if report.passed:
        yield f"<p>Right on all {count(report.boards_run, 'board')} that it was given.</p>"
    if (wrong := report.wrong_tilt) and not report.misfit:
        after = f"Take the board after the tilts {wrong.path}. " if wrong.path else ""
        yield f"<p>{_text(after + wrong.text)}</p>"
    for line in filter(None, [report.undecided, report.misfit, report.build_dependence]):
        yield f"<p>{_text(line[:1].upper() + line[1:])}</p>"
    if report.repair:
        yield f"<h3>{_text(in_brief(report.repair))}</h3>"
    if report.repair and report.repair.patch:
        lines = diff_lines(report.repair.patch)
        spans = (f'<span class="{DIFF_STYLES.get(line[:1], "")}">{_text(line)}</span>' for line in lines)
        yield f'<pre class="diff">{"".join(spans)}</pre>'
    shared = [] if report.diagnosis or report.patch or report.misfit else report.shared
    yield _list(f"All {report.failures:,} boards that fail in this way", shared)
    yield _list("The judge would reject it", report.rejected_for)
    yield _list("Warnings", [warning for warning in report.warnings if warning not in report.rejected_for])


def _list(heading: str, items: Sequence[str]) -> str:
    lines = "".join(f"<li>{_text(item)}</li>" for item in items)
    return f"<h3>{heading}</h3><ul>{lines}</ul>" if items else ""


def _figure(trial: Trial) -> str:
    return f'<figure>{_drawing(trial.board)}<pre class="board">{trial.board}</pre></figure>'


def _drawing(board: Board) -> str:
    shapes = []
    for cell, symbol in enumerate(board.grid):
        y, x = divmod(cell, board.width)
        if symbol != "#":
            shapes.append(f'<rect x="{x}" y="{y}" width="1" height="1"/>')
        if symbol in "RBO":
            shapes.append(f'<circle class="{symbol}" cx="{x}.5" cy="{y}.5" r=".38"/>')
        if symbol in "RB":
            shapes.append(f'<text x="{x}.5" y="{y}.5">{symbol}</text>')
    frame = f'viewBox="0 0 {board.width} {board.height}" width="{26 * board.width}"'
    return f'<svg role="img" aria-label="The counterexample" {frame}>{"".join(shapes)}</svg>'


def _text(text: str) -> str:
    return html.escape(printable(text))
