"""Whose each file is, by the layout of the class alone. One that can be read in two ways is refused."""

import re
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from formal.errors import InputError
from formal.messages import Message
from solvers.classroom.entries import Entry, without_shared_folder
from solvers.classroom.grouping import (
    Class,
    by_platform,
    in_order,
    inside_zip,
    is_loose,
    name_at,
    read_all,
    shared_helpers,
    start_of,
    stem_of,
    with_shared,
)
from solvers.classroom.hand_in import ARCHIVES, OUR_OUTPUT, Files, HandIn, own_work, read_hand_in, some_of
from solvers.classroom.names import personal_part, words_of
from solvers.classroom.students import (
    PlatformName,
    Student,
    canvas_names,
    canvas_readings,
    moodle_names,
    one_user_or_many,
)
from solvers.languages import language_of

MOST_OUTER = 6  # folders and zips round a class
NEVER_HANDED_IN = re.compile(r"readme([.].*)?|.*[.](csv|xlsx|in|out|ans)|~[$].*", re.IGNORECASE)
NOTES = {"", ".txt", ".md", ".html", ".json", ".jsonl", ".log", ".svg"}
NOBODYS_NAME = re.compile(
    r"(main|src|source|sol|solutions?|answer|key|model|reference|starter|teacher|instructor|grader?|checker"
    r"|정답|모범|답안|코드|채점|boj|13459|13460|15644|15653)+"
)
GROUP_NAME = re.compile(
    r"([0-9]*|[a-z](?=분?반))(late|section|sec|class|group|week|extra|others|resubmitted|(re)?submissions?"
    r"|students|지각|재|추가|제출|분?반)+[0-9]*[a-z]?"
)
KOREAN_NAME_OR_ID = re.compile(
    r"[김이박최정강조윤장임한오서신권황안송전홍유류고문양손배백허남노하][가-힣]{2}|[0-9]{6}"
)


def by_layout(entries: list[Entry], holder: str, archives: ExitStack, depth: int = 0) -> Class:
    """`holder` is the name of what the entries are in, and `depth` counts the outer folders and zips."""
    entries = in_order(entries)
    if found := _from_platform(entries):
        return found
    found = _from_plain_names(entries)
    if len(found.hand_ins) == 1 and depth < MOST_OUTER:
        return _unwrapped(found, entries, holder, archives, depth)
    _refuse_sections(found.hand_ins)
    if depth or not all(_is_one_file(hand_in) for hand_in in found.hand_ins):
        _refuse_nobodys_program(found.hand_ins, folders_too=depth > 0)
    return found


def _from_platform(entries: list[Entry]) -> Class | None:
    """None unless the names are Moodle's or Canvas's. Then all the work must be named so."""
    names = moodle_names({part for entry in entries for part in entry.parts}) or _canvas_tops(entries)
    everyone, rest = by_platform(entries, names)
    if not everyone:
        return None
    rest = own_work(rest)
    if stray := next(filter(_may_be_work, rest), None):
        raise InputError(
            Message(
                "{name} is not named as {platform} names a hand-in, so it may be a student's work or your "
                "own. To settle it, move it out or list the students with --roster",
                name=stray.origin,
                platform=everyone[0].student.platform,
            )
        )
    hand_ins = read_all(everyone)
    if hand_ins[0].student.platform == "Canvas" and all(len(_people_in(found)) > 1 for found in hand_ins):
        raise one_user_or_many(hand_ins[0].origin, hand_ins[0].student.id)
    return Class(hand_ins, [entry.origin for entry in rest])


def _canvas_tops(entries: list[Entry]) -> dict[str, PlatformName]:
    """Canvas's download is flat, though the teacher may have unpacked a student's zip in it."""
    files = {entry.parts[0] for entry in entries if not entry.parts[1:] and entry.kind != "folder"}
    work = {entry.parts[0] for entry in entries if _may_be_work(entry)}
    tops = [top for top in dict.fromkeys(entry.parts[0] for entry in entries) if canvas_readings(top)]
    return canvas_names(tops) if files.intersection(tops) and len(tops) > len(work.difference(tops)) else {}


def _from_plain_names(entries: list[Entry]) -> Class:
    """A folder, a zip or a file for each student."""
    everyone: dict[str, Files] = {}
    for entry in entries:
        name, own = name_at(entry, 0)
        everyone.setdefault(name, Files(Student(name), entry.origin_at(0))).entries += own
    loose = [files for files in everyone.values() if is_loose(files)]
    shared = shared_helpers(loose, [entry for files in loose for entry in files.entries])
    a_file_each = 2 * len(loose) > len(everyone)
    found, students = Class(), []
    for files in everyone.values():
        if files.student.name == "..":
            found.skipped += [entry.origin for entry in files.entries]
        elif "env" in files.student.name and any(entry.parts == ("pyvenv.cfg",) for entry in files.entries):
            found.skipped.append(files.origin)  # the teacher's own, into which tiltproof may be installed
        elif not is_loose(files):
            students.append(files)
        elif _is_teachers(files, a_file_each):
            found.skipped += [entry.origin for entry in files.entries]
        elif not all(entry in shared for entry in files.entries):
            students.append(with_shared(files, shared))
    found.hand_ins = read_all(students)
    return found


def _unwrapped(found: Class, entries: list[Entry], holder: str, archives: ExitStack, depth: int) -> Class:
    """The only hand-in may be a folder or a zip round the class, or the class may have only one student."""
    (only,) = found.hand_ins
    has_one_program = len(only.programs) == 1
    if has_one_program and _is_nobodys(_own_path(only.programs[0].name, only).partition("/")[0]):
        return found
    own = [entry for entry in entries if Path(entry.origin_at(0)) == Path(only.origin)]
    within = [entry.at(*entry.parts[1:]) for entry in own if entry.parts[1:]] or inside_zip(own[0], archives)
    if not within:
        return found
    inner = by_layout(within, only.student.name, archives, depth + 1)
    inner.skipped += found.skipped
    if any(hand_in.student.platform for hand_in in inner.hand_ins):
        return inner
    if len(inner.hand_ins) <= 1:
        return inner if inner.hand_ins and only.student.name == holder else found
    if has_one_program:
        raise _one_student_or_many(only, [hand_in.student.name for hand_in in inner.hand_ins])
    return inner


def _refuse_sections(hand_ins: Sequence[HandIn]) -> None:
    """A hand-in with several programs may be a folder of several students."""
    with_programs = [hand_in for hand_in in hand_ins if _program_paths(hand_in)]
    crowded = [hand_in for hand_in in with_programs if len(_inner_names(hand_in)) > 1]
    singles = [hand_in for hand_in in with_programs if len(_inner_names(hand_in)) <= 1]
    if len(crowded) > len(singles):
        raise _one_student_or_many(crowded[0], _inner_names(crowded[0]))
    a_file_each = 2 * sum(_is_one_file(single) for single in singles if single.programs) > len(singles)
    for hand_in in with_programs:
        if _seems_a_section(hand_in, files_tell=a_file_each or len(crowded) == len(singles)):
            raise _one_student_or_many(hand_in, [stem_of(path[0]) for path in _people_in(hand_in)])


def _seems_a_section(hand_in: HandIn, *, files_tell: bool) -> bool:
    """Folders that may be named after people tell. A student's drafts have any names, so files need more."""
    people = _people_in(hand_in)
    folders = [path for path in people if len(path) > 1]
    if GROUP_NAME.fullmatch("".join(words_of(hand_in.student.name))):
        return len(people) > 1 or bool(folders)
    telling = [path for path in people if files_tell or path in folders or KOREAN_NAME_OR_ID.search(path[0])]
    return len(telling) > 1


def _refuse_nobodys_program(hand_ins: Sequence[HandIn], *, folders_too: bool) -> None:
    for hand_in in hand_ins:
        if hand_in.programs and _is_nobodys(hand_in.student.name) and (folders_too or _is_one_file(hand_in)):
            others = [other.student.name for other in hand_ins if other is not hand_in]
            raise InputError(
                Message(
                    "{name} may be your own, beside the students {others}, or all of them may be one "
                    "student's project. To settle it, move it out or list the students with --roster",
                    name=hand_in.origin,
                    others=some_of(others),
                )
            )


def _one_student_or_many(hand_in: HandIn, names: Sequence[str]) -> InputError:
    return InputError(
        Message(
            "{name} may be one student's hand-in, or may hold those of several ({names}). To settle it, "
            "list the students with --roster, or give each folder of students its own --solver",
            name=hand_in.origin,
            names=some_of(names) or "...",
        )
    )


def _program_paths(hand_in: HandIn) -> list[Path]:
    names = hand_in.unrun or [program.name for program in hand_in.programs]
    return [Path(_own_path(name, hand_in)) for name in names]


def _inner_names(hand_in: HandIn) -> list[str]:
    """The names that its programs would give students, read at the level where their paths part."""
    names = (
        parts[0] if parts[1:] else stem_of(parts[0])
        for parts in without_shared_folder(_program_paths(hand_in))
    )
    return [name for name in dict.fromkeys(names) if not _is_nobodys(name)]


def _people_in(hand_in: HandIn) -> list[tuple[str, ...]]:
    """For each name in it that may be another person's, a program's path from that name on."""
    paths, people = _program_paths(hand_in), {}
    for parts in without_shared_folder(paths) if paths[1:] else [path.parts for path in paths]:
        for depth, part in enumerate(parts):
            if name := personal_part(stem_of(part), hand_in.student.name):
                people[name] = parts[depth:]
                break
    return list(people.values())


def _own_path(name: str, hand_in: HandIn) -> str:
    """A program's path, without the zip that the whole hand-in is."""
    return (
        name.removeprefix(f"{Path(hand_in.origin).name}/")
        if hand_in.origin.lower().endswith(".zip")
        else name
    )


def _is_nobodys(name: str) -> bool:
    return bool(NOBODYS_NAME.fullmatch("".join(words_of(stem_of(name)))))


def _is_one_file(hand_in: HandIn) -> bool:
    return all(program.origin == hand_in.origin for program in hand_in.programs)


def _may_be_work(entry: Entry) -> bool:
    path = Path(entry.parts[-1])
    is_source = language_of(path) or language_of(Path(path.stem))
    return entry.kind != "folder" and bool(is_source or entry.suffix in ARCHIVES)


def _is_teachers(files: Files, a_file_each: bool) -> bool:
    """A document or an archive may be all that a student handed in, so it is never taken for a note."""
    are_notes = all(
        NEVER_HANDED_IN.fullmatch(entry.parts[0])
        or OUR_OUTPUT.search(start_of(entry))
        or (entry.suffix in NOTES and not a_file_each)
        for entry in files.entries
    )
    return are_notes and not read_hand_in(files).programs
