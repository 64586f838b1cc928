"""Observe, locate, mend, and observe again: from a failure to the program's mistakes and a tested patch."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from formal.budget import Budget
from formal.messages import Message
from solvers.explaining.locate.causes import first_difference, told, with_rival
from solvers.explaining.locate.suspects import Evidence, examine, examine_goals, rank
from solvers.explaining.mend.edits.candidates import Candidates
from solvers.explaining.mend.edits.names import names_in
from solvers.explaining.mend.patch import Patch, Repair
from solvers.explaining.mend.search import Branch, Mender
from solvers.explaining.mend.validation import Validator
from solvers.explaining.mistakes import Mistake
from solvers.explaining.observe.crashes import Breakdown, bad_index, crash_line, endless_loop
from solvers.explaining.observe.lab import Case, Lab, OutOfTime, Request
from solvers.explaining.observe.roles import Roles
from solvers.explaining.observe.sanitizers import SanitizerError
from solvers.explaining.observe.subject import Subject, Version
from solvers.judging.runner import Runner
from solvers.judging.session import Session
from solvers.judging.trial import Trial
from solvers.languages.language import CompileError, Mode, Source
from solvers.source import nodes
from solvers.source.dialect import DIALECTS
from solvers.source.edit import Edit
from solvers.source.files import Line, with_neighbours
from solvers.source.probes import Probe

MOST_SOURCE = 64 * 1024
USUAL_SECONDS = 900.0
FIRST_BATCH = 350  # edits, which a language with slow builds has in its very first copy
MOST_SUSPECTS = 3
MOST_SHOWING = 6  # boards that are tried under the real limit, to show a mistake
LONGEST_RUN = 1000  # nominal milliseconds
EDIT_WEIGHT = 1.0  # of suspicion, where an edit takes all the error away


def can_study(source: Source) -> bool:
    return (
        source.language.name in DIALECTS
        and sum(len(file.data) for file in (source, *source.helpers)) <= MOST_SOURCE
    )


class Engine:
    """Call `locate`, and then perhaps `mend`. `error` is what the sanitizers have found, if anything."""

    def __init__(
        self, session: Session, runner: Runner, failure: Trial, error: SanitizerError | None
    ) -> None:
        assert runner.program.source
        self.source, self.failure = with_neighbours(runner.program.source), failure
        self.lab = Lab(self.source, runner, session.problem)
        self.subject = Subject(self.lab, session, failure)
        self.crashed_at = Line("", error.line) if error else crash_line(self.source, failure.run.errors)
        self.root = Branch(Version())
        self.suspects: tuple[Line, ...] = ()  # apart from the lines of the mistakes
        self._shown: dict[Edit, Mistake] = {}

    @property
    def refusal(self) -> Message | None:
        """Why no edit may be tried."""
        if name := self.lab.unknown_name:
            return Message(
                "No patch was looked for. That means running changed copies of the program, nothing "
                "here keeps those away from your files, and the program uses `{name}`, which is not "
                "known to be harmless.",
                name=name,
            )
        return None

    def locate(self, *, will_mend: bool) -> Mistake | None:
        """None if the copy cannot be built, or does not fail as the program does."""
        for mode in (Mode.UNOPTIMISED, Mode.JUDGE) if self.source.language.has_sanitizers else (Mode.JUDGE,):
            self.lab.mode = mode
            if not self._build_first_copy(will_mend and not self.refusal):
                return None
            self.subject.learn(Edit())
            self.root = Branch(version := self.subject.original())
            if not version.failing and self.subject.lowering.by:
                self.subject.cases += map(self.subject.real_case, self.subject.failures[:2])
                self.subject.complete(version, version)
            if version.failing:
                self.root.evidence = examine_goals(self.subject, version)
                self.root.suspicion = rank(self.subject, version, self.root.evidence)
                mistake = self._unmended(self.root, {})
                self.suspects = mistake.lines
                if mistake.trial.run.trouble:  # then its first lines are where that was seen
                    self.root.suspicion |= {
                        probe: 1 for probe in self.lab.probes if self._is_at(probe, mistake)
                    }
                return mistake
        return None

    def mend(
        self, seconds: float | None, seed: int, progress: Callable[[int, int], None]
    ) -> Iterator[tuple[list[Mistake], Repair | None]]:
        """The mistakes so far, whenever one is found; and at last all of them, with the repair."""
        work, began = self.lab.work, self.lab.work.done
        work.clock = clock = Budget(USUAL_SECONDS if seconds is None else seconds)
        mender = Mender(
            self.subject, self.root, self._candidates(self.subject.roles), Validator(self.subject, seed)
        )
        work.progress = lambda done: progress(
            int(min(done, mender.allowed) - began), int(mender.allowed - began)
        )
        timed_out = False
        try:
            for branch in mender.search():
                yield self._mended(branch.version), None
        except OutOfTime:
            timed_out = True
        work.clock = Budget()
        repair = Repair(None, mender.tried, clock.used, timed_out)
        if mender.whole:
            version, tested = mender.whole
            patch = replace(self._patch(version.edit), boards=tested.boards, fresh_boards=tested.fresh_boards)
            rivals = (branch.version for branch in mender.branches if not branch.version.failing)
            places = (place for rival in rivals for place in rival.edits[-1].places[:1])
            self.suspects = tuple(dict.fromkeys([*map(self.lab.code.files.line_at, places), *self.suspects]))
            yield self._mended(version), replace(repair, patch=patch)
        else:
            branch = mender.best_partial
            gains = mender.gains_at(without=branch.version.edits)
            yield [*self._mended(branch.version), self._unmended(branch, gains)], repair

    def close(self) -> None:
        self.lab.close()

    @staticmethod
    def _is_at(probe: Probe, mistake: Mistake) -> bool:
        loop = nodes.enclosing(probe.node, nodes.LOOPS)
        is_in_the_loop = mistake.is_endless and loop and loop.start_point.row + 1 == mistake.lines[0].number
        return bool(is_in_the_loop) or probe.line in mistake.lines[:2]

    def _candidates(self, roles: Roles) -> Candidates:
        return Candidates(
            self.lab.code,
            self.lab.probes,
            roles,
            self.lab.problem,
            is_confined=bool(self.lab.original.setup.confinement),
        )

    def _build_first_copy(self, with_edits: bool) -> bool:
        """Macros can hide statements from the parser, for instance, so that no copy compiles."""
        edits = (
            self._candidates(Roles()).likely[:FIRST_BATCH]
            if with_edits and self.lab.code.dialect.compiled
            else []
        )
        for batch in (edits, []) if edits else ([],):
            with suppress(CompileError):
                self.lab.load(Edit(), batch)
                return True
        return False

    def _examine(self, version: Version, case: Case) -> Evidence:
        known = (evidence for evidence in self.root.evidence if evidence.case is case and not version.edits)
        return next(known, None) or examine(self.subject, version, case)

    def _patch(self, edit: Edit) -> Patch:
        return Patch(self.source, self.lab.code.files.changed(edit.changes), edit.summary)

    def _mended(self, version: Version) -> list[Mistake]:
        """Each is shown by the program with all the other edits, so that no other fault is in the way."""
        for edit in (edit for edit in version.edits if edit not in self._shown):
            others = [other for other in version.edits if other is not edit]
            without = self.subject.version(others, version) if others else self.root.version
            for observed in (without, version):  # a patch that failed may have added cases
                self.subject.complete(observed, version)
            cured = [case for case in without.failing if not version.observations[case].trial.failed]
            case, trial, is_masked = self._showing(
                without, cured or without.failing, may_be_the_first=not others
            )
            lines = tuple(dict.fromkeys(map(self.lab.code.files.line_at, edit.places)))
            mistake = self._mistake(without, case, trial, lines, version)
            self._shown[edit] = replace(mistake, edit=self._patch(edit), is_masked=is_masked)
        return [self._shown[edit] for edit in version.edits]

    def _unmended(self, branch: Branch, gains: dict[Probe, float]) -> Mistake:
        version = branch.version
        evidence = branch.evidence or examine_goals(self.subject, version)
        suspicion = branch.suspicion or rank(self.subject, version, evidence)
        ranked = sorted(suspicion, key=lambda probe: -suspicion[probe] - EDIT_WEIGHT * gains.get(probe, 0))
        lines = tuple(islice(dict.fromkeys(probe.line for probe in ranked), MOST_SUSPECTS))
        case, trial, is_masked = self._showing(version, version.failing, may_be_the_first=not version.edits)
        return replace(self._mistake(version, case, trial, lines, None), is_masked=is_masked)

    def _showing(
        self, version: Version, cases: Sequence[Case], *, may_be_the_first: bool
    ) -> tuple[Case, Trial, bool]:
        """The smallest that it fails under the real limit, if possible just as the original does."""
        if not cases:  # the edit has turned out to be needed only for the sake of the others
            return self.root.version.failing[0], self.failure, False
        if may_be_the_first and (
            first := next((one for one in cases if one.board == self.failure.board), None)
        ):
            return first, self.failure, False

        def is_masked(case: Case) -> bool:
            own, original = version.observations[case], self.root.version.observations.get(case)
            return not original or (own.trial.got, own.error) != (original.trial.got, original.error)

        ordered = sorted(cases, key=lambda case: (is_masked(case), case.board.cells))
        for case in (case for case in ordered[:MOST_SHOWING] if not case.lowering.by):
            if not version.observations[case].trial.run.trouble:
                return case, version.observations[case].trial, is_masked(case)
        boards = [*(case.board for case in ordered[:MOST_SHOWING]), *self.subject.failures[:MOST_SHOWING]]
        for case, board in zip([*ordered[:MOST_SHOWING], *[ordered[0]] * MOST_SHOWING], boards, strict=False):
            trial = self.subject.session.trials_of([board])[0] if not is_masked(case) else None
            if trial and trial.failed and trial.verdict != "timeout":
                return case, trial, False
            (seen,) = self.subject.observe(
                [Request(version.edit, self.subject.real_case(board), self.lab.work.steps_in(LONGEST_RUN))]
            )
            if seen.trial.failed and not seen.trial.run.trouble:
                return case, seen.trial, True
        return ordered[0], self.failure, False

    def _mistake(
        self, version: Version, case: Case, trial: Trial, lines: tuple[Line, ...], mended: Version | None
    ) -> Mistake:
        """What is said of the run is taken from the copy only if that has done as the `trial` did."""
        if case.board != trial.board or case not in version.failing:
            return Mistake(trial, lines)
        if trial.run.trouble or (self.crashed_at and trial is self.failure):
            breakdown = self._breakdown(version, case, trial)
            seen_at = (
                breakdown.lines
                if breakdown
                else [self.crashed_at]
                if self.crashed_at and trial is self.failure
                else []
            )
            lines = lines if mended else tuple(dict.fromkeys([*seen_at, *lines]))[:MOST_SUSPECTS]
            if breakdown:
                return Mistake(trial, lines, cause=(breakdown.text,), is_endless=breakdown.is_endless)
        if trial.run.trouble or version.observations[case].trial.got != trial.got:
            return Mistake(trial, lines)
        evidence = self._examine(version, case)
        divergence = with_rival(self.subject, version, evidence)
        divergence = divergence and replace(divergence, line=lines[0].number)
        return Mistake(trial, lines, divergence, self._cause(version, evidence, lines, mended))

    def _cause(
        self, version: Version, evidence: Evidence, lines: tuple[Line, ...], mended: Version | None
    ) -> tuple[Message, ...]:
        """A test on one of the lines, or the first that comes out otherwise for what the edit sets."""
        edit = next((edit for edit in mended.edits if edit not in version.edits), None) if mended else None
        parting = mended and first_difference(self.subject, version, mended, evidence.case)
        tests = [event for line in lines for probe, event in evidence.critical.items() if probe.line == line]
        added = {name for change in edit.changes for name in names_in(change.text)} if edit else set()
        scopes, at = self.lab.code.scopes, edit.places[0] if edit else 0
        if (
            parting
            and parting.probe in evidence.critical
            and parting.probe.reads & {scopes.variable(name, at) for name in added}
        ):
            tests.append(evidence.critical[parting.probe])
        if tests:
            tested = Message(
                "When we made that test come out the other way, just that once, this mistake did not happen."
            )
            return (*told(tests[0], evidence.case, self.subject.roles), tested)
        if parting and parting.probe.line in lines:
            return tuple(told(parting, evidence.case, self.subject.roles))
        return ()

    def _breakdown(self, version: Version, case: Case, trial: Trial) -> Breakdown | None:
        steps = self.subject.ample
        if trial.verdict == "timeout":
            return endless_loop(self.lab, version.edit, self.subject.real_case(case.board), steps)
        line = self.crashed_at if trial is self.failure else crash_line(self.source, trial.run.errors)
        return bad_index(self.lab, version.edit, case, steps, line) if line else None
