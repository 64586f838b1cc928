"""Settle a tilt-marble puzzle, and judge other solvers of it.

Wherever a board is wanted, give a `Board`, a list of rows, or text that holds one board.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from tiltproof._clash import refuse_shadowed

refuse_shadowed("formal", "solvers")

from formal.board import Board
from formal.errors import InputError, TiltproofError, Undecided
from formal.problems import Problem, Solution
from tiltproof.api.boards import parse_boards, read_boards
from tiltproof.api.checking import check
from tiltproof.api.solving import build_graph, build_model, solve, verify

if TYPE_CHECKING:
    from formal.oracle import Opinion, TiltModel
    from solvers.crosscheck.report import Report
    from solvers.crosscheck.verify import Verification
    from solvers.diagnosis.matching import Diagnosis
    from solvers.judging.contestant import Run
    from solvers.judging.trial import Trial

# These load on first use, since their modules import heavy libraries.
_RESULT_TYPES = {
    "Diagnosis": "solvers.diagnosis.matching",
    "Opinion": "formal.oracle",
    "Report": "solvers.crosscheck.report",
    "Run": "solvers.judging.contestant",
    "TiltModel": "formal.oracle",
    "Trial": "solvers.judging.trial",
    "Verification": "solvers.crosscheck.verify",
}

__all__ = [
    "Board",
    "Diagnosis",
    "InputError",
    "Opinion",
    "Problem",
    "Report",
    "Run",
    "Solution",
    "TiltModel",
    "TiltproofError",
    "Trial",
    "Undecided",
    "Verification",
    "build_graph",
    "build_model",
    "check",
    "parse_boards",
    "read_boards",
    "solve",
    "verify",
]


def __getattr__(name: str) -> object:
    if name not in _RESULT_TYPES:
        raise AttributeError(f"module 'tiltproof' has no attribute {name!r}")
    return getattr(import_module(_RESULT_TYPES[name]), name)
