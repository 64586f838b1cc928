"""Who is in the class: a plain list of names or IDs, or the students of a platform's gradebook."""

import csv
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from io import StringIO
from itertools import combinations
from pathlib import Path

from formal.errors import InputError
from formal.files import MAX_BYTES, read_file
from formal.messages import Message
from formal.reader.decode import detect
from solvers.classroom.gradebook import Gradebook, Table, gradebook_in
from solvers.classroom.students import Student

SEPARATORS = ",;\t"
WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
NAME_HEADING = re.compile(r"(full|first|last|given|family|student|user|sur)?names?|students?|이름|성명|학생")
ID_HEADING = re.compile(r"(student|user)?(ids?|idnumber)|student(number|no)|학번|아이디")
LEAST_TELLING_DIGITS = 4  # a shorter number within a name is as likely that of the week or the attempt


@dataclass(frozen=True)
class Member:
    """A student on the roster. `aliases` are what else a file of theirs may be named by, such as a login."""

    student: Student
    aliases: tuple[str, ...] = ()


class Roster:
    """`gradebook` is the sheet that the members came from, unless they came from a plain list."""

    def __init__(self, path: Path, members: Iterable[Member], gradebook: Gradebook | None = None) -> None:
        self.path, self.gradebook = path, gradebook
        self.students: list[Student] = []
        self._by_id: dict[str, Student] = {}
        self._by_key: dict[str, set[Student]] = defaultdict(set)
        for member in dict.fromkeys(members):
            student = member.student
            self.students.append(student)
            self._by_id[student.id] = student
            words = words_of(student.name)
            keys = ["".join(words), "".join(words[-1:] + words[:-1]), "".join(words[1:] + words[:1])]
            for key in filter(None, [*keys, *map(_joined, member.aliases)]):
                self._by_key[key].add(student)

    def named_in(self, name: str) -> list[Student]:
        """Whom a file's or folder's name may stand for. An ID outweighs a name, and a name a part of it."""
        words = words_of(name)
        by_id, covered = set[Student](), defaultdict[Student, set[int]](set)
        for start, end in combinations(range(len(words) + 1), 2):
            key = "".join(words[start:end])
            for student in self._by_key.get(key, ()):
                if key.isdigit() and (len(key) >= LEAST_TELLING_DIGITS or end - start == len(words)):
                    by_id.add(student)
                elif not key.isdigit():
                    covered[student].update(range(start, end))
        by_name = [
            student for student, own in covered.items() if not any(own < more for more in covered.values())
        ]
        return sorted(by_id or by_name, key=self.students.index)

    def matches(self, student: Student) -> int:
        """How many of the name and the ID in a platform's file name are one member's."""
        by_id, by_name = self._with_id_of(student), self._by_key.get(_joined(student.name), set())
        return 2 if by_id in by_name else int(bool(by_id or by_name))

    def member_for(self, student: Student) -> Student | None:
        """Whose row a hand-in belongs to. A platform's own sheet is matched by number, and by no guess."""
        if student in self.students:
            return student
        by_id = self._with_id_of(student)
        if self.gradebook and self.gradebook.platform == student.platform:
            return by_id if by_id and (student.platform == "Canvas" or self._agree(student, by_id)) else None
        named = self.named_in(student.name)
        if by_id and (by_id in named or by_id.name == by_id.id):
            return by_id
        return named[0] if len(named) == 1 else None

    def _with_id_of(self, student: Student) -> Student | None:
        is_same_numbering = not self.gradebook or self.gradebook.platform == student.platform
        return self._by_id.get(student.id) if student.id and is_same_numbering else None

    def _agree(self, student: Student, member: Student) -> bool:
        """Moodle numbers groups as well as students, so the name must fit too, unless it is hidden."""
        assert self.gradebook
        name = _joined(student.name)
        is_hidden = _joined(self.gradebook.hidden_name) in name
        return is_hidden or all(word in name for word in words_of(member.name))


def read_roster(path: Path) -> Roster:
    data = read_file(path)
    if data.startswith(WORKBOOK_STARTS):
        raise InputError(Message("{path}: the roster must be text; save it as CSV", path=path))
    decoded = detect(data)
    tables = [_table(decoded.text, separator, decoded.encoding) for separator in SEPARATORS]
    if gradebook := next(filter(None, map(gradebook_in, tables)), None):
        members = [Member(student, gradebook.aliases(row)) for student, row in gradebook.rows.items()]
    else:
        members = _listed(max(tables, key=lambda table: sum(map(len, table.rows))).rows)
    if not members:
        raise InputError(Message("{path}: the roster names no student", path=path))
    return Roster(path, members, gradebook)


def words_of(name: str) -> list[str]:
    """
    >>> words_of("HW3_20250001김민지 (Kim-Minji)")
    ['hw', '3', '20250001', '김민지', 'kim', 'minji']
    """
    return re.findall(r"[0-9]+|[가-힣]+|[^\W0-9_가-힣]+", unicodedata.normalize("NFKC", name).casefold())


def _joined(name: str) -> str:
    return "".join(words_of(name))


def _table(text: str, separator: str, encoding: str) -> Table:
    csv.field_size_limit(MAX_BYTES)  # Moodle's sheet holds all that a student typed into its form
    rows = list(csv.reader(StringIO(text, newline=""), delimiter=separator))
    return Table(rows, separator, "\r\n" if "\r\n" in text else "\n", encoding not in ("ascii", "utf_8"))


def _listed(rows: list[list[str]]) -> list[Member]:
    """A student a row. Below a row of headings, only the columns of names and IDs count."""
    rows = [row for row in rows if _joined("".join(row))]
    for place, row in enumerate(rows):
        names, ids = (_columns(row, heading) for heading in (NAME_HEADING, ID_HEADING))
        if names or ids:
            found = [(_cells(below, names), _cells(below, ids[:1])) for below in rows[place + 1 :]]
            break
    else:
        found = list(map(_name_and_id, rows))
    return [Member(Student(name or number, number), (number,)) for name, number in found if name or number]


def _columns(row: Sequence[str], heading: re.Pattern[str]) -> list[int]:
    return [column for column, cell in enumerate(row) if heading.fullmatch(_joined(cell))]


def _cells(row: Sequence[str], columns: Sequence[int]) -> str:
    return " ".join(row[column].strip() for column in columns if column < len(row)).strip()


def _name_and_id(row: list[str]) -> tuple[str, str]:
    """
    >>> [_name_and_id(row) for row in (["1", "Kim", "20250001"], ["20250001 Kim"], ["Kim", " Minji"])]
    [('Kim', '20250001'), ('Kim', '20250001'), ('Kim, Minji', '')]
    """
    words = " ".join(row).split()
    numbers = [
        word for word in words if word.isdigit() and (len(word) >= LEAST_TELLING_DIGITS or word in row)
    ]
    texts = [text for cell in row if (text := " ".join(word for word in cell.split() if word not in numbers))]
    is_family_name_first = len(texts) == len(row) == 2 and row[1].startswith(" ")
    return ", ".join(texts if is_family_name_first else texts[:1]), max(numbers, key=len, default="")
