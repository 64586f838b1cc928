"""A teacher's rules, from the options of a command or from the file in which `start` keeps them."""

import os
import tomllib
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from formal import problems
from formal.errors import InputError
from formal.files import read_file
from formal.messages import Message
from formal.problems import Problem
from tiltproof.cli import common
from tiltproof.locale import _

FILE_NAME = "tiltproof.toml"
MOST_BYTES = 2**20
KINDS = {"problem": (int,), "max_moves": (int,), "max_size": (str,), "time_limit": (int, float)}
EXAMPLES = {"problem": "13460", "max_moves": "14", "max_size": '"16x16"', "time_limit": "2.5"}


@dataclass(frozen=True)
class RuleOptions:
    """As they were typed. None stands for one that was not."""

    problem: int | None = None
    max_moves: int | None = None
    max_size: str | None = None
    time_limit: float | None = None

    def to_problem(self) -> Problem:
        """By itself, a time limit only says when to stop a program, and the judge's times still hold.

        >>> [RuleOptions(max_moves=limit, time_limit=30).to_problem().seconds for limit in (None, 14)]
        [None, 30]
        """
        size = None if self.max_size is None else common.parse_size(self.max_size)
        seconds = None if self.max_moves is None and size is None else self.time_limit
        return problems.with_rules(
            13460 if self.problem is None else self.problem, self.max_moves, size, seconds
        )

    def with_time_as_rule(self) -> "RuleOptions":
        """For a command that runs no program, where a time limit can mean nothing else."""
        if self.time_limit is None or self.max_size is not None:
            return self
        return replace(self, max_size="{}x{}".format(*problems.JUDGE_SIZE))

    def completed_from(self, file: Path | None) -> "RuleOptions":
        """With the file's value for each option that was not typed.

        Options that give both the limit and the size leave it unread, so that it has no say in a script.
        """
        if file is None or (self.max_size is not None and (self.max_moves is not None or self._is_unlimited)):
            return self
        remembered = _read(file)
        if remembered.to_problem() != problems.problem():
            common.note(_("using the rules in {path}", path=file))
        if self._is_unlimited:
            remembered = replace(remembered, max_moves=None)
        return replace(remembered, **{key: value for key, value in asdict(self).items() if value is not None})

    @property
    def _is_unlimited(self) -> bool:
        return self.problem is not None and problems.problem(self.problem).limit is None


def file_text(problem: Problem) -> str:
    r"""
    >>> file_text(problems.with_rules(max_moves=14)).splitlines()[1:]
    ['problem = 13460', 'max_moves = 14', 'max_size = "10x10"']
    """
    lines = ["# The rules that `tiltproof check` uses in this folder.", f"problem = {problem.number}"]
    if problem.has_own_rules:
        if problem.limit:
            lines.append(f"max_moves = {problem.limit}")
        lines.append('max_size = "{}x{}"'.format(*problem.max_size))
    if problem.seconds:
        lines.append(f"time_limit = {problem.seconds!r}")
    return "\n".join(lines) + "\n"


def nearest_file(folder: Path) -> Path | None:
    """The rules of a folder, or of the nearest one above it that has any."""
    start = Path(os.path.abspath(folder))
    return next(filter(os.path.isfile, (parent / FILE_NAME for parent in (start, *start.parents))), None)


def _read(file: Path) -> RuleOptions:
    data = read_file(file, MOST_BYTES)
    try:
        values = tomllib.loads(data.decode("utf-8-sig"))
        for key, value in values.items():
            _check_entry(key, value)
        options = RuleOptions(**values).with_time_as_rule()
        options.to_problem()
    except (InputError, tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise InputError(
            Message("{path}: these rules cannot be used: {cause}", path=file, cause=error)
        ) from error
    return options


def _check_entry(key: str, value: object) -> None:
    if key not in KINDS:
        raise InputError(Message("unknown key {key!r}; choose from {known}", key=key, known=", ".join(KINDS)))
    if type(value) not in KINDS[key]:
        raise InputError(
            Message(
                "{key} takes a value such as {example}, not {value!r}",
                key=key,
                example=EXAMPLES[key],
                value=value,
            )
        )
