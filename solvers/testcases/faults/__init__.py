"""The catalogue of faults: the ways in which real solutions go wrong, each as a change to one solver."""

from solvers.testcases.faults import capacity, limits, methods, physics, searching
from solvers.testcases.faults.reference import Reference

FAULTS: dict[str, type[Reference]] = {
    "limit-late": limits.LimitLate,
    "limit-late-unvisited": limits.LimitLateUnvisited,
    "no-limit": limits.NoLimit,
    "limit-eleven": limits.LimitEleven,
    "limit-nine": limits.LimitNine,
    "limit-kept": limits.LimitKept,
    "zero-for-none": limits.ZeroForNone,
    "silent-for-none": limits.SilentForNone,
    "last-tilt-uncounted": limits.LastTiltUncounted,
    "both-fall-plays-on": physics.BothFallPlaysOn,
    "both-fall-wins": physics.BothFallWins,
    "blue-fall-ignored": physics.BlueFallIgnored,
    "hole-never-found": physics.HoleNeverFound,
    "hole-only-at-rest": physics.HoleOnlyAtRest,
    "rear-first": physics.RearFirst,
    "same-marble-first": physics.SameMarbleFirst,
    "letters-are-walls": physics.LettersAreWalls,
    "no-blocking": physics.NoBlocking,
    "wrong-marble-back": physics.WrongMarbleBack,
    "one-cell-a-tilt": physics.OneCellATilt,
    "roll-cut-short": physics.RollCutShort,
    "visited-red-only": searching.VisitedRedOnly,
    "visited-apart": searching.VisitedApart,
    "visited-unordered": searching.VisitedUnordered,
    "visited-wrong-stride": searching.VisitedWrongStride,
    "depth-first-visited": methods.DepthFirstVisited,
    "small-queue": searching.SmallQueue,
    "blue-fall-ends-loop": searching.BlueFallEndsLoop,
    "blue-fall-ends-search": searching.BlueFallEndsSearch,
    "skips-still-marble": searching.SkipsStillMarble,
    "marble-left-drawn": methods.MarbleLeftDrawn,
    "sweeps-stop-early": methods.SweepsStopEarly,
}

# These grade a set of tests, but are never named in a report. A program with one is wrong on so few boards
# that its answers could match another by chance.
CAPACITY_FAULTS: dict[str, type[Reference]] = {
    "visited-narrow-key": capacity.VisitedNarrowKey,
    "visited-hash-only": capacity.VisitedHashOnly,
    "full-ring-queue": capacity.FullRingQueue,
    "capped-search": capacity.CappedSearch,
    "beam-search": capacity.BeamSearch,
}
CATALOGUE = FAULTS | CAPACITY_FAULTS
