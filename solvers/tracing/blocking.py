"""Finds the line at which a marble stopped short of its true cell."""

from collections.abc import Iterator

from tree_sitter import Node

from formal.messages import Message
from solvers.languages.syntax import find, text_of
from solvers.source import nodes
from solvers.tracing.blame import MARBLES, Blame, blamed
from solvers.tracing.decisions import Decision, sites_of
from solvers.tracing.inspection import Inspection
from solvers.tracing.physics import rules_of
from solvers.tracing.sites import Kind, Site
from solvers.tracing.values import numbers_in


def stopped_short(tilt: Inspection, marble: int) -> Blame | None:
    cell = tilt.theirs[marble]
    if cell not in range(tilt.before[marble], tilt.true[marble], tilt.step):
        return None
    if (stop := _stop(tilt, cell)) is None:
        return _broken_off(tilt, marble)
    other, ahead, line, name = 1 - marble, cell + tilt.step, stop.site.line, MARBLES[marble]
    if ahead == tilt.before[other] and (order := _order(tilt, stop, other)):
        return blamed(
            Message(
                "Because of line {line}, {marble} moves first, although it is behind. So it stops "
                "against the other marble, which has not moved away yet.",
                line=order[0].line,
                marble=name,
            ),
            order[:2],
            [stop.site],
            order,
        )
    if tilt.theirs[other] == tilt.board.hole and ahead in (tilt.board.hole, tilt.before[other]):
        cause = Message(
            "With {other} already in the hole, line {line} still lets it block {marble}: {test}.",
            line=line,
            marble=name,
            other=MARBLES[other],
            test=stop.message(),
        )
    else:
        cause = Message(
            "Line {line} stops {marble} too early: {test}.", line=line, marble=name, test=stop.message()
        )
    return blamed(cause, _drawing(tilt, stop), tilt.origins(stop.names & _flags(tilt), stop.index))


def _flags(tilt: Inspection) -> set[str]:
    """The names that some statement of the tilt set to a constant."""
    steps = (site for site in tilt.tilt.sites if site.kind is Kind.STEP)
    constant = (site for site in steps if len(list(find(site.node, "identifier"))) == 1)
    return {name for site in constant for name in _names(site)}


def _stop(tilt: Inspection, cell: int) -> Decision | None:
    """The test that found the next cell taken. It ended a roll, or else kept one step from being made."""
    ahead = cell + tilt.step
    was_taken = ahead in (
        *tilt.before,
        *(each for course in tilt.courses for each in course),
        tilt.board.hole,
    )
    last = tilt.search_decisions()[-1:]  # such as the test for a visited state
    looks = [each for each in tilt.looks_at(ahead) if not _finds_free(each) and each not in last]
    stops = [each for each in looks if each.leaves or (was_taken and not each.taken)]
    return max(reversed(stops), key=lambda each: (tilt.stands_on(each, cell), each.leaves), default=None)


def _finds_free(decision: Decision) -> bool:
    """It saw floor or the hole there, or asked about the hole and went on."""
    atom = decision.atoms[-1]
    seen = {number for each in atom.site.operands for number in numbers_in(atom.values.get(each))}
    letters = {text_of(each)[1:-1] for each in find(atom.site.node, *nodes.STRINGS)}
    return ("O" in letters and not decision.leaves) or (bool(letters) and not seen.isdisjoint(b".O"))


def _drawing(tilt: Inspection, stop: Decision) -> list[Site]:
    """What draws and rubs out marbles in the grid that the test read. Its own function's come first."""
    sites = [site for site in tilt.program.recorder.sites if site.store in stop.names]
    return sorted(sites, key=lambda site: (site.function != stop.site.function, site not in tilt.tilt.sites))


def _order(tilt: Inspection, stop: Decision, other: int) -> list[Site]:
    """What had the marble roll before the other one, which then moved out of its way."""
    looks = [each for each in tilt.looks_at(tilt.before[other] + tilt.step) if each.index > stop.index]
    looks = looks or [
        each
        for each in tilt.decisions
        if each.index > stop.index and each.site is stop.site and tilt.stands_on(each, tilt.before[other])
    ]
    if not looks or tilt.theirs[other] == tilt.before[other]:
        return []
    later = min(looks, key=lambda each: each.site.function != stop.site.function)
    chains = zip(tilt.callers(stop.index), tilt.callers(later.index), strict=False)
    early, late = next(
        ((first, second) for first, second in chains if first != second), (stop.index, later.index)
    )
    site, depth = tilt.moments[early].site, tilt.moments[early].depth
    passes = [
        each.site
        for each in tilt.moments[early + 1 : late]
        if each.site.kind is Kind.PASS and each.depth == depth and site.is_within(each.site.node)
    ]
    if passes:  # they roll in different passes of a loop, whose order is at fault
        loop = min(passes, key=lambda each: each.number)
        ranged = loop.node.child_by_field_name("right") or loop.node.child_by_field_name("value")
        names = {text_of(ranged)} if ranged and ranged.type == "identifier" else set()
        return [*tilt.origins(names, early), loop]
    repeats = [  # they roll again and again, in a loop that ended too soon
        each
        for each in _exits(tilt)
        if each.index > late and (repeat := _loop_of(each)) and site.is_within(repeat)
    ]
    guards = tilt.varying(tilt.guards(early))[:1]
    origins = [origin for guard in guards for origin in tilt.origins(guard.names - _names(site), guard.index)]
    return [*sites_of(repeats[:1]), *sites_of(guards), *origins[:1], site, tilt.moments[late].site]


def _broken_off(tilt: Inspection, marble: int) -> Blame | None:
    """Nothing was in its way, but its roll was ended or never begun."""
    layout = rules_of(tilt.board).layout
    walls = [cell + tilt.step for cell in tilt.true if layout[cell + tilt.step] == "#"]
    at_walls = [each for cell in walls for each in tilt.looks_at(cell)]
    exits = [each for each in _exits(tilt) if each not in at_walls][-1:]
    jumps = [moment.site for each in exits for moment in each.taken if moment.site.kind is Kind.JUMP]
    looked = [each for each in tilt.looks_at(tilt.theirs[marble]) if each not in tilt.win_guards][-1:]
    around = [loop for loop in reversed(tilt.loops) if any(each.site.is_within(loop.node) for each in looked)]
    guard, own = sites_of(tilt.win_guards[-1:]), tilt.loops_of_this_direction()
    if jumps:
        flags = [moment.site for each in exits for moment in each.taken]
        sites = [jumps[0], *guard, *sites_of(exits), *flags]
    else:
        bounds = [site for loop in (around or own)[:1] for site in _bounds(tilt, loop)]
        sites = [*around[:1], *own[:2], *bounds[:1], *guard, *sites_of(exits), *tilt.loops[::-1]]
    return (
        blamed(
            Message(
                "Line {line} ends the tilt for {marble}, although nothing is in its way.",
                line=sites[0].line,
                marble=MARBLES[marble],
            ),
            sites,
        )
        if sites
        else None
    )


def _bounds(tilt: Inspection, loop: Site) -> Iterator[Site]:
    """Where the names in the head of a loop were set."""
    body = loop.node.child_by_field_name("body")
    names = {
        text_of(name) for name in find(loop.node, "identifier") if body and name.end_byte <= body.start_byte
    }
    return tilt.origins(names, [moment.site for moment in tilt.moments].index(loop))


def _exits(tilt: Inspection) -> list[Decision]:
    """The decisions that ended a loop of this tilt, other than by counting."""
    return [
        each
        for each in tilt.decisions
        if each.leaves and each not in tilt.win_guards and tilt.began_here(_loop_of(each))
        if each.statement.type in ("while_statement", "do_statement")
        or any(moment.site.node.type in ("break_statement", "return_statement") for moment in each.taken)
    ]


def _loop_of(decision: Decision) -> Node | None:
    statement = decision.statement
    return statement if statement.type in nodes.LOOPS else nodes.enclosing(statement, nodes.LOOPS)


def _names(site: Site) -> set[str]:
    return {variable.name for variable in site.changes}
