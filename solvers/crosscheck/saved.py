"""The file in which counterexamples are kept between runs. It only ever grows."""

import json
from contextlib import suppress
from pathlib import Path

from formal.board import Board
from formal.errors import InputError
from formal.files import check_writable, read_file, replacing
from formal.messages import Message
from formal.reader import from_bytes
from formal.reader.decode import decode
from formal.reader.records import looks_like_records
from formal.reader.sources import RECORD_SUFFIXES, answer_files


class Saved:
    def __init__(self, path: Path) -> None:
        self.path = path / "counterexamples.txt" if path.is_dir() else path
        check_writable(self.path)
        if beside := answer_files(self.path):
            raise InputError(
                Message(
                    "{path}: another board would have no answer in {answers}; save elsewhere",
                    path=self.path,
                    answers=beside[0],
                )
            )
        data = self._data()
        self.boards = [case.board for case in from_bytes(data, str(self.path))] if data.strip() else []

    def add(self, board: Board, answer: int) -> None:
        if board in self.boards:
            return
        data, entry, record = self._data(), str(board), {"rows": board.rows, "answer": answer}
        text, suffix = decode(data).strip(), self.path.suffix.lower()
        if suffix in (*RECORD_SUFFIXES, ".json") or looks_like_records(text):
            entry = json.dumps(record) + "\n"
            if suffix == ".json" or text.startswith("["):
                with suppress(json.JSONDecodeError):  # one JSON value must stay one
                    held = json.loads(text or "[]")
                    records = [*held, record] if isinstance(held, list) else [held, record]
                    data, entry = b"", json.dumps(records, indent=2) + "\n"
        if b"\0" in data:  # ASCII cannot follow UTF-16
            data = decode(data).encode()
        with replacing(self.path) as stream:
            stream.write(data + (b"\n" if data and not data.endswith(b"\n") else b"") + entry.encode())

    def _data(self) -> bytes:
        return read_file(self.path) if self.path.is_file() else b""
