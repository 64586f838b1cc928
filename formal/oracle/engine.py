"""Runs CP-SAT within a budget, and within reach of Ctrl-C."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait

from ortools.sat.python import cp_model
from ortools.sat.python.cp_model import CpModel, CpSolver, CpSolverSolutionCallback

from formal.budget import Budget


class Collector(CpSolverSolutionCallback):
    """Keeps what `read` makes of each solution, and stops the search when it has `most` of them."""

    def __init__(self, read: Callable[[CpSolverSolutionCallback], str], most: int) -> None:
        super().__init__()
        self.read, self.most = read, most
        self.found: list[str] = []

    @property
    def full(self) -> bool:
        return len(self.found) >= self.most

    def on_solution_callback(self) -> None:
        self.found.append(self.read(self))
        if self.full:
            self.stop_search()


def solve(model: CpModel, budget: Budget, collector: Collector | None = None) -> CpSolver | None:
    """A solver that holds a proved optimum, or None if the model is proved infeasible.

    With a collector, every solution goes to it, until it is full.
    """
    solver = _tuned_solver()
    solver.parameters.enumerate_all_solutions = collector is not None
    solver.parameters.max_time_in_seconds = budget.left()
    status = _interruptibly(solver, model, collector)
    budget.counters.update(branches=solver.num_branches, conflicts=solver.num_conflicts)
    if status == cp_model.INFEASIBLE:
        return None
    if status == cp_model.MODEL_INVALID:
        raise RuntimeError(f"CP-SAT refused the model: {model.validate()}")
    if status == cp_model.OPTIMAL or (collector is not None and collector.full):
        return solver
    raise budget.too_slow()


def _tuned_solver() -> CpSolver:
    solver = CpSolver()
    parameters = solver.parameters
    # One worker and a fixed search make runs repeat.
    parameters.num_workers, parameters.search_branching = 1, cp_model.FIXED_SEARCH
    parameters.catch_sigint_signal = False
    # Presolve and its relatives cost these small models far more than they save.
    parameters.cp_model_presolve = parameters.use_sat_inprocessing = False
    parameters.linearization_level = parameters.symmetry_level = parameters.cp_model_probing_level = 0
    return solver


def _interruptibly(solver: CpSolver, model: CpModel, collector: Collector | None) -> cp_model.CpSolverStatus:
    """Solve on another thread, since Python sees no signal while this one is inside C++."""
    pool = ThreadPoolExecutor(1)
    try:
        solving = pool.submit(solver.solve, model, collector)
        while not solving.done():
            wait([solving], 0.1)
        return solving.result()
    finally:
        solver.stop_search()
        pool.shutdown(wait=False)
