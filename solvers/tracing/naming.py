"""Names the catalogued fault that a program's states show, if they tell it from all others."""

from formal.board import Board, placed
from solvers.diagnosis.faults import FAULTS
from solvers.diagnosis.faults.physics import OwnPhysics
from solvers.diagnosis.faults.reference import Reference
from solvers.judging.trial import judge, truth_of
from solvers.tracing.explanation import Parting
from solvers.tracing.outline import Outline
from solvers.tracing.physics import ending, is_in_play
from solvers.tracing.recognition import Recognition


def name_fault(program: Recognition, outline: Outline, parting: Parting) -> str | None:
    """The program is traced on the board turned every way, and with its marbles exchanged."""
    if parting.blame.rival == parting.state and program.structure.recurses:
        return "depth-first-visited"
    is_refusal = parting.blame.rival is not None and bool(program.structure.pushes)
    if parting.kind != "invented" and not is_refusal:
        return None
    others = (program.outline(board, program.budgets.learning) for board in _relatives(outline.board))
    outlines = [outline, *(each for each in others if each.is_whole)]

    def does_likewise(model: Reference, traced: Outline) -> bool:
        if traced.run and judge(traced.run, truth_of(traced.board, program.problem)).got != model.printed():
            return False
        return _queues_alike(model, traced) if is_refusal else _tilts_alike(model, traced)

    names = [
        name
        for name, fault in FAULTS.items()
        if issubclass(fault, OwnPhysics) != is_refusal and not fault.slow
        if any(
            all(does_likewise(fault(each.board, program.problem, variant), each) for each in outlines)
            for variant in fault.variants
        )
    ]
    return names[0] if len(names) == 1 else None


def _relatives(board: Board) -> list[Board]:
    exchanged = placed(board.layout, board.width, board.blue, board.red)
    return [
        each for each in dict.fromkeys([*board.orientations(), *exchanged.orientations()]) if each != board
    ]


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
