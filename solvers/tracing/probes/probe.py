"""The probe in a copy of a Python program. recorder.py gives what it reads and writes."""

import json
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType, FrameType

MOST_CELLS, MOST_ROWS, MOST_CHARACTERS = 150, 24, 2500
ROOT = (0, 0, 0, False, False)  # a visit's number, key and level, and whether it or one above it is a window


def members(value: object) -> object:
    if isinstance(value, complex):
        return [int(value.real), int(value.imag)]
    if hasattr(value, "__slots__"):
        return [getattr(value, name) for name in value.__slots__]
    return None if callable(value) or not hasattr(value, "__dict__") else list(vars(value).values())


encode = json.JSONEncoder(default=members, separators=(",", ":"), skipkeys=True).encode


def shown(code: "CodeType", frame: "FrameType") -> str:
    try:
        value = eval(code, frame.f_globals, frame.f_locals)
        if type(value) is int:
            return str(value)
        if isinstance(value, list | tuple | dict) and len(value) > MOST_ROWS:
            first = next(iter(value))
            if len(value) > MOST_CELLS or not isinstance(first, int | str):
                return "null"
        text = encode(value)
    except Exception:  # it is not set yet, or cannot be shown
        return ""
    return text if len(text) <= MOST_CHARACTERS else "null"


class Probe:
    def __init__(self, table: str) -> None:
        self.expressions = [site.split("\1") for site in table.split("\0")]
        with open("../variant") as file:
            numbers, windows, *masks = file.read().split("\n")
        self.budget, self.lines_left, self.quota, self.anchor, self.reset = map(int, numbers.split())
        self.windows = set(map(int, windows.split()[1:]))
        self.last_window = max(self.windows, default=0)
        self.masks = {int(site): mask[1:] for site, mask in map(str.split, masks)}
        self.inside = [site in self.masks for site in range(len(self.expressions))]
        self.outside = [site in (self.anchor, self.reset) for site in range(len(self.expressions))]
        self.on = list(self.outside if self.windows else self.inside)
        self.codes: dict[int, list[CodeType]] = {}
        self.hits = [0] * len(self.expressions)
        self.visits, self.keys, self.written = [ROOT, ROOT], dict[object, int](), set[object]()
        self.output = os.open("../trace", os.O_WRONLY | os.O_CREAT)
        sys.setrecursionlimit(2 * sys.getrecursionlimit() + 50)

    def counted(self, function: "Callable[..., object]") -> "Callable[..., object]":
        visits = self.visits

        def call(*arguments: object, **named: object) -> object:
            visits.append(visits[-1])
            try:
                return function(*arguments, **named)
            finally:
                if visits.pop()[3] is not visits[-1][3]:
                    self.switch()

        return call

    def switch(self) -> None:
        self.on[:] = self.inside if self.visits[-1][3] else self.outside

    def at(self, site: int, truth: object = True) -> object:
        visits = self.visits
        was_window = visits[-1][3]
        if site == self.anchor or self.anchor < 0:
            self.budget -= 1
            if self.budget < 0:
                self.stop()
        self.hits[site] += 1
        if site == self.reset:
            visits[-1] = visits[-2]
        if self.windows:
            self.in_detail(site, truth)
            if was_window is not visits[-1][3]:
                self.switch()
        elif self.hits[site] <= self.quota:
            self.in_outline(site, truth)
        return truth

    def in_detail(self, site: int, truth: object) -> None:
        parent = visit = self.visits[-1]
        if site == self.anchor:
            number = self.hits[site]
            if number > self.last_window and not parent[4]:
                self.stop()
            is_window = number in self.windows
            self.visits[-1] = visit = (number, 0, 0, is_window, is_window or parent[4])
        if visit[3] or parent[3]:
            self.write(site, truth, parent, self.values(site))

    def in_outline(self, site: int, truth: object) -> None:
        parent, values = self.visits[-1], self.values(site)
        if site == self.anchor:
            key = self.keys.setdefault((values, parent[2]), len(self.keys) + 1)
            self.visits[-1] = (self.hits[site], key, parent[2] + 1, False, False)
        if (line := (site, parent[1], values)) not in self.written:
            self.written.add(line)
            self.write(site, truth, parent, values)

    def values(self, site: int) -> str:
        if site not in self.codes:
            wanted = zip(self.expressions[site], self.masks.get(site, ""), strict=False)
            self.codes[site] = [compile(text, "probe", "eval") for text, bit in wanted if bit == "1"]
        frame = sys._getframe(3)
        return "".join(["\t" + shown(code, frame) for code in self.codes[site]])

    def write(self, site: int, truth: object, parent: tuple[int, ...], values: str) -> None:
        numbers = site, self.hits[site], len(self.visits), int(bool(truth)), self.visits[-1][1], *parent[:2]
        os.write(self.output, f"{' '.join(map(str, numbers))}{values}\n".encode())
        self.lines_left -= 1
        if not self.lines_left:
            self.stop()

    def stop(self) -> None:
        os.write(self.output, b"cut\n")
        self.on[:] = self.inside = self.outside = [False] * len(self.on)
        raise SystemExit
