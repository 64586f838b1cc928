"""Identical programs are checked once. Each student still reads only their own file's name."""

import pickle
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from solvers.classroom.programs import Program
from solvers.crosscheck.rows import Row
from solvers.languages.language import Source


@dataclass(frozen=True)
class Copies:
    """`checked` stands for all the `programs`. If their files' names differ, it has a made-up one."""

    checked: Program
    programs: tuple[Program, ...]

    def rows(self, row: Row) -> Iterator[Row]:
        for program in self.programs:
            old, new = _file_name(self.checked), _file_name(program)
            yield replace(row if old == new else _renamed(row, old, new), solver=program.origin)


def copies_among(programs: Iterable[Program]) -> list[Copies]:
    alike: dict[Source | Path, list[Program]] = defaultdict(list)
    for program in programs:
        alike[_nameless(program.target)].append(program)
    found = []
    for nameless, group in alike.items():
        has_one_name = len(set(map(_file_name, group))) == 1
        found.append(Copies(group[0] if has_one_name else replace(group[0], target=nameless), tuple(group)))
    return found


def _nameless(target: Source | Path) -> Source | Path:
    """Named by its text's hash, which that text cannot hold. Helpers may know a program by its name."""
    if isinstance(target, Path) or target.helpers:
        return target
    return replace(target, path=Path(f"p{sha256(target.data).hexdigest()[:12]}{target.path.suffix}"))


def _file_name(program: Program) -> str:
    return (program.target.path if isinstance(program.target, Source) else program.target).name


def _renamed(row: Row, old: str, new: str) -> Row:
    """The name is in the source, the patch and any error text. A pickler visits them all."""

    class Writer(pickle.Pickler):
        def persistent_id(self, value: object) -> Path | str | None:
            if isinstance(value, Path) and value.name == old:
                return value.with_name(new)
            return value.replace(old, new) if type(value) is str and old in value else None

    class Reader(pickle.Unpickler):
        def persistent_load(self, renamed: Path | str) -> Path | str:
            return renamed

    Writer(stream := BytesIO()).dump(row)
    renamed: Row = Reader(BytesIO(stream.getvalue())).load()
    return renamed
