"""Bytes to text, and text to numbered lines."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress

MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_LINE = re.compile(r"([^\r\n\x85\u2028\u2029]*)(?:\r{0,2}\n|[\r\x85\u2028\u2029]|\Z)")
_BEYOND_NBSP = re.compile(rb"[\x80-\x9f\xa1-\xff]")


def decode(data: bytes) -> str:
    """Never fails. Boards are ASCII, so a wrong guess between legacy encodings only garbles prose."""
    for mark, encoding in MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    if wide := _wide_encoding(data):
        return data.decode(wide, "replace")
    with suppress(UnicodeDecodeError):
        return data.decode()
    if _BEYOND_NBSP.search(data):  # CP949 would read two no-break spaces as one syllable
        with suppress(UnicodeDecodeError):
            return data.decode("cp949")
    return data.decode("cp1252", "replace")


def _wide_encoding(data: bytes) -> str | None:
    """Without a byte-order mark, zero bytes give UTF-16 and UTF-32 away."""
    if b"\0" not in data.rstrip(b"\0"):
        return None
    head = data[: 2**16]
    guesses = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
    return max(guesses, key=lambda guess: len(re.findall("[#.\n ]{2}", head.decode(guess, "replace"))))


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines, one at a time and from 1, however they end."""
    return enumerate((match[1] for match in _LINE.finditer(text)), 1)
