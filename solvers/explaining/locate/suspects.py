"""One ranking of the statements that may be at fault, from three kinds of evidence.

The *spectrum* says which statements run mostly where the program is wrong. The *slice* says which ones the
wrong value depends on. A test is *critical* if turning its result round, just once, puts the run right.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import sqrt

from formal.rules import WON
from solvers.explaining.locate.slicing import backward_slice
from solvers.explaining.observe.cases import spread
from solvers.explaining.observe.divergence import Finding, Outline
from solvers.explaining.observe.lab import Case, Event, Orders, Request
from solvers.explaining.observe.observation import Observation
from solvers.explaining.observe.physics import RED, ending, is_in_play
from solvers.explaining.observe.subject import Subject, Version
from solvers.languages.syntax import text_of
from solvers.source import nodes
from solvers.source.code import PRINTING
from solvers.source.probes import Probe

COVERED = 8  # cases of each kind
MOST_FLIPS, FLIPS_A_TEST = 50, 6
MOST_PASSES = 40  # of each probe, in a run that has no wrong tilt to look at
FADING = 0.85  # of suspicion, with each link of a slice
WEIGHTS = {"spectrum": 0.35, "slice": 0.3, "critical": 0.35}
PRIOR = 0.1  # for each mark of risk in the statement itself

_WALL_OR_HOLE = re.compile(r"""(["'])[#O0]\1""")


@dataclass(frozen=True)
class Evidence:
    """What one wrong case shows. `critical` holds a pass of each test that is critical in it."""

    case: Case
    finding: Finding | None
    ran: frozenset[Probe]
    distances: Mapping[Probe, int]
    critical: Mapping[Probe, Event]


def examine(subject: Subject, version: Version, case: Case, *, closely: bool = True) -> Evidence:
    """Unless it ends and is examined `closely`, only the slice of what it prints is taken."""
    lab, steps = subject.lab, version.steps_for(case)
    closely = closely and not version.observations[case].cut_off
    tilting = subject.tilting if closely else None
    finding = Outline(lab, version.edit, case, steps, tilting).finding() if tilting else None
    (ran,) = coverage(subject, version, [case])
    events = finding.events if finding else []
    if closely and not finding:
        watched = {probe: probe.shown if probe.is_test else () for probe in lab.probes}
        events = lab.trace(version.edit, case, steps, Orders(watched, quota=MOST_PASSES)).events
    in_order, critical = (
        sorted(ran, key=lambda probe: probe.number),
        _critical(subject, version, case, events, finding),
    )
    seeds = [*(event.probe for event in events[-1:]), *critical]
    seeds += [probe for probe in in_order if not seeds and PRINTING.search(text_of(probe.node))]
    return Evidence(case, finding, ran, backward_slice(seeds, in_order), critical)


def examine_goals(subject: Subject, version: Version) -> list[Evidence]:
    """A version that is only one of many gets one close look."""
    goals = enumerate(version.goals())
    return [examine(subject, version, goal, closely=not (number and version.edits)) for number, goal in goals]


def rank(subject: Subject, version: Version, evidence: Sequence[Evidence]) -> dict[Probe, float]:
    """From 0 to about 1, for each probe that runs where the program is wrong."""
    observations = version.observations.items()
    wrong = spread([case for case, seen in observations if seen.trial.failed or seen.invented], COVERED)
    right = spread([case for case, seen in observations if not seen.error], COVERED)
    in_wrong, in_right = (
        Counter(probe for ran in coverage(subject, version, cases) for probe in ran)
        for cases in (wrong, right)
    )
    scores = {}
    for probe in subject.lab.probes:
        if in_wrong[probe] or any(probe in one.ran for one in evidence):
            ochiai = in_wrong[probe] / sqrt(max(1, len(wrong) * (in_wrong[probe] + in_right[probe])))
            near = sum(FADING ** one.distances[probe] for one in evidence if probe in one.distances)
            critical = sum(_closeness(probe, one.critical) for one in evidence)
            shared = (WEIGHTS["slice"] * near + WEIGHTS["critical"] * critical) / max(1, len(evidence))
            scores[probe] = WEIGHTS["spectrum"] * ochiai + shared + PRIOR * _risks(probe, subject)
    return scores


def _risks(probe: Probe, subject: Subject) -> int:
    """Real faults gather in decisions, where a wall or the hole is looked for, and where places are held."""
    holds_a_place = any(variable.name in subject.roles.names for variable in probe.reads | probe.writes)
    is_a_decision = probe.is_test and probe.statement.type not in nodes.LOOPS
    return is_a_decision + bool(_WALL_OR_HOLE.search(text_of(probe.node))) + holds_a_place


def _closeness(probe: Probe, critical: Iterable[Probe]) -> float:
    """A critical test may itself be right, and the fault lie in its branch or in what it reads."""
    if probe in critical:
        return 1
    holder = nodes.enclosing(probe.statement, nodes.IFS | nodes.LOOPS)
    return max((0.6 for test in critical if test.statement == holder or test.reads & probe.writes), default=0)


def coverage(subject: Subject, version: Version, cases: Sequence[Case]) -> list[frozenset[Probe]]:
    orders = Orders(dict.fromkeys(subject.lab.probes, ()), quota=1)
    requests = (Request(version.edit, case, version.steps_for(case), orders) for case in cases)
    return [frozenset(event.probe for event in trace.events) for trace in subject.lab.run(requests)]


def _critical(
    subject: Subject, version: Version, case: Case, events: Sequence[Event], finding: Finding | None
) -> dict[Probe, Event]:
    """This is *predicate switching*."""
    passes: dict[Probe, list[Event]] = {}
    for event in reversed(events):
        if event.result is not None and not subject.lab.unknown_name:
            passes.setdefault(event.probe, []).append(event)
    most = max(1, min(FLIPS_A_TEST, MOST_FLIPS // max(1, len(passes))))
    flips = [event for found in passes.values() for event in _varied(found, most)][:MOST_FLIPS]
    before, critical = version.observations[case], dict[Probe, Event]()
    requests = (Request(version.edit, case, version.steps_for(case), Orders(flip=event)) for event in flips)
    for event, after in zip(flips, subject.observe(requests), strict=True):
        if not after.trial.run.trouble and _is_put_right(before, after, finding):
            critical.setdefault(event.probe, event)
    return critical


def _is_put_right(before: Observation, after: Observation, finding: Finding | None) -> bool:
    """It is enough that the wrong tilt comes right, since the same fault may strike again in a later one."""
    board = before.trial.board
    if finding and finding.made != finding.true and is_in_play(board, finding.true):
        # To skip the tilt is no cure, even if the true state is come upon later.
        due = before.states.index(finding.made) if finding.made in before.states else len(after.states)
        if finding.true not in after.states[: due + 1] and finding.true not in before.states[:due]:
            return False
    if before.trial.failed and not after.trial.failed:
        return after.state_error <= before.state_error
    if finding is None:
        return (
            after.invented < before.invented and after.reached > before.reached and after.error < before.error
        )
    if finding.true in after.reached - before.reached:
        return True
    if finding.made[RED] == board.hole and ending(board, finding.true) != WON:
        # A false win must at least be put off.
        return (after.trial.got or 0) > (before.trial.got or 0) and after.invented <= before.invented
    return finding.made in {*before.states} - {*after.states} and after.reached >= before.reached | {
        finding.true
    }


def _varied(passes: list[Event], most: int) -> list[Event]:
    """Those with the rarer result come first."""
    results = Counter(event.result for event in passes)
    return sorted(passes, key=lambda event: results[event.result])[:most]
