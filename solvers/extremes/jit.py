"""Numba's decorator, typed, with the options that every kernel function shares."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar, cast

import numba

F = TypeVar("F", bound=Callable[..., object])


def compiled(*, inline: bool = False) -> Callable[[F], F]:
    """Compile once, cache on disk if it can, and release the GIL so that threads use all cores."""
    jit = partial(numba.njit, nogil=True, error_model="numpy", forceinline=inline)

    def decorate(function: F) -> F:
        try:
            return cast("F", jit(cache=True)(function))
        except RuntimeError:  # Numba found no folder that it can write to
            return cast("F", jit(cache=False)(function))

    return decorate
