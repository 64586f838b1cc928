"""The answer to a formula: in words, drawn, and in the explorer."""

from formal.errors import InputError
from formal.messages import Message
from formal.query.traces import Trace
from formal.reader import Case
from solvers.crosscheck.ask import Answer
from tiltproof.locale import _, ngettext
from tiltproof.views.plans import show_plan
from tiltproof.views.terminal import say


def show(case: Case, answer: Answer) -> None:
    verdict = _("the formula holds") if answer.holds else _("the formula fails")
    say((case.source, "bold"), ": ", (verdict, _style(answer)), f" ({_methods(answer)}).")
    say(
        ngettext(
            "It is true in {true:,} of {count:,} state, counting the game's ends.",
            "It is true in {true:,} of {count:,} states, counting the game's ends.",
            answer.nodes,
            true=len(answer.where),
        )
    )
    if answer.trace is not None:
        say(_trace(answer))
        show_plan(case.board, answer.trace, answer.loop)
    say()


def show_briefly(case: Case, answer: Answer) -> None:
    verdict = _("holds") if answer.holds else _("fails")
    trace = "" if answer.trace is None else f"  {_trace(answer)}"
    say((verdict, _style(answer)), f"  {'+'.join(answer.methods)}  {case.source}{trace}")


def explorer(answer: Answer, formula: str) -> str:
    from formal.analysis import labelled_graph
    from tiltproof.views.explorer import MOST_STATES, Explorer

    if answer.nodes > MOST_STATES:
        raise InputError(
            Message(
                "the explorer takes {most:,} states at most, and this has {states:,}",
                most=MOST_STATES,
                states=answer.nodes,
            )
        )
    sentences = [
        _("“{formula}” holds at the start.", formula=formula)
        if answer.holds
        else _("“{formula}” fails at the start.", formula=formula),
        _("The states in which it is true have an orange ring."),
    ]
    trace = None
    if answer.trace is not None:
        trace = Trace(answer.trace, answer.loop)
        sentences.append(_trace(answer))
    return Explorer(answer.board, labelled_graph(answer.board), answer.satisfying, trace).page(
        " ".join(sentences)
    )


def _style(answer: Answer) -> str:
    return "bold green" if answer.holds else "bold red"


def _methods(answer: Answer) -> str:
    return (
        _("the graph and the CP-SAT oracle agree") if "oracle" in answer.methods else _("by the graph alone")
    )


def _trace(answer: Answer) -> str:
    path = _path(answer.trace or "", answer.loop)
    return _("Witness: {path}.", path=path) if answer.holds else _("Counterexample: {path}.", path=path)


def _path(tilts: str, loop: int | None) -> str:
    if loop is None:
        return tilts or _("the start itself")
    lead, cycle = tilts[:loop], tilts[loop:]
    if not cycle:
        return _("{tilts}, and there it stays for ever", tilts=_path(lead, None))
    if lead:
        return _("{tilts}, then {cycle} for ever", tilts=lead, cycle=cycle)
    return _("{cycle} for ever", cycle=cycle)
