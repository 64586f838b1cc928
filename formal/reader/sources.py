"""Files, folders and streams of boards, and the answer files beside them."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from formal.errors import InputError
from formal.files import read_file, unreadable
from formal.messages import Message
from formal.reader.case import Case, NoBoardFound, ReadError
from formal.reader.decode import decode, numbered_lines
from formal.reader.records import looks_like_records, read_records
from formal.reader.strict import require_bytes
from formal.reader.text import read_text

ANSWER_SUFFIXES = (".out", ".ans", ".OUT", ".ANS")
BOARD_SUFFIXES = (".in", ".jsonl", ".ndjson", ".json", ".txt", ".md", ".csv", ".tsv", "")
RECORD_SUFFIXES = (".jsonl", ".ndjson")

_ANSWER_LINE = re.compile(r"\s*(-?[0-9]{1,9})?\s*([LRUD]+)?\s*")


@dataclass(frozen=True)
class Document:
    name: str
    data: bytes
    answers: "Document | None" = None

    def cases(self, strict: bool) -> Iterator[Case]:
        text = decode(self.data)
        is_json = self.name.lower().endswith(RECORD_SUFFIXES) or looks_like_records(text)
        cases = (read_records if is_json else read_text)(text, self.name)
        for case in _with_answers(cases, self.answers) if self.answers else cases:
            if strict:
                if not is_json:
                    require_bytes(self.name, self.data, str(case.board))
                if self.answers:  # the judge ignores white space at the end of an output
                    wanted = f"{case.answer}\n{case.plan or ''}".rstrip()
                    require_bytes(self.answers.name, self.answers.data.rstrip(), wanted)
            yield case


class Cases:
    """The boards of some documents, all checked before the first is given.

    Only the documents' bytes are kept, and each pass parses them again.
    `skipped` names the files in folders that gave no board.
    """

    def __init__(self, strict: bool = False) -> None:
        self.documents: list[Document] = []
        self.skipped: list[str] = []
        self.strict, self.count = strict, 0

    def add(self, document: Document, *, may_be_empty: bool = False) -> None:
        if count := sum(1 for _ in document.cases(self.strict)):
            self.documents.append(document)
            self.count += count
        elif may_be_empty:
            self.skipped.append(document.name)
        else:
            raise NoBoardFound(Message("{name}: no board found", name=document.name))

    def __len__(self) -> int:
        return self.count

    def __iter__(self) -> Iterator[Case]:
        return (case for document in self.documents for case in document.cases(self.strict))


def from_bytes(data: bytes, name: str = "<text>", *, strict: bool = False) -> Cases:
    cases = Cases(strict)
    cases.add(Document(name, data))
    return cases


def from_paths(paths: Iterable[Path], *, strict: bool = False, answers: bool = False) -> Cases:
    """With `answers`, a `.out` or `.ans` file states the answers of the `.in` file beside it."""
    cases = Cases(strict)
    for path in paths:
        if not os.path.isdir(path):
            cases.add(_document(path, answers))
            continue
        before, files = len(cases), _files_in(path)
        paired = {beside for file in files for beside in answer_files(file)}
        for file in files:
            if file.suffix.lower() in BOARD_SUFFIXES:
                cases.add(_document(file, answers), may_be_empty=file.suffix.lower() != ".in")
            elif file not in paired:
                if strict and file.suffix in ANSWER_SUFFIXES:
                    raise InputError(Message("{name}: an answer with no .in file beside it", name=file))
                cases.skipped.append(str(file))
        if len(cases) == before:
            raise NoBoardFound(Message("{name}: no board found in this folder", name=path))
    return cases


def files_read(path: Path) -> list[Path]:
    """The files that a path offers as boards or answers."""
    if os.path.isdir(path):
        suffixes = BOARD_SUFFIXES + ANSWER_SUFFIXES
        return [file for file in _files_in(path) if file.suffix.lower() in suffixes]
    return [path, *answer_files(path)]


def _files_in(folder: Path) -> list[Path]:
    """All but hidden files, at any depth, with 2.in before 10.in."""

    def refuse(error: OSError) -> None:
        raise unreadable(Path(error.filename), error)

    def natural(path: Path) -> list[str | int]:
        return [int(part) if i % 2 else part for i, part in enumerate(re.split(r"([0-9]+)", str(path)))]

    files: list[Path] = []
    for root, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = [name for name in folders if not name.startswith((".", "__"))]
        files += (Path(root, name) for name in names if not name.startswith("."))
    return sorted(filter(Path.is_file, files), key=natural)


def answer_files(path: Path) -> list[Path]:
    suffixes = ANSWER_SUFFIXES if path.suffix.lower() == ".in" else ()
    return list(filter(Path.is_file, map(path.with_suffix, suffixes)))


def _document(path: Path, answers: bool) -> Document:
    data = read_file(path)
    stated = [Document(str(beside), read_file(beside)) for beside in (answer_files(path) if answers else ())]
    for other in stated[1:]:
        if [answer for answer, _ in _stated(other)] != [answer for answer, _ in _stated(stated[0])]:
            raise InputError(
                Message(
                    "{name}: its answers differ from those in {other}", name=other.name, other=stated[0].name
                )
            )
    return Document(str(path), data, *stated[:1])


def _with_answers(cases: Iterator[Case], document: Document) -> Iterator[Case]:
    stated = _stated(document)
    for case in cases:
        if (found := next(stated, None)) is None:
            raise InputError(
                Message("{name}: no answer for the board at {place}", name=document.name, place=case.source)
            )
        yield replace(case, answer=found[0], plan=found[1])
    if next(stated, None):
        raise InputError(Message("{name}: more answers than there are boards", name=document.name))


def _stated(document: Document) -> Iterator[tuple[int, str | None]]:
    """Each number, with the plan that follows it if one does."""
    answer: int | None = None
    for number, line in numbered_lines(decode(document.data)):
        parts = _ANSWER_LINE.fullmatch(line.strip())
        if not parts or (parts[2] and not parts[1] and answer is None):
            cause = Message("expected an answer, but found {found!r}", found=line[:40])
            raise ReadError(document.name, number, 1, cause)
        if parts[1]:
            if answer is not None:
                yield answer, None
            answer = int(parts[1])
        if parts[2] and answer is not None:
            yield answer, parts[2]
            answer = None
    if answer is not None:
        yield answer, None
