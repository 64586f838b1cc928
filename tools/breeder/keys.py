"""Ways to pack or hash two marbles' rows and columns into a visited key."""

from collections.abc import Callable, Iterator
from functools import cache, reduce
from itertools import product

import numpy as np
from numpy.typing import NDArray

from tools.breeder.grids import SIDE, STATES, Ints

Numbers = NDArray[np.int64]
EXACT = "exact"
WORD = 2**32
MODULI = (
    *(251, 509, 997, 1009, 2003, 3001, 4093, 4099, 5003, 7919, 9973, 10_007, 20_011, 32_749, 65_521, 100_003),
    *(256, 512, 1024, 2048, 4096, 8192, 16_384, 65_536, 1000, 2000, 5000, 10_000),
)

_COORDINATES = np.indices((SIDE,) * 4, np.int64).reshape(4, STATES)
_BY_MARBLE, _BY_AXIS = _COORDINATES, _COORDINATES[[1, 3, 0, 2]]


def _polynomial(base: int, digits: Numbers = _BY_MARBLE) -> Numbers:
    return np.array(reduce(lambda total, digit: total * base + digit, digits))


def _mixed(mix: Callable[[Numbers, Numbers], Numbers], start: int) -> Numbers:
    return reduce(lambda total, digit: mix(total, digit) % WORD, _COORDINATES, np.full(STATES, start))


def _narrow() -> Iterator[tuple[str, Numbers]]:
    red_row, red_column, blue_row, blue_column = _COORDINATES
    for base, (layout, digits) in product(range(4, 8), {"marble": _BY_MARBLE, "axis": _BY_AXIS}.items()):
        yield f"base {base} by {layout}", _polynomial(base, digits)
    for shifts in product((2, 3, 4), repeat=3):
        fields = _COORDINATES << np.cumsum([0, *shifts])[::-1, None]
        yield f"shifts {shifts} or", np.bitwise_or.reduce(fields)
        yield f"shifts {shifts} xor", np.bitwise_xor.reduce(fields)
    for width, swapped in product((8, 9, 10, 11, 12, 16), (False, True)):
        cells = red_row * width + red_column, blue_row * width + blue_column
        high, low = cells[::-1] if swapped else cells
        name = f"width {width}, {'blue' if swapped else 'red'} high"
        for stride in (10, 31, 32, 50, 60, 64, 70, 75, 100):
            yield f"{name}, stride {stride}", high * stride + low
        for bits in (5, 6, 7):
            yield f"{name}, {bits} bits or", high << bits | low
            yield f"{name}, {bits} bits xor", high << bits ^ low
            yield f"{name}, {bits} bits masked", high << bits | low % 2**bits
        for bits in (10, 11, 12, 13):
            yield f"{name}, cut to {bits} bits", (high << 7 | low) % 2**bits
        yield f"{name}, joined as text", high * 10 ** (1 + (low > 9) + (low > 99)) + low
        yield f"{name}, product", (high + 1) * (low + width)


def _hashes() -> dict[str, Numbers]:
    red, blue = np.divmod(np.arange(STATES), SIDE * SIDE)
    primes = np.array([73_856_093, 19_349_663, 83_492_791, 49_979_687])[:, None]
    scrambled = np.arange(STATES) * 2_654_435_761 % WORD
    return {
        **{f"polynomial {base}": _polynomial(base) for base in (10, 11, 13, 16, 17, 31, 37, 101, 131, 257)},
        **{f"polynomial {base} by axis": _polynomial(base, _BY_AXIS) for base in (10, 33, 97)},
        **{f"cells {factor}": red * factor + blue for factor in (131, 1009, 7919)},
        "cells xor": red * 92_821 ^ blue * 689_287,
        "Cantor": (red + blue) * (red + blue + 1) // 2 + blue,
        "primes xor": np.bitwise_xor.reduce(_COORDINATES * primes),
        "primes sum": (_COORDINATES * primes).sum(axis=0),
        "Knuth": scrambled >> 15,
        "xorshift": scrambled ^ scrambled >> 16,
        "FNV": _mixed(lambda total, digit: (total ^ digit) * 16_777_619, 2_166_136_261),
        "djb xor": _mixed(lambda total, digit: total * 33 ^ digit, 5381),
        "Boost": _mixed(lambda total, digit: total ^ digit + 0x9E3779B9 + (total << 6) + (total >> 2), 0),
    }


def _numbered(keys: Numbers) -> Ints:
    return np.unique(keys, return_inverse=True)[1].astype(np.int32)


def _collides(keys: Numbers) -> bool:
    inside = keys[((_COORDINATES > 0) & (_COORDINATES < SIDE - 1)).all(axis=0)]
    return len(np.unique(inside)) < len(inside)


@cache
def narrow_keys() -> dict[str, Ints]:
    return {name: _numbered(keys) for name, keys in _narrow() if _collides(keys)}


@cache
def hashed_keys() -> dict[str, Ints]:
    reduced = ((f"{name} mod {size}", keys % size) for name, keys in _hashes().items() for size in MODULI)
    return {name: _numbered(keys) for name, keys in reduced if _collides(keys)}


@cache
def key_table(name: str) -> Ints:
    if name == EXACT:
        return np.arange(STATES, dtype=np.int32)
    return narrow_keys()[name] if name in narrow_keys() else hashed_keys()[name]
