"""The hand-ins that a command names: a zip, a folder, what a wildcard matched, or single files."""

import os
from collections.abc import Collection, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from formal.errors import InputError
from formal.messages import Message
from solvers.classroom.entries import (
    UNREADABLE,
    Entry,
    in_zip,
    natural,
    on_disk,
    open_zip,
    shared_folder,
    without_shared_folder,
)
from solvers.classroom.grouping import Class, start_of
from solvers.classroom.hand_in import OUR_OUTPUT, HandIn
from solvers.classroom.layouts import by_layout
from solvers.classroom.matching import by_roster
from solvers.classroom.programs import Program, imports
from solvers.classroom.roster import Roster
from solvers.classroom.students import Student
from solvers.languages import language_of, read_source
from solvers.languages.language import Source


def read_class(
    paths: Sequence[Path], leave_out: Collection[Path] = (), roster: Roster | None = None
) -> Class:
    """One zip or folder that holds a class, or each student's own. `leave_out` are the teacher's inputs."""
    with ExitStack() as archives:
        if len(paths) == 1 and not paths[0].is_dir():
            holder, entries = paths[0].stem, _download(paths[0], archives)
        else:
            holder, entries = _folder(paths, leave_out)
        found = by_roster(entries, roster, archives) if roster else by_layout(entries, holder, archives)
    found.hand_ins.sort(key=lambda hand_in: natural(f"{hand_in.student.name} {hand_in.student.id}"))
    return found


def single_files(paths: Sequence[Path]) -> list[HandIn]:
    """Each is a hand-in, named by its folder if each lies in one of its own, and otherwise by itself."""
    places = without_shared_folder(paths)
    folders = {parts[0] for parts in places if parts[1:]}
    has_own_folder = len(folders) == len(paths) and len({path.is_absolute() for path in paths}) == 1
    hand_ins = []
    for path, (top, *below) in zip(paths, places, strict=True):
        student, name = (top, "/".join(below)) if has_own_folder else (path.stem, path.name)
        program = Program(str(path), name, _with_neighbours(path, paths))
        hand_ins.append(HandIn(Student(student), str(path), (program,), from_a_class=False))
    return hand_ins


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


def is_our_output(path: Path) -> bool:
    """Whether it is a page, or marks as CSV, that an earlier run wrote."""
    return bool(OUR_OUTPUT.search(start_of(next(on_disk(path, path.parent)))))


def _download(path: Path, archives: ExitStack) -> list[Entry]:
    try:
        return list(in_zip(archives.enter_context(open_zip(path)), str(path)))
    except UNREADABLE as error:
        problem = Message("{path}: this zip file cannot be opened; download it again", path=path)
        raise InputError(problem) from error


def _folder(paths: Sequence[Path], leave_out: Collection[Path]) -> tuple[str, list[Entry]]:
    members = list(paths[0].iterdir()) if len(paths) == 1 else paths
    root = shared_folder(members)
    entries = [entry for member in members for entry in on_disk(member, root)]
    holder = root.resolve()
    if inside := [path for path in map(Path.resolve, leave_out) if holder in path.parents]:
        entries = [
            entry for entry in entries if not any(map(Path(entry.origin).resolve().is_relative_to, inside))
        ]
    return holder.name, entries


def _with_neighbours(path: Path, hand_ins: Collection[Path]) -> Source | Path:
    """A confined program cannot look through its folder, so it brings the modules that it imports there."""
    if not (language := language_of(path)):
        return path
    files, sources = [path], []
    try:
        for file in files:
            sources.append(read_source(file, language))
            named = (path.with_name(name + path.suffix) for name in sorted(imports(sources[-1].text)))
            files += [
                module for module in named if module not in (*files, *hand_ins) and os.path.isfile(module)
            ]
    except InputError:  # which its row will give
        return path
    return replace(sources[0], helpers=tuple(sources[1:])) if sources[1:] else path
