"""The oracle's open model as DIMACS CNF. It is translated constraint by constraint, so states no rule anew.

Each variable that the translation adds is fixed by the others, so a plan is still one solution.
"""

from collections.abc import Iterable, Iterator
from itertools import chain, combinations, product
from string import Template

from ortools.sat.python.cp_model_helper import ConstraintProto, CpModelProto, LinearConstraintProto

from formal.export import header
from formal.oracle import TiltModel

MOST_PAIRWISE = 6  # literals; past this, a ladder says "at most one" in fewer clauses

USAGE = Template("""Its solutions are the winning plans of at most $horizon tilts, one each.
"Unsatisfiable" says nothing of longer plans. Time t is the moment after t tilts.

    tilt_T_L     the tilt from time T is L; likewise R, U and D. These spell the plan
    red_T_Y_X    red rests on row Y and column X at time T; likewise blue. No variable means "it cannot"
    won_T        the game is won by time T. Add it as a unit clause to ask for at most T tilts

Each variable's number and name:""")

Clause = list[int]


class Cnf:
    """The clauses that say what a CP-SAT model's constraints say. The objective is left out."""

    def __init__(self, model: CpModelProto) -> None:
        self.names: list[str] = []
        self.clauses: list[Clause] = []
        # For each of the model's variables, the literal that says it has each value.
        self.takes = [self._declare(variable.name, variable.domain) for variable in model.variables]
        for constraint in model.constraints:
            unless = [-literal for literal in self._literals(constraint.enforcement_literal)]
            self.clauses.extend(unless + clause for clause in self._translate(constraint))

    def _new(self, name: str) -> int:
        self.names.append(name)
        return len(self.names)

    def _declare(self, name: str, domain: Iterable[int]) -> dict[int, int]:
        values = list(chain.from_iterable(_intervals(domain)))
        if set(values) <= {0, 1}:
            number = self._new(name)
            takes = {0: -number, 1: number}
            if len(values) == 1:
                self.clauses.append([takes[values[0]]])
        else:
            takes = {value: self._new(f"{name}={value}") for value in values}
            self.clauses.extend(self._exactly_one(list(takes.values())))
        return takes

    def _literals(self, references: Iterable[int]) -> list[int]:
        """CP-SAT writes the negation of variable i as ~i."""
        return [self.takes[index][1] if index >= 0 else self.takes[~index][0] for index in references]

    def _translate(self, constraint: ConstraintProto) -> list[Clause]:
        if constraint.has_bool_or():
            return [self._literals(constraint.bool_or.literals)]
        if constraint.has_bool_and():
            return [[literal] for literal in self._literals(constraint.bool_and.literals)]
        if constraint.has_at_most_one():
            return self._at_most_one(self._literals(constraint.at_most_one.literals))
        if constraint.has_exactly_one():
            return self._exactly_one(self._literals(constraint.exactly_one.literals))
        if constraint.has_linear():
            return list(self._linear(constraint.linear))
        raise NotImplementedError(f"no clauses are known for {constraint}")

    def _exactly_one(self, literals: list[int]) -> list[Clause]:
        return [literals, *self._at_most_one(literals)]

    def _at_most_one(self, literals: list[int]) -> list[Clause]:
        if len(literals) <= MOST_PAIRWISE:
            return [[-first, -second] for first, second in combinations(literals, 2)]
        clauses, earlier = [], literals[0]  # "one of the earlier literals is true"
        for literal in literals[1:]:
            clauses.append([-earlier, -literal])
            either = self._new(f"ladder_{len(self.names) + 1}")
            self.clauses.extend([[-earlier, either], [-literal, either], [-either, earlier, literal]])
            earlier = either
        return clauses

    def _linear(self, linear: LinearConstraintProto) -> Iterator[Clause]:
        """A clause against each choice of values that breaks it. The model's sums have few terms."""
        terms, allowed = [self.takes[index] for index in linear.vars], _intervals(linear.domain)
        for values in product(*terms):
            total = sum(weight * value for weight, value in zip(linear.coeffs, values, strict=True))
            if not any(total in interval for interval in allowed):
                yield [-term[value] for term, value in zip(terms, values, strict=True)]


def _intervals(domain: Iterable[int]) -> list[range]:
    bounds = list(domain)
    return [range(low, high + 1) for low, high in zip(bounds[::2], bounds[1::2], strict=True)]


def dimacs(game: TiltModel) -> str:
    cnf = Cnf(game.model.proto)
    lines = [
        header(game.board, USAGE.substitute(horizon=game.horizon), "c"),
        *(f"c {number} {name}" for number, name in enumerate(cnf.names, 1)),
        f"p cnf {len(cnf.names)} {len(cnf.clauses)}",
        *(" ".join(map(str, [*clause, 0])) for clause in cnf.clauses),
    ]
    return "\n".join(lines) + "\n"
