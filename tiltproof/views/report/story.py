"""What happened on the counterexample?"""

from collections.abc import Iterator

from formal.board import Board, placed
from formal.problems import MOVES
from formal.rules import Rules, State
from formal.search import explore
from solvers.checking.report import BuildDependence, Report
from solvers.explaining.observe.sanitizers import SanitizerError
from solvers.explaining.observe.wrong_tilt import WrongTilt
from solvers.judging.trial import Trial
from solvers.testcases.faults import FAULTS
from tiltproof.locale import _, translated
from tiltproof.views.report.divergence import divergence_scene
from tiltproof.views.report.pictures import (
    MARK,
    MOST_SPELT_OUT,
    Picture,
    Scene,
    directions,
    plan_pictures,
    tilt_pictures,
)


def what_happened(report: Report, *, hint: bool = False) -> list[Scene]:
    """At most one scene has pictures: the one that says most. A `hint` leaves out all that tells the fix."""
    trial, scenes = report.counterexample, list[Scene]()
    if trial and not report.misfit:
        scenes += _on_the_board(report, trial)
    if not hint:
        breakdowns = [mistake.cause for mistake in report.mistakes if report.is_breakdown(mistake)]
        scenes += (Scene(" ".join(map(translated, cause))) for cause in breakdowns[:1])
        scenes += map(Scene, known_mistakes(report) or map(translated, report.shared))
    is_told = (
        trial and not hint and any(mistake.cause and mistake.trial.run.trouble for mistake in report.mistakes)
    )
    if report.sanitizer and not is_told:
        scenes.append(Scene(_memory_error(report.sanitizer, trial)))
    if report.build_dependence:
        scenes.append(Scene(build_dependence(report.build_dependence)))
    return scenes


def build_dependence(flags: BuildDependence) -> str:
    return _(
        "It fails when compiled with {failing}, as on the judge, but not with {passing}. "
        "That points to undefined behaviour, such as a variable that is never set or a missing return.",
        failing=flags.failing,
        passing=flags.passing,
    )


def known_mistakes(report: Report) -> list[str]:
    """The faults of the catalogue that the program shows."""
    described = [
        _(
            "{description} (We call this {name}.)",
            description=FAULTS[name].description_under(report.problem),
            name=name,
        )
        for name in report.faults
    ]
    if len(described) < 2:
        return [_("This matches a common mistake: {description}", description=text) for text in described]
    if report.diagnosis and len(report.diagnosis.pairs) == 1:
        heading = _("It behaves like a program with both of these known mistakes:")
    elif report.diagnosis and report.diagnosis.pairs:
        heading = _("It behaves like a program with two of these known mistakes:")
    else:
        heading = _("It behaves like a program with one of these known mistakes:")
    return [heading, *(f"- {text}" for text in described)]


def _on_the_board(report: Report, trial: Trial) -> Iterator[Scene]:
    if report.divergence:
        yield divergence_scene(report.divergence, trial.board)
    elif report.wrong_tilt:
        yield _wrong_tilt(report.wrong_tilt)
    elif trial.verdict == "wrong-answer":
        if trial.truth.plan and len(trial.truth.plan) <= MOST_SPELT_OUT:
            yield Scene(_("This is how the board is won:"), plan_pictures(trial.board, trial.truth.plan))
        elif not trial.truth.shortest:
            yield why_unsolvable(trial.board)


def _wrong_tilt(wrong: WrongTilt) -> Scene:
    text = translated(wrong.text)
    if wrong.path:
        text = _(
            'Look at the board after tilting {path}, which is "before" below. {finding}',
            path=directions(wrong.path),
            finding=text,
        )
    if wrong.kind in ("count", "limit"):
        return Scene(text)
    return Scene(text, tilt_pictures(wrong.board, "", wrong.move or MOVES))


def why_unsolvable(board: Board) -> Scene:
    rules = Rules.of(board)
    states: list[State] = list(dict(explore(rules, [(board.red, board.blue)])))
    for red, blue in states:
        for move in MOVES:
            if rules.stop(red, move) == rules.hole:
                return Scene(
                    _("Whenever the red marble falls into the hole, the blue one falls too, and that loses:"),
                    tilt_pictures(placed(board.layout, board.width, red, blue), "", move),
                )
    text = _(
        "The red marble can only stop on the cells marked {mark}, "
        "and from none of them does it roll into the hole.",
        mark=MARK,
    )
    stops = frozenset(divmod(red, board.width) for red, _blue in states)
    return Scene(text, (Picture(_("where red can stop"), board, marked=stops),))


def _memory_error(error: SanitizerError, trial: Trial | None) -> str:
    if trial and trial.board == error.board:
        if error.error in ("Assertion '!this->empty()' failed", "Assertion '!empty()' failed"):
            return _("Line {line} takes an item from a container that is empty.", line=error.line)
        return _(
            "Line {line} does something that C and C++ leave undefined: {error}.",
            line=error.line,
            error=error.error,
        )
    return _(
        "On the board {rows}, line {line} does something that C and C++ leave undefined: {error}.",
        rows="/".join(error.board.rows),
        line=error.line,
        error=error.error,
    )
