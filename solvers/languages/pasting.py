"""What copying from a web page or a document does to source, as the cause of a compile error."""

import re
from collections.abc import Iterator
from functools import reduce

from formal.messages import Message
from solvers.languages.language import Source
from solvers.languages.syntax import walk

NO_BREAK_SPACES = re.compile("[\xa0\u2007\u202f]")
WIDE_SPACES = re.compile("[\u2000-\u2006\u2008-\u200a\u3000]")
INVISIBLE = re.compile("[\xad\u200b-\u200f\u2060\ufeff]")
CURLY_QUOTES = re.compile("[\u2018\u2019\u201c\u201d]")
LONG_DASHES = re.compile("[\u2013\u2014\u2212]")
LINE_NUMBER = re.compile(r"\s*(\d{1,4})(?!\d|\.\d|\s*,)")
FEWEST_NUMBERED = 3
MOST_LINES_NAMED = 5


def paste_damage(source: Source, complaint: str) -> Message | None:
    """Only damage on a line of which the compiler complains, since each compiler puts up with some."""
    blamed = {int(number) for number in re.findall(r"(?::|line )(\d{1,9})\b", complaint)}
    causes = list(_damage(_code_lines(source), blamed))
    return (
        reduce(lambda first, then: Message("{first}\n{then}", first=first, then=then), causes)
        if causes
        else None
    )


def _damage(code: list[str], blamed: set[int]) -> Iterator[Message]:
    def found(pattern: re.Pattern[str]) -> list[int]:
        return [number for number, line in enumerate(code, 1) if pattern.search(line)]

    numbered = _numbered(code)
    kinds = (NO_BREAK_SPACES, WIDE_SPACES, INVISIBLE, CURLY_QUOTES, LONG_DASHES)
    if blamed.isdisjoint(number for pattern in kinds for number in found(pattern)) and not numbered:
        return
    if numbered:
        yield Message(
            "There are line numbers on {lines}, as in code copied from a web page. Delete them, or "
            "copy the code again without them.",
            lines=_place(numbered),
        )
    if lines := found(NO_BREAK_SPACES):
        yield Message(
            "There are no-break spaces on {lines}, as in text copied from a web page. These special "
            "characters look like spaces, but are not. In your editor, copy the first blank "
            "character of such a line into the Find box, type an ordinary space into the Replace "
            "box, and choose Replace All.",
            lines=_place(lines),
        )
    if lines := found(WIDE_SPACES):
        yield Message(
            "There are spaces of a special width on {lines}, as in text copied from a web page or a "
            "document. Replace them with ordinary spaces.",
            lines=_place(lines),
        )
    if lines := found(INVISIBLE):
        yield Message(
            "There are invisible zero-width characters on {lines}, as in text copied from a web "
            "page. Delete each such line, and type it again.",
            lines=_place(lines),
        )
    if lines := found(CURLY_QUOTES):
        yield Message(
            "There are curly quotes on {lines}, as in text copied from a web page or a document. "
            "Type straight quotes (' or \") in their place.",
            lines=_place(lines),
        )
    if lines := found(LONG_DASHES):
        yield Message(
            "There are long dashes on {lines}, as in text copied from a web page or a document. "
            "Type minus signs (-) in their place.",
            lines=_place(lines),
        )


def _code_lines(source: Source) -> list[str]:
    """The lines with comments and strings blanked, since any character may stand there."""
    data = bytearray(source.data)
    for node in walk(source.tree):
        if ("comment" in node.type or "string" in node.type) and node.is_named and not node.has_error:
            data[node.start_byte : node.end_byte] = re.sub(
                rb"[^\r\n]", b" ", data[node.start_byte : node.end_byte]
            )
    return re.split(r"\r\n?|\n", data.decode(errors="replace"))


def _numbered(code: list[str]) -> list[int]:
    """The lines that start with 1, 2, 3 and so on, if the first line of code is the first of them."""
    lines = [(place, LINE_NUMBER.match(line)) for place, line in enumerate(code, 1) if line.strip()]
    numbers = [(place, int(match[1])) for place, match in lines if match]
    counts_up = [number for _, number in numbers[:FEWEST_NUMBERED]] == list(range(1, FEWEST_NUMBERED + 1))
    return [place for place, _ in numbers] if counts_up and lines[0][1] else []


def _place(lines: list[int]) -> Message:
    if len(lines) == 1:
        return Message("line {line}", line=lines[0])
    others = ", ".join(map(str, lines[1:MOST_LINES_NAMED])) + (", ..." if lines[MOST_LINES_NAMED:] else "")
    return Message("line {line} and others ({others})", line=lines[0], others=others)
