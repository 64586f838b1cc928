"""Bytes to text, and text to numbered lines."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

import charset_normalizer

ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_32", "cp949", "cp1252", "latin_1"]  # any bytes are Latin-1

_LINE = re.compile(r"([^\r\n\x85\u2028\u2029]*)(?:\r{0,2}\n|[\r\x85\u2028\u2029]|\Z)")


@dataclass(frozen=True, slots=True)
class Decoded:
    """`text.encode(encoding)` gives the bytes again, though UTF-16 and UTF-32 in the machine's byte order."""

    text: str
    encoding: str


def detect(data: bytes) -> Decoded:
    r"""Never fails. Boards and code are ASCII, so a wrong guess between legacy encodings only garbles prose.

    >>> detect(b"\xef\xbb\xbf#ROB#")
    Decoded(text='#ROB#', encoding='utf_8_sig')
    """
    # Boards and code look like no language, and scored as prose even plain UTF-8 can lose. So the sample to
    # score is one character, and what counts is which encodings fit all the bytes.
    match = charset_normalizer.from_bytes(
        data, steps=1, chunk_size=1, threshold=math.inf, cp_isolation=ENCODINGS, preemptive_behaviour=False
    )[0]
    # The library names UTF-8 alike with a byte-order mark and without, but a patched file must keep its own.
    return Decoded(str(match), "utf_8_sig" if match.bom and match.encoding == "utf_8" else match.encoding)


def decode(data: bytes) -> str:
    """The text without NULs, which is also the ASCII part of UTF-16 or UTF-32 that has no mark."""
    return detect(data).text.replace("\0", "")


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines, one at a time and from 1, however they end."""
    return enumerate((match[1] for match in _LINE.finditer(text)), 1)
