"""Finds the test at which a program threw a true state away."""

from collections.abc import Iterator, Sequence

from formal.rules import State
from solvers.languages import nodes
from solvers.languages.syntax import Change, changed, text_of
from solvers.notice import Notice
from solvers.tracing.blame import Blame, blamed
from solvers.tracing.decisions import Decision, Stretch, shown_value
from solvers.tracing.detail import Moment, Window
from solvers.tracing.movement import dead_tests
from solvers.tracing.operands import keys_of
from solvers.tracing.outline import Node, Outline
from solvers.tracing.recognition import Recognition
from solvers.tracing.sites import Kind, Site
from solvers.tracing.tilts import Tilt, tilts_in

MOST_EARLIER_NODES = 60


def refusal(program: Recognition, outline: Outline, moments: Sequence[Moment], lost: Node) -> Blame:
    """The moments end without `lost` being queued, or being tilted further."""
    stretch = Stretch(moments)
    if (test := _last_turn(program, stretch)) is None:
        return Blame()
    inner = [each.site for each in moments[: test.index] if each.depth > test.atoms[-1].depth][-1:]
    called = inner if moments[test.index - 1].depth > test.atoms[-1].depth else []
    marks = [site for site in program.recorder.sites if site.store in test.names - _queues(program)]
    marks.sort(key=lambda site: abs(site.line - test.site.line))
    origins = list(stretch.origins(test.names, test.index))
    keys = [site for site in origins if _is_key(site, program)]
    others = called, keys[:1], marks[:1], origins, [each.site for each in stretch.guards(test.index)]
    line = test.site.line
    if rival := _rival(program, outline, test, lost):
        atom, node = rival
        if node.state == lost.state:
            cause = Notice(
                "refused-when-sooner", line=line, lookup=_lookup(atom), now=lost.tilts, then=node.tilts
            )
        else:
            red, blue = (divmod(cell, outline.board.width) for cell in node.state)
            cause = Notice("taken-for-another", line=line, lookup=_lookup(atom), red=red, blue=blue)
        return blamed(cause, *others, rival=node.state)
    return blamed(Notice("thrown-away", line=line, test=test.notice()), *others)


def untried(program: Recognition, window: Window) -> Blame:
    """The visit ended, or the whole search, before some tilt was tried."""
    stretch = Stretch(window.moments)
    depth = window.moments[0].depth
    jumps = [
        index
        for index, each in enumerate(window.moments)
        if each.site.kind is Kind.JUMP and each.depth <= depth
    ]
    jumps = [index for index in jumps if window.moments[index].site.node.type != "continue_statement"]
    loops = _direction_loops(program)
    jumps = [
        index
        for index in jumps
        if window.moments[index].site.node.type == "return_statement"
        or not _is_in_roll(window.moments[index].site, loops)
    ]
    for index in jumps:
        if guards := stretch.guards(index):
            jump = window.moments[index].site
            cause = Notice("gave-up", line=jump.line, test=guards[0].notice())
            return blamed(cause, [guards[0].site], stretch.origins(guards[0].names, guards[0].index), loops)
    tests = [each.site for each in reversed(stretch.decisions) if each.atoms[-1].depth <= depth]
    sites = [*loops, *tests]
    return blamed(Notice("never-tried", line=sites[0].line), sites) if sites else Blame()


def missed_win(program: Recognition, tilts: Sequence[Moment]) -> Blame:
    """Red fell alone, and the program knew where both were."""
    stretch = Stretch(tilts)
    guarding = [
        each
        for each in stretch.decisions
        if each.statement.type in nodes.IFS
        and any(site.is_within(each.statement) for site in program.branches.wins)
    ]
    dead = dead_tests(program, stretch.decisions)
    red = {
        each.name
        for move in program.follower.readers.items()
        if move[0][1] == 0
        for reader in move[1]
        for each in reader.variables
    }
    suspects = sorted(
        (each for each in stretch.decisions if each.site in dead), key=lambda each: not each.names & red
    )
    last = _last_turn(program, stretch)
    tests = [*guarding[::-1][:1], *suspects[:1], *([last] if last else []), *suspects]
    if (
        last
        and last.leaves
        and not (guarding and guarding[-1].index > last.index)
        and not any(each.made for each in tilts)
    ):
        tests.insert(0, last)
    if not tests:
        return Blame()
    cause = Notice("missed-the-win", line=tests[0].site.line, test=tests[0].notice())
    flags = stretch.origins(tests[0].names, tests[0].index)
    return blamed(cause, [each.site for each in tests[:2]], flags, [each.site for each in tests])


def _last_turn(program: Recognition, stretch: Stretch) -> Decision | None:
    """The last `if` of the search itself that led to a jump, or past the making of a state."""
    structure = program.structure
    functions = {structure.anchor.site.function, *(site.function for site in structure.pushes)}
    loops = _direction_loops(program)
    tests = [
        each
        for each in stretch.decisions
        if each.site.function in functions and each.statement.type in nodes.IFS
    ]
    tests = [each for each in tests if not _is_in_roll(each.site, loops)] or tests
    usual = {(each.site, each.truth) for tilt in program.right_tilts for each in tilt.moments}
    turns = [each for each in tests if each.leaves or _holds_making(program, each)]
    odd = [each for each in tests if (each.site, each.atoms[-1].truth) not in usual]
    return next(iter(turns[::-1] or odd[::-1] or tests[::-1]), None)


def _holds_making(program: Recognition, decision: Decision) -> bool:
    statement, anchor = decision.statement, program.structure.anchor.site
    if program.structure.pushes:
        return any(site.is_within(statement) for site in program.structure.pushes)
    function = (
        nodes.enclosing(anchor.statement, nodes.FUNCTIONS) if anchor.kind is not Kind.ENTRY else anchor.node
    )
    head = text_of(function).partition("(")[0].split()
    return bool(head) and f"{head[-1]}(" in text_of(statement).replace(" (", "(")


def _direction_loops(program: Recognition) -> list[Site]:
    """The loop over the directions, if there is one."""
    told = [site for site, signpost in program.signposts.items() if signpost.clues]
    loops = (site for site in program.recorder.sites if site.kind is Kind.LOOP)
    return [loop for loop in loops if any(site.is_within(loop.node) for site in told)][-1:]


def _is_in_roll(site: Site, direction_loops: list[Site]) -> bool:
    """Whether it is in a loop within the loop over the directions."""
    loop = nodes.enclosing(site.node, nodes.LOOPS)
    return any(loop != each.node and site.is_within(each.node) for each in direction_loops)


def _queues(program: Recognition) -> set[str]:
    return {site.store for site in program.structure.pushes}


def _is_key(site: Site, program: Recognition) -> bool:
    """Whether it works out something other than where the marbles are."""
    return site.kind is Kind.JUMP or not site.changes <= program.follower.variables


def _rival(program: Recognition, outline: Outline, test: Decision, lost: Node) -> tuple[Moment, Node] | None:
    """An earlier state for which the same look-up came out the other way, and which went on."""
    lookups = [atom for atom in test.atoms if atom.site.keys]
    if not lookups:
        return None
    earlier = program.windows(outline, list(outline.visits)[:MOST_EARLIER_NODES])
    for atom in lookups[::-1]:
        wanted = [atom.values.get(key) for key in atom.site.keys]
        for node, moments in _tries(program, earlier):
            for moment in moments:
                is_alike = moment.site.kind is Kind.TEST and _table(moment.site) == _table(atom.site)
                is_same = is_alike and [moment.values.get(key) for key in moment.site.keys] == wanted
                if (
                    is_same
                    and moment.truth != atom.truth
                    and node != lost
                    and (node.state != lost.state or node.tilts > lost.tilts)
                ):
                    return atom, node
    return None


def _tries(
    program: Recognition, windows: dict[Node, list[Window]]
) -> Iterator[tuple[Node, Sequence[Moment]]]:
    """Each state that went on, with the moments at which it may have been looked up."""
    for node, found in windows.items():
        for window in found:
            tilts: list[Tilt] = tilts_in(window, node.state, program.signposts)
            if tilts:
                yield node, tilts[0].earlier
            for tilt in tilts:
                for state in tilt.made[:1]:
                    yield Node(state, node.tilts + 1), tilt.moments


def _table(site: Site) -> str:
    """The test without its keys, which is the same in copied blocks."""
    node = site.node
    return changed(node.text or b"", (Change.of(key, "") for key in keys_of(node)), node.start_byte)


def _lookup(atom: Moment) -> str:
    """The test, with values for its keys: `seen[2][3]`."""
    node = atom.site.node
    values = zip(keys_of(node), atom.site.keys, strict=True)
    changes = (Change.of(key, shown_value(atom, variable) or variable.name) for key, variable in values)
    return " ".join(changed(node.text or b"", changes, node.start_byte).split())
