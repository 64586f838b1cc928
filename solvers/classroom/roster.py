"""The hand-ins that a command names: a zip, a folder, what a wildcard matched, or single files."""

import os
import re
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from zipfile import ZipFile

from formal.errors import InputError
from formal.messages import Message
from formal.reader.decode import decode
from solvers.classroom.entries import UNREADABLE, Entry, in_zip, on_disk, shared_folder
from solvers.classroom.hand_in import MOST_TEXT, HandIn, read_hand_in
from solvers.classroom.programs import HEADERS, Program, imports
from solvers.classroom.students import Files, Student, by_student
from solvers.languages import has_entry_point, language_of, read_source
from solvers.languages.language import Source

MOST_STUDENTS = 10_000
OUR_OUTPUT = re.compile(rb'<meta name="generator" content="tiltproof">|^\xef\xbb\xbfstudent,id,late,file,')
NEVER_HANDED_IN = re.compile(r"readme([.].*)?|.*[.](csv|xlsx|in|out|ans)|~[$].*", re.IGNORECASE)
NOTES = {"", ".txt", ".md", ".html", ".json", ".jsonl", ".log", ".svg"}


@dataclass(frozen=True)
class Roster:
    """`skipped` are the loose files that are no student's."""

    hand_ins: list[HandIn]
    skipped: list[str]


def read_class(paths: Sequence[Path], leave_out: Collection[Path] = ()) -> Roster:
    """One zip or folder that holds a class, or each student's own. `leave_out` is where the tests are."""
    if len(paths) == 1 and not paths[0].is_dir():
        return _read_zip(paths[0])
    members = list(paths[0].iterdir()) if len(paths) == 1 else paths
    root = shared_folder(members)
    entries = [entry for member in members for entry in on_disk(member, root)]
    holder = root.resolve()
    tests = [path for path in map(Path.resolve, leave_out) if holder in path.parents]
    if tests:
        entries = [
            each for each in entries if not any(map(Path(each.origin).resolve().is_relative_to, tests))
        ]
    return _roster(by_student(entries, holder.name))


def single_files(paths: Sequence[Path]) -> list[HandIn]:
    """Each is a hand-in, named by the first part of its path that the others do not share."""
    root = shared_folder(paths)
    hand_ins = []
    for path in paths:
        top, *below = path.relative_to(root).parts
        program = Program(str(path), "/".join(below or [top]), _with_neighbours(path, paths))
        hand_ins.append(HandIn(Student(top if below else path.stem), str(path), (program,)))
    return hand_ins


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


def is_our_output(path: Path) -> bool:
    """Whether it is a page, or marks as CSV, that an earlier run wrote."""
    return bool(OUR_OUTPUT.search(_start(next(on_disk(path, path.parent)))))


def _with_neighbours(path: Path, hand_ins: Collection[Path]) -> Source | Path:
    """A confined program cannot look through its folder, so it brings the modules that it imports there."""
    if not (language := language_of(path)):
        return path
    files, sources = [path], []
    try:
        for file in files:
            sources.append(read_source(file, language))
            named = (path.with_name(name + path.suffix) for name in sorted(imports(sources[-1].text)))
            files += [each for each in named if each not in (*files, *hand_ins) and os.path.isfile(each)]
    except InputError:  # which its row will give
        return path
    return replace(sources[0], helpers=tuple(sources[1:])) if sources[1:] else path


def _read_zip(path: Path) -> Roster:
    try:
        archive = ZipFile(path)
    except UNREADABLE as error:
        problem = Message("{path}: this zip file cannot be opened; download it again", path=path)
        raise InputError(problem) from error
    with archive:
        return _roster(by_student(in_zip(archive, str(path)), path.stem, zipped=True))


def _roster(everyone: list[Files]) -> Roster:
    if len(everyone) > MOST_STUDENTS:
        raise InputError(Message("a class may have {most:,} students at most", most=MOST_STUDENTS))
    loose = [files for files in everyone if _is_loose(files)]
    shared = _shared_helpers(loose)
    from_platform, a_file_each = any(files.student.id for files in everyone), 2 * len(loose) > len(everyone)
    roster = Roster([], [])
    for files in everyone:
        if files.student.name == "..":
            roster.skipped.extend(entry.origin for entry in files.entries)
        elif _is_environment(files):
            roster.skipped.append(files.origin)
        elif not _is_loose(files):
            roster.hand_ins.append(read_hand_in(files))
        elif not any(files is helper for helper in shared):
            used = [helper.entries[0] for helper in shared if helper.student.name in _imports(files.entries)]
            hand_in = read_hand_in(replace(files, entries=files.entries + used))
            if not hand_in.programs and _is_teachers(files.entries, from_platform, a_file_each):
                roster.skipped.extend(entry.origin for entry in files.entries)
            else:
                roster.hand_ins.append(hand_in)
    return roster


def _is_environment(files: Files) -> bool:
    """The teacher's own, into which tiltproof may be installed."""
    return "env" in files.student.name and any(entry.parts == ("pyvenv.cfg",) for entry in files.entries)


def _is_loose(files: Files) -> bool:
    """Whether they lie beside the other students' files, in no folder of their own."""
    folders = {Path(entry.origin).parent for entry in files.entries}
    return not files.student.id and folders == {Path(files.origin).parent}


def _is_teachers(entries: list[Entry], from_platform: bool, a_file_each: bool) -> bool:
    """A document or an archive may be all that a student handed in, so it is never taken for a note."""
    return all(
        NEVER_HANDED_IN.fullmatch(entry.parts[0])
        or OUR_OUTPUT.search(_start(entry))
        or (entry.suffix in NOTES and (from_platform or not a_file_each))
        for entry in entries
    )


def _shared_helpers(loose: list[Files]) -> list[Files]:
    """With a file for each student, a header or a module that one of them imports is no student."""
    imported = {name for files in loose for name in _imports(files.entries) - {files.student.name}}
    return [files for files in loose if files.student.name in imported and _is_helper(files)]


def _is_helper(files: Files) -> bool:
    targets = [program.target for program in read_hand_in(files).programs]
    if not targets:
        return files.entries[0].suffix in HEADERS
    return not any(isinstance(target, Source) and has_entry_point(target) for target in targets)


def _imports(entries: Iterable[Entry]) -> set[str]:
    sources = (entry for entry in entries if language_of(Path(entry.origin)))
    return {name for entry in sources for name in imports(decode(_start(entry)))}


def _start(entry: Entry) -> bytes:
    """Nothing if it cannot be read, which its hand-in then says."""
    if entry.kind == "file":
        with suppress(*UNREADABLE), entry.open() as stream:
            return stream.read(MOST_TEXT)
    return b""
