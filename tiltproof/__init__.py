"""Settle a tilt-marble puzzle, and judge other solvers of it.

Wherever a board is wanted, give a `Board`, a list of rows, or text that holds one board.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from tiltproof._clash import refuse_shadowed

refuse_shadowed("formal", "solvers")

from formal.board import Board
from formal.errors import InputError, TiltproofError, TooManyStates, Undecided
from formal.problems import BestPlans, Problem, Solution
from tiltproof.api.analysing import ask, generate, replay, summarise
from tiltproof.api.boards import parse_boards, read_boards
from tiltproof.api.checking import check
from tiltproof.api.comparing import Row, compare
from tiltproof.api.solving import build_graph, build_model, solve, verify

if TYPE_CHECKING:
    from formal.analysis import Summary
    from formal.oracle import Opinion, TiltModel
    from formal.reader import Case
    from formal.replay import Frame, Replay
    from solvers.checking.worst_case import WorstCase
    from solvers.crosscheck.ask import Answer
    from solvers.crosscheck.verify import Verification
    from solvers.explaining.locate.matching import Diagnosis
    from solvers.explaining.mend.patch import Patch, Repair
    from solvers.explaining.mistakes import Mistake
    from solvers.explaining.observe.divergence import Divergence
    from solvers.explaining.observe.sanitizers import SanitizerError
    from solvers.explaining.observe.wrong_tilt import WrongTilt
    from solvers.judging.contestant import Run
    from solvers.judging.trial import Trial
    from tiltproof.api.report import Report

# These load on first use, since their modules import heavy libraries.
_RESULT_TYPES = {
    "Answer": "solvers.crosscheck.ask",
    "Case": "formal.reader",
    "Diagnosis": "solvers.explaining.locate.matching",
    "Divergence": "solvers.explaining.observe.divergence",
    "Frame": "formal.replay",
    "Opinion": "formal.oracle",
    "Mistake": "solvers.explaining.mistakes",
    "Patch": "solvers.explaining.mend.patch",
    "Repair": "solvers.explaining.mend.patch",
    "Replay": "formal.replay",
    "Report": "tiltproof.api.report",
    "Run": "solvers.judging.contestant",
    "SanitizerError": "solvers.explaining.observe.sanitizers",
    "Summary": "formal.analysis",
    "TiltModel": "formal.oracle",
    "Trial": "solvers.judging.trial",
    "Verification": "solvers.crosscheck.verify",
    "WorstCase": "solvers.checking.worst_case",
    "WrongTilt": "solvers.explaining.observe.wrong_tilt",
}

__all__ = [
    "Answer",
    "BestPlans",
    "Board",
    "Case",
    "Diagnosis",
    "Divergence",
    "Frame",
    "InputError",
    "Mistake",
    "Opinion",
    "Patch",
    "Problem",
    "Repair",
    "Replay",
    "Report",
    "Row",
    "Run",
    "SanitizerError",
    "Solution",
    "Summary",
    "TiltModel",
    "TiltproofError",
    "TooManyStates",
    "Trial",
    "Undecided",
    "Verification",
    "WorstCase",
    "WrongTilt",
    "ask",
    "build_graph",
    "build_model",
    "check",
    "compare",
    "generate",
    "parse_boards",
    "read_boards",
    "replay",
    "solve",
    "summarise",
    "verify",
]


def __getattr__(name: str) -> object:
    if name not in _RESULT_TYPES:
        raise AttributeError(f"module 'tiltproof' has no attribute {name!r}")
    return getattr(import_module(_RESULT_TYPES[name]), name)
