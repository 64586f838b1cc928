"""What `compare` prints: a table at the end, or CSV or JSON as the rows come."""

import csv
import json
import sys
from collections.abc import Sequence
from typing import Any, Literal

from solvers.classroom.results import Results
from solvers.classroom.rows import Row
from solvers.crosscheck.grading import Grade
from tiltproof.views.classroom import records
from tiltproof.views.classroom.grades import show_grades
from tiltproof.views.classroom.matrix import show_matrix
from tiltproof.views.classroom.table import show_table
from tiltproof.views.classroom.words import labels

Form = Literal["table", "csv", "json"]


class Sheet:
    """Rows may come in any order, and go out in that of the entrants. `columns` name a matrix's tests."""

    def __init__(self, results: Results, form: Form, columns: Sequence[str]) -> None:
        self.results, self.form, self.columns = results, form, columns
        self.grades: list[Grade] = []
        self.printed = 0

    def add(self, row: Row) -> None:
        entrants, rows = self.results.entrants, self.results.rows
        rows[row.solver] = row
        while self.form != "table" and self.printed < len(entrants):
            if not (ready := rows.get(entrants[self.printed].solver)):
                break
            self._print(records.row_record(entrants[self.printed], ready, self.columns))

    def finish(self) -> None:
        finished, settings, grades = self.results.finished, self.results.settings, self.grades
        if self.form != "table":
            for entrant, row in finished[self.printed :]:
                self._print(records.row_record(entrant, row, self.columns))
            for grade in grades:
                self._print(records.grade_record(grade, settings, self.columns))
            return
        if finished:
            show_table(self.results)
        if grades:
            show_grades(grades)
        if self.columns and (finished or grades):
            names = labels(self.results.entrants)
            lines = [(names[row.solver], row.outcomes) for _entrant, row in finished]
            lines += [(grade.solver, records.grade_row(grade, settings).outcomes) for grade in grades]
            show_matrix(lines, self.columns)

    def _print(self, record: dict[str, Any]) -> None:
        if self.form == "json":
            print(json.dumps(record))
        else:
            cells, writer = records.csv_cells(record), csv.writer(sys.stdout, lineterminator="\n")
            writer.writerows([cells.values()] if self.printed else [cells.keys(), cells.values()])
        self.printed += 1
        sys.stdout.flush()
