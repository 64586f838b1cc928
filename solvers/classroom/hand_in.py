"""One student's files, read within limits. Zips among them are opened, and only source is kept."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from formal.messages import Message, translatable
from formal.reader.decode import decode, detect
from solvers.classroom.entries import CLUTTER, UNREADABLE, Entry, in_zip, open_zip
from solvers.classroom.pasted import suffix_of, typed_text
from solvers.classroom.programs import HEADERS, Program, SourceFile, as_imported, main_files, with_helpers
from solvers.classroom.students import Student
from solvers.languages import MOST_SOURCE, language_of

MOST_FILES, MOST_PROGRAMS, MOST_NESTING = 2000, 20, 3
MOST_ZIPPED = 128 * 2**20  # all the zips of a hand-in together; its source has MOST_SOURCE in all
MOST_TEXT = 256 * 2**10  # a longer text is not searched for a program
MOST_NAMED = 5

ARCHIVES = {".zip", ".7z", ".rar", ".egg", ".alz", ".tar", ".gz", ".tgz", ".bz2", ".xz", ".zst", ".jar"}
OTHER_CODE = re.compile(r"[.](ipynb|pyw|cs|rb|swift|ts|php|scala|hs|lua|pl|r|m|jl|dart|pas|ml|vb)")
HOLDS_NO_PROGRAM = re.compile(
    r"(readme|license|requirements|cmakelists|makefile|gradlew|input|output|sample)[^.]*([.](txt|md|bat))?"
    r"|statement[.](md|html)"
    r"|.*[.](in|out|ans|class|o|obj|exe|pdb|pyc|iml|sln|vcxproj|filters|user|xml|json|toml|gradle|properties)",
    re.IGNORECASE,
)
TOOL_FOLDERS = re.compile(r"[.].*|venv")
TOOL_FILES = re.compile(r"module-info[.]java|(pch|stdafx)[.]cpp")
OUR_OUTPUT = re.compile(rb'<meta name="generator" content="tiltproof">|^\xef\xbb\xbfstudent,id,late,file,')
TYPED = re.compile(r"(online)?text[.]html")
UNWRITABLE = re.compile(
    r'[\x00-\x1f"*/:<>?\\|]|[ .]$|^(?=(con|prn|aux|nul|com\d|lpt\d)([.]|$))', re.IGNORECASE
)
PASTED = translatable("The text in {file} looks like a program, and was run as {name}.")
NOT_RUN = translatable("The file {file} may hold a program, but was not run.")


@dataclass
class Files:
    """One student's entries, under their own names."""

    student: Student
    origin: str
    entries: list[Entry] = field(default_factory=list)


@dataclass(frozen=True)
class HandIn:
    """`notes` say what was odd. It is not `whole` if a part that may well hold a program was not read.

    `documents` were not read either, but are more likely a report. `unrun` names the programs that were
    found before it passed a limit. A file that was named by itself is not `from_a_class`.
    """

    student: Student
    origin: str
    programs: tuple[Program, ...] = ()
    notes: tuple[Message, ...] = ()
    whole: bool = True
    documents: tuple[str, ...] = ()
    unrun: tuple[str, ...] = ()
    from_a_class: bool = True


def read_hand_in(files: Files) -> HandIn:
    reading = _Reading()
    try:
        reading.read(files.entries)
        sources = as_imported(reading.sources)
        mains = main_files(sources or reading.texts)
        if len(mains) + len(reading.typed) > MOST_PROGRAMS:
            raise _PastLimit(
                Message("The hand-in was not run: it has more than {most} programs.", most=MOST_PROGRAMS)
            )
    except _PastLimit as refusal:
        unrun = tuple(file.name for file in main_files(reading.sources))
        return HandIn(files.student, files.origin, notes=refusal.args, whole=False, unrun=unrun)
    for text in reading.texts if sources else ():
        reading.pass_over(Message(NOT_RUN, file=text.name))
    programs = with_helpers(mains, sources) + with_helpers(reading.typed, [])
    notes = list(dict.fromkeys(reading.notes))[:MOST_NAMED]
    names = [*reading.others, *(file.name for file in sources)]
    if not programs and (names or not notes):
        notes.append(
            Message("The hand-in holds no program, only this: {files}.", files=some_of(names))
            if names
            else Message("The hand-in holds no program.")
        )
    documents = tuple(name for name in reading.others if not HOLDS_NO_PROGRAM.fullmatch(Path(name).name))
    return HandIn(files.student, files.origin, tuple(programs), tuple(notes), reading.whole, documents)


def some_of(names: Sequence[str]) -> str:
    """
    >>> some_of("abcdefg")
    'a, b, c, d, e, ...'
    """
    return ", ".join(names[:MOST_NAMED]) + (", ..." if names[MOST_NAMED:] else "")


def writable_name(name: str) -> str:
    """One that every system takes for a file.

    >>> writable_name("a:b.py"), writable_name("con.py")
    ('a_b.py', '_con.py')
    """
    return UNWRITABLE.sub("_", name)


class _PastLimit(Exception):
    """Its argument is the notice of which limit."""


@dataclass
class _Reading:
    """`texts` are plain text that looks like a program, and count only where there is no source."""

    sources: list[SourceFile] = field(default_factory=list)
    texts: list[SourceFile] = field(default_factory=list)
    typed: list[SourceFile] = field(default_factory=list)
    others: list[str] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)
    whole: bool = True
    files: int = 0
    source_bytes: int = 0
    zipped_bytes: int = 0

    def read(self, entries: Iterable[Entry], nesting: int = 0, within: tuple[str, ...] = ()) -> None:
        for entry in own_work(list({entry.origin: entry for entry in entries}.values())):
            self.files += 1
            if self.files > MOST_FILES:
                raise _PastLimit(
                    Message("The hand-in was not run: it has more than {most:,} files.", most=MOST_FILES)
                )
            entry = entry.at(*within, *entry.parts)
            try:
                self._read_entry(entry, nesting)
            except UNREADABLE:
                self.pass_over(
                    Message("The file {file} is damaged, or cannot be read.", file=str(entry.path))
                )

    def _read_entry(self, entry: Entry, nesting: int) -> None:
        name = str(entry.path)
        path = Path(*map(writable_name, entry.parts))
        if entry.kind == "encrypted":
            self.pass_over(Message("The file {file} is locked with a password.", file=name))
        elif entry.kind == "unusually-packed":
            self.pass_over(
                Message("The file {file} is packed by a method that tiltproof does not open.", file=name)
            )
        elif entry.kind != "file":
            self.pass_over(
                Message(
                    "The file {file} was left out, since it is a link or leads outside the hand-in.",
                    file=name,
                )
            )
        elif entry.suffix == ".zip":
            self._read_zip(entry, nesting + 1)
        elif entry.suffix in ARCHIVES:
            self.pass_over(Message("The file {file} was not opened, since only zip archives are.", file=name))
        elif OTHER_CODE.fullmatch(entry.suffix):
            self.pass_over(Message(NOT_RUN, file=name))
        elif language_of(path) or entry.suffix in HEADERS:
            self._keep(self.sources, entry, path, self._source(entry))
        elif entry.suffix == ".txt" and language_of(bare := path.with_suffix("")):
            note = Message(
                "The file {file} was saved as text, and was run as {name}.", file=name, name=bare.name
            )
            self._keep(self.sources, entry, bare, self._source(entry), note)
        elif entry.suffix == ".html" and OUR_OUTPUT.search(entry.start(MOST_TEXT)):
            return  # a page of `check`
        elif not self._read_pasted(entry, path):
            self.others.append(name)

    def _read_zip(self, entry: Entry, nesting: int) -> None:
        if nesting > MOST_NESTING:
            raise _PastLimit(
                Message(
                    "The hand-in was not run: it has zips inside zips, more than {most} deep.",
                    most=MOST_NESTING,
                )
            )
        data = entry.start(MOST_ZIPPED - self.zipped_bytes)
        self.zipped_bytes += len(data)
        if self.zipped_bytes > MOST_ZIPPED:
            raise _PastLimit(
                Message(
                    "The hand-in was not run: its zips come to more than {most} MB.",
                    most=MOST_ZIPPED // 2**20,
                )
            )
        with open_zip(data) as archive:
            self.read(in_zip(archive, entry.origin), nesting, entry.parts)

    def _read_pasted(self, entry: Entry, path: Path) -> bool:
        is_typed = TYPED.fullmatch(path.name)
        if not (is_typed or entry.suffix == ".txt") or len(data := entry.start(MOST_TEXT)) > MOST_TEXT:
            return False
        text = typed_text(decode(data)) if is_typed else decode(data)
        if not (suffix := suffix_of(text)):
            return False
        self._count_source(len(data))
        path = path.with_suffix(suffix)
        note = Message(PASTED, file=str(entry.path), name=path.name)
        self._keep(self.typed if is_typed else self.texts, entry, path, text.encode(), note)
        return True

    def _source(self, entry: Entry) -> bytes:
        data = entry.start(MOST_SOURCE)
        self._count_source(len(data))
        return data

    def _count_source(self, size: int) -> None:
        self.source_bytes += size
        if self.source_bytes > MOST_SOURCE:
            raise _PastLimit(
                Message(
                    "The hand-in was not run: its source code is more than {most} MB.",
                    most=MOST_SOURCE // 2**20,
                )
            )

    def _keep(
        self, files: list[SourceFile], entry: Entry, path: Path, data: bytes, note: Message | None = None
    ) -> None:
        files.append(SourceFile(path, entry.origin, str(entry.path), detect(data), note))

    def pass_over(self, why: Message) -> None:
        self.notes.append(why)
        self.whole = False


def own_work(entries: list[Entry]) -> list[Entry]:
    """Without folders, and without what an editor, a build or a virtual environment has left."""
    environments = {entry.parts[:-1] for entry in entries if entry.parts[-1] == "pyvenv.cfg"} - {()}
    return [
        entry
        for entry in entries
        if entry.kind == "unsafe"
        or not (
            entry.kind == "folder"
            or any(map(CLUTTER.fullmatch, entry.parts))
            or any(map(TOOL_FOLDERS.fullmatch, entry.parts[:-1]))
            or TOOL_FILES.fullmatch(entry.parts[-1])
            or any(entry.parts[:depth] in environments for depth in range(1, len(entry.parts)))
        )
    ]
