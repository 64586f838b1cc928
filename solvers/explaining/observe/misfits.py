"""Programs that do not do the judge's task at all. Their answers show no fault in their logic."""

import re
from dataclasses import replace

from formal.board import Board
from formal.messages import Message, translatable
from formal.problems import LIMIT, PROBLEMS
from solvers.judging.output import read_output
from solvers.judging.runner import READS_A_FILE, SOLVABLE, UNSOLVABLE, Runner
from solvers.judging.session import Session
from solvers.judging.trial import Trial, judge
from solvers.judging.worker import Job
from solvers.languages.language import Source
from solvers.languages.syntax import text_of, walk

LEAST_EVIDENCE = 10  # boards
MANY_BOARDS = 100
PROBE_SECONDS = 3.0
WALL_OR_FLOOR = re.compile(r"""\w*["'`](.*#.*|\.)["'`]|35|46""")  # a literal in the source
HOLE_LOOKALIKE = re.compile(r"""\w*["'`][0o]["'`]""")
UNFINISHED = Message(
    "The program is unfinished: it prints the same for every board, and does not move the marbles yet."
)
SISTER_PROBLEM = translatable(
    "Every answer that it gave is right for problem {number}: is --problem {number} meant?"
)


def input_misfit(session: Session) -> Message | None:
    """What is amiss, if it does not take one board from its input."""
    contestant = session.contestant
    first, second = trials = session.trials_of([SOLVABLE, UNSOLVABLE])
    if not (first.failed or second.failed):
        return None
    if not isinstance(contestant, Runner):
        return None
    limit = min(session.time_limit, PROBE_SECONDS)
    if not any(trial.run.trouble for trial in trials) and _ignores_input(session, contestant, first, limit):
        source = contestant.program.source
        return (
            Message(
                "It ignores its input: it only defines functions. Read the board from standard input, "
                "or call tiltproof.check(function) from Python to test a function as it stands."
            )
            if source and _is_only_functions(source)
            else Message(
                "It ignores its input: it prints the same whatever the board. Read the board from "
                "standard input."
            )
        )
    pair = f"{SOLVABLE}{UNSOLVABLE}"
    feeds = {
        Message(
            "It seems to want several boards. The judge gives just one board a run, with nothing around it."
        ): pair * (MANY_BOARDS // 2) + "0 0\n",
        Message(
            "It seems to want several boards, after a count of them. The judge gives just one board "
            "a run, with nothing around it."
        ): f"2\n{pair}",
    }
    for misfit, text in feeds.items():
        output = contestant.to_run(SOLVABLE, contestant.probe(Job(text, limit))).output
        numbers = [number for line in output.splitlines() if (number := read_output(line).number) is not None]
        if numbers[:2] == [first.truth.answer, second.truth.answer]:
            return misfit
    return None


def is_unfinished(source: Source, trials: list[Trial]) -> bool:
    """It gives one answer to every board, and never looks for a wall or for floor."""
    return has_one_answer(trials) and not _has_literal(source, WALL_OR_FLOOR)


def has_one_answer(trials: list[Trial]) -> bool:
    if len(trials) < LEAST_EVIDENCE or any(trial.run.trouble for trial in trials):
        return False
    return len({trial.got for trial in trials}) == 1


def mistypes_the_hole(source: Source) -> bool:
    """Any program that never wins has the answers of `hole-never-found`, so only this can name that fault."""
    return _has_literal(source, HOLE_LOOKALIKE)


def _has_literal(source: Source, pattern: re.Pattern[str]) -> bool:
    small = (node for node in walk(source.tree) if node.end_byte - node.start_byte < 12)
    return any(pattern.fullmatch(text_of(node)) for node in small)


def _ignores_input(session: Session, runner: Runner, solvable: Trial, limit: float) -> bool:
    """Never to win, or always at once, may be a fault of logic. Then its input must be left unread too."""
    trials = session.trials_of(_varied_boards())
    if any(trial.run.trouble or trial.got != solvable.got for trial in trials):
        return False
    if 1 < (solvable.got or 0) <= LIMIT:
        return True
    piped = runner.probe(Job(str(SOLVABLE), limit, through_pipe=True))
    return piped.input_unread and not piped.trouble and READS_A_FILE not in runner.rejections


def _varied_boards() -> list[Board]:
    return [*SOLVABLE.orientations(), UNSOLVABLE, Board(["######", "#R#O##", "#B...#", "######"])]


def _is_only_functions(source: Source) -> bool:
    defines = any(node.type == "function_definition" for node in source.tree.children)
    return (
        source.language.name == "Python"
        and defines
        and "input(" not in source.text
        and "stdin" not in source.text
    )


def sister_problem(session: Session) -> int | None:
    """Another of the judge's problems, under which all of its runs are right to the letter."""
    trials = list(session.evidence.values())
    if len(trials) < LEAST_EVIDENCE or not any(trial.failed or trial.noisy for trial in trials):
        return None
    if session.cut_off:  # it may never end on those boards
        return None
    posed = session.problem
    for number, problem in PROBLEMS.items():
        if posed.is_variant:  # whose limit stays, or a copied solution would pass for one of another problem
            problem = replace(problem, limit=posed.limit)
        again = (judge(trial.run, replace(trial.truth, problem=problem)) for trial in trials)
        if not any(trial.failed or trial.noisy for trial in again):
            return number
    return None
