"""What `compare` prints: a table at the end, or CSV or JSON as the rows come."""

import csv
import json
import sys
from collections.abc import Sequence
from typing import Any, Literal

from solvers.classroom.comparison import Comparison
from solvers.crosscheck.grading import Grade
from tiltproof.views.classroom import records
from tiltproof.views.classroom.grades import show_grades
from tiltproof.views.classroom.matrix import show_matrix
from tiltproof.views.classroom.runs import Runs
from tiltproof.views.classroom.table import show_table
from tiltproof.views.classroom.words import labels, with_size

Form = Literal["table", "csv", "json"]


class Sheet:
    """Rows may come in any order, and go out in that of the entrants. `columns` name a matrix's tests."""

    def __init__(self, comparison: Comparison, form: Form, columns: Sequence[str], runs: Runs | None) -> None:
        self.comparison, self.form, self.columns = comparison, form, columns
        self.runs = runs
        self.grades: list[Grade] = []
        self.printed = 0

    def print_ready(self) -> None:
        entrants = self.comparison.entrants
        while self.form != "table" and self.printed < len(entrants):
            if not (row := self.comparison.row_of(entrants[self.printed])):
                break
            self._print(records.row_record(entrants[self.printed], row, self.columns))

    def finish(self) -> None:
        finished, settings, grades = self.comparison.finished, self.comparison.settings, self.grades
        if self.form != "table":
            for entrant, row in finished[self.printed :]:
                self._print(records.row_record(entrant, row, self.columns))
            for grade in grades:
                self._print(records.grade_record(grade, settings, self.columns))
            return
        if finished:
            show_table(self.comparison)
        if grades:
            show_grades(grades)
        if self.columns and (finished or grades):
            names = labels(self.comparison.entrants)
            lines = [(with_size(names[row.solver], entrant), row.outcomes) for entrant, row in finished]
            lines += [(grade.solver, records.grade_row(grade, settings).outcomes) for grade in grades]
            show_matrix(lines, self.columns)

    def _print(self, record: dict[str, Any]) -> None:
        if self.form == "json":
            print(json.dumps(record))
        else:
            cells, writer = records.csv_cells(record), csv.writer(sys.stdout, lineterminator="\n")
            for name in self.columns[len(record["tests"] or ()) :]:  # a tiny size has fewer boards
                cells[f"test {name}"] = None
            writer.writerows([cells.values()] if self.printed else [cells.keys(), cells.values()])
        self.printed += 1
        sys.stdout.flush()
