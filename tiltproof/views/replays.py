"""What happened at each of the user's own tilts: in words, drawn, and as JSON."""

from itertools import pairwise
from typing import Any

from formal.board import Board, Place
from formal.messages import translatable
from formal.reader import Case
from formal.replay import MARBLES, Frame, Marble, Replay
from tiltproof.locale import _, ngettext
from tiltproof.views.plans import show_frames, tilt_title
from tiltproof.views.terminal import say

ROLLS = {
    "red": translatable("Red rolls from {before} to {after}."),
    "blue": translatable("Blue rolls from {before} to {after}."),
}
ROLLS_INTO_THE_OTHER = {
    "red": translatable("Red rolls from {before} to {after}, where blue stops it."),
    "blue": translatable("Blue rolls from {before} to {after}, where red stops it."),
}
FALLS = {
    "red": translatable("Red rolls from {before} into the hole."),
    "blue": translatable("Blue rolls from {before} into the hole."),
}
STAYS = {"red": translatable("Red stays at {before}."), "blue": translatable("Blue stays at {before}.")}


def show_replay(case: Case, game: Replay, limit: int | None) -> None:
    style = "bold green" if game.wins_within_limit else "bold red"
    say((case.source, "bold"), ": ", (_result(game, limit), style))
    if game.unplayed:
        say(
            ngettext(
                "The game is over by then, so {count:,} tilt is left unplayed: {tilts}.",
                "The game is over by then, so {count:,} tilts are left unplayed: {tilts}.",
                len(game.unplayed),
                tilts=game.unplayed,
            )
        )
    show_frames(case.board, game.frames)
    say((_("A place is (row, column), counted from 0 at the top left corner."), "dim"))
    for number, (before, after) in enumerate(pairwise(game.frames), 1):
        if after.past_limit and not before.past_limit:
            say((_("The tilts from here on are past the move limit of {limit}.", limit=limit), "yellow"))
        say((tilt_title(number, after), "bold"), ": ", _what_happened(before, after))
    say()


def _result(game: Replay, limit: int | None) -> str:
    last, tilts = game.frames[-1], len(game.frames) - 1
    match last.event:
        case "red-fell" if last.past_limit:
            return _(
                "Red falls at tilt {number}, too late for the move limit of {limit}.",
                number=tilts,
                limit=limit,
            )
        case "red-fell":
            return _("Red falls at tilt {number}, so the game is won.", number=tilts)
        case "blue-fell":
            return _("Blue falls at tilt {number}, so the game is lost.", number=tilts)
        case "both-fell":
            return _("Both marbles fall at tilt {number}, so the game is lost.", number=tilts)
    return ngettext(
        "No marble has fallen after {count:,} tilt, so the game is not won.",
        "No marble has fallen after {count:,} tilts, so the game is not won.",
        tilts,
    )


def _what_happened(before: Frame, after: Frame) -> str:
    if not after.moved:
        return _("Nothing moves, but the tilt still counts.")
    journeys = zip(MARBLES, (before.red, before.blue), (after.red, after.blue), strict=True)
    return " ".join(_journey(marble, origin, end, after) for marble, origin, end in journeys)


def _journey(marble: Marble, origin: Place | None, end: Place | None, frame: Frame) -> str:
    if end is None:
        templates = FALLS
    elif end == origin:
        templates = STAYS
    else:
        templates = ROLLS_INTO_THE_OTHER if frame.blocked == marble else ROLLS
    return _(templates[marble], before=origin, after=end)


def record(board: Board, game: Replay, limit: int | None) -> dict[str, Any]:
    return {
        "rows": board.rows,
        "played": "".join(frame.move or "" for frame in game.frames),
        "unplayed": game.unplayed,
        "outcome": game.outcome,
        "limit": limit,
        "wins": game.wins,
        "wins_within_limit": game.wins_within_limit,
        "frames": [vars(frame) | {"event": frame.event} for frame in game.frames],
    }
