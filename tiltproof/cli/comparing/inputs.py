"""What `compare` is given: built-in solvers, hand-ins and tests."""

from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from formal.errors import InputError
from formal.messages import Message
from formal.problems import Problem
from formal.reader import Case
from formal.rules import wins
from solvers.builtin import SOLVERS
from solvers.classroom.download import is_zip, read_class, single_files
from solvers.classroom.hand_in import HandIn
from solvers.classroom.roster import Roster
from solvers.crosscheck.named import Named, command, named
from solvers.judging.trial import truth_of
from solvers.languages import LANGUAGES
from tiltproof.cli import common
from tiltproof.cli.comparing.wildcards import is_program, rest_of_wildcard
from tiltproof.locale import _

FAULTS = "faults"
USUAL_SOLVERS = ["graph", "oracle", "bfs"]


@dataclass
class Inputs:
    """`handed_in` holds the zips, folders and files that the hand-ins came from."""

    tests: list[Path]
    faults: bool
    roster: Roster | None
    solvers: list[Named | HandIn] = field(default_factory=list)
    handed_in: list[Path] = field(default_factory=list)

    @property
    def hand_ins(self) -> list[HandIn]:
        return [solver for solver in self.solvers if isinstance(solver, HandIn)]


def read_inputs(
    names: list[str], commands: list[str], paths: list[Path], roster: Roster | None, problem: Problem
) -> Inputs:
    """Of the `paths`, some may be programs that a shell's wildcard matched. The rest are tests."""
    given: list[Named | list[Path]] = []
    for name in dict.fromkeys(names or ([] if commands else USUAL_SOLVERS)):
        if solver := named(name, problem):
            given.append(solver)
        elif name != FAULTS:
            matches = _matches(name)
            rest = rest_of_wildcard(matches[0], paths)
            given.append(matches + rest)
            paths = [path for path in paths if path not in rest]
    strays = list(filter(is_program, paths)) if any(isinstance(found, list) for found in given) else []
    inputs = Inputs([path for path in paths if path not in strays], FAULTS in names, roster)
    given += [*([path] for path in strays), *map(command, commands)]
    files = [found[0] for found in given if isinstance(found, list) and _is_one_program(found)]
    singles = dict(zip(files, single_files(files), strict=True))
    for found in given:
        if isinstance(found, Named):
            inputs.solvers.append(found)
        else:
            inputs.handed_in += found
            inputs.solvers += [singles[found[0]]] if _is_one_program(found) else _class(found, inputs)
    return replace(inputs, solvers=_each_once(inputs.solvers))


def read_tests(paths: list[Path], most: int | None, problem: Problem) -> list[Case]:
    """A test that states another answer than ours was made under other rules, so no mark would be true."""
    cases = list(islice(common.load(paths, answers=True), most)) if paths else []
    for case in cases:
        if case.answer is None:
            continue
        truth = truth_of(case.board, problem)
        if case.answer != truth.answer:
            raise InputError(
                Message(
                    "{test}: this test states the answer {stated}, but ours is {ours}. If your rules are "
                    "others, give them with --problem or --max-moves; if not, correct the test",
                    test=case.source,
                    stated=case.answer,
                    ours=truth.answer,
                )
            )
        if (
            problem.wants_plan
            and case.plan
            and not (len(case.plan) == truth.moves and wins(case.board, case.plan))
        ):
            raise InputError(
                Message(
                    "{test}: this test states the plan {plan}, which is no shortest win under our rules",
                    test=case.source,
                    plan=case.plan,
                )
            )
    return cases


def _matches(name: str) -> list[Path]:
    matches = common.expand([Path(name)])
    if not name or not matches[0].exists():
        raise InputError(
            Message(
                "--solver {name}: not a file, a folder or one of {known}",
                name=name,
                known=", ".join([*SOLVERS, FAULTS]),
            )
        )
    return matches


def _is_one_program(paths: list[Path]) -> bool:
    return len(paths) == 1 and not (paths[0].is_dir() or is_zip(paths[0]))


def _class(paths: list[Path], inputs: Inputs) -> list[HandIn]:
    roster = inputs.roster
    found = read_class(paths, [*inputs.tests, *([roster.path] if roster else [])], roster)
    if roster and not any(roster.member_for(hand_in.student) for hand_in in found.hand_ins):
        raise InputError(
            Message(
                "{name}: no hand-in there has the name or the number of a student in {roster}. Is that the "
                "roster of this assignment, and are the hand-ins not anonymous?",
                name=paths[0],
                roster=roster.path,
            )
        )
    if not found.hand_ins:
        suffixes = " ".join(suffix for language in LANGUAGES for suffix in language.suffixes)
        raise InputError(
            Message("--solver {name}: no program found there; we know {known}", name=paths[0], known=suffixes)
        )
    for origin in found.skipped:
        if roster:
            common.note(_("skipped {name}: it names no student on the roster", name=origin))
        else:
            common.note(_("skipped {name}: it is not a student's hand-in", name=origin))
    return found.hand_ins


def _each_once(solvers: list[Named | HandIn]) -> list[Named | HandIn]:
    """A hand-in that two names lead to is marked once."""
    seen, kept = set[str](), []
    for solver in solvers:
        if isinstance(solver, Named):
            origins = {solver.name}
        else:
            origins = {program.origin for program in solver.programs} or {solver.origin}
        if not origins <= seen:
            kept.append(solver)
        seen |= origins
    return kept
