"""Forward search over the rules. Everything that explores from a start is built on `explore`."""

from collections.abc import Iterable, Iterator

from formal.budget import MAX_STATES, too_many
from formal.rules import LOST, WON, Rules, State


def explore(
    rules: Rules, starts: Iterable[State], max_states: int = MAX_STATES
) -> Iterator[tuple[State, list[State]]]:
    """Each placement that the starts reach, breadth first, with the outcome of each of MOVES.

    >>> list(explore(Rules("#####" "#O..#" "#####", 5), [(7, 8)]))
    [((7, 8), [(-2, -2), (7, 8), (7, 8), (7, 8)])]
    """
    queue = list(dict.fromkeys(starts))
    seen, tilts = {WON, LOST, *queue}, rules.tilts
    for state in queue:
        if len(queue) > max_states:
            raise too_many(max_states)
        outcomes = tilts(state)
        yield state, outcomes
        for after in outcomes:
            if after not in seen:
                seen.add(after)
                queue.append(after)
