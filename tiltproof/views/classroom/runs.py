"""The file of `--runs`: a row for each solver and board, as CSV or JSON Lines."""

import csv
import json
from io import TextIOWrapper
from pathlib import Path
from typing import IO

from formal.files import replacing
from solvers.crosscheck.costs import Measurement
from tiltproof.views.text import spreadsheet_safe

SUFFIXES = (".csv", ".jsonl", ".ndjson")
COLUMNS = ("solver", "board", "size", "states", "moves", "outcome", "seconds")


class Runs:
    """The rows wait in the `spool`, a temporary file, until all the counters' names are known."""

    def __init__(self, spool: IO[str]) -> None:
        self.spool, self.columns = spool, dict.fromkeys(COLUMNS)

    def add(self, measurement: Measurement) -> None:
        board = measurement.board
        record = measurement._asdict() | {
            "board": "/".join(board.rows),
            "size": f"{board.height}x{board.width}",
        }
        del record["counters"]
        for name, value in measurement.counters.items():
            record[f"counter_{name}" if name in COLUMNS else name] = value
        self.columns |= dict.fromkeys(record)
        print(json.dumps(record), file=self.spool)

    def write(self, path: Path) -> None:
        self.spool.seek(0)
        records = (self.columns | json.loads(line) for line in self.spool)
        with replacing(path) as stream, TextIOWrapper(stream, "utf-8", "replace", newline="") as text:
            if path.suffix.lower() == ".csv":
                writer = csv.DictWriter(text, list(self.columns), lineterminator="\n")
                writer.writeheader()
                writer.writerows(
                    record | {"solver": spreadsheet_safe(record["solver"])} for record in records
                )
            else:
                text.writelines(f"{json.dumps(record)}\n" for record in records)
