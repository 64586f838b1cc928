"""The parts of a `Report`: the findings of a check, with their facts put into English."""

from dataclasses import dataclass, field
from typing import Literal, Self

from formal.board import Board
from formal.problems import Solution
from solvers.diagnosis import matching, sanitizers, wrong_tilt
from solvers.diagnosis.faults import FAULTS
from solvers.judging import contestant, trial
from solvers.languages.language import Source
from solvers.languages.syntax import Change
from solvers.notice import Notice
from solvers.repair import patch as repairs
from tiltproof.locale import speaking
from tiltproof.views.wording import worded


def english(notice: Notice) -> str:
    with speaking("en"):
        return worded(notice)


@dataclass(frozen=True)
class Run:
    """What was printed for one board. `detail` explains any trouble, and `warm` says that a host ran it."""

    board: Board
    output: str
    seconds: float
    trouble: contestant.Trouble | None = None
    detail: str = ""
    warm: bool = False

    @classmethod
    def of(cls, run: contestant.Run) -> Self:
        ending = english(run.ending) if run.ending and run.ending.kind != "raised" else ""
        detail = f"{ending}\n{run.errors}".strip()  # a function's traceback already names what it raised
        return cls(run.board, run.output, run.seconds, run.trouble, detail, run.warm)


@dataclass(frozen=True)
class Trial:
    """One run, held to the truth. `format_fault` says why the judge would reject even a right answer.

    `got` is None if no answer was printed, or if "no win" was printed and then a win: `two_answers`.
    """

    run: Run
    truth: Solution
    verdict: trial.Verdict
    got: int | None = None
    got_plan: str | None = None
    format_fault: str | None = None
    two_answers: bool = False

    @classmethod
    def of(cls, found: trial.Trial) -> Self:
        fault = english(found.format_fault) if found.format_fault else None
        return cls(
            Run.of(found.run), found.truth, found.verdict, found.got, found.got_plan, fault, found.two_answers
        )

    @property
    def board(self) -> Board:
        return self.run.board

    @property
    def failed(self) -> bool:
        return self.verdict != "passed"

    @property
    def noisy(self) -> bool:
        return self.format_fault is not None

    @property
    def reason(self) -> str:
        """What the solver did, in words."""
        if self.run.trouble:
            return self.run.detail
        if self.two_answers:
            return f"printed two answers: {self.excerpt}"
        if self.got is None:
            return f"printed {self.excerpt}"
        what = f"printed {self.got}"
        if self.got == self.truth.answer and self.failed:
            plan = self.got_plan
            what += f" and the plan {plan}, which is no win in {self.got}" if plan else " and no plan"
        return f"{what}, as read from {self.excerpt}" if self.noisy else what

    @property
    def excerpt(self) -> str:
        """The end of the output, quoted."""
        output = self.run.output.rstrip()
        return repr(output if len(output) <= 60 else "…" + output[-60:]) if output else "nothing"


class Diagnosis(matching.Diagnosis):
    """The catalogued faults that give the same answers on all `boards`: nearly always just one."""

    def described(self, *, with_advice: bool = True) -> str:
        if len(self.pairs) > 1:
            tied = "; ".join(" with ".join(pair.faults) for pair in self.pairs)
            which = f"each of these pairs of faults ({tied})"
        elif self.pairs:
            which = "both of these faults together, and neither alone"
        else:
            which = "this fault" if len(self.faults) == 1 else "each of these faults"
        lines = [f"On all {self.boards:,} boards tried, its answers match {which}:"]
        for name in self.faults:
            lines.append(f"  {name}: {FAULTS[name].description}")
            if with_advice:
                lines.append(f"  Usual fix: {FAULTS[name].fix}")
        return "\n".join(lines)

    def __str__(self) -> str:
        return self.described()


class SanitizerError(sanitizers.SanitizerError):
    """`line` counts from 1. `flags` builds a program that stops at this error."""

    def __str__(self) -> str:
        return f"{self.error} at line {self.line}, on the board {'/'.join(self.board.rows)}"


@dataclass(frozen=True)
class WrongTilt:
    """`board` is where it goes wrong, after the tilts `path` from the counterexample.

    `move` is the tilt that it loses or invents, or None if the answers do not single one out.
    """

    kind: Literal["loses", "invents", "count", "limit"]
    board: Board
    path: str
    move: str | None
    text: str

    @classmethod
    def of(cls, wrong: wrong_tilt.WrongTilt) -> Self:
        return cls(wrong.kind, wrong.board, wrong.path, wrong.move, english(wrong.notice))


@dataclass(frozen=True)
class Patch:
    """It passed so many `boards` of a default run, and `fresh_boards` that played no part in the search.

    `file_bytes` is the patched file in its own encoding. `diff` is None for UTF-16, to which none applies.
    """

    original: Source
    mended: Source
    changes: tuple[Change, ...]
    summary: str
    boards: int
    fresh_boards: int
    diff: str | None = field(default=None, repr=False)

    @classmethod
    def of(cls, found: repairs.Patch) -> Self:
        summary = english(found.summary)
        return cls(
            found.original,
            found.patched,
            found.changes,
            summary,
            found.boards,
            found.fresh_boards,
            found.diff,
        )

    @property
    def file_bytes(self) -> bytes:
        return self.mended.encoded()


@dataclass(frozen=True)
class Suspect:
    """`line` counts from 1, and `offset` is a place on it, in the source's UTF-8 bytes."""

    line: int
    offset: int
    evidence: str
    is_patched: bool = field(default=False, repr=False)


@dataclass(frozen=True)
class Repair:
    """The search for a patch. `skipped` says why none was made."""

    source: Source
    patch: Patch | None
    suspects: tuple[Suspect, ...]
    edits_tried: int
    seconds: float
    timed_out: bool
    skipped: str | None = None

    @classmethod
    def of(cls, repair: repairs.Repair) -> Self:
        return cls(
            repair.source,
            Patch.of(repair.patch) if repair.patch else None,
            tuple(
                Suspect(each.line, each.offset, english(each.evidence), each.is_patched)
                for each in repair.suspects
            ),
            repair.edits_tried,
            repair.seconds,
            repair.timed_out,
            english(repair.skipped) if repair.skipped else None,
        )
