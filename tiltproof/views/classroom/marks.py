"""The marks as a spreadsheet, a row for each student. Only the sentences follow the user's language."""

import csv
from collections.abc import Sequence
from datetime import datetime
from io import BytesIO, StringIO

from formal.problems import Problem
from solvers.classroom.marks import Mark
from tiltproof.views.classroom.words import fault_names, mark_notes
from tiltproof.views.rules import rule_notes
from tiltproof.views.text import printable, spreadsheet_safe

HEADINGS = ("student", "id", "late", "file", "verdict", "score", "tests_passed", "tests", "fault", "note")
MOST_COLUMN_PIXELS = 700

Cell = str | float | None


def marks_file(marks: Sequence[Mark], problem: Problem, suffix: str) -> bytes:
    """The same marks give the same bytes. A teacher's own rules are stated in a last column."""
    headings, rows = list(HEADINGS), [_cells(mark) for mark in marks]
    if rules := " ".join(rule_notes(problem)):
        headings, rows = [*headings, "rules"], [[*row, rules] for row in rows]
    return _workbook(headings, rows) if suffix.lower() == ".xlsx" else _csv(headings, rows)


def _cells(mark: Mark) -> list[Cell]:
    student, counted, score = mark.hand_in.student, mark.counted, mark.score
    return [
        student.name,
        student.id,
        "yes" if student.late else "",
        counted.program.name if counted else "",
        mark.verdict,
        None if score is None else int(score) if score == int(score) else round(score, 2),
        counted.tests_passed if counted and mark.tests else None,
        mark.tests or None,
        fault_names(counted.row.report) if counted else "",
        " ".join(" ".join(mark_notes(mark)).split()),
    ]


def _csv(headings: list[str], rows: list[list[Cell]]) -> bytes:
    """Excel reads a CSV as UTF-8 only if it begins with a byte-order mark."""
    writer = csv.writer(text := StringIO())
    writer.writerow(headings)
    writer.writerows(
        [spreadsheet_safe(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def _workbook(headings: list[str], rows: list[list[Cell]]) -> bytes:
    from xlsxwriter import Workbook  # type: ignore[import-untyped]

    with Workbook(data := BytesIO(), {"in_memory": True}) as book:
        book.set_properties({"created": datetime(1980, 1, 1)})
        sheet, as_text = book.add_worksheet("marks"), book.add_format({"num_format": "@"})
        sheet.write_row(0, 0, headings, book.add_format({"bold": True}))
        for number, row in enumerate(rows, 1):
            for column, cell in enumerate(row):
                if isinstance(cell, int | float):
                    sheet.write_number(number, column, cell)
                elif cell:
                    sheet.write_string(number, column, printable(cell), as_text)
        sheet.freeze_panes(1, 1)
        sheet.autofilter(0, 0, len(rows), len(headings) - 1)
        sheet.autofit(MOST_COLUMN_PIXELS)
    return data.getvalue()
