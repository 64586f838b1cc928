"""Whose each file is, in the layouts of Moodle and Canvas, or with a folder or a file for each student."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from solvers.classroom.entries import CLUTTER, Entry, natural
from solvers.languages import language_of

MOODLE = re.compile(r"(?P<name>.*?)_(?P<id>[0-9]+)_assignsubmission_[a-z]+(?:_(?P<file>.*))?")
CANVAS = re.compile(
    r"(?P<prefix>(?P<name>(?P<anonymous>anon(?=_))|.*?)(?P<late>_LATE|_late)?"
    r"_(?P<id>(?(anonymous)[0-9A-Za-z]|[0-9])+)"
    r"(?:_[0-9]+(?=_.)|(?=_(?:text|link)[.]html$)))_(?P<file>.+)"
)
ATTEMPT = re.compile(r"-[0-9]{1,2}(?=([.]\w+)+$)")  # Canvas adds this to a name that was used before
PROJECT_PARTS = {"main", "src", "source", "solution"}
ARCHIVES = {".zip", ".7z", ".rar", ".egg", ".alz", ".tar", ".gz", ".tgz"}


@dataclass(frozen=True)
class Student:
    """On a learning platform, a file of feedback reaches the student if its name begins with `prefix`."""

    name: str
    id: str = ""
    late: bool = False
    prefix: str = ""


@dataclass
class Files:
    """One student's entries, under their own names."""

    student: Student
    origin: str
    entries: list[Entry] = field(default_factory=list)


def by_student(entries: Iterable[Entry], holder: str, zipped: bool = False) -> list[Files]:
    """`holder` is the name of the folder or zip that the entries are in."""
    kept = sorted(entries, key=lambda entry: (natural(entry.path), entry.parts))
    kept = _unwrapped([entry for entry in kept if not CLUTTER.fullmatch(entry.parts[0])], holder, zipped)
    tops = {entry.parts[0] for entry in kept}
    canvas = 2 * sum(bool(CANVAS.fullmatch(top)) for top in tops) >= len(tops)
    found: dict[tuple[str, str], Files] = {}
    for entry in kept:
        student, own = _moodle(entry) or (_canvas(entry) if canvas else None) or _plain(entry)
        files = found.setdefault((student.name, student.id), Files(student, _top_of(entry)))
        if student.late:
            files.student = student
        files.entries += [entry.at(*own)] if own else []
    for files in found.values():
        if canvas and files.student.id:
            files.entries = _without_attempts(files.entries)
    return sorted(found.values(), key=lambda files: natural(f"{files.student.name} {files.student.id}"))


def _moodle(entry: Entry) -> tuple[Student, Sequence[str]] | None:
    for depth, part in enumerate(entry.parts, 1):
        if match := MOODLE.fullmatch(part):
            prefix = f"{match['name']}_{match['id']}_assignsubmission_file"
            own = [*filter(None, [match["file"]]), *entry.parts[depth:]]
            return Student(match["name"], match["id"], prefix=prefix), own
    return None


def _canvas(entry: Entry) -> tuple[Student, Sequence[str]] | None:
    if not (match := CANVAS.fullmatch(entry.parts[0])):
        return None
    student = Student(match["name"], match["id"], bool(match["late"]), match["prefix"])
    return student, [match["file"], *entry.parts[1:]]


def _plain(entry: Entry) -> tuple[Student, Sequence[str]]:
    top, *below = entry.parts
    if below or entry.kind == "folder":
        return Student(top), below
    stem = Path(Path(top).stem)
    return Student(stem.stem if language_of(stem) or stem.suffix == ".tar" else stem.name), [top]


def _without_attempts(entries: list[Entry]) -> list[Entry]:
    """`Main-1.java` is `Main.java` again, unless that would give two files one name."""
    names: dict[str, set[str]] = defaultdict(set)
    for entry in entries:
        names[ATTEMPT.sub("", entry.parts[0])].add(entry.parts[0])
    restored = {name: own for own, alike in names.items() if len(alike) == 1 for name in alike}
    return [entry.at(restored.get(entry.parts[0], entry.parts[0]), *entry.parts[1:]) for entry in entries]


def _top_of(entry: Entry) -> str:
    return entry.origin if len(entry.parts) == 1 else str(Path(entry.origin).parents[len(entry.parts) - 2])


def _unwrapped(entries: list[Entry], holder: str, zipped: bool) -> list[Entry]:
    """Zipping or unzipping a class often puts it in one more folder. A class of one looks much the same."""
    while len(tops := {entry.parts[0] for entry in entries}) == 1:
        top = tops.pop()
        inner = [entry.at(*entry.parts[1:]) for entry in entries if entry.parts[1:]]
        inner = [entry for entry in inner if not CLUTTER.fullmatch(entry.parts[0])]
        if not inner or MOODLE.fullmatch(top) or not (top == holder or _is_class(inner, zipped)):
            break
        entries = inner
    return entries


def _is_class(entries: list[Entry], zipped: bool) -> bool:
    tops = {entry.parts[0] for entry in entries}
    if any(MOODLE.fullmatch(top) or CANVAS.fullmatch(top) for top in tops):
        return True
    if any(Path(top).stem.casefold() in PROJECT_PARTS for top in tops):
        return False
    work = [entry for entry in entries if entry.suffix in ARCHIVES or language_of(Path(entry.parts[-1]))]
    packed = {entry.parts[0] for entry in work if zipped or entry.parts[1:] or entry.suffix in ARCHIVES}
    return len(packed) > 1
