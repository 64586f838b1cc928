"""Questions about a board, and boards to put them to."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING

from formal import problems
from formal.board import Board
from formal.budget import MAX_STATES, ORACLE_SECONDS
from formal.errors import InputError
from formal.messages import Message
from formal.query.options import tilts
from tiltproof.api.boards import as_board

if TYPE_CHECKING:
    from formal.analysis import Summary
    from formal.replay import Replay
    from solvers.crosscheck.ask import Answer


def ask(
    board: Board | str | Iterable[str],
    formula: str,
    *,
    time_limit: float = ORACLE_SECONDS,
    max_states: int = MAX_STATES,
) -> Answer:
    """Check a CTL formula at the board's start. The answer is true only if the formula holds.

    >>> answer = ask("#######/#R.O.B#/#######", "AG<=3 not lost")
    >>> answer.holds, answer.trace, answer.methods
    (False, 'L', ('graph', 'oracle'))
    """
    from formal.query.grammar import parse
    from solvers.crosscheck import ask as crosscheck

    if isinstance(formula, Board | list | tuple):
        raise InputError("ask takes the board first, and then the formula")
    parsed = parse(formula)
    return crosscheck.ask(as_board(board), parsed, time_limit, max_states)


def summarise(
    board: Board | str | Iterable[str], *, all_starts: bool = False, max_states: int = MAX_STATES
) -> Summary:
    """The figures of a board's state graph, as the `graph` command gives them.

    >>> summary = summarise(["######", "#R#O##", "#B...#", "######"])
    >>> summary.moves, summary.shortest_plans
    (4, 1)
    """
    from formal import analysis

    graph = analysis.labelled_graph(as_board(board), all_starts=all_starts, max_states=max_states)
    return analysis.summarise(graph)


def replay(
    board: Board | str | Iterable[str], plan: str, *, problem: int = 13460, max_moves: int | None = None
) -> Replay:
    """Play some tilts, and give the marbles' places after each, and what happened in it.

    >>> game = replay("#####/#.RO#/#####/#B###/#####", "LR")
    >>> game.outcome, [frame.red for frame in game.frames]
    ('won', [(1, 2), (1, 1), None])
    >>> [frame.event for frame in game.frames], game.wins_within_limit
    (['start', 'moved', 'red-fell'], True)
    """
    from formal.replay import replay as play

    return play(as_board(board), tilts(plan, Message("the plan")), problems.problem(problem, max_moves).limit)


def generate(
    count: int = 1,
    *,
    size: tuple[int, int] = (10, 10),
    moves: int | None = None,
    density: float | Sequence[float] | None = None,
    seed: int = 0,
    seconds: float = 20.0,
) -> Iterator[Board]:
    """Distinct boards of a (height, width), the same as the `generate` command makes from that seed.

    `moves` is the exact fewest tilts, or -1 for boards that cannot be solved. `density` is the share of the
    inner cells that are walls; several take turns. Raises `Undecided` after `seconds` with no new board.

    >>> from tiltproof import solve
    >>> [solve(board).answer for board in generate(2, size=(6, 7), moves=5)]
    [5, 5]
    """
    from random import Random

    from solvers.testcases import generate as generator

    if not (isinstance(size, Sequence) and [type(side) for side in size] == [int, int]):
        raise InputError(f"a size is (height, width), such as (7, 10), not {size!r}")
    if not isinstance(count, int) or count < 0:
        raise InputError(f"the count of boards must be a whole number from 0, not {count!r}")
    if moves == 0:
        raise InputError("no board needs 0 tilts; moves=-1 gives unsolvable ones")
    depth = generator.UNSOLVABLE if moves == -1 else moves
    return islice(generator.generate(*size, depth, Random(seed), seconds, density), count)
