"""Whose each file is, by the roster. The class may then have any layout."""

import os
from contextlib import ExitStack
from pathlib import PurePosixPath

from formal.errors import InputError
from formal.messages import Message
from solvers.classroom.entries import Entry
from solvers.classroom.grouping import (
    Class,
    by_platform,
    in_order,
    inside_zip,
    is_loose,
    name_at,
    read_all,
    shared_helpers,
    with_shared,
)
from solvers.classroom.hand_in import MOST_NESTING, Files, HandIn, own_work, some_of
from solvers.classroom.names import is_short_number
from solvers.classroom.roster import Roster
from solvers.classroom.students import PlatformName, Student, listed_canvas_names, moodle_names


def by_roster(entries: list[Entry], roster: Roster, archives: ExitStack) -> Class:
    """A file is the student's whom the outermost part of its path names. Other zips are looked into."""
    everyone, skipped = list[Files](), list[Entry]()
    for _ in range(MOST_NESTING):
        entries = in_order(entries)
        parts = dict.fromkeys(part for entry in entries for part in entry.parts)
        of_platform, rest = by_platform(entries, moodle_names(parts) or _listed_canvas(entries, roster))
        named, rest = _by_names(rest, roster)
        everyone += of_platform + named
        entries = []
        for entry in own_work(rest):
            within = inside_zip(entry, archives)
            entries += within
            if not within:
                skipped.append(entry)
    shared = shared_helpers([files for files in everyone if is_loose(files)], skipped)
    hand_ins = read_all([with_shared(files, shared) if is_loose(files) else files for files in everyone])
    for hand_in in hand_ins:
        _refuse_others_inside(hand_in, roster)
    return Class(hand_ins, [entry.origin for entry in skipped + entries if entry not in shared])


def _listed_canvas(entries: list[Entry], roster: Roster) -> dict[str, PlatformName]:
    """A name of Canvas's form inside a student's own folder is that student's choice."""
    parts: dict[str, None] = {}
    for entry in entries:
        for part in entry.parts:
            parts[part] = None
            if roster.named_in(part):
                break
    names = listed_canvas_names(parts, roster.matches)
    return names if any(roster.matches(name.student) for name in names.values()) else {}


def _by_names(entries: list[Entry], roster: Roster) -> tuple[list[Files], list[Entry]]:
    """A student's loose files in one folder are one hand-in, but each folder of their own is another."""
    found: dict[tuple[Student, str], Files] = {}
    rest = []
    for entry in entries:
        depth = _naming_depth(entry, roster)
        if depth is None:
            rest.append(entry)
            continue
        name, own = name_at(entry, depth)
        students, origin = roster.named_in(name), entry.origin_at(depth)
        if len(students) > 1:
            raise InputError(
                Message(
                    "{name} may be the work of {first}, or of {second}. To settle it, put the student's "
                    "whole name or ID, and no other, in its name",
                    name=origin,
                    first=students[0].label,
                    second=students[1].label,
                )
            )
        is_file = entry.origin == origin and entry.kind != "folder"
        place = os.path.dirname(origin) if is_file else origin
        found.setdefault((students[0], place), Files(students[0], origin)).entries += own
    return list(found.values()), rest


def _naming_depth(entry: Entry, roster: Roster) -> int | None:
    """Which part of its path names a student. A short number may be a section's, so any other comes first."""
    names = [name_at(entry, depth)[0] for depth in range(len(entry.parts))]
    if entry.kind == "folder" and is_short_number(names[-1]):
        return None
    depths = sorted(range(len(names)), key=lambda depth: is_short_number(names[depth]))
    return next((depth for depth in depths if roster.named_in(names[depth])), None)


def _refuse_others_inside(hand_in: HandIn, roster: Roster) -> None:
    """An outer folder may bear the name of a student, who shares it with the teacher."""
    parts = [
        part for program in hand_in.programs for part in PurePosixPath(program.name).with_suffix("").parts
    ]
    readings = (roster.named_in(part) for part in parts if not is_short_number(part))
    others = list(
        dict.fromkeys(named[0].label for named in readings if named and hand_in.student not in named)
    )
    if others and len(hand_in.programs) > 1 and not hand_in.student.platform:
        raise InputError(
            Message(
                "{name} may be the hand-in of {student}, or may hold those of others too ({names}). To "
                "settle it, rename it or what is in it",
                name=hand_in.origin,
                student=hand_in.student.label,
                names=some_of(others),
            )
        )
