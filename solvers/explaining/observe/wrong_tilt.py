"""Finds the tilt at which a program goes wrong, from its answers alone.

A board one tilt on is a board too. So from a board that it gets wrong, we move to a successor that it gets
wrong in the same way, until there is none. What is said then follows from the answers, and is no guess.
"""

from dataclasses import dataclass
from typing import Literal

from formal.board import Board, placed
from formal.messages import DIRECTIONS, Message
from formal.problems import MOVES, length
from formal.rules import LOST, WON, Rules
from solvers.explaining.observe.observation import misses_the_win
from solvers.judging.session import Session
from solvers.judging.trial import Trial

LEAST_DEPTHS = 3  # with fewer, an equal error in the count could be chance


@dataclass(frozen=True)
class WrongTilt:
    """`board` is where it goes wrong, after the tilts `path` from the counterexample.

    `move` is the tilt that it loses or invents, or None if the answers do not single one out.
    """

    kind: Literal["loses", "invents", "count", "limit"]
    board: Board
    path: str
    move: str | None
    text: Message


def find_wrong_tilt(session: Session, failure: Trial) -> WrongTilt | None:
    if failure.got is None or failure.got == failure.truth.answer:
        return None
    if offset := _constant_offset(session):
        text = (
            Message("Your program finds the wins, but its count is always {by} too high.", by=offset)
            if offset > 0
            else Message("Your program finds the wins, but its count is always {by} too low.", by=-offset)
        )
        return WrongTilt("count", failure.board, "", None, text)
    misses = misses_the_win(failure)
    if not misses and failure.got == length(failure.truth.shortest):
        text = Message(
            "Your program finds a real win in {tilts} tilts, but only {limit} tilts are allowed.",
            tilts=failure.got,
            limit=session.problem.limit,
        )
        return WrongTilt("limit", failure.board, "", None, text)
    here, path, visited = failure, "", {failure.board}
    while True:
        boards = _successors(here.board)
        onward = dict(zip(boards, session.trials_of(boards.values()), strict=True))
        if any(trial.run.trouble for trial in onward.values()):
            return None
        wrong = [move for move, trial in onward.items() if _carries_the_error(here, trial)]
        if not wrong:
            return _lost_tilt(here, path, onward) if misses else _invented_tilt(here, path, onward)
        if not (unseen := [move for move in wrong if onward[move].board not in visited]):
            return None
        here, path = onward[unseen[0]], path + unseen[0]
        visited.add(here.board)


def _constant_offset(session: Session) -> int | None:
    problem = session.problem
    wins = [
        trial
        for trial in session.evidence.values()
        if trial.truth.moves and problem.allows(trial.truth.moves + 2)
    ]
    offsets = {None if trial.got in (None, -1) else (trial.got or 0) - trial.truth.answer for trial in wins}
    if problem.yes_or_no or len(offsets) != 1 or len({trial.truth.moves for trial in wins}) < LEAST_DEPTHS:
        return None
    return offsets.pop()


def _successors(board: Board) -> dict[str, Board]:
    start = board.red, board.blue
    return {
        move: placed(board.layout, board.width, *after)
        for move, after in zip(MOVES, Rules.of(board).tilts(start), strict=True)
        if after not in (start, WON, LOST)
    }


def _claims_too_much(trial: Trial) -> bool:
    fewest, claimed = length(trial.truth.shortest), trial.got or 0
    if trial.truth.problem.yes_or_no:
        return claimed > 0 and trial.truth.moves is None
    return claimed > 0 and (fewest is None or claimed < fewest)


def _is_best(here: Trial, after: Trial) -> bool:
    return after.truth.moves == (here.truth.moves or 0) - 1


def _carries_the_error(here: Trial, after: Trial) -> bool:
    if misses_the_win(here):
        return _is_best(here, after) and misses_the_win(after)
    return _claims_too_much(after) and (here.truth.problem.yes_or_no or (after.got or 0) < (here.got or 0))


def _lost_tilt(here: Trial, path: str, onward: dict[str, Trial]) -> WrongTilt | None:
    move = (here.truth.plan or "")[0]
    direction = DIRECTIONS[move]
    if here.truth.moves == 1:
        text = Message(
            "Tilting {direction} wins at once here, but your program prints {got}.",
            direction=direction,
            got=here.got,
        )
    elif onward[move].failed:
        return None
    elif here.truth.moves == here.truth.problem.limit:
        text = Message(
            "This board needs all {limit} tilts, and your program misses the win. It is right about "
            "the board after the first tilt ({direction}), so it may be stopping one tilt too "
            "early.",
            direction=direction,
            limit=here.truth.moves,
        )
    else:
        text = Message(
            "The best move here is to tilt {direction}, and your program misses it: it prints {got} "
            "for this board, but the right answer, {after}, if it is given the board after that "
            "tilt.",
            direction=direction,
            got=here.got,
            after=onward[move].got,
        )
    return WrongTilt("loses", here.board, path, move, text)


def _invented_tilt(here: Trial, path: str, onward: dict[str, Trial]) -> WrongTilt | None:
    claimed, board = here.got or 0, here.board
    if not _claims_too_much(here):
        return None
    if here.truth.problem.yes_or_no:
        if here.truth.shortest:
            return None  # it may only have miscounted the limit
        return WrongTilt(
            "invents",
            board,
            path,
            None,
            Message("Your program reports a win here, but this board can never be won."),
        )
    if claimed > 1:
        if any(trial.got == claimed - 1 for trial in onward.values()):
            return None
        text = Message(
            "Your program prints {got} here, so after its first tilt it should need {rest} more. "
            "But it does not print {rest} for any board that one real tilt leads to. So it moves "
            "the marbles wrongly, or something left over from one tilt affects the next.",
            got=claimed,
            rest=claimed - 1,
        )
        return WrongTilt("invents", board, path, None, text)
    (row, col), (hole_row, hole_col) = divmod(board.red, board.width), divmod(board.hole, board.width)
    move = None
    if row == hole_row:
        move = "L" if hole_col < col else "R"
    elif col == hole_col:
        move = "U" if hole_row < row else "D"
    text = (
        Message(
            "Your program prints 1 here, but no single tilt wins. Only tilting {direction} moves "
            "red towards the hole.",
            direction=DIRECTIONS[move],
        )
        if move
        else Message("Your program prints 1 here, but no single tilt wins.")
    )
    return WrongTilt("invents", board, path, move, text)
