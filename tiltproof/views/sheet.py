"""The sheet of `compare`: a table at the end, or CSV or JSON as the rows come."""

import csv
import json
import sys
from collections import Counter
from collections.abc import Sequence
from typing import Any, Literal

from rich.text import Text

from solvers.crosscheck.compare import Outcome, Score
from solvers.crosscheck.grading import Grade
from solvers.crosscheck.marking import Row
from tiltproof.views import grades as grade_views
from tiltproof.views import patches, scores
from tiltproof.views.reports import show_trial
from tiltproof.views.scores import Column
from tiltproof.views.terminal import out, say, table
from tiltproof.views.text import count, duration, printable

MOST_DRAWN = 3  # counterexamples; more get a line each
SIGNS: dict[Outcome, str] = {
    "passed": ".",
    "wrong-answer": "W",
    "crash": "C",
    "timeout": "T",
    "rejected": "R",
    "undecided": "?",
}
STYLES = {"passed": "", "rejected": "yellow", "incomplete": "yellow"}


class Sheet:
    """Rows may come in any order, and go out in that of `names`. `tests` are the columns of a matrix."""

    def __init__(
        self, names: list[str], form: Literal["table", "csv", "json"], tests: Sequence[Column]
    ) -> None:
        self.names, self.form, self.tests = names, form, tests
        self.held: dict[str, Row] = {}
        self.printed = 0

    @property
    def rows(self) -> list[Row]:
        return [self.held[name] for name in self.names if name in self.held]

    @property
    def missing(self) -> list[str]:
        return [name for name in self.names if name not in self.held]

    def add(self, row: Row) -> None:
        self.held[row.score.solver] = row
        while self.form != "table" and self.printed < len(self.names):
            if not (ready := self.held.get(self.names[self.printed])):
                break
            self._print(scores.record(ready, self.tests))

    def finish(self, grades: list[Grade]) -> None:
        rows = self.rows
        for row in rows:
            for warning in row.report.warnings:
                if self.form != "table" or warning not in row.report.rejected_for:
                    print(printable(f"warning: {row.score.solver}: {warning}"), file=sys.stderr)
        if self.form != "table":
            for row in rows[self.printed :]:
                self._print(scores.record(row, self.tests))
            for grade in grades:
                self._print(scores.grade_record(grade, self.tests))
            return
        if rows:
            show(rows)
        if grades:
            grade_views.show(grades)
        if self.tests and (rows or grades):
            show_matrix([*(row.score for row in rows), *(grade.score for grade in grades)], self.tests)

    def _print(self, record: dict[str, Any]) -> None:
        if self.form == "json":
            print(json.dumps(record))
        else:
            cells, writer = scores.csv_cells(record), csv.writer(sys.stdout, lineterminator="\n")
            writer.writerows([cells.values()] if self.printed else [cells.keys(), cells.values()])
        self.printed += 1
        sys.stdout.flush()


def standing(row: Row) -> str:
    """The verdict, or `rejected` where only the logic passed."""
    return "rejected" if row.report.passed and not row.report.accepted else row.verdict


def tally(rows: Sequence[Row]) -> str:
    counts = Counter(map(standing, rows)).most_common()
    return f"{count(len(rows), 'solver')}: " + ", ".join(f"{number} {name}" for name, number in counts)


def fault_names(row: Row) -> str:
    diagnosis = row.report.diagnosis
    if diagnosis and diagnosis.pairs:
        return " or ".join(" + ".join(pair.faults) for pair in diagnosis.pairs)
    return " or ".join(row.faults)


def time_text(seconds: float | None) -> str:
    return "-" if seconds is None else duration(seconds)


def show(rows: Sequence[Row]) -> None:
    short = scores.short_names([row.score.solver for row in rows])
    grid = table("solver")
    grid.add_column("verdict", no_wrap=True)
    for heading in ("agree", "wrong", "median", "worst"):
        grid.add_column(heading, justify="right", no_wrap=True)
    if with_faults := any(row.faults for row in rows):
        grid.add_column("fault", overflow="fold")
    for row in rows:
        score = row.score
        cells = [short[score.solver], standing(row), f"{score.agree:,}/{score.boards:,}", f"{score.wrong:,}"]
        cells += [time_text(scores.median_seconds(score)), time_text(row.worst_seconds)]
        cells += [fault_names(row)] if with_faults else []
        grid.add_row(*map(printable, cells), style=STYLES.get(standing(row), "red"))
    out.print(grid)
    drawn = sum(bool(row.report.counterexample) for row in rows) <= MOST_DRAWN
    for row in rows:
        if not row.report.accepted:
            _show_findings(short[row.score.solver], row, drawn)
    if len(rows) > MOST_DRAWN:
        say(("\n" + tally(rows), "bold"))


def _show_findings(name: str, row: Row, drawn: bool) -> None:
    report, trial = row.report, row.report.counterexample
    say("\n", (name, "bold"), ": the logic passed, but the judge would reject it" if report.passed else "")
    if row.compile_error:
        lines = row.compile_error.splitlines()[1:] or ["compile error"]
        say("  ", next((line for line in lines if "error" in line.lower()), lines[-1]).strip())
    if trial and drawn:
        show_trial(trial)
    elif trial:
        did = trial.reason.strip().splitlines()[-1].strip()
        say(f"  {'/'.join(trial.board.rows)}: expected {trial.truth.answer}; {did}")
    if trial and not row.score.wrong:
        say(f"  It is right on the {count(row.score.agree, 'board')} of the table, and fails on a later one.")
    for finding in filter(None, [report.undecided, report.misfit, *report.rejected_for]):
        say(f"  - {finding}")
    if report.repair:
        say(f"  {patches.in_brief(report.repair)}")


def show_matrix(results: Sequence[Score], tests: Sequence[Column]) -> None:
    """A sign a test, in blocks as wide as the terminal."""
    short = scores.short_names([score.solver for score in results])
    names = [Text(printable(short[score.solver])) for score in results]
    margin = max(name.cell_len for name in names) + 2
    width = max(10, (out.width - margin) // 10 * 10)
    for start in range(0, len(tests), width):
        block = tests[start : start + width]
        ruler = "".join(f"{start + place + 1:<10}" for place in range(0, len(block), 10))
        say(("\n" + " " * margin + ruler.rstrip(), "bold"))
        for name, score in zip(names, results, strict=True):
            signs = "".join(SIGNS[scores.outcome(score, test)] for test in block)
            say(name.plain, " " * (margin - name.cell_len), signs)
    say(("\n" + "  ".join(f"{sign} {meaning}" for meaning, sign in SIGNS.items()), "dim"))
    if tests[0].name != "1":
        say((f"The tests run from {tests[0].name} to {tests[-1].name}; --csv names each.", "dim"))
