"""Groups the rows in a text into boards. Whatever looks like a broken board is an error, never skipped."""

import re
from collections.abc import Iterator
from dataclasses import replace

from formal.board import MAX_SIDE, Board, BoardError
from formal.messages import Message
from formal.reader.case import Case, ReadError
from formal.reader.lines import SPELLINGS, Header, Kind, Piece, Prose, Row, pieces

LETTERS = frozenset("RBO")
FOREIGN = Message("a board must be drawn with # . R B and O")


def read_text(text: str, name: str) -> Iterator[Case]:
    stream = Stream(_refuse_foreign_walls(pieces(text, name), name))
    while (piece := stream.next) is not None:
        if isinstance(piece, Row):
            yield from _headerless(stream, name)
            continue
        stream.take()
        if isinstance(piece, Header):
            yield from _headed(piece, stream, name)


def _refuse_foreign_walls(source: Iterator[Piece], name: str) -> Iterator[Piece]:
    """Lines of one width that hold the pieces between two like walls are a board, even with no header."""
    top, inside = None, set[str]()
    for piece in source:
        if not isinstance(piece, Prose):
            top = None
        elif top and piece.text == top.text and inside >= LETTERS:
            raise ReadError(name, top.line, 1, FOREIGN)
        elif top and len(piece.text) == len(top.text) and piece.text[0] == piece.text[-1] == top.text[0]:
            inside.update(piece.text.translate(SPELLINGS))
        else:
            top, inside = piece if len(set(piece.text) - {" "}) == 1 else None, set()
        yield piece


class Stream:
    """Pieces, with the next one in view."""

    def __init__(self, source: Iterator[Piece]) -> None:
        self.source, self.next = source, next(source, None)

    def take(self) -> None:
        self.next = next(self.source, None)

    def rows(self) -> Iterator[Row]:
        while isinstance(row := self.next, Row):
            self.take()
            yield row


def _to_case(rows: list[Row], name: str, line: int) -> Case:
    try:
        return Case(Board(row.cells.translate(SPELLINGS) for row in rows), name, line)
    except BoardError as error:
        places = [(rows[y].line, rows[y].column(x)) for y, x in error.places or [(0, 0)]]
        cause = error.cause
        if len(places) > 1:
            first, second = (Message("line {line}, column {column}", line=y, column=x) for y, x in places)
            cause = Message("{cause}, at {first} and {second}", cause=cause, first=first, second=second)
        raise ReadError(name, *places[-1], cause) from error


def _headed(header: Header, stream: Stream, name: str) -> Iterator[Case]:
    """The board that a header promises, unless it was only a pair of numbers."""
    height, width, size = header.height, header.width, f"{header.height} {header.width}"
    if min(height, width) < 3:
        return
    first = stream.next
    if isinstance(first, Prose) and not _is_spoilt_row(first):
        return _refuse_foreign_cells(header, stream, name)
    if isinstance(first, Row) and first.kind is not Kind.ROW and first.after_gap and not first.is_wall:
        return
    if max(height, width) > MAX_SIDE:
        cause = Message(
            "the header {size} is past the limit of {most} cells a side", size=size, most=MAX_SIDE
        )
        raise ReadError(name, header.line, 1, cause)
    rows: list[Row] = []
    for row in stream.rows():
        if len(row.cells) == width + header.hashes and row.cells.startswith("#" * header.hashes):
            row = replace(row, start=row.column(header.hashes) - 1, cells=row.cells[header.hashes :])
        rows.append(row)
        if len(rows) == height:
            break
    if len(rows) == 1 and rows[0].is_wall and len(rows[0].cells) != width and not _is_spoilt_row(stream.next):
        return  # two numbers above a ruler
    if len({len(row.cells) for row in rows}) == 1 and (found := len(rows[0].cells)) != width:
        cause = Message(
            "the header {size} (height, then width) promises rows of {width} cells, but they have {found}",
            size=size,
            width=width,
            found=found,
        )
        raise ReadError(name, rows[0].line, rows[0].column(min(found, width)), cause)
    if missing := height - len(rows):
        cause = Message(
            "the header promises {height} rows, but {found} follow: {missing} missing",
            height=height,
            found=len(rows),
            missing=missing,
        )
        if isinstance(stream.next, Prose):
            cause = Message("{cause}, since line {line} reads as prose", cause=cause, line=stream.next.line)
        raise ReadError(name, header.line, 1, cause)
    extra = stream.next
    if isinstance(extra, Row) and extra.kind is Kind.ROW and not (extra.is_wall and rows[-1].is_wall):
        cause = Message("more rows than the {height} that the header promises", height=height)
        raise ReadError(name, extra.line, extra.start + 1, cause)
    yield _to_case(rows, name, header.line)


def _is_spoilt_row(piece: Piece | None) -> bool:
    return isinstance(piece, Prose) and bool(re.search(r"[#.RBO][.RBO]#+$", piece.text[-2 * MAX_SIDE :]))


def _refuse_foreign_cells(header: Header, stream: Stream, name: str) -> None:
    """Three lines as wide as the header says are a board, whatever they are drawn with."""
    for _ in range(3):
        if not isinstance(stream.next, Prose) or len(stream.next.text.replace(" ", "")) != header.width:
            return
        stream.take()
    raise ReadError(name, header.line + 1, 1, FOREIGN)


def _headerless(stream: Stream, name: str) -> Iterator[Case]:
    """Split a run of rows. A board may hold whole rows of wall, so only its pieces show where it ends."""
    block: list[Row] = []
    letters: set[str] = set()
    last = cut = 0  # the index after the last inner row, and where the next board would begin
    for row in stream.rows():
        _settle(row, block, letters)
        if _is_inner(row):
            for earlier in block[last:] if row.after_gap else ():
                earlier.after_gap = False  # in double-spaced text, a blank line parts nothing
            own = LETTERS.intersection(row.cells.translate(SPELLINGS))
            walls = [index for index in range(last, len(block)) if block[index].is_wall] if last else []
            apart = False
            if len(walls) > 1:
                gaps = [index for index in range(walls[0] + 1, walls[-1] + 1) if _stands_apart(block, index)]
                cut, apart = gaps[0] if gaps else walls[-1], bool(gaps)
            resized = last and len(row.cells) != len(block[last - 1].cells)
            if cut and (own & letters or (apart and letters == LETTERS) or (resized and len(walls) > 1)):
                yield from _trimmed(block[:cut], name)
                block, letters, cut = block[cut:], set(), 0
            letters |= own
            last = len(block) + 1
        block.append(row)
        if len(block) - last > MAX_SIDE or last > 2 * MAX_SIDE:  # only rulers, or too tall: hold no more
            yield from _trimmed(block[:-1], name)
            block, letters, last, cut = block[-1:], set(), 0, 0
    yield from _trimmed(block, name)


def _settle(row: Row, block: list[Row], letters: set[str]) -> None:
    """A row among other text is a true row if it carries on from the one before."""
    if row.kind is not Kind.EMBEDDED or row.is_wall:
        return
    row.kind = Kind.DOUBTFUL
    if block and (before := block[-1]).kind is not Kind.DOUBTFUL and len(before.cells) == len(row.cells):
        alike = before.kind is Kind.EMBEDDED and before.lead == row.lead
        closed = before.is_wall and letters == LETTERS and not block[-2].is_wall
        if alike or not (row.after_gap or closed):
            row.kind = Kind.EMBEDDED


def _is_inner(row: Row) -> bool:
    return row.kind is not Kind.DOUBTFUL and not row.is_wall


def _stands_apart(block: list[Row], index: int) -> bool:
    row = block[index]
    return row.after_gap or not row.is_wall or len(row.cells) != len(block[index - 1].cells)


def _trimmed(block: list[Row], name: str) -> Iterator[Case]:
    """The board in a block, without the rulers and doubtful lines around it."""
    inner = [index for index, row in enumerate(block) if _is_inner(row)]
    if not inner:
        yield from _doubtful(block, name)
        return
    top, bottom = _outer_wall(block, inner[0], -1), _outer_wall(block, inner[-1], 1)
    yield from _doubtful(block[:top], name)
    yield _to_case(block[top : bottom + 1], name, block[top].line)
    yield from _doubtful(block[bottom + 1 :], name)


def _outer_wall(block: list[Row], index: int, step: int) -> int:
    """Go outwards to the first row of wall, and on through its twins."""
    double_spaced = block[index].after_gap
    while 0 <= index + step < len(block):
        here, beyond = block[index], block[index + step]
        gap = (beyond if step > 0 else here).after_gap and not double_spaced
        heading = beyond.has_note and not here.has_note  # such as `##### [1]` in Markdown
        if here.is_wall and (beyond.cells != here.cells or gap or heading):
            break
        index += step
    return index


def _doubtful(block: list[Row], name: str) -> Iterator[Case]:
    """Doubtful lines are prose, unless together they look like a board."""
    odd = [index for index, row in enumerate(block) if not row.is_wall]
    if not odd:
        return
    rows = block[max(0, odd[0] - 1) : odd[-1] + 2]
    drawn = "".join(row.cells for row in rows if "#" in row.cells or "." in row.cells)
    letters, even = LETTERS.intersection(drawn), len({len(row.cells) for row in rows}) == 1
    if len(odd) == 1 and block[odd[0]].lead.strip() and len({row.lead for row in rows}) > 1:
        return  # a sentence that mentions a row
    if len(rows) == 1 and rows[0].has_note:
        return  # a legend, or a remark on a row
    boxed = even and rows[0].is_wall and rows[-1].is_wall and "." in drawn and " " not in drawn
    alone = letters == LETTERS and " " not in drawn and not any(row.lead.strip() for row in rows)
    if alone or (len(rows) > 2 and (boxed or len(letters) > 1)):
        yield _to_case(rows, name, rows[0].line)
