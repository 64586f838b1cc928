"""Gathers a class's files into hand-ins: the steps that are the same with a roster and without one."""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from formal.errors import InputError
from formal.messages import Message
from formal.reader.decode import decode
from solvers.classroom.entries import CLUTTER, UNREADABLE, Entry, in_zip, natural, open_zip
from solvers.classroom.hand_in import MOST_TEXT, MOST_ZIPPED, Files, HandIn, read_hand_in
from solvers.classroom.programs import HEADERS, imports
from solvers.classroom.students import PlatformName, Student, without_attempts
from solvers.languages import has_entry_point, language_of
from solvers.languages.language import Source

MOST_STUDENTS = 10_000


@dataclass
class Class:
    """`skipped` are the files that are no student's."""

    hand_ins: list[HandIn] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)


def in_order(entries: Iterable[Entry]) -> list[Entry]:
    """Without clutter, but with the folder that holds it, which may be all that a student handed in."""
    kept = []
    for entry in entries:
        depth = next((depth for depth, part in enumerate(entry.parts) if CLUTTER.fullmatch(part)), None)
        if depth is None:
            kept.append(entry)
        elif depth:
            kept.append(Entry(entry.parts[:depth], entry.origin_at(depth - 1), "folder", entry.open))
    return sorted(kept, key=lambda entry: (natural(entry.path), entry.parts))


def inside_zip(entry: Entry, archives: ExitStack) -> list[Entry]:
    """Nothing if it is no zip that can be read. One on the disk may be of any size."""
    if entry.kind == "file" and entry.suffix == ".zip":
        with suppress(*UNREADABLE):
            source = Path(entry.origin) if os.path.isfile(entry.origin) else entry.start(MOST_ZIPPED)
            return list(in_zip(archives.enter_context(open_zip(source)), entry.origin))
    return []


def by_platform(entries: list[Entry], names: Mapping[str, PlatformName]) -> tuple[list[Files], list[Entry]]:
    """Each student's files under their own names, and the entries that have none of the `names`."""
    found: dict[tuple[str, str], Files] = {}
    rest = []
    for entry in entries:
        depth = next((depth for depth, part in enumerate(entry.parts) if part in names), None)
        if depth is None:
            rest.append(entry)
            continue
        student, file, _ = names[entry.parts[depth]]
        files = found.setdefault((student.name, student.id), Files(student, entry.origin_at(depth)))
        if student.late:
            files.student = student
        if own := [*filter(None, [file]), *entry.parts[depth + 1 :]]:
            files.entries.append(entry.at(*own))
    for files in found.values():
        if files.student.platform == "Canvas":
            own_names = without_attempts({entry.parts[0] for entry in files.entries})
            files.entries = [entry.at(own_names[entry.parts[0]], *entry.parts[1:]) for entry in files.entries]
    return list(found.values()), rest


def name_at(entry: Entry, depth: int) -> tuple[str, list[Entry]]:
    """The name that this part of its path gives a student, and the entry as a part of that hand-in."""
    part, *below = entry.parts[depth:]
    if below or entry.kind == "folder":
        return part, [entry.at(*below)] if below else []
    return stem_of(part), [entry.at(part)]


def stem_of(name: str) -> str:
    """
    >>> stem_of("kim.py.txt"), stem_of("kim.tar.gz"), stem_of("j.kim.zip")
    ('kim', 'kim', 'j.kim')
    """
    stem = Path(Path(name).stem)
    return stem.stem if language_of(stem) or stem.suffix == ".tar" else stem.name


def is_loose(files: Files) -> bool:
    """Whether they lie beside the other students' files, in no folder of their own."""
    folders = {Path(entry.origin).parent for entry in files.entries}
    return not files.student.platform and folders == {Path(files.origin).parent}


def shared_helpers(loose: Sequence[Files], candidates: Sequence[Entry]) -> list[Entry]:
    """With a file for each student, a header or a module that one of them imports is no student."""
    imported = {name for files in loose for name in _imports(files.entries) - {files.student.name}}
    return [entry for entry in candidates if entry.path.stem in imported and _is_helper(entry)]


def with_shared(files: Files, shared: Sequence[Entry]) -> Files:
    imported, folder = _imports(files.entries) if shared else set(), Path(files.origin).parent
    used = [entry for entry in shared if entry.path.stem in imported and Path(entry.origin).parent == folder]
    return replace(files, entries=files.entries + [entry.at(entry.parts[-1]) for entry in used])


def read_all(everyone: Sequence[Files]) -> list[HandIn]:
    if len(everyone) > MOST_STUDENTS:
        raise InputError(Message("a class may have {most:,} students at most", most=MOST_STUDENTS))
    return list(map(read_hand_in, everyone))


def start_of(entry: Entry) -> bytes:
    """Nothing if it cannot be read, which its hand-in then says."""
    if entry.kind == "file":
        with suppress(*UNREADABLE):
            return entry.start(MOST_TEXT)
    return b""


def _is_helper(entry: Entry) -> bool:
    targets = [program.target for program in read_hand_in(Files(Student(""), entry.origin, [entry])).programs]
    if not targets:
        return entry.suffix in HEADERS
    return not any(isinstance(target, Source) and has_entry_point(target) for target in targets)


def _imports(entries: Iterable[Entry]) -> set[str]:
    sources = (entry for entry in entries if language_of(Path(entry.origin)))
    return {name for entry in sources for name in imports(decode(start_of(entry)))}
