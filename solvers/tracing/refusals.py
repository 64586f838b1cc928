"""Finds the test at which a program threw a true state away, or the place where it left a tilt untried."""

from collections.abc import Sequence

from formal.messages import Message
from solvers.languages.syntax import find
from solvers.source import nodes
from solvers.tracing.blame import Blame, blamed
from solvers.tracing.decisions import Decision, Stretch, sites_of
from solvers.tracing.detail import Moment, Window
from solvers.tracing.outline import Node, Outline
from solvers.tracing.physics import BLUE, RED
from solvers.tracing.recognition import Recognition
from solvers.tracing.rivals import find_rival, lookup_message
from solvers.tracing.sites import Kind


def refusal(program: Recognition, outline: Outline, moments: Sequence[Moment], lost: Node) -> Blame:
    """The moments end without `lost` being queued, or being tilted further."""
    stretch = Stretch(moments)
    if (test := last_turn(program, stretch)) is None:
        return Blame()
    line, last = test.site.line, moments[test.index - 1]
    called = [last.site] if last.depth > test.atoms[-1].depth else []
    tables = test.names - {site.store for site in program.structure.pushes}
    marks = sorted(
        (site for site in program.recorder.sites if site.store in tables),
        key=lambda site: abs(site.line - line),
    )
    keys = list(
        stretch.origins(test.names - program.follower.names(RED) - program.follower.names(BLUE), test.index)
    )
    others = called, keys[:2], marks[:2], sites_of(stretch.guards(test.index))
    if (rival := find_rival(program, outline, test, lost)) is None:
        return blamed(
            Message("Line {line} throws this position away: {test}.", line=line, test=test.message()), *others
        )
    atom, node = rival
    lookup = lookup_message(test, atom)
    if node.state == lost.state:
        cause = Message(
            "This position is reached at tilt {now}, but line {line} skips it, because the search "
            "first came to it by a longer way, at tilt {then}: {test}.",
            line=line,
            test=lookup,
            now=lost.tilts,
            then=node.tilts,
        )
        return blamed(cause, marks[:1], program.recursive_calls, *others, rival=node.state)
    places = (divmod(cell, outline.board.width) for cell in node.state)
    red, blue = (Message("row {row}, column {column}", row=row, column=col) for row, col in places)
    cause = Message(
        "Line {line} skips this new position as already visited: {test}. That came from a "
        "different position, with red at {red} and blue at {blue} (counting from 0).",
        line=line,
        test=lookup,
        red=red,
        blue=blue,
    )
    return blamed(cause, *others, rival=node.state)


def untried(program: Recognition, window: Window) -> Blame:
    """The visit ended before some tilt was tried."""
    if program.structure.replays:
        return _never_listed(program)
    if found := _early_exit(program, window):
        return found
    depth = window.moments[0].depth
    tests = [each.site for each in Stretch(window.moments).decisions if each.atoms[-1].depth <= depth]
    sites = [*filter(None, [program.direction_loop]), *tests[::-1]]
    return (
        blamed(
            Message(
                "Because of line {line}, this tilt is never tried from this position.", line=sites[0].line
            ),
            sites,
        )
        if sites
        else Blame()
    )


def left_waiting(program: Recognition, last: Window | None) -> Blame:
    """The search ended, after the visit `last`, while a true state was still in the queue."""
    if last and (found := _early_exit(program, last)):
        return found
    anchor = program.structure.anchor.site
    loops = [loop for loop in program.loops[::-1] if anchor.is_within(loop.node)]
    sites = [*loops[:2], *program.structure.pushes]
    return (
        blamed(
            Message(
                "This position is put into the queue, but the search at line {line} ends without taking "
                "it out.",
                line=sites[0].line,
            ),
            sites,
        )
        if sites
        else Blame()
    )


def missed_win(program: Recognition, moments: Sequence[Moment]) -> Blame:
    """Red fell alone, and the program knew where both marbles were."""
    stretch = Stretch(moments)
    ifs = [each for each in stretch.decisions if each.statement.type in nodes.IFS]
    guarding = [each for each in ifs if any(site.is_within(each.statement) for site in program.branches.wins)]
    dead, red = program.dead_tests(ifs), program.follower.names(RED)
    suspects = sorted((each for each in ifs if each.site in dead), key=lambda each: not each.names & red)
    last = last_turn(program, stretch)
    turned = [last] if last and last.leaves and not any(each.made for each in moments) else []
    if guarding and not any(each.is_within(guarding[-1].statement) for each in sites_of(turned)):
        tests = [guarding[-1], *turned, *suspects]
    else:
        tests = [*turned, *guarding[-1:], *suspects] or ifs[-1:]
    if not tests:
        return Blame()
    cause = Message(
        "Red falls in, but line {line} does not count it as a win: {test}.",
        line=tests[0].site.line,
        test=tests[0].message(),
    )
    return blamed(
        cause, sites_of(tests[:2]), stretch.origins(tests[0].names - red, tests[0].index), sites_of(tests)
    )


def _early_exit(program: Recognition, window: Window) -> Blame | None:
    """The first `break` or `return` that left more than a roll."""
    stretch, depth = Stretch(window.moments), window.moments[0].depth
    loops = [program.direction_loop] if program.direction_loop else []
    for index, (site, own_depth, *_) in enumerate(window.moments):
        ends_more = site.node.type == "return_statement" or not program.is_in_roll(site)
        is_jump = site.kind is Kind.JUMP and site.node.type != "continue_statement" and own_depth <= depth
        if is_jump and ends_more and (guards := stretch.guards(index)):
            if any(each.site in program.branches.wins for each in guards[0].taken):
                return blamed(
                    Message(
                        "Line {line} stops the search at a longer win, before it has tried this tilt.",
                        line=site.line,
                    ),
                    [guards[0].site],
                    loops,
                )
            cause = Message(
                "Line {line} stops the search here, before it has tried this tilt: {test}.",
                line=site.line,
                test=guards[0].message(),
            )
            return blamed(cause, [guards[0].site], stretch.origins(guards[0].names, guards[0].index), loops)
    return None


def _never_listed(program: Recognition) -> Blame:
    """What chooses the sequences to replay: the tests and loops that no tilt runs, and that read no board."""
    anchor, sites = program.structure.anchor.site, program.recorder.sites
    in_tilts = {site for tilt in program.right_tilts for site in tilt.sites}
    outside = [
        site for site in sites if site not in in_tilts and not site.is_within(program.structure.reset.node)
    ]
    skips = [
        site
        for site in outside
        if site.kind is Kind.TEST
        and site.statement.type in nodes.IFS
        and nodes.enclosing(site.statement, nodes.LOOPS)
        if any(find(site.statement, "continue_statement", "return_statement", "break_statement"))
        if not any(find(site.node, *nodes.STRINGS)) and site.function != anchor.function
    ]
    loops = [site for site in outside if site.kind is Kind.LOOP and not any(find(site.node, *nodes.STRINGS))]
    loops.sort(key=lambda site: (not any(find(site.node, *nodes.CALLS)), -site.line))
    found = [*skips[:1], *loops[:1], *skips, *loops, program.structure.reset]
    return blamed(
        Message("Because of line {line}, this tilt is never tried from this position.", line=found[0].line),
        found,
    )


def last_turn(program: Recognition, stretch: Stretch) -> Decision | None:
    """The last `if` of the search itself that led to a jump, or past the making of a state."""
    makers = [*program.structure.pushes, *program.recursive_calls]
    functions = {site.function for site in (program.structure.anchor.site, *makers)}
    tests = [
        each
        for each in stretch.decisions
        if each.site.function in functions and each.statement.type in nodes.IFS
    ]
    tests = [each for each in tests if not program.is_in_roll(each.site)] or tests
    usual = {(each.site, each.truth) for tilt in program.right_tilts for each in tilt.moments}
    turns = [each for each in tests if each.leaves or any(site.is_within(each.statement) for site in makers)]
    odd = [each for each in tests if (each.site, each.atoms[-1].truth) not in usual]
    return next(reversed(turns or odd or tests), None)
