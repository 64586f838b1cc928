"""Finds the lines at which one tilt went wrong."""

from itertools import islice

from formal.messages import Message
from solvers.languages.syntax import find, text_of
from solvers.tracing.blame import MARBLES, Blame, blamed
from solvers.tracing.blocking import stopped_short
from solvers.tracing.decisions import Stretch, sites_of
from solvers.tracing.inspection import Inspection
from solvers.tracing.physics import BLUE, RED, cells_beyond, is_in_play, rules_of, tilted
from solvers.tracing.scopes import GLOBAL, OPERAND, written_names
from solvers.tracing.sites import Kind, Site


def blame_tilt(tilt: Inspection) -> Blame:
    if found := _wrong_start(tilt):
        return found
    if not tilt.wrong:
        return _wrong_ending(tilt)
    blames = (explain(tilt, marble) for explain in (_stepped_back, stopped_short) for marble in tilt.wrong)
    return next(filter(None, blames), None) or _went_astray(tilt, tilt.wrong[0])


def has_rolled_wrongly(tilt: Inspection) -> bool:
    """False if the marbles are right, or if the tilt was thrown away before they were rolled or parted."""
    if tilt.theirs[RED] == tilt.theirs[BLUE] != tilt.board.hole:
        return False
    hole = tilt.board.hole
    for marble in tilt.wrong:
        cell, ahead = tilt.theirs[marble], tilt.theirs[marble] + tilt.step
        is_flagged = ahead == tilt.true[marble] == hole and tilt.looks_at(hole)  # and left beside the hole
        was_rolled = cell != tilt.before[marble] or tilt.looks_at(ahead) or tilt.loops_of_this_direction()
        if was_rolled and not is_flagged:
            return True
    return False


def _wrong_ending(tilt: Inspection) -> Blame:
    """The marbles are where they should be, but the game is not ended as it should be."""
    tests = tilt.search_decisions()
    if not tilt.win_guards:
        sites = [*tilt.dead_tests(), *sites_of(tests[::-1])]
        if tilt.win is not None:
            return blamed(
                Message("Line {line} counts this tilt as a win.", line=tilt.moments[tilt.win].site.line),
                sites,
            )
        origins = (site for test in tests[::-1] for site in tilt.origins(test.names, test.index))
        line = (sites or [tilt.moments[-1].site])[0].line
        return blamed(
            Message("Blue is in the hole, but line {line} lets the game go on.", line=line),
            sites[:2],
            origins,
            sites,
        )
    guard = tilt.win_guards[-1]
    cause = Message(
        "Line {line} counts this tilt as a win: {test}.", line=guard.site.line, test=guard.message()
    )
    names = guard.names.union(*(each.names for each in tilt.win_guards))
    if stale := _stale_flags(tilt, names):
        return blamed(cause, stale)
    earlier = [each for each in tests if each.index < guard.index][-1:]
    flags = tilt.origins(names.union(*(each.names for each in earlier)), guard.index)
    return blamed(cause, tilt.dead_tests()[:1], sites_of(earlier), flags)


def _stale_flags(tilt: Inspection, names: set[str]) -> list[Site]:
    """Where the names that this tilt never set were first and last set before it."""
    stale = names - {name for moment in tilt.moments for name, owner in moment.written if owner != OPERAND}
    steps = [moment.site for moment in tilt.tilt.earlier if moment.site.kind is Kind.STEP]
    setting = [site for site in steps if stale.intersection(map(text_of, written_names(site.node)))]
    return [setting[0], setting[-1]] if len(set(setting)) > 1 else []


def _wrong_start(tilt: Inspection) -> Blame | None:
    """It rolled from where an earlier tilt had left the marbles."""
    anchor, earlier, move = tilt.program.structure.anchor, tilt.tilt.earlier, tilt.tilt.move
    held = [anchor.reader.state(moment.values, tilt.board) for moment in tilt.moments]
    starts = [] if tilt.before in held else [(held[0], anchor.reader)]
    working = tilt.program.follower.reader_of(move)
    if earlier and working and not tilt.looks_at(tilt.before[RED] + tilt.step):
        left = working.state(earlier[-1].values, tilt.board)
        starts += [(left, working)] if left and left != tilt.before and is_in_play(tilt.board, left) else []
    for start, reader in starts:
        is_sound = start and is_in_play(tilt.board, start)
        if start and is_sound and not (tilt.wrong and tilted(tilt.board, start, move) == tilt.theirs):
            continue
        names = {variable.name for variable in reader.variables}
        last = [earlier[index].site for index in Stretch(earlier).sources(names, len(earlier))][:1]
        loops = [site for site in tilt.program.loops if any(each.is_within(site.node) for each in last)]
        if sites := [*last, *loops[::-1][:2], *_definitions(tilt, names, anchor.site.function)[::-1]]:
            return blamed(
                Message(
                    "After line {line} the marbles are not back in their places, so this tilt starts from a "
                    "wrong position.",
                    line=sites[0].line,
                ),
                sites,
            )
    return None


def _stepped_back(tilt: Inspection, marble: int) -> Blame | None:
    """Having rolled to its end, it was moved once more, as when two marbles are parted."""
    alone = [rules_of(tilt.board).stop(cell, tilt.tilt.move) for cell in tilt.before]
    course, index = tilt.courses[marble], tilt.last_move(marble)
    if index is None or (course[index - 1], course[-1]) != (alone[marble], tilt.theirs[marble]):
        return None
    if course[-1] == alone[marble] + tilt.step and alone[RED] != alone[BLUE]:
        return None
    index = tilt.writer(index)
    write, guards = tilt.moments[index].site, tilt.varying(tilt.guards(index))
    if guards and (alone[RED] != alone[BLUE] or alone[marble] == tilt.board.hole):
        guard = guards[-1]  # they were not to be parted at all
    elif len(guards) > 1 and course[-1] == alone[marble] - tilt.step:
        guard = guards[0]  # the other one was to step back
    elif guards:
        cause = Message(
            "Line {line} puts {marble} on this wrong cell.", line=write.line, marble=MARBLES[marble]
        )
        names = set(map(text_of, find(write.node, "identifier")))
        return blamed(cause, islice(tilt.origins(names, index), 1), sites_of(guards))
    else:
        return None
    cause = Message(
        "The test on line {line} wrongly sends {marble} one cell back, against the tilt: {test}.",
        line=guard.site.line,
        marble=MARBLES[marble],
        test=guard.message(),
    )
    return blamed(cause, islice(tilt.origins(guard.names, guard.index), 1), [write], sites_of(guards))


def _went_astray(tilt: Inspection, marble: int) -> Blame:
    """It passed the cell that should stop it, left its lane, or stayed on the other marble's cell."""
    index, true, dead = tilt.last_move(marble), tilt.true[marble], tilt.dead_tests()
    writes = [] if index is None else [tilt.moments[index].site]
    if tilt.theirs[RED] == tilt.theirs[BLUE] != tilt.board.hole != true:
        later = [each for each in tilt.search_decisions() if each.index > (index or 0)]
        idle = [site for site in tilt.unusual() if site.kind is Kind.STEP][:1]  # a step back that did nothing
        sites = [*idle, *dead, *tilt.unusual(), *sites_of(later[::-1]), *writes, tilt.moments[-1].site]
        return blamed(
            Message("After line {line}, both marbles are still on the same cell.", line=sites[0].line), sites
        )
    lane = cells_beyond(tilt.board, true, tilt.tilt.move)
    rest = [*dead, *tilt.unusual(), *sites_of(tilt.win_guards), tilt.moments[-1].site]
    if tilt.theirs[marble] in (*lane, tilt.board.hole):
        seen = tilt.looks_at(true if true == tilt.board.hole else true + tilt.step)
        seen.sort(key=lambda each: (each.site not in dead, each.leaves))
        if looks := list(dict.fromkeys(sites_of(seen))):
            cause = Message(
                "Line {line} lets {marble} roll past the cell where it should stop.",
                line=looks[0].line,
                marble=MARBLES[marble],
            )
            return blamed(cause, looks[:2], writes, rest)
    tables = _definitions(tilt, {name for each in tilt.moments for name in each.site.tables}, GLOBAL)
    sites = [*writes, *tilt.loops_of_this_direction()[:1], *tables[:2], *rest]
    return blamed(
        Message("Line {line} puts {marble} on this wrong cell.", line=sites[0].line, marble=MARBLES[marble]),
        sites,
    )


def _definitions(tilt: Inspection, names: set[str], function: int) -> list[Site]:
    """The statements of a function that set these names, before the search."""
    return [
        site
        for site in tilt.program.recorder.sites[: tilt.program.structure.anchor.site.number]
        if site.kind is Kind.STEP and site.function == function
        if names.intersection(map(text_of, written_names(site.node)))
    ]
