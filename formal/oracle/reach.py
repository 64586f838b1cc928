"""Which rolls each marble could make at each time. This decides which Booleans the unrolled model needs.

The lists err on the large side: a marble may stop short wherever the other *could* be in its way.
"""

from formal.oracle.physics import Tracks
from formal.problems import MOVES

AXIS = {"L": 0, "R": 0, "U": 1, "D": 1}

Spots = tuple[set[int], set[int]]  # the cells from which the next tilt may be sideways, and up or down
Roll = tuple[str, tuple[int, ...], list[int]]  # a move, its track, and where on it the other may be


def rolls(tracks: Tracks, mine: Spots, other: Spots) -> tuple[list[Roll], Spots]:
    """One marble's possible rolls, and where they leave it. The next tilt is along the other axis."""
    found: list[Roll] = []
    after: Spots = (set(), set())
    for move in MOVES:
        others, lands = other[AXIS[move]], after[1 - AXIS[move]]
        for cell in mine[AXIS[move]]:
            track = tracks[cell, move]
            ahead = [far for far in track[1:] if far in others]
            found.append((move, track, ahead))
            if track[-1] != tracks.hole:
                lands.add(track[-1])
                if ahead:
                    lands.add(track[-2])
    return found, after


def backward_reachable(tracks: Tracks, red: int, blue: int, horizon: int) -> list[Spots]:
    """For each time from 0 to the horizon, red's spots from which it could still fall in time."""
    reds: Spots = ({red}, {red})
    blues: Spots = ({blue}, {blue})
    history = []
    for _ in range(horizon):
        (red_rolls, reds), (_, blues) = rolls(tracks, reds, blues), rolls(tracks, blues, reds)
        history.append(red_rolls)
    spots: list[Spots] = [(set(), set())]
    for red_rolls in reversed(history):
        before: Spots = (set(), set())
        for move, track, ahead in red_rolls:
            good = spots[-1][1 - AXIS[move]]
            if track[-1] == tracks.hole or track[-1] in good or (ahead and track[-2] in good):
                before[AXIS[move]].add(track[0])
        spots.append(before)
    return spots[::-1]
