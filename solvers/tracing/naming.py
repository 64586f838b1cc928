"""Names the catalogued fault that a program's states show, if they tell it from all others."""

from collections.abc import Callable

from formal.board import Board, placed
from solvers.judging.trial import judge, truth_of
from solvers.testcases.faults import FAULTS
from solvers.testcases.faults.physics import OwnPhysics
from solvers.testcases.faults.reference import Reference
from solvers.tracing.boards import OPEN_ROOM, ROOMS
from solvers.tracing.outline import Outline
from solvers.tracing.partings import Parting
from solvers.tracing.physics import RED, ending, is_in_play
from solvers.tracing.recognition import Recognition

HELD_BACK = ("too early", "lets it block", "one cell back")  # words of the causes that say so


def name_fault(program: Recognition, outline: Outline, parting: Parting) -> str | None:
    """The program is traced on more boards first, since on one board many faults look alike."""
    suspects, is_alike = _suspects(program, outline, parting)
    if not suspects:
        return None
    outlines = [outline]
    for board in dict.fromkeys([*_both_ways(outline.board), *_both_ways(OPEN_ROOM), *ROOMS[:1]]):
        outlines.append(traced := program.outline(board, program.budgets.learning))
        if traced.run is None or not traced.is_whole:
            return None

    def does_likewise(model: Reference, traced: Outline) -> bool:
        got = judge(traced.run, truth_of(traced.board, program.problem)).got if traced.run else None
        return got == model.printed() and is_alike(model, traced)

    names = [
        name
        for name in suspects
        if any(
            all(does_likewise(FAULTS[name](each.board, program.problem, variant), each) for each in outlines)
            for variant in FAULTS[name].variants
        )
    ]
    return names[0] if len(names) == 1 else None


def _suspects(
    program: Recognition, outline: Outline, parting: Parting
) -> tuple[list[str], Callable[[Reference, Outline], bool]]:
    """The faults that could part from the graph in this way, and how to compare the states of one."""
    cause, rival = parting.blame.cause, parting.blame.rival
    physics = [name for name, fault in FAULTS.items() if issubclass(fault, OwnPhysics)]
    if rival == parting.state and program.structure.recurses:
        return ["depth-first-visited"], _tilts_alike
    if rival and program.structure.pushes:
        return [name for name in FAULTS if name not in physics and not FAULTS[name].slow], _queues_alike
    # A model's win does not say where blue is, so it cannot show that blue was held back.
    is_hidden = (
        parting.state[RED] == outline.board.hole
        and cause
        and any(words in cause.template for words in HELD_BACK)
    )
    return physics if parting.kind == "invented" and not is_hidden else [], _tilts_alike


def _both_ways(board: Board) -> list[Board]:
    """Four orientations, and the other four with the marbles exchanged."""
    exchanged = placed(board.layout, board.width, board.blue, board.red)
    return [*board.orientations()[::2], *exchanged.orientations()[1::2]]


def _tilts_alike(model: Reference, traced: Outline) -> bool:
    """Each state that the program made from a true one, the model makes too."""
    board, true = traced.board, traced.true_paths()
    return all(
        not {after.state, ending(board, after.state)}.isdisjoint(model.outcomes(before.state))
        for before, after, _ in traced.edges
        if before in true and is_in_play(board, before.state)
    )


def _queues_alike(model: Reference, traced: Outline) -> bool:
    """The model, which has searched by now, queued the same states in the same order."""
    theirs = [after.state for _, after, _ in traced.edges if is_in_play(traced.board, after.state)]
    queued = ([state for state in each if state != model.start] for each in (model.queue, theirs))
    return all(first == second for first, second in zip(*queued, strict=False))
