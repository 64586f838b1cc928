"""A line of JSON or a row of CSV for each board, which carries the keys of the board's own JSON object."""

import csv
import json
import sys
from collections.abc import Container, Iterable, Mapping, Sequence
from typing import Any

from formal.reader import Case
from tiltproof.views.text import spreadsheet_safe

SEPARATORS = {"rows": "/", "by_depth": " ", "methods": "+", "warnings": " | "}  # within a cell of CSV


def carried(case: Case, ours: Container[str]) -> dict[str, Any]:
    """A key that is ours too gives way, so that neither value is lost."""
    kept: dict[str, Any] = {}
    for key, value in case.extras.items():
        name = key
        while name in ours or name in kept or (name != key and name in case.extras):
            name = f"input_{name}"
        kept[name] = value
    return kept


class CsvTable:
    """Prints its header at once. `cases` is read for the columns that only some of the boards have."""

    def __init__(self, ours: Sequence[str], cases: Iterable[Case]) -> None:
        self.columns = [*ours, *dict.fromkeys(key for case in cases for key in carried(case, ours))]
        self.separators = {key: SEPARATORS[key] for key in ours if key in SEPARATORS}
        self.writer = csv.writer(sys.stdout, lineterminator="\n")
        self.writer.writerow(map(spreadsheet_safe, self.columns))

    def add(self, record: Mapping[str, Any]) -> None:
        joined = {key: separator.join(map(str, record[key])) for key, separator in self.separators.items()}
        values = {**record, **joined}
        self.writer.writerow(_cell(values.get(column)) for column in self.columns)


def _cell(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, int | float):
        return json.dumps(value)
    return spreadsheet_safe(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))
