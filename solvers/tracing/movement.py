"""Finds the lines at which one tilt went wrong."""

from collections.abc import Iterator
from itertools import islice, pairwise

from solvers.languages import nodes
from solvers.languages.syntax import find, text_of
from formal.rules import State
from solvers.notice import Notice
from solvers.tracing.blame import Blame, blamed
from solvers.tracing.decisions import Decision, Stretch
from solvers.tracing.physics import BLUE, RED, rules_of, step_of, tilted
from solvers.tracing.recognition import Recognition
from solvers.tracing.scopes import OPERAND, written_names
from solvers.tracing.sites import Kind, Site
from solvers.tracing.tilts import Tilt
from solvers.tracing.values import numbers_in

MARBLES = Notice("red-marble"), Notice("blue-marble")


class WrongTilt(Stretch):
    """A tilt that left the marbles at `theirs`. `win` is the moment at which it was taken for a win, if it was."""

    def __init__(self, program: Recognition, tilt: Tilt, theirs: State, win: int | None = None) -> None:
        super().__init__(tilt.moments)
        self.program, self.tilt, self.theirs, self.win = program, tilt, theirs, win
        self.board, self.step = tilt.board, step_of(tilt.board, tilt.move)
        self.true = tilted(tilt.board, tilt.before, tilt.move)
        self.courses = [program.follower.course(tilt, marble) for marble in (RED, BLUE)]
        self.wrong = [marble for marble in (BLUE, RED) if theirs[marble] != self.true[marble]]
        self.win_guards = [] if win is None else self.guards(win)

    def blame(self) -> Blame:
        if not self.wrong:
            return self._wrong_ending()
        explanations = (self._wrong_start, self._stepped_back, self._stopped_short)
        for explain in explanations:
            for marble in self.wrong:
                if found := explain(marble):
                    return found
        return self._went_astray(self.wrong[0])

    def has_rolled_wrongly(self) -> bool:
        """False if the marbles are right, or if it broke off before it had rolled or parted them."""
        if self.theirs[RED] == self.theirs[BLUE] != self.board.hole:
            return False
        return any(
            self.theirs[marble] != self.tilt.before[marble] or self._was_rolled(marble)
            for marble in self.wrong
            if (self.theirs[marble] + self.step, self.true[marble]) != (self.board.hole, self.board.hole)
            or self.theirs[marble] == self.tilt.before[1 - marble] - self.step
        )

    def _was_rolled(self, marble: int) -> bool:
        ahead = self.tilt.before[marble] + self.step
        return bool(self._own_loops()) or any(self._concerns(each, ahead) for each in self.decisions)

    def _wrong_ending(self) -> Blame:
        """The marbles are where they should be, but the game is not ended as it should be."""
        if self.win_guards:
            guard = self.win_guards[-1]
            cause = Notice("took-for-a-win", line=guard.site.line, test=guard.notice())
            earlier = [each for each in self._own_decisions() if each.index < guard.index][-1:]
            flags = guard.names.union(*(each.names for each in earlier))
            return blamed(cause, self._dead_tests(), self._flags(flags, guard.index), _sites(earlier))
        tests = self._dead_tests() or _sites(self._own_decisions()[::-1])
        last = self.moments[-1 if self.win is None else self.win].site
        if self.win is not None:
            return blamed(Notice("won-here", line=last.line), tests)
        return blamed(
            Notice("played-on", line=(tests[0] if tests else last).line), tests, self._near(self.board.hole)
        )

    def _wrong_start(self, _: int) -> Blame | None:
        """It rolled from where an earlier tilt had left the marbles."""
        reader = self.program.structure.anchor.reader
        if any(reader.state(moment.values, self.board) == self.tilt.before for moment in self.moments):
            return None
        if any(
            reader.state(moment.values, self.board) == self.tilt.before for moment in self.tilt.earlier[-1:]
        ):
            return None
        names = {variable.name for variable in reader.variables}
        earlier = Stretch(self.tilt.earlier)
        sites = [earlier.moments[index].site for index in earlier.sources(names, len(earlier.moments))]
        sites = sites or self._definitions(names)[::-1]
        if not sites:
            return None
        return blamed(
            Notice("not-put-back", line=sites[0].line), sites[1:2], self._loops_around(sites[0]), sites
        )

    def _stepped_back(self, marble: int) -> Blame | None:
        """Having rolled to its end, it was moved once more, as when two marbles are parted."""
        course, alone = (
            self.courses[marble],
            rules_of(self.board).stop(self.tilt.before[marble], self.tilt.move),
        )
        changes = [index + 1 for index, (cell, then) in enumerate(pairwise(course)) if cell != then]
        if not changes or course[changes[-1] - 1] != alone or course[-1] != self.theirs[marble]:
            return None
        if course[-1] == alone + self.step or not (guards := self._varying(self.guards(changes[-1]))):
            return None
        write = self.moments[changes[-1]].site
        other = rules_of(self.board).stop(self.tilt.before[1 - marble], self.tilt.move)
        if other != alone or alone == self.board.hole:
            guard = guards[-1]
        elif course[-1] == alone - self.step and len(guards) > 1:
            guard = guards[0]
        else:
            cause = Notice("put-marble-there", line=write.line, marble=MARBLES[marble])
            names = {text_of(name) for name in find(write.node, "identifier")}
            return blamed(cause, islice(self.origins(names, changes[-1]), 1), _sites(guards))
        cause = Notice("moved-back", line=guard.site.line, marble=MARBLES[marble], test=guard.notice())
        return blamed(cause, islice(self.origins(guard.names, guard.index), 1), [write], _sites(guards))

    def _stopped_short(self, marble: int) -> Blame | None:
        cell = self.theirs[marble]
        if cell not in range(self.tilt.before[marble], self.true[marble], self.step):
            return None
        ahead = cell + self.step
        looks = [each for each in self.decisions if self._concerns(each, ahead) and not _sees_hole(each)]
        stop = next((each for each in reversed(looks) if each.leaves), None)
        stop = stop or next((each for each in reversed(looks) if not each.taken), None)
        if stop is None or not self._was_blocked(stop, ahead):
            return self._gave_up(marble)
        if ahead == self.tilt.before[1 - marble] and (order := self._order(stop, marble)):
            cause = Notice("rolled-too-soon", line=order[0].line, marble=MARBLES[marble], stop=stop.site.line)
            return blamed(cause, order, [stop.site])
        cause = Notice("stopped-marble", line=stop.site.line, marble=MARBLES[marble], test=stop.notice())
        return blamed(cause, self._stores(stop), self._near(self.board.hole), _sites(self.win_guards))

    def _was_blocked(self, stop: Decision, ahead: int) -> bool:
        """Unless a marble is or was on that cell, the test that looked at it let the marble through."""
        return stop.leaves or any(
            ahead in (*course, start) for course, start in zip(self.courses, self.tilt.before, strict=True)
        )

    def _gave_up(self, marble: int) -> Blame | None:
        """Nothing was in its way, but its roll was broken off or never begun."""
        own = [each for each in self.decisions if each not in self.win_guards]
        looked = [each for each in own if self._concerns(each, self.theirs[marble])]
        exits = [each for each in own if each.leaves and _ends_a_loop(each) and not self._sees_wall(each)]
        loops = self._loops_around(looked[-1].site) if looked else []
        sites = [*_sites(exits[::-1][:1]), *loops[:1], *_sites(self.win_guards[-1:]), *self._own_loops()]
        if self.win_guards and not any(
            self._concerns(each, self.tilt.before[marble] + self.step) for each in own
        ):
            sites = [*self._own_loops()[:2], self.win_guards[-1].site, *sites]
        if not sites:
            return None
        return blamed(Notice("roll-ended", line=sites[0].line, marble=MARBLES[marble]), sites)

    def _went_astray(self, marble: int) -> Blame:
        course, true = self.courses[marble], self.true[marble]
        changes = [index + 1 for index, (cell, then) in enumerate(pairwise(course)) if cell != then]
        writes = [self._innermost_write(index) for index in changes[-1:]]
        missed = self._near(true if true == self.board.hole else true + self.step)
        if self.theirs[RED] == self.theirs[BLUE] != self.board.hole:
            last = max(
                (index for each in self.courses for index, cell in enumerate(each) if cell != each[-1]),
                default=0,
            )
            later = [each.site for each in self._own_decisions() if each.index > last]
            sites = [*self._dead_tests(), *self._unusual(), *later[::-1], *writes, self.moments[-1].site]
            return blamed(Notice("left-on-one-cell", line=sites[0].line), sites)
        dead = self._dead_tests()
        sites = [*(site for site in dead if site in missed), *missed[:1], *writes, *dead, *self._unusual()]
        sites += [*_sites(self.win_guards), self.moments[-1].site]
        if missed:
            return blamed(Notice("let-marble-pass", line=sites[0].line, marble=MARBLES[marble]), sites)
        return blamed(Notice("put-marble-there", line=sites[0].line, marble=MARBLES[marble]), sites)

    def _order(self, stop: Decision, marble: int) -> list[Site]:
        """What had this marble roll before the other, which then moved out of its way."""
        beyond = self.tilt.before[1 - marble] + self.step
        later = next(
            (each for each in self.decisions if each.index > stop.index and self._concerns(each, beyond)),
            None,
        )
        if later is None or self.theirs[1 - marble] == self.tilt.before[1 - marble]:
            return []
        first, second = self.callers(stop.index), self.callers(later.index)
        early, late = next(pair for pair in zip(first, second, strict=False) if pair[0] != pair[1])
        site, depth = self.moments[early].site, self.moments[early].depth
        passes = [
            each.site
            for each in self.moments[early + 1 : late]
            if each.site.kind is Kind.PASS and each.depth == depth and site.is_within(each.site.node)
        ]
        if passes:  # they roll in different passes of a loop, whose order is at fault
            loop = min(passes, key=lambda each: each.number)
            ranged = loop.node.child_by_field_name("right") or loop.node.child_by_field_name("value")
            named = {text_of(ranged)} if ranged and ranged.type == "identifier" else set()
            return [*self.origins(named, early), loop]
        repeats = [
            each for each in self.decisions if each.index > late and each.leaves and _ends_a_loop(each)
        ]
        repeats = [
            each
            for each in repeats
            if (loop_node := _loop_of(each)) and site.is_within(loop_node) and self._starts_here(loop_node)
        ]
        return [
            *_sites(repeats[:1]),
            *_sites(self._varying(self.guards(early))[:1]),
            site,
            self.moments[late].site,
        ]

    def _starts_here(self, loop: object) -> bool:
        return any(each.site.kind is Kind.LOOP and each.site.node == loop for each in self.moments)

    def _concerns(self, decision: Decision, cell: int) -> bool:
        """Whether it looks that cell up, or compares its coordinates."""
        numbering = self.program.structure.anchor.reader.red.numbering
        place = divmod(cell, self.board.width)
        pair = tuple(each + numbering.shift for each in place)
        number = numbering.number(place, self.board) if numbering.side or numbering.extra else cell
        compared: list[int] = []
        for atom in decision.atoms:
            keys = [each for key in atom.site.keys for each in numbers_in(atom.values.get(key))]
            if pair in pairwise(keys) or keys == [number - numbering.offset]:
                return True
            operands = (each for each in atom.site.variables if each.owner == OPERAND and len(keys) < 2)
            compared += [each for operand in operands for each in numbers_in(atom.values.get(operand))]
        is_numbered = len(self.program.structure.anchor.reader.red.fields) == 1
        return (len(compared) >= 4 and set(compared) == set(pair)) or (
            is_numbered and compared.count(number) > 1
        )

    def _sees_wall(self, decision: Decision) -> bool:
        layout = rules_of(self.board).layout
        walls = (cell + self.step for cell in (*self.theirs, *self.true))
        return any(layout[cell : cell + 1] == "#" and self._concerns(decision, cell) for cell in walls)

    def _near(self, cell: int) -> list[Site]:
        return _sites([each for each in reversed(self.decisions) if self._concerns(each, cell)])

    def _own_decisions(self) -> list[Decision]:
        """The `if`s of the searching function, other than those within a roll."""
        anchor = self.program.structure.anchor.site
        return [
            each
            for each in self.decisions
            if each.site.function == anchor.function
            and each.statement.type in nodes.IFS
            and not self._starts_here(nodes.enclosing(each.statement, nodes.LOOPS))
        ]

    def _varying(self, guards: list[Decision]) -> list[Decision]:
        """Without those that only pick the direction, and so come out the same in every such tilt."""
        alike = [tilt for tilt in self.program.right_tilts if tilt.move == self.tilt.move]
        usual = [{(each.site, each.truth) for each in tilt.moments} for tilt in alike]
        return [
            guard
            for guard in guards
            if not usual or not all((guard.site, guard.atoms[-1].truth) in each for each in usual)
        ]

    def _dead_tests(self) -> list[Site]:
        return dead_tests(self.program, self.decisions)

    def _unusual(self) -> list[Site]:
        """The sites that ran here, but in no right tilt."""
        usual = {moment.site for tilt in self.program.right_tilts for moment in tilt.moments}
        return [each.site for each in self.moments[: self.win] if each.site not in usual]

    def _own_loops(self) -> list[Site]:
        """The loops that ran here, and in no right tilt in another direction."""
        others = [tilt for tilt in self.program.right_tilts if tilt.move != self.tilt.move]
        common = [{moment.site for moment in tilt.moments} for tilt in others]
        loops = (each.site for each in self.moments if each.site.kind is Kind.LOOP)
        return [
            site for site in dict.fromkeys(loops) if 2 * sum(site in each for each in common) < len(common)
        ]

    def _loops_around(self, site: Site) -> list[Site]:
        loops = (each for each in self.program.recorder.sites if each.kind is Kind.LOOP)
        return [each for each in loops if site.is_within(each.node)][::-1]

    def _flags(self, names: set[str], index: int) -> Iterator[Site]:
        """Where these names were set in this tilt, or else before it."""
        earlier = self.tilt.earlier
        return Stretch([*earlier, *self.moments]).origins(names, len(earlier) + index)

    def _definitions(self, names: set[str]) -> list[Site]:
        anchor = self.program.structure.anchor.site
        return [
            site
            for site in self.program.recorder.sites[: anchor.number]
            if site.kind is Kind.STEP and site.function == anchor.function
            if names.intersection(map(text_of, written_names(site.node)))
        ]

    def _stores(self, stop: Decision) -> list[Site]:
        """What draws and rubs out marbles in the grid that the test read. Those that ran here come first."""
        ran = {moment.site for moment in self.moments}
        sites = [site for site in self.program.recorder.sites if site.store in stop.names]
        return sorted(sites, key=lambda site: (site.function != stop.site.function, site not in ran))

    def _innermost_write(self, index: int) -> Site:
        return self.moments[index].site


def dead_tests(program: Recognition, decisions: list[Decision]) -> list[Site]:
    """The tests of the `if`s under which nothing ran, here or on any other board. The last comes first."""
    found = []
    for decision in reversed(decisions):
        branch = nodes.then_branch(decision.statement)
        under = [site for site in program.recorder.sites if branch and site.is_within(branch)]
        under = [site for site in under if site.kind in (Kind.STEP, Kind.JUMP)]
        if (
            under
            and program.branches.dead.issuperset(under)
            and not any(each.site in under for each in decision.taken)
        ):
            found.append(decision.site)
    return list(dict.fromkeys(found))


def _sites(decisions: list[Decision]) -> list[Site]:
    return [decision.site for decision in decisions]


def _sees_hole(decision: Decision) -> bool:
    """It asks whether the cell is the hole, which stops no marble short."""
    return any(text_of(each)[1:-1] == "O" for each in find(decision.site.node, *nodes.STRINGS))


def _ends_a_loop(decision: Decision) -> bool:
    breaks = any(each.site.node.type == "break_statement" for each in decision.taken)
    return breaks or decision.statement.type in ("while_statement", "do_statement")


def _loop_of(decision: Decision):
    statement = decision.statement
    return statement if statement.type in nodes.LOOPS else nodes.enclosing(statement, nodes.LOOPS)
