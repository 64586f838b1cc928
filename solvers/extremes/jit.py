"""Numba's decorator, typed, with the options that every kernel function shares."""

from collections.abc import Callable
from typing import TypeVar, cast

import numba

F = TypeVar("F", bound=Callable[..., object])


def compiled(*, inline: bool = False) -> Callable[[F], F]:
    """Compile once, cache on disk, and release the GIL so that threads use all cores."""
    jit = numba.njit(cache=True, nogil=True, error_model="numpy", forceinline=inline)
    return cast("Callable[[F], F]", jit)
