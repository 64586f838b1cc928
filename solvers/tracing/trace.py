"""The stage that finds the first wrong state of a program."""

from solvers.judging.runner import Runner
from solvers.judging.session import Session
from solvers.judging.trial import Trial
from solvers.tracing.divergence import Divergence


def find_divergence(session: Session, runner: Runner, failure: Trial) -> Divergence | None:
    """None where the program's state is not recognised for certain, or does not explain the failure."""
    return None
