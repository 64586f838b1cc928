"""Writes a CP-SAT model and runs it, within a budget and within reach of Ctrl-C.

The model is written as protobuf text, which C++ parses several times faster than `CpModel` takes the
same constraints call by call. Only the native module is imported: `cp_model` would load pandas.
A variable is its index, and `~literal` is the negation, as in CP-SAT's own format.
"""

from collections.abc import Iterable
from concurrent.futures import Future
from threading import Thread

from ortools.sat.python import cp_model_helper as sat

from formal.budget import Budget

# Presolve and its relatives cost these small models far more than they save.
PARAMETERS = """
    num_workers: 1  random_seed: 1  catch_sigint_signal: false  search_branching: FIXED_SEARCH
    cp_model_presolve: false  linearization_level: 0  symmetry_level: 0  cp_model_probing_level: 0
    use_sat_inprocessing: false
"""
FLUSH_AT = 50_000


class Model:
    def __init__(self, budget: Budget) -> None:
        self.budget, self.proto, self.size = budget, sat.CpModelProto(), 0
        self.text: list[str] = []

    def integer(self, low: int, high: int) -> int:
        self.text.append(f"variables{{domain:[{low},{high}]}}")
        self.size += 1
        return self.size - 1

    def boolean(self) -> int:
        return self.integer(0, 1)

    def any_of(self, literals: list[int]) -> None:
        self.text.append(f"constraints{{bool_or{{literals:{literals}}}}}")

    def exactly_one(self, literals: Iterable[int]) -> None:
        self.text.append(f"constraints{{exactly_one{{literals:{list(literals)}}}}}")

    def at_most_one(self, literals: Iterable[int]) -> None:
        self.text.append(f"constraints{{at_most_one{{literals:{list(literals)}}}}}")

    def linear(self, terms: dict[int, int], low: int, high: int, only_if: Iterable[int] = ()) -> None:
        """low <= the sum of variable * coefficient <= high."""
        body = f"vars:{list(terms)} coeffs:{list(terms.values())} domain:[{low},{high}]"
        self.text.append(f"constraints{{enforcement_literal:{list(only_if)} linear{{{body}}}}}")
        if len(self.text) > FLUSH_AT:
            self._flush()

    def maximise(self, variables: list[int]) -> None:
        self.text.append(f"objective{{vars:{variables} coeffs:{[-1] * len(variables)}}}")

    def try_largest_first(self, variables: list[int]) -> None:
        strategy = f"variables:{variables} domain_reduction_strategy:SELECT_MAX_VALUE"
        self.text.append(f"search_strategy{{{strategy}}}")

    def _flush(self) -> None:
        self.budget.left()
        if not self.proto.merge_text_format("".join(self.text)):
            raise RuntimeError("CP-SAT could not parse the model")
        self.text.clear()

    def solve(self) -> list[int] | None:
        """The values of a proved optimum, or None if the model is proved infeasible."""
        self._flush()
        parameters = sat.SatParameters()
        if not parameters.parse_text_format(PARAMETERS):
            raise RuntimeError("CP-SAT could not parse its parameters")
        parameters.max_time_in_seconds = self.budget.left()
        solver = sat.SolveWrapper()
        solver.set_parameters(parameters)
        response = self._run(solver)
        match response.status:
            case sat.CpSolverStatus.OPTIMAL:
                return list(response.solution)
            case sat.CpSolverStatus.INFEASIBLE:
                return None
            case sat.CpSolverStatus.UNKNOWN | sat.CpSolverStatus.FEASIBLE:
                raise self.budget.too_slow()
        raise RuntimeError(f"CP-SAT answered {response.status}: {response.solution_info}")

    def _run(self, solver: sat.SolveWrapper) -> sat.CpSolverResponse:
        """Solve on another thread, since Python sees no signal while this one is inside C++."""
        result: Future[sat.CpSolverResponse] = Future()

        def work() -> None:
            try:
                result.set_result(solver.solve(self.proto))
            except Exception as error:
                result.set_exception(error)

        thread = Thread(target=work)
        try:
            thread.start()
            while thread.is_alive():
                thread.join(0.1)
        finally:
            solver.stop_search()
        return result.result()
