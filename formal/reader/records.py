"""JSON input: objects with `rows` and perhaps an `answer`, one a line, or spread over lines, or in a list."""

import json
import re
from collections.abc import Iterator
from typing import Any

from formal.board import Board, BoardError
from formal.errors import InputError
from formal.messages import Message
from formal.reader.case import Case, ReadError
from formal.reader.lines import SPELLINGS

_OPENING = re.compile(r'\s*(?:\[\s*)?\{\s*"')
_BETWEEN = re.compile(r"(?:[\s,\[\]\ufeff\x1a]++|(?://|#|```)[^\r\n]*+)*+")


def looks_like_records(text: str) -> bool:
    return bool(_OPENING.match(text)) and '"rows"' in text


def read_records(text: str, name: str) -> Iterator[Case]:
    decoder, newline = json.JSONDecoder(), "\n" if "\n" in text else "\r"
    line, start, end = 1, 0, 0
    while (gap := _BETWEEN.match(text, end)) and gap.end() < len(text):
        line, start = line + text.count(newline, start, gap.end()), gap.end()
        try:
            record, end = decoder.raw_decode(text, start)
            board, answer = _board(record), _answer(record)
        except json.JSONDecodeError as error:
            invalid = Message("not valid JSON: {cause}", cause=error.msg)
            raise ReadError(name, error.lineno, error.colno, invalid) from error
        except (ValueError, RecursionError) as error:
            cause = error.message if isinstance(error, InputError) else str(error)
            raise ReadError(name, line, start - text.rfind(newline, 0, start), cause) from error
        yield Case(board, name, line, answer, extras={key: record[key] for key in record if key != "rows"})


def _board(record: Any) -> Board:
    rows = record.get("rows") if isinstance(record, dict) else None
    if not isinstance(rows, list) or not all(isinstance(row, str) for row in rows):
        raise BoardError(Message('expected an object whose "rows" is a list of strings'))
    return Board(row.strip().translate(SPELLINGS) for row in rows)


def _answer(record: dict[str, Any]) -> int | None:
    answer = record.get("answer")
    if answer is None:
        return None
    if not (number := re.fullmatch(r"\s*(-?[0-9]{1,9})(?:\.0+)?\s*", str(answer))):
        raise InputError(
            Message('"answer" must be a whole number, but is {found}', found=json.dumps(answer)[:40])
        )
    return int(number[1])
