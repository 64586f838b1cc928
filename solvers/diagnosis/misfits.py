"""Programs that do not do the judge's task at all. Their answers show no fault in their logic."""

from dataclasses import replace

from formal.board import Board
from formal.problems import LIMIT, PROBLEMS
from solvers.judging.output import read_output
from solvers.judging.runner import READS_A_FILE, SOLVABLE, UNSOLVABLE, Runner
from solvers.judging.session import Session
from solvers.judging.trial import Trial, judge
from solvers.judging.worker import Job
from solvers.languages.language import Source

LEAST_EVIDENCE = 10  # boards
MANY_BOARDS = 100
PROBE_SECONDS = 3.0
IGNORES_INPUT = (
    "It ignores its input: it prints the same whatever the board. Read the board from standard input."
)
USE_THE_API = "To test a function as it stands, call tiltproof.check(function) from Python."
SEVERAL = (
    "It seems to want several boards{how}. The judge gives just one board a run, with nothing around it."
)


def input_misfit(session: Session) -> str | None:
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
        return f"{IGNORES_INPUT} {USE_THE_API}" if source and _is_only_functions(source) else IGNORES_INPUT
    pair = f"{SOLVABLE}{UNSOLVABLE}"
    feeds = {"": pair * (MANY_BOARDS // 2) + "0 0\n", ", after a count of them": f"2\n{pair}"}
    for how, text in feeds.items():
        output = contestant.to_run(SOLVABLE, contestant.probe(Job(text, limit))).output
        numbers = [number for line in output.splitlines() if (number := read_output(line).number) is not None]
        if numbers[:2] == [first.truth.answer, second.truth.answer]:
            return SEVERAL.format(how=how)
    return None


def _ignores_input(session: Session, runner: Runner, solvable: Trial, limit: float) -> bool:
    """Never finding a win may be a fault of logic, so then its input must be left unread too."""
    trials = session.trials_of(_varied_boards())
    if any(trial.run.trouble or trial.got != solvable.got for trial in trials):
        return False
    if 1 <= (solvable.got or 0) <= LIMIT:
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


def sister_problem(trials: list[Trial]) -> int | None:
    """Another of the judge's problems, under which all of these runs are right to the letter."""
    if len(trials) < LEAST_EVIDENCE or not any(trial.failed or trial.noisy for trial in trials):
        return None
    for number, problem in PROBLEMS.items():
        again = (judge(trial.run, replace(trial.truth, problem=problem)) for trial in trials)
        if not any(trial.failed or trial.noisy for trial in again):
            return number
    return None
