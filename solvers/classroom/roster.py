"""Who is in the class: a plain list of names or IDs, or the students of a platform's gradebook."""

import csv
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from io import StringIO
from itertools import combinations, dropwhile
from pathlib import Path

from formal.errors import InputError
from formal.files import MAX_BYTES, read_file
from formal.messages import Message
from formal.reader.decode import detect
from solvers.classroom.gradebook import Gradebook, Table, gradebook_in
from solvers.classroom.names import DATE, is_short_number, words_of
from solvers.classroom.students import Student

SEPARATORS = ",;\t"
WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
NAME_HEADING = re.compile(
    r"(full|first|last|given|family|student|user|sur)?names?|students?|(학생|한글)?(이름|성명)(한글|국문)?|학생명?"
)
ID_HEADING = re.compile(r"(student|user)?(ids?|idnumber)|student(number|no)|학번|아이디")
ID = re.compile(r"[A-Za-z]{0,3}[0-9]{4,}(-[0-9]+)?")
TITLE = re.compile(r"명단|출석부|학기|학번|\b(roster|list|students|course|term|semester)\b", re.IGNORECASE)
BULLET = re.compile(r"^\s*([0-9]{1,3}[.)]|[-*•])\s+")
LEAST_SCHOOL_ID = 6  # digits, which is more than a year or a problem's number has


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
                self._by_key[key.lstrip("0")].add(student)  # a spreadsheet drops the zeros of an ID

    def named_in(self, name: str) -> list[Student]:
        """Whom a file's or folder's name may stand for. A name outweighs a part of it.

        An ID settles it, unless the words beside it name only somebody else.
        """
        words = words_of(name)
        by_id, covered = set[Student](), defaultdict[Student, set[int]](set)
        for start, end in combinations(range(len(words) + 1), 2):
            key = "".join(words[start:end])
            for student in self._by_key.get(key.lstrip("0"), ()):
                if not key.isdigit():
                    covered[student].update(range(start, end))
                elif end - start == len(words) or not is_short_number(key.lstrip("0")):
                    by_id.add(student)
        by_name = {
            student for student, own in covered.items() if not any(own < more for more in covered.values())
        }
        if not by_id:
            found = {
                student for student in by_name if self.gradebook or not _has_a_namesakes_id(words, student)
            }
        elif by_id & by_name or any(word in words for own in by_id for word in words_of(own.name)):
            found = by_id
        else:
            found = by_id | by_name
        return sorted(found, key=self.students.index)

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
    names = Counter(member.student.name for member in members if not member.student.id)
    if twice := next((name for name in names if names[name] > 1), None):
        raise InputError(
            Message(
                "{path}: the roster has {name} twice; give each an ID, or remove one", path=path, name=twice
            )
        )
    return Roster(path, members, gradebook)


def _has_a_namesakes_id(words: list[str], student: Student) -> bool:
    """Whether a number among them is as long as the student's ID, and is no date."""
    if not (student.id.isdigit() and len(student.id) >= LEAST_SCHOOL_ID):
        return False
    numbers = (word for word in words if word.isdigit() and not DATE.fullmatch(word))
    return any(len(number) == len(student.id) for number in numbers)


def _joined(name: str) -> str:
    return "".join(words_of(name))


def _table(text: str, separator: str, encoding: str) -> Table:
    csv.field_size_limit(MAX_BYTES)  # Moodle's sheet holds all that a student typed into its form
    rows = list(csv.reader(StringIO(text, newline=""), delimiter=separator))
    return Table(rows, separator, "\r\n" if "\r\n" in text else "\n", encoding not in ("ascii", "utf_8"))


def _listed(rows: list[list[str]]) -> list[Member]:
    """A student a row. Below a row of headings, only the columns of names and IDs count."""
    rows = [[BULLET.sub("", cell) for cell in row] for row in rows if _joined("".join(row))]
    headings = [(_columns(row, NAME_HEADING), _columns(row, ID_HEADING)) for row in rows]
    if not any(names or ids for names, ids in headings):
        rows = list(dropwhile(lambda row: TITLE.search(" ".join(row)), rows))
        return _without_headings([[cell] for cell in rows[0]] if _is_one_line_of_students(rows) else rows)
    top = max(range(len(rows)), key=lambda place: sum(map(len, headings[place])))
    names, ids = headings[top]
    rows = rows[top + 1 :]
    if not names:
        return _without_headings(rows)
    ids = ids or [column for column, cells in enumerate(zip(*rows, strict=False)) if _are_ids(cells)]
    found = [(_cells(row, names), _cells(row, ids[:1])) for row in rows]
    return [Member(Student(name or number, number), (number,)) for name, number in found if name or number]


def _is_one_line_of_students(rows: list[list[str]]) -> bool:
    """It has names alone or IDs alone, where one student's row would have both."""
    return len(rows) == 1 and len({bool(ID.fullmatch(cell.strip())) for cell in rows[0] if cell.strip()}) == 1


def _are_ids(cells: Sequence[str]) -> bool:
    return len(set(cells)) == len(cells) and all(ID.fullmatch(cell.strip()) for cell in cells)


def _columns(row: Sequence[str], heading: re.Pattern[str]) -> list[int]:
    return [column for column, cell in enumerate(row) if heading.fullmatch(_joined(cell))]


def _cells(row: Sequence[str], columns: Sequence[int]) -> str:
    return " ".join(row[column].strip() for column in columns if column < len(row)).strip()


def _without_headings(rows: list[list[str]]) -> list[Member]:
    """The names are in the column of text that varies most. What rows share, such as a year, tells nothing.

    >>> [member.student.label for member in _without_headings([["CS", "Kim", "7"], ["CS", "Lee 20250002"]])]
    ['Kim (7)', 'Lee (20250002)']
    """
    split = list(map(_texts_and_numbers, rows))
    uses = Counter(cell for row in {(*texts, *numbers) for texts, numbers in split} for cell in row)
    widest = max((len(texts) for texts, _ in split), default=0)
    columns = list(zip(*(texts for texts, _ in split if len(texts) == widest), strict=True))
    best = max(range(widest), key=lambda column: len(set(columns[column])), default=0)
    members = []
    for texts, numbers in split:
        number = max((number for number in numbers if uses[number] == 1), key=len, default="")
        whole = ", ".join(texts)
        name = texts[best] if len(texts) == widest > 0 and (number or uses[texts[best]] == 1) else whole
        aliases = [text.partition("@")[0] for text in texts if uses[text] == 1 and text[1:]]
        if name or number:
            members.append(Member(Student(name or number, number), (number, whole, *aliases)))
    return members


def _texts_and_numbers(row: list[str]) -> tuple[list[str], list[str]]:
    """
    >>> [_texts_and_numbers(row) for row in (["1", "team 2", "A1234"], ["2025-0001 Kim"], ["Kim", " Minji"])]
    [(['team 2'], ['1', 'A1234']), (['Kim'], ['2025-0001']), (['Kim, Minji'], [])]
    """
    numbers = [
        word for word in " ".join(row).split() if ID.fullmatch(word) or (word.isdigit() and word in row)
    ]
    texts = [text for cell in row if (text := " ".join(word for word in cell.split() if word not in numbers))]
    is_family_name_first = len(texts) == len(row) == 2 and row[1].startswith(" ")
    return [", ".join(texts)] if is_family_name_first else texts, numbers
