"""The answer to a formula: in words, drawn, and in the explorer."""

from formal.errors import InputError
from formal.reader import Case
from solvers.crosscheck.ask import Answer
from tiltproof.views.plans import show_plan
from tiltproof.views.terminal import say
from tiltproof.views.text import count


def show(case: Case, answer: Answer) -> None:
    say((case.source, "bold"), ": the formula ", _verdict(answer), f" ({_methods(answer)}).")
    say(f"It is true in {len(answer.where):,} of {count(answer.nodes, 'state')}, counting the game's ends.")
    if answer.trace is not None:
        say(_trace(answer))
        show_plan(case.board, answer.trace, answer.loop)
    say()


def show_briefly(case: Case, answer: Answer) -> None:
    trace = "" if answer.trace is None else f"  {_trace(answer)}"
    say(_verdict(answer), f"  {'+'.join(answer.methods)}  {case.source}{trace}")


def explorer(answer: Answer, formula: str) -> str:
    from formal.analysis import labelled_graph
    from tiltproof.views.explorer import MOST_STATES, page

    if answer.nodes > MOST_STATES:
        raise InputError(f"the explorer takes {MOST_STATES:,} states at most, and this has {answer.nodes:,}")
    note = f"“{formula}” {_verdict(answer)[0]} at the start. The states in which it is true are lit."
    if answer.trace is not None:
        note += f" {_trace(answer)}"
    return page(answer.board, labelled_graph(answer.board), note, lit=answer.satisfying, trace=answer.trace)


def _verdict(answer: Answer) -> tuple[str, str]:
    return ("holds", "bold green") if answer.holds else ("fails", "bold red")


def _methods(answer: Answer) -> str:
    return "the graph and the CP-SAT oracle agree" if "oracle" in answer.methods else "by the graph alone"


def _trace(answer: Answer) -> str:
    kind, tilts = "Witness" if answer.holds else "Counterexample", answer.trace or ""
    if answer.loop is None:
        return f"{kind}: {tilts or 'the start itself'}."
    lead, cycle = tilts[: answer.loop], tilts[answer.loop :]
    if not cycle:
        return f"{kind}: {lead or 'the start itself'}, and there it stays for ever."
    return f"{kind}: {lead}, then {cycle} for ever." if lead else f"{kind}: {cycle} for ever."
