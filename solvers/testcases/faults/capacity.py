"""Faults of a search that has too little room. Each loses a state now and then, and only on a wide board."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from formal.messages import translatable
from formal.rules import WON, State
from solvers.testcases.faults.reference import BLUE, RED, Reference

EACH_TILT_LAST = ("LRUD", "RLDU", "UDLR", "DURL")  # what is lost depends most on which tilt is tried last


class Room(NamedTuple):
    size: int
    order: str


class Hash(NamedTuple):
    multiplier: int
    modulus: int


class VisitedNarrowKey(Reference):
    description = translatable("The visited key leaves too little room for one marble's cell.")
    variants = (32, 50, 64)

    def prepare(self, variant: int) -> None:
        self.multiplier = variant

    def key(self, state: State) -> Hashable:
        return state[RED] * self.multiplier + state[BLUE]


class VisitedHashOnly(Reference):
    description = translatable("The visited set holds only a hash, which two positions can share.")
    variants = (Hash(131, 1009), Hash(257, 2003), Hash(1009, 4096))

    def prepare(self, variant: Hash) -> None:
        self.hash = variant

    def key(self, state: State) -> Hashable:
        return (state[RED] * self.hash.multiplier + state[BLUE]) % self.hash.modulus


class CountsPops(Reference):
    def prepare(self, variant: Room) -> None:
        self.room, self.order = variant
        self.pops = 0

    def successors(self, state: State) -> Iterable[State]:
        self.pops += 1
        return super().successors(state)


class FullRingQueue(CountsPops):
    description = translatable("A circular queue drops a position when it is full.")
    variants = tuple(Room(size, order) for size in (64, 128) for order in EACH_TILT_LAST)

    def push(self, state: State, depth: int) -> None:
        if len(self.queue) - self.pops < self.room:
            super().push(state, depth)


class CappedSearch(CountsPops):
    description = translatable("The search gives up after a fixed number of positions.")
    variants = tuple(Room(size, order) for size in (300, 500) for order in EACH_TILT_LAST)

    def successors(self, state: State) -> Iterable[State]:
        return super().successors(state) if self.pops < self.room else ()


class BeamSearch(Reference):
    description = translatable("At each depth, only the positions with red nearest to the hole are kept.")
    variants = (32, 64)

    def prepare(self, variant: int) -> None:
        self.beam = variant

    def red_to_hole(self, state: State) -> int:
        row, column = divmod(state[RED], self.board.width)
        hole_row, hole_column = divmod(self.hole, self.board.width)
        return abs(row - hole_row) + abs(column - hole_column)

    def search(self) -> int | None:
        self.visit(self.start)
        depth = 0
        while self.queue and depth != self.limit:
            level, self.queue = sorted(self.queue, key=self.red_to_hole)[: self.beam], []
            depth += 1
            for state in level:
                for after in self.successors(state):
                    if after == WON:
                        return depth
                    self.push(after, depth)
        return None
