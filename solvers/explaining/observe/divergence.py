"""Finds the first wrong transition among those that explain a wrong answer.

An answer that is too good comes from a state or a win that the program *invented*. One that is too poor means
that it *dropped* a state on every shortest way to the win.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal, NamedTuple

from formal.board import Board, Place, placed
from formal.problems import MOVES, length
from formal.rules import LOST, WON, State
from solvers.explaining.observe.cases import case_of
from solvers.explaining.observe.lab import Case, Event, Lab, Orders
from solvers.explaining.observe.observation import misses_the_win
from solvers.explaining.observe.physics import (
    BLUE,
    RED,
    ending,
    has_hole_ahead,
    is_in_play,
    moves_between,
    shortest_paths,
    start_of,
    successors,
    tilts_to_win,
)
from solvers.explaining.observe.tilts import Tilting, watch_visit
from solvers.source.edit import Edit
from solvers.source.scopes import Variable

MOST_LOOKS = 8  # at false transitions
MOST_EVENTS = 5000  # a longer log may have been cut short


@dataclass(frozen=True)
class Visit:
    """A state that the program reached, and the one from which it came. A fallen marble is on the hole."""

    state: State
    parent: State | None


@dataclass(frozen=True)
class Divergence:
    """The program and the state graph agree after the tilts `path` on `board`, and part at the tilt `move`.

    `red` and `blue` are None for a marble in the hole. In an invented state they are where the program put
    the marbles, and in a dropped one where they truly are. `search` holds the program's steps on this board,
    in its own order. `rival` is the earlier state for which a dropped one was taken, which may be that very
    state, reached by more tilts. `line` is the one that is most likely at fault.
    """

    kind: Literal["invented", "dropped"]
    board: Board
    path: str
    move: str
    red: Place | None
    blue: Place | None
    search: tuple[Visit, ...] = ()
    rival: State | None = None
    line: int | None = None


class Transition(NamedTuple):
    """The program made `after` in the visit of that number."""

    before: State
    after: State
    visit: int


class Reached(NamedTuple):
    """A state to which the program came by these true tilts, and the first of its visits there."""

    state: State
    path: str
    visit: int


class Finding(NamedTuple):
    """`events` are those of the wrong tilt, or of its whole visit if the tilt cannot be told apart.

    The tilt gives the state `true`. In a state that is dropped, that is also what the program has `made`.
    """

    divergence: Divergence
    events: Sequence[Event]
    true: State
    made: State


class Outline:
    """The search that a program made on one board."""

    def __init__(self, lab: Lab, edit: Edit, case: Case, steps: int, tilting: Tilting) -> None:
        self.lab, self.edit, self.case, self.steps, self.tilting = lab, edit, case, steps, tilting
        self.board, anchor = case.board, tilting.anchor
        readers = {**tilting.makers, anchor.probe: anchor.reader}
        watched = {probe: reader.variables for probe, reader in readers.items()}
        self.trace = lab.trace(edit, case, steps, Orders(watched, anchor.probe, distinct=True))
        visits = [event for event in self.trace.events if event.probe is anchor.probe]
        self.states = {event.new_key: anchor.reader.state(event.values, self.board) for event in visits}
        self.transitions = [
            Transition(before, after, event.visit)
            for event in self.trace.events
            if (before := self.states.get(event.key)) and (after := tilting.made(event, self.board))
            if after != start_of(self.board) or not tilting.chained  # a replay starts afresh
        ]
        self.reached = self._reached(visits)

    def finding(self) -> Finding | None:
        """None if the answer is wrong for another reason, such as the limit or the count."""
        trial, truth = self.trace.trial, self.case.truth
        if trial.verdict != "wrong-answer" or trial.got in (None, truth.answer) or not self.reached:
            return None
        if misses_the_win(trial):
            return self._lost_way()
        if (trial.got or 0) <= 0 or (not truth.problem.yes_or_no and trial.got == length(truth.shortest)):
            return None
        made, lost = (
            map(self._invented, islice(filter(is_wrong, self.transitions), MOST_LOOKS))
            for is_wrong in (self._is_false, self._goes_on_after_a_loss)
        )
        return next(filter(None, made), None) or self._false_win() or next(filter(None, lost), None)

    def _reached(self, visits: list[Event]) -> list[Reached]:
        true, found = shortest_paths(self.board), dict[int, Reached]()
        for event in visits:
            state, parent = self.states[event.new_key], found.get(event.key)
            if state == start_of(self.board) and not event.key:
                found.setdefault(event.new_key, Reached(state, "", event.nth))
            elif state in true and not self.tilting.chained:
                found.setdefault(event.new_key, Reached(state, true[state], event.nth))
            elif state and parent and (moves := moves_between(self.board, parent.state, state)):
                path = parent.path + moves[0]
                if event.new_key not in found or len(path) < len(found[event.new_key].path):
                    found[event.new_key] = Reached(state, path, event.nth)
        return [node for node in found.values() if is_in_play(self.board, node.state)]

    def _is_false(self, step: Transition) -> bool:
        is_taken_up = step.after in self.states.values() and step.after != step.before
        return is_taken_up and not moves_between(self.board, step.before, step.after)

    def _goes_on_after_a_loss(self, step: Transition) -> bool:
        onward = (later for later in self.transitions if later.before == step.after != later.after)
        return ending(self.board, step.after) == LOST and any(onward)

    def _visit(self, number: int) -> list[Event]:
        return watch_visit(
            self.lab, self.edit, self.case, self.steps, self.tilting.anchor.probe, number
        ).events

    def _invented(self, step: Transition) -> Finding | None:
        nodes = [node for node in self.reached if node.state == step.before]
        for move, events in self.tilting.split(self._visit(step.visit)) if nodes else ():
            made = [
                self.tilting.made(event, self.board) if event.visit == step.visit else None
                for event in events
            ]
            if step.after in made:
                node = min(nodes, key=lambda node: len(node.path))
                return self._found("invented", node, move, step.after, events[: made.index(step.after) + 1])
        return None

    def _false_win(self) -> Finding | None:
        """The search ended within a tilt, with red on the hole in the variables that hold a tilt's result."""
        last = max(self.reached, key=lambda node: node.visit)
        tilts = list(self.tilting.split(self._visit(last.visit)))
        if not tilts or self.trace.trial.got != (
            1 if self.case.truth.problem.yes_or_no else len(last.path) + 1
        ):
            return None
        move, events = tilts[-1]
        values, written = dict[Variable, str](), set[Variable]()
        for event in events:
            values |= {variable: text for variable, text in event.values.items() if variable in written}
            handed = event.probe.reads if event.probe.calls & self.lab.code.functions else frozenset()
            values = {
                variable: text
                for variable, text in values.items()
                if variable not in event.probe.writes | handed
            }
            written |= event.probe.writes
        for reader in self.tilting.results.values():
            state, true = reader.state(values, self.board), successors(self.board, last.state)[move]
            if state and state[RED] == self.board.hole and ending(self.board, true) != WON:
                return self._found("invented", last, move, state, events)
        return None

    def _lost_way(self) -> Finding | None:
        left = tilts_to_win(self.board)
        total, limit = left[start_of(self.board)], self.case.truth.problem.limit
        on_course = {
            one.state: one for one in self.reached if len(one.path) + left.get(one.state, total + 1) == total
        }

        def leads_on(state: State, move: str) -> bool:
            return left.get(successors(self.board, state)[move]) == left[state] - 1

        false = (step for step in self.transitions if step.before in on_course and self._is_false(step))
        for step in islice(false, MOST_LOOKS):
            if (found := self._invented(step)) and leads_on(step.before, found.divergence.move):
                return found
        node = max(on_course.values(), key=lambda node: len(node.path))
        if len(self.trace.events) > MOST_EVENTS or (limit and len(node.path) + 2 >= limit):
            return None  # it may only have been stopped by its limit
        visit = self._visit(node.visit)
        if node.path and self._was_refused(node):
            earlier = (one for one in self.reached if one.path == node.path[:-1])
            return self._found("dropped", next(earlier), node.path[-1], node.state, visit, rival=node.state)
        move = next(move for move in MOVES if leads_on(node.state, move))
        after = successors(self.board, node.state)[move]
        tilts = [events for tilted, events in self.tilting.split(visit) if tilted == move]
        visits = (event for event in self.trace.events if event.probe is self.tilting.anchor.probe)
        goes_on = not tilts or any(event.nth > node.visit for event in visits)
        if ending(self.board, after) == WON and not (goes_on and self._misses_at_once(node.state)):
            return None
        return self._found("dropped", node, move, after, tilts[0] if tilts else visit)

    def _was_refused(self, node: Reached) -> bool:
        """It made no tilt from there now, but did when it had come there by a longer way."""
        visits = {step.visit for step in self.transitions if step.before == node.state}
        longer = (one for one in self.reached if one.state == node.state and len(one.path) > len(node.path))
        return node.visit not in visits and any(one.visit < node.visit for one in longer)

    def _misses_at_once(self, state: State) -> bool:
        """A win may have been seen and then miscounted, unless it is missed even as the first tilt."""
        case = case_of(self.lab, placed(self.board.layout, self.board.width, *state), self.case.lowering)
        trial = self.lab.trace(self.edit, case, self.steps, Orders()).trial
        return trial.got == self.trace.trial.got == case.truth.problem.answer(None)

    def _found(
        self,
        kind: Literal["invented", "dropped"],
        before: Reached,
        move: str,
        state: State,
        events: Sequence[Event],
        rival: State | None = None,
    ) -> Finding | None:
        """A marble that seems to have fallen, with no hole ahead of it, has only been lost from our sight."""
        board = self.board
        if any(
            state[one] == board.hole and not has_hole_ahead(board, before.state[one], move)
            for one in (RED, BLUE)
        ):
            return None
        red, blue = (None if cell == board.hole else divmod(cell, board.width) for cell in state)
        steps = dict.fromkeys(Visit(step.after, step.before) for step in self.transitions)
        search = (Visit(start_of(board), None), *steps)
        return Finding(
            Divergence(kind, board, before.path, move, red, blue, search, rival),
            events,
            successors(board, before.state)[move],
            state,
        )
