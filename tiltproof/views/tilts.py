"""Drawings that explain a counterexample: the tilt at fault, and why a board cannot be won."""

from rich.columns import Columns
from rich.text import Text

from formal.board import Board
from formal.problems import MOVES
from formal.rules import LOST, WON, Rules, State
from formal.search import explore
from solvers.diagnosis.wrong_tilt import WrongTilt
from tiltproof.views.plans import NAMES, STYLES
from tiltproof.views.terminal import out, say
from tiltproof.views.text import count

REACH = "*"


def show_wrong_tilt(wrong: WrongTilt) -> None:
    where = f"Take the board after the tilts {wrong.path}. " if wrong.path else ""
    say(where + wrong.text)
    if wrong.kind in ("loses", "invents"):
        _show_tilts(wrong.board, (wrong.board.red, wrong.board.blue), wrong.move or MOVES)


def show_why_unsolvable(board: Board) -> None:
    rules = Rules.of(board)
    reached = dict(explore(rules, [(board.red, board.blue)]))
    rests = {state[0] for state in reached}
    drops = [(state, move) for state in reached for move in MOVES if rules.stop(state[0], move) == rules.hole]
    placements = f"The marbles can reach {count(len(reached), 'placement')}"
    frames = [_frame(board, "red's rests", dict.fromkeys(rests, REACH))]
    if drops:
        say(f"{placements}. Every tilt that drops red drops blue too, like this one.")
        frames += _tilt_frames(board, *drops[0])
    else:
        say(f"{placements}. Red can rest only on {REACH}, and rolls into the hole from none of those cells.")
    out.print(Columns(frames, padding=(1, 3)))


def _show_tilts(board: Board, state: State, moves: str) -> None:
    out.print(Columns(_tilt_frames(board, state, moves), padding=(1, 3)))


def _tilt_frames(board: Board, state: State, moves: str) -> list[Text]:
    rules, frames = Rules.of(board), [_frame(board, "before", dict(zip(state, "RB", strict=True)))]
    for move in moves:
        after, title = rules.tilt(state, move), NAMES[move]
        if after == state and len(moves) > 1:
            continue
        if after in (WON, LOST):
            after = rules.stop(state[0], move), rules.stop(state[1], move)
            fallen = [name for name, cell in zip(("red", "blue"), after, strict=True) if cell == rules.hole]
            title += ": both fall" if len(fallen) == 2 else f": {fallen[0]} falls"
        marbles = {cell: letter for cell, letter in zip(after, "RB", strict=True) if cell != rules.hole}
        frames.append(_frame(board, title, marbles))
    return frames


def _frame(board: Board, title: str, marks: dict[int, str]) -> Text:
    text = Text.assemble((title, "bold"), overflow="fold")
    for cell, symbol in enumerate(board.layout):
        shown = marks.get(cell, symbol)
        text.append("" if cell % board.width else "\n")
        text.append(shown, STYLES.get(shown, "bold red"))
    return text
