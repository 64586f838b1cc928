"""Moodle's grading worksheet and Canvas's exported gradebook: whose each row is, and where a score goes."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from io import StringIO

from formal.errors import InputError
from formal.messages import Message
from solvers.classroom.students import Platform, Student

NUMBER = re.compile(r"[0-9]+([.,][0-9]+)*")
THOUSAND_OR_ONE = re.compile(r"[1-9][.,]000")
DECIMAL_COMMA = re.compile(r"[0-9.]+,[0-9]+")
PARTICIPANT = re.compile(r"(?P<word>\D{3,}?) ?(?P<id>[0-9]+)")  # the word is in the site's language
LEAST_MOODLE_COLUMNS = 4
CANVAS_ASSIGNMENT = re.compile(r"(?P<title>.*) \((?P<id>[0-9]+)\)")
CANVAS_STARTS = (["student", "id"], ["lastname", "firstname", "id"])
SCHOOL_ID = re.compile(r"[A-Za-z]{0,3}[0-9]{5,}|[^@\s]+(?=@)")  # or the first half of a mail address
EXCUSED = "EX"


@dataclass(frozen=True)
class Table:
    """A CSV file's cells, and how it was written. It is always written back in UTF-8."""

    rows: list[list[str]]
    separator: str
    line_end: str
    has_byte_order_mark: bool


@dataclass(frozen=True)
class Assignment:
    """A column that takes scores. `maximum` is as the sheet writes it."""

    heading: str
    column: int
    maximum: str

    def scaled(self, percent: float, decimal_mark: str) -> str:
        """
        >>> Assignment("Grade", 4, "20,00").scaled(100 * 11 / 12, ",")
        '18,33'
        """
        return f"{percent / 100 * _number(self.maximum):.2f}".replace(".", decimal_mark)


@dataclass(frozen=True)
class Gradebook:
    """`rows` gives each student's place in the table. `hidden_name` is Moodle's word for a participant."""

    platform: Platform
    table: Table
    rows: dict[Student, int]
    assignments: list[Assignment]
    hidden_name: str = ""

    def aliases(self, row: int) -> tuple[str, ...]:
        """The school's own IDs and logins among the cells that say who a student is."""
        cells = self.table.rows[row][2 : self.assignments[0].column if self.assignments else None]
        return tuple(match[0] for match in map(SCHOOL_ID.match, cells) if match)

    def assignment(self, name: str | None) -> Assignment:
        """By its heading, or its title or number alone. A sheet with only one needs no name."""
        if not self.assignments:
            raise InputError(
                Message("the roster has no column that is marked in points, with a maximum above 0")
            )
        named = [found for found in self.assignments if name is None or _is_called(found.heading, name)]
        if len(named) == 1 and THOUSAND_OR_ONE.fullmatch(maximum := named[0].maximum):
            raise InputError(
                Message(
                    "the maximum {maximum} can be read in two ways; write it with no point or comma",
                    maximum=maximum,
                )
            )
        if len(named) == 1:
            return named[0]
        headings = ", ".join(repr(found.heading) for found in named or self.assignments)
        if named:
            raise InputError(
                Message("choose the assignment with --column, from {headings}", headings=headings)
            )
        raise InputError(
            Message(
                "the roster has no assignment {name!r}; choose from {headings}", name=name, headings=headings
            )
        )

    def is_excused(self, student: Student, assignment: Assignment) -> bool:
        return self._grade(student, assignment).upper() == EXCUSED

    def _grade(self, student: Student, assignment: Assignment) -> str:
        cells = self.table.rows[self.rows[student]]
        return cells[assignment.column].strip() if assignment.column < len(cells) else ""

    def filled(self, assignment: Assignment, percents: Mapping[Student, float]) -> bytes:
        """The whole sheet, with these scores in it and every other cell as it was."""
        table = self.table
        rows = [row.copy() for row in table.rows]
        numbers = [assignment.maximum, *(self._grade(student, assignment) for student in self.rows)]
        decimal_mark = "," if any(map(DECIMAL_COMMA.fullmatch, numbers)) else "."
        for student, percent in percents.items():
            row = rows[self.rows[student]]
            row += [""] * (assignment.column + 1 - len(row))
            row[assignment.column] = assignment.scaled(percent, decimal_mark)
        writer = csv.writer(text := StringIO(), delimiter=table.separator, lineterminator=table.line_end)
        writer.writerows(rows)
        return text.getvalue().encode("utf-8-sig" if table.has_byte_order_mark else "utf-8")


def gradebook_in(table: Table) -> Gradebook | None:
    return _canvas(table) or _moodle(table)


def _canvas(table: Table) -> Gradebook | None:
    rows = list(map(_tidied, table.rows))
    top = next((place for place, row in enumerate(rows) if _is_canvas_header(row)), None)
    if top is None:
        return None
    header = rows[top]
    id_column = [heading.casefold() for heading in header].index("id")
    students = {
        Student(", ".join(row[:id_column]), row[id_column]): place
        for place, row in enumerate(rows)
        if place > top and len(row) > id_column and row[id_column].isdigit()
    }
    points = next((row for row in rows[top:] if row and row[0].casefold() == "points possible"), [])
    assignments = [
        Assignment(heading, column, maximum)
        for column, (heading, maximum) in enumerate(zip(header, points, strict=False))
        if _is_maximum(maximum)
    ]
    return Gradebook("Canvas", table, students, assignments)


def _is_canvas_header(row: list[str]) -> bool:
    headings = [heading.casefold() for heading in row]
    return "section" in headings and any(headings[: len(start)] == start for start in CANVAS_STARTS)


def _moodle(table: Table) -> Gradebook | None:
    """A student's row begins with a word and the participant's number, and the headings are just above."""
    rows = list(map(_tidied, table.rows))
    wide = [place for place, row in enumerate(rows) if len(row) >= LEAST_MOODLE_COLUMNS and any(row[1:])]
    matches = {place: match for place in wide[1:] if (match := PARTICIPANT.fullmatch(rows[place][0]))}
    if not matches:
        return None
    ((word, count),) = Counter(match["word"] for match in matches.values()).most_common(1)
    ids = {place: match["id"] for place, match in matches.items() if match["word"] == word}
    top = max(place for place in wide if place < min(ids))
    if 2 * count < sum(place > top for place in wide):
        return None
    header = rows[top]
    assignments = _moodle_assignments(header, list(zip(*(rows[place] for place in ids), strict=False)))
    if not assignments and header[0].casefold() != "identifier":
        return None
    is_blind = header[1].casefold() in ("status", "group") or any(found.column <= 2 for found in assignments)
    students = {Student(word if is_blind else rows[place][1], number): place for place, number in ids.items()}
    return Gradebook("Moodle", table, students, assignments, word)


def _moodle_assignments(header: list[str], columns: list[tuple[str, ...]]) -> list[Assignment]:
    """Where the headings are not in English, the columns are known by what they hold.

    The grade comes just before the maximum, which is the same in every row and is followed by words.
    """
    headings = [heading.casefold() for heading in header[: len(columns)]]
    if "grade" in headings and "maximum grade" in headings:
        pairs = [(headings.index("grade"), headings.index("maximum grade"))]
    else:
        pairs = [
            (column, column + 1)
            for column in range(len(headings) - 2)
            if all(cell in ("", "-") or NUMBER.fullmatch(cell) for cell in columns[column])
            and not any(map(NUMBER.fullmatch, columns[column + 2]))
        ]
    return [
        Assignment(header[grade], grade, columns[maximum][0])
        for grade, maximum in pairs
        if len(set(columns[maximum])) == 1 and _is_maximum(columns[maximum][0])
    ]


def _tidied(row: list[str]) -> list[str]:
    return [" ".join(unicodedata.normalize("NFKC", cell).split()) for cell in row]


def _is_called(heading: str, name: str) -> bool:
    parts = CANVAS_ASSIGNMENT.fullmatch(heading)
    names = [heading, *(parts.groups() if parts else ())]
    return _tidied([name])[0].casefold() in map(str.casefold, names)


def _is_maximum(cell: str) -> bool:
    return bool(NUMBER.fullmatch(cell)) and _number(cell) > 0


def _number(text: str) -> float:
    """As Canvas reads one: the last point or comma is the decimal one.

    >>> _number("1,000.50"), _number("7,5"), _number("10")
    (1000.5, 7.5, 10.0)
    """
    return float(re.sub(r"[.,](?=.*[.,])", "", text).replace(",", "."))
