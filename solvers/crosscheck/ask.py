"""A formula checked on the graph and, where it is a matter of bounded reachability, by the oracle too."""

from dataclasses import dataclass, field

from formal.board import Board
from formal.budget import MAX_STATES, ORACLE_SECONDS, Budget
from formal.errors import Undecided
from formal.graph import node_id
from formal.messages import Message
from formal.query.ctl import START, Checker, Kripke
from formal.query.formula import And, Formula, Iff, Next, Not, Or, Until, is_timeless, operands, subformulas
from formal.query.states import missing_cells
from formal.query.traces import trace
from formal.rules import State


@dataclass(frozen=True)
class Answer:
    """Whether a formula holds at the start. It is true or false as `holds` is.

    `trace` is a witness or a counterexample, as tilts, if one path can show it. After `loop` tilts the rest
    of the trace repeats for ever. `methods` names those that answered, and so agree.
    """

    board: Board
    holds: bool
    trace: str | None
    loop: int | None
    methods: tuple[str, ...]
    warnings: tuple[str, ...]
    nodes: int  # how many the state graph has, with `won` and `lost` if they can be reached
    where: tuple[State, ...] = field(repr=False)

    def __bool__(self) -> bool:
        return self.holds

    @property
    def satisfying(self) -> set[str]:
        """The nodes of the state graph in which the formula holds."""
        return {node_id(state, self.board.width) for state in self.where}


def ask(
    board: Board, formula: Formula, time_limit: float = ORACLE_SECONDS, max_states: int = MAX_STATES
) -> Answer:
    """Raises `Undecided` if the two methods differ."""
    kripke = Kripke(board, max_states)
    checker = Checker(kripke)
    satisfying, shown = checker.satisfying(formula), trace(checker, formula)
    holds, methods, warnings = START in satisfying, ["graph"], missing_cells(formula, board)
    if not is_timeless(formula) and is_bounded_reachability(formula):
        try:
            second_opinion = _by_the_oracle(board, formula, Budget(time_limit, max_states))
        except Undecided as error:
            warnings.append(Message("the oracle gave no answer: {cause}", cause=error))
        else:
            if second_opinion != holds:
                raise Undecided(
                    f"the graph and the oracle disagree, which is a bug in tiltproof: the graph finds that "
                    f"the formula {'holds' if holds else 'fails'} on {'/'.join(board.rows)}"
                )
            methods.append("oracle")
    return Answer(
        board=board,
        holds=holds,
        trace=shown.tilts if shown else None,
        loop=shown.loop if shown else None,
        methods=tuple(methods),
        warnings=tuple(warnings),
        nodes=len(kripke.states),
        where=tuple(kripke.states[number] for number in satisfying),
    )


def is_bounded_reachability(formula: Formula) -> bool:
    """Whether its time operators all name a tilt, but for bounded EF, AG or E[ U ] that are not nested."""
    match formula:
        case Until(every_path=False, bound=int()):
            return all(map(_follows_named_tilts, operands(formula)))
        case Not() | And() | Or() | Iff() | Next(move=str()):
            return all(map(is_bounded_reachability, operands(formula)))
    return is_timeless(formula)


def _follows_named_tilts(formula: Formula) -> bool:
    return not any(
        isinstance(part, Until) or (isinstance(part, Next) and part.move is None)
        for part in subformulas(formula)
    )


def _by_the_oracle(board: Board, formula: Formula, budget: Budget) -> bool:
    from formal.oracle import can_reach, is_step

    def holds(formula: Formula, opening: str) -> bool:
        match formula:
            case Until(_, before, goal, int(bound)):
                return can_reach(board, before, goal, bound, budget, opening)
            case Next(part, str(move)):
                return is_step(board, opening, move, budget) and holds(part, opening + move)
            case Not(part):
                return not holds(part, opening)
            case And(parts):
                return all(holds(part, opening) for part in parts)
            case Or(parts):
                return any(holds(part, opening) for part in parts)
            case Iff(left, right):
                return holds(left, opening) == holds(right, opening)
        return can_reach(board, formula, formula, 0, budget, opening)

    return holds(formula, "")
