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
    say((case.source, "bold"), ": ", (_verdict(answer), _style(answer)))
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


def _verdict(answer: Answer) -> str:
    match answer.holds, "oracle" in answer.methods:
        case True, True:
            return _("the formula holds (the graph and the CP-SAT oracle agree).")
        case True, False:
            return _("the formula holds (by the graph alone).")
        case False, True:
            return _("the formula fails (the graph and the CP-SAT oracle agree).")
    return _("the formula fails (by the graph alone).")


def _trace(answer: Answer) -> str:
    tilts = answer.trace or ""
    if answer.holds:
        sentences = [_("Witness: {tilts}.", tilts=tilts) if tilts else _("Witness: the start itself.")]
    elif tilts:
        sentences = [_("Counterexample: {tilts}.", tilts=tilts)]
    else:
        sentences = [_("Counterexample: the start itself.")]
    if answer.loop is not None and (cycle := tilts[answer.loop :]):
        sentences.append(_("It goes on to repeat {cycle} for ever.", cycle=cycle))
    elif answer.loop is not None:
        sentences.append(_("There it stays for ever."))
    return " ".join(sentences)
