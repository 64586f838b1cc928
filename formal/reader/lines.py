"""What one line of text holds: a size header, board rows, prose or nothing."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice

from formal.messages import Message
from formal.reader.case import ReadError
from formal.reader.decode import numbered_lines

SPELLINGS = str.maketrans("rbo0", "RBOO")

_CELL = r"[#.RBOrbo0]"
_PLAIN_ROW = re.compile(r"#[#.RBO]+#")
_CELLS = re.compile(rf"{_CELL}{{3,}}")
_SPACED = re.compile(rf"{_CELL}(?:[\s,;|]++{_CELL}){{2,}}+")
_SEPARATORS = re.compile(r"[\s,;|]+")
_HEADER = re.compile(r"([^\w.\[(]*+)(?<!-)([0-9]{1,9})[\s,;\"]++([0-9]{1,9})[^\w.\])]*+")
_INLINE_HEADER = re.compile(r"(?<![\w.-])([0-9]{1,9})[ \t]+([0-9]{1,9})[\s\"',/+]*$")
_BODY = re.compile(r"[\w#.](?:.*[\w#.])?", re.DOTALL)
_HASH_COMMENT = re.compile(r"(?:(?:##?\s|###\s(?!\S{3}\s))[^\w#.]*+)+(?=#[^\s,;|]{2})")
_TOKEN = re.compile(r"[\w#.]{3,}")
_WORD = re.compile(r"[^\W\d_RBOrbo]{2}|[^\W\d_]{4}|[가-힣]")
_NOTE = re.compile(r"[\"',;)\]}]|\s+(?://|/\*|<-|<=|←|--|# |\()")
_WHOLE_ROW = re.compile(rf"#(?:{_CELL}{{2,}}+|(?:[\s,;|]++{_CELL}(?![\w#.])){{2,}}+)(?<=#)")
# Any symbol or arrow, or a dot or hash after a space. Lone Hangul letters serve as arrows too.
_MARK = re.compile(r"\s*+[^\w\s#.]|\s++[#._\u1100-\u11ff]")
_ROW_END = re.compile(r"\S*#|(?:[\s,;|]++\S)+(?<=#)")
_INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\u200b-\u200f\u2060\ufeff\xad]|\\(?=[#.])")
# U+C828 is what two no-break spaces of CP1252 spell in CP949.
_SPACING = re.compile(r"\\[nrt]|</?[a-zA-Z]\w*(?: [^<>]{0,200})?/?>|&nbsp;|\uc828")
_QUOTED_CELL = re.compile(rf"(['\"])({_CELL})\1(?:\s*[,;]\s*)?")


class Kind(Enum):
    ROW = auto()  # a row, with at most punctuation around it
    EMBEDDED = auto()  # a row among other text, which may be code or a mere mention
    DOUBTFUL = auto()  # a damaged row if a board needs it, and prose if none does


@dataclass(slots=True)
class Row:
    line: int
    text: str
    start: int
    cells: str
    kind: Kind
    lead: str = ""  # the text before the line's first row, without digits
    after_gap: bool = False
    has_note: bool = False

    @property
    def is_wall(self) -> bool:
        return not self.cells.strip("#")

    def column(self, index: int) -> int:
        """The column of a cell in the line, from 1."""
        at = self.start
        for cell in self.cells[: index + 1]:
            at = self.text.find(cell, at) + 1
        return at + max(0, index + 1 - len(self.cells))


@dataclass(frozen=True, slots=True)
class Header:
    line: int
    height: int
    width: int
    hashes: int = 0  # comment marks before it, which the rows may carry too


@dataclass(frozen=True, slots=True)
class Prose:
    line: int
    text: str


Piece = Row | Header | Prose


def pieces(text: str, name: str) -> Iterator[Piece]:
    """Everything in the text but its blank lines, which leave `after_gap` on the next row."""
    gap, tops = False, 0
    for number, line in numbered_lines(text):
        if _PLAIN_ROW.fullmatch(line):
            yield Row(number, line, 0, line, Kind.ROW, after_gap=gap)
            gap, tops = False, 0
            continue
        if not line or not (body := _BODY.search(line := _tidy(line))) or body[0] in ("#", "##"):
            gap = True
            continue
        tops = _refuse_side_by_side(name, number, line, tops)
        for piece in _classify(number, line, body):
            if isinstance(piece, Row):
                piece.after_gap = gap
            gap = False
            yield piece


def _tidy(line: str) -> str:
    """Undo what editors, terminals, markup and string literals do to a row."""
    line = _INVISIBLE.sub("", unicodedata.normalize("NFKC", line))
    line = _SPACING.sub(lambda match: " " * len(match[0]), line)
    return _QUOTED_CELL.sub(r"\2", line) if "'#'" in line or '"#"' in line else line


def _refuse_side_by_side(name: str, number: int, line: str, tops: int) -> int:
    """Returns how many top walls this line could be, given that count for the line before."""
    if "#" not in line or "'" in line or '"' in line:
        return 0
    tokens = list(islice(_row_tokens(line), 100))
    if not any(token[0].strip("#") for token in tokens):
        return len(tokens)
    if len(tokens) == tops > 1 and tokens[0][0].strip("#"):
        cause = Message("two boards stand side by side; put one below the other")
        raise ReadError(name, number, tokens[1].start() + 1, cause)
    return 0


def _classify(number: int, line: str, body: re.Match[str]) -> Iterator[Piece]:
    if header := _HEADER.fullmatch(line):
        yield Header(number, int(header[2]), int(header[3]), header[1].count("#"))
        return
    start, end = body.span()
    if comment := _HASH_COMMENT.match(line, start):
        start = comment.end()
    rest = line[start:end]
    if _CELLS.fullmatch(rest) or _SPACED.fullmatch(rest):
        cells = _SEPARATORS.sub("", rest)
        yield Row(number, line, start, cells, Kind.ROW if cells[0] == cells[-1] == "#" else Kind.DOUBTFUL)
        return
    for begin in dict.fromkeys([body.start(), start]):  # spaced walls can pass for comment marks
        if (row := _WHOLE_ROW.match(line, begin)) and _is_note(line[row.end() : end]):
            cells = _SEPARATORS.sub("", row[0])
            yield Row(number, line, begin, cells, Kind.EMBEDDED, _lead(line, begin), has_note=True)
            return
    first, second, *_ = [*islice(_row_tokens(line, start), 2), None, None]
    if first and (second or first.start() > start or (first.end() < end and _NOTE.match(line, first.end()))):
        yield from _embedded(number, line, first.start())
    elif first and first[0].strip("#"):
        yield Row(number, line, start, rest, Kind.DOUBTFUL)
    elif "#" in (rest[0], rest[-1]) and not _WORD.search(rest):
        cells = "".join(rest.split())
        yield Row(number, line, start, cells if _CELLS.fullmatch(cells) else rest, Kind.DOUBTFUL)
    else:
        yield Prose(number, rest)


def _is_note(text: str) -> bool:
    """Whether the text after a row is a mark and a remark, and neither more rows nor the rest of this one."""
    if not _MARK.match(text) or _ROW_END.fullmatch(text):
        return False
    quoted = next(_row_tokens(text), None)
    return not quoted or (text[0] not in "'\"" and bool(_WORD.search(text, 0, quoted.start())))


def _lead(line: str, start: int) -> str:
    return re.sub(r"\d", "", line[:start])


def _row_tokens(line: str, start: int = 0) -> Iterator[re.Match[str]]:
    """Runs that are a row, or a row with a slip in it."""
    for token in _TOKEN.finditer(line, start):
        if "#" in token[0] and (_CELLS.fullmatch(token[0]) or _is_damaged_row(token[0])):
            yield token


def _is_damaged_row(token: str) -> bool:
    return token.count("#") > 1 and ("." in token or not _WORD.search(token))


def _embedded(number: int, line: str, start: int) -> Iterator[Piece]:
    """Rows among other text on one line, each perhaps after a header."""
    lead, end = _lead(line, start), 0
    for token in _row_tokens(line, start):
        row = Row(number, line, token.start(), token[0], Kind.EMBEDDED, lead)
        if row.is_wall and (header := _INLINE_HEADER.search(line, max(end, row.start - 40), row.start)):
            yield Header(number, int(header[1]), int(header[2]))
        yield row
        end = token.end()
