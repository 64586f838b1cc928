"""Renders the templates that are not HTML. Nothing is escaped, so they are given only our own text."""

import re
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from rich.cells import cell_len, set_cell_size

from tiltproof.locale import _


def render_plain(template: str, /, **context: object) -> str:
    """`template` is a path within views/."""
    return _environment().get_template(template).render(context)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals.update(_=_)
    environment.filters.update(latex=_latex, side_by_side=_side_by_side)
    return environment


def _latex(sentence: str) -> str:
    r"""
    >>> print(_latex("`#` is a wall."))
    \texttt{\#} is a wall.
    """
    return re.sub("`(.*?)`", r"\\texttt{\1}", re.sub("[#$%&_{}]", r"\\\g<0>", sentence))


def _side_by_side(columns: list[list[str]]) -> str:
    """
    >>> print(_side_by_side([["처음", "#R#"], ["after", "#.#"]]))
    처음    after
    #R#     #.#
    """
    widths = [max(map(cell_len, column)) + 4 for column in columns]
    return "\n".join(
        "".join(map(set_cell_size, line, widths)).rstrip() for line in zip(*columns, strict=True)
    )
