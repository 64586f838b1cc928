"""A student, and the names that Moodle and Canvas give to a student's files."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from formal.errors import InputError
from formal.messages import Message
from solvers.classroom.names import PROBLEM_NUMBERS, is_short_number

MOODLE = re.compile(r"(?P<name>.*?)_(?P<id>[0-9]+)_assignsubmission_[a-z]+(?:_(?P<file>.*))?")
_AFTER_CANVAS_NAME = (
    r"(?P<late>_LATE|_late)?_(?P<id>(?(anonymous)[0-9A-Za-z]|[0-9])+)"
    r"(?:_(?P<number>[0-9]+)(?=_.)|(?=_(?:text|link)[.]html$)))_(?P<file>.+)"
)
# A name may end in a number, as a team's does, and a file's own name may begin with one.
CANVAS = [
    re.compile(rf"(?P<prefix>(?P<name>(?P<anonymous>(?:LATE_)?anon(?=_))|{name}){_AFTER_CANVAS_NAME}")
    for name in (r"[^A-Z]*?", r"[^A-Z]*?_[0-9]+")
]
# Canvas adds a count, or after seven of those a UUID, to a name that was used before.
ATTEMPT = re.compile(r"(-[0-9]{1,2}|-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})+(?=([.]\w+)+$)")
LEAST_USUAL_ID = 1000

Platform = Literal["Moodle", "Canvas"]


@dataclass(frozen=True)
class Student:
    """On a `platform`, a file of feedback reaches the student if its name begins with `prefix`."""

    name: str
    id: str = ""
    late: bool = False
    prefix: str = ""
    platform: Platform | None = None

    @property
    def label(self) -> str:
        """With the number, since two students may share a name."""
        return f"{self.name} ({self.id})" if self.id not in ("", self.name) else self.name


class PlatformName(NamedTuple):
    """`file` is the student's own name for it, or empty for a folder. `number` is Canvas's for the file."""

    student: Student
    file: str
    number: str | None = None


def moodle_names(names: Iterable[str]) -> dict[str, PlatformName]:
    found = {}
    for match in filter(None, map(MOODLE.fullmatch, names)):
        prefix = f"{match['name']}_{match['id']}_assignsubmission_file"
        student = Student(match["name"], match["id"], prefix=prefix, platform="Moodle")
        found[match.string] = PlatformName(student, match["file"] or "")
    return found


def canvas_readings(name: str) -> list[PlatformName]:
    """
    >>> [(student.name, student.id, file) for student, file, _ in canvas_readings("team_1_47_90_a.py")]
    [('team', '1', '90_a.py'), ('team_1', '47', 'a.py')]
    """
    readings = []
    for match in filter(None, (pattern.fullmatch(name) for pattern in CANVAS)):
        late = bool(match["late"]) or name.startswith("LATE_")
        student = Student(match["name"].removeprefix("LATE_"), match["id"], late, match["prefix"], "Canvas")
        readings.append(PlatformName(student, match["file"], match["number"]))
    return list(dict.fromkeys(readings))


def canvas_names(names: Iterable[str]) -> dict[str, PlatformName]:
    """Those of Canvas's form, if Canvas can have given them all. Two readings are refused."""
    readings = {name: found for name in names if (found := canvas_readings(name))}
    first = {name: found[0] for name, found in readings.items()}
    if not _has_one_name_a_user(first.values()):
        return {}
    _refuse_team_numbers(readings)
    if not _looks_made_up(first.values()):
        return first
    user, files = Counter(reading.student.id for reading in first.values()).most_common(1)[0]
    if files > 1:
        raise one_user_or_many(next(name for name in first if first[name].student.id == user), user)
    return {}


def listed_canvas_names(names: Iterable[str], matches: Callable[[Student], int]) -> dict[str, PlatformName]:
    """The same with a roster, in which so many of a student's name and number have `matches`."""
    listed, unlisted = {}, {}
    for name in names:
        match sorted(canvas_readings(name), key=lambda reading: -matches(reading.student)):
            case [best, *_] if not matches(best.student):
                unlisted[name] = best
            case [best, other] if matches(best.student) == matches(other.student):
                raise _two_users(name, best, other)
            case [best, *_]:
                listed[name] = best
    everyone = listed | unlisted
    if _has_one_name_a_user(everyone.values()) and not _looks_made_up(everyone.values()):
        return everyone
    return listed if _has_one_name_a_user(listed.values()) else {}


def without_attempts(names: Collection[str]) -> dict[str, str]:
    """One student's names as they were handed in, unless that would give two files one name.

    >>> without_attempts(["Main-1.java", "try-1.py", "try-2.py"])
    {'Main-1.java': 'Main.java', 'try-1.py': 'try-1.py', 'try-2.py': 'try-2.py'}
    """
    restored = {name: ATTEMPT.sub("", name) for name in names}
    uses = Counter(restored.values())
    return {name: own if uses[own] == 1 else name for name, own in restored.items()}


def one_user_or_many(name: str, user: str) -> InputError:
    return InputError(
        Message(
            "{name} may be one of several files of Canvas's user {user}, or each file may be another "
            "student's. To settle it, list the students with --roster",
            name=name,
            user=user,
        )
    )


def _has_one_name_a_user(readings: Collection[PlatformName]) -> bool:
    students = {(reading.student.id, reading.student.name) for reading in readings}
    return len(students) == len(dict(students))


def _looks_made_up(readings: Collection[PlatformName]) -> bool:
    """Canvas gives no file's number twice, and no user two files of one name.

    One name for all the files must be that of one user, whose number is not a week's or a problem's.
    """
    numbers = [reading.number for reading in readings if reading.number]
    files = {(reading.student.id, reading.file) for reading in readings}
    if len(set(numbers)) < len(numbers) or len(files) < len(readings):
        return True
    names, users = ({reading.student.name for reading in readings}, {user for user, _ in files})
    if len(names) != 1 or names == {"anon"}:
        return False
    return len(users) > 1 or users <= PROBLEM_NUMBERS or (len(files) > 1 and all(map(is_short_number, users)))


def _refuse_team_numbers(readings: dict[str, list[PlatformName]]) -> None:
    """A number that is shorter than those of the other users may be the end of a name."""
    sure = [found[0].student.id for found in readings.values() if len(found) == 1]
    digits = min(map(len, [str(LEAST_USUAL_ID), *sure]))
    for name, (first, *others) in readings.items():
        if others and len(first.student.id) < digits:
            raise _two_users(name, first, others[0])


def _two_users(name: str, first: PlatformName, second: PlatformName) -> InputError:
    return InputError(
        Message(
            "{name} may be a file of Canvas's user {first}, or of its user {second}. To settle it, give "
            "--roster a list that has only the right one",
            name=name,
            first=first.student.id,
            second=second.student.id,
        )
    )
