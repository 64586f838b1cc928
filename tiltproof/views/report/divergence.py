"""The first wrong state of a program, in words and as three boards."""

from collections.abc import Iterator
from dataclasses import replace

from formal.board import Board, Place
from formal.replay import Frame, replay
from solvers.explaining.observe.divergence import Divergence
from tiltproof.locale import _
from tiltproof.views.report.pictures import BOTH, Picture, Scene, direction, directions

STEPS = {"L": (0, -1), "R": (0, 1), "U": (-1, 0), "D": (1, 0)}


def divergence_scene(divergence: Divergence, counterexample: Board | None = None) -> Scene:
    """The pictures are the board before the tilt, its true result, and the program's."""
    board, path, move = divergence.board, divergence.path, divergence.move
    before, true = replay(board, path + move).frames[-2:]
    sentences = []
    if counterexample and counterexample != board:
        rows = "/".join(board.rows)
        sentences.append(_("The mistake is easier to see on another board that it fails, {rows}.", rows=rows))
    if path:
        sentences.append(
            _(
                "Take the board after tilting {path}, and then tilt {move}.",
                path=directions(path),
                move=direction(move),
            )
        )
    else:
        sentences.append(_("Take the board at the start, and tilt {move}.", move=direction(move)))
    if divergence.kind == "invented":
        theirs = Frame(move, divergence.red, divergence.blue)
        sentences += _differences(board, before, true, theirs)
        their_picture = Picture.of(_("your program"), board, theirs)
    else:
        sentence, their_picture = _dropped(divergence, before, true)
        sentences.append(sentence)
    pictures = Picture.of(_("before"), board, before), Picture.of(_("should be"), board, true), their_picture
    return Scene(" ".join(sentences), pictures)


def _dropped(divergence: Divergence, before: Frame, true: Frame) -> tuple[str, Picture]:
    """The third picture is where the program stops, or the position that it takes for the true one."""
    board, title = divergence.board, _("your program")
    if true.red is None:
        text = _("That tilt wins the game, but your program does not count the win.")
        return text, replace(Picture.of(title, board, true), note=_("not counted as a win"))
    if not divergence.rival:
        text = _("That tilt is part of a shortest win, but your program never continues from its result.")
        return text, replace(Picture.of(title, board, before), note=_("goes no further"))
    red, blue = (divmod(cell, board.width) for cell in divergence.rival)
    if (red, blue) == (true.red, true.blue):
        text = _(
            "That tilt is part of a shortest win. Your program moves the marbles correctly, but then skips "
            "the position, because it came to it earlier by a longer route."
        )
        return text, Picture(title, board, red, blue, note=_("same, but skipped"))
    text = _(
        "That tilt is part of a shortest win. Your program skips the new position as already visited, "
        "because it confuses it with the earlier one in the third picture."
    )
    return text, Picture(_("visited earlier"), board, red, blue)


def _differences(board: Board, before: Frame, true: Frame, theirs: Frame) -> Iterator[str]:
    if (true.red, true.blue) == (theirs.red, theirs.blue):
        if true.blue is None:
            yield _("The blue marble falls into the hole, but your program does not count that as a loss.")
        return
    if theirs.red is not None and theirs.red == theirs.blue and true.red and true.blue:
        yield _("Your program puts both marbles on the same cell, shown as {mark}.", mark=BOTH)
        return
    for marble, start, right, put in (
        (_("the red marble"), before.red, true.red, theirs.red),
        (_("the blue marble"), before.blue, true.blue, theirs.blue),
    ):
        if start and put != right:
            yield _misplaced(marble, board, STEPS[true.move or ""], start, right, put)


def _misplaced(
    marble: str, board: Board, step: Place, start: Place, right: Place | None, put: Place | None
) -> str:
    if put is None:
        return _(
            "Your program lets {marble} fall into the hole, which that marble does not reach.", marble=marble
        )
    if right is None and (put[0] + step[0], put[1] + step[1]) == divmod(board.hole, board.width):
        return _("Your program stops {marble} before the hole, but it should roll in.", marble=marble)
    if right is None:
        return _("Your program keeps {marble} on the board, but it should fall into the hole.", marble=marble)
    if put[0] not in range(board.height) or put[1] not in range(board.width):
        return _("Your program moves {marble} off the board.", marble=marble)
    if board.rows[put[0]][put[1]] == "#":
        return _("Your program moves {marble} into a wall.", marble=marble)
    if put == start:
        return _("Your program does not move {marble}, which should roll.", marble=marble)
    rolled, due = (_cells_ahead(start, place, step) or 0 for place in (put, right))
    if rolled > due:
        return _("Your program rolls {marble} too far.", marble=marble)
    if rolled > 0:
        return _("Your program stops {marble} too early.", marble=marble)
    return _("Your program puts {marble} on the wrong cell.", marble=marble)


def _cells_ahead(start: Place, end: Place, step: Place) -> int | None:
    """None if `end` is in another lane."""
    down, across = end[0] - start[0], end[1] - start[1]
    return None if down * step[1] or across * step[0] else down * step[0] + across * step[1]
