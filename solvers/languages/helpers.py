"""The other files of a hand-in that belong to a program: modules, headers and further classes."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from formal.messages import Message
from solvers.languages.language import Build, Source

FOLDER = "helpers"


def name_in_build(path: Path) -> str:
    """Where the copy of a hand-in's file or folder goes, within the build folder."""
    return "/".join([FOLDER, *(part for part in path.parts if part not in (path.anchor, ".."))])


def home_of(source: Source, build: Build) -> Path:
    """The folder in which it finds its neighbours: the real one, unless it brings them or has no file."""
    if source.path.is_file() and not source.helpers:
        return source.path.absolute().parent
    (home := build.folder / name_in_build(source.path.parent)).mkdir(parents=True, exist_ok=True)
    return home


def needed(
    source: Source, asks_for: Callable[[Source], Iterable[str]], offers: Callable[[Source], Iterable[str]]
) -> list[Source]:
    """The helpers that offer a name for which the program asks, or for which one of those asks."""
    found, unused = [source], list(source.helpers)
    for asking in found:
        names = set(asks_for(asking)) if unused else set()
        found += [helper for helper in unused if not names.isdisjoint(offers(helper))]
        unused = [helper for helper in unused if helper not in found]
    return found[1:]


def several_files(used: Sequence[Source]) -> tuple[Message, ...]:
    """The warning for a program that uses these helpers, if there are any."""
    if not used:
        return ()
    names = ", ".join(helper.path.name for helper in used)
    return (Message("it needs other files ({names}); the judge takes a program in one file", names=names),)
