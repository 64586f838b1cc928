"""The puzzle for classical planners, in typed STRIPS. The domain holds the rules, and a problem one board.

A problem lists only what is true of a lone marble, so it grows with the cells and not with the placements.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, permutations
from string import Template

from formal.board import Board
from formal.export import header

DOMAIN = """; The tilt-marble puzzle: tilt the board until the red marble, and only it, falls into the hole.
;
; A marble is on two lines: a row and a column. In a tilt it stays on one, its lane, and crosses others.
; Every tilt is four actions, so a shortest plan has the fewest tilts: "tilt"; one for each marble,
; which goes as if it were alone; and "rest", "step-back" or "win". Blue has no action that falls, so
; no plan goes on from a tilt that would lose.

(define (domain tilt-marbles)
  (:requirements :strips :typing)
  (:types marble direction line)
  (:constants red blue - marble left right up down - direction)
  (:predicates
    ; What never changes
    (other ?m ?n - marble)
    (parallel ?i ?j - line)                        ; two rows or two columns, and not the same
    (lane ?d - direction ?i - line)                ; a marble that is tilted so stays on this line
    (next ?d - direction ?i ?j - line)             ; it crosses ?j straight after ?i
    (not-behind ?d - direction ?i ?j - line)       ; it crosses ?i after ?j, or they are the same
    (stops ?d - direction ?lane ?from ?to - line)  ; a lone marble meets a wall after ?to
    (falls ?d - direction ?lane ?from - line)      ; a lone marble meets the hole
    ; The game
    (on ?m - marble ?i - line)
    (level)
    (won)
    ; Within a tilt
    (tilted ?d - direction)
    (trails ?m - marble)
    (rolling ?m - marble)
    (stopped ?m - marble)
    (red-fell))

  (:action tilt
    :parameters (?d - direction ?front ?back - marble ?i ?j - line)
    :precondition (and (other ?front ?back) (not-behind ?d ?i ?j) (level) (on ?front ?i) (on ?back ?j))
    :effect (and (not (level)) (tilted ?d) (trails ?back) (rolling red) (rolling blue)))

  (:action roll
    :parameters (?m - marble ?d - direction ?lane ?from ?to - line)
    :precondition (and (stops ?d ?lane ?from ?to) (tilted ?d) (rolling ?m) (on ?m ?lane) (on ?m ?from))
    :effect (and (not (on ?m ?from)) (on ?m ?to) (not (rolling ?m)) (stopped ?m)))

  (:action red-falls
    :parameters (?d - direction ?lane ?from - line)
    :precondition (and (falls ?d ?lane ?from) (tilted ?d) (rolling red) (on red ?lane) (on red ?from))
    :effect (and (not (on red ?lane)) (not (on red ?from)) (not (rolling red)) (red-fell)))

  ; The marbles stopped on different cells.
  (:action rest
    :parameters (?d - direction ?back - marble ?i ?j - line)
    :precondition (and (parallel ?i ?j) (tilted ?d) (trails ?back)
                       (stopped red) (stopped blue) (on red ?i) (on blue ?j))
    :effect (and (not (tilted ?d)) (not (trails ?back)) (not (stopped red)) (not (stopped blue)) (level)))

  ; They stopped on the same cell, so the one that trailed ends a cell short.
  (:action step-back
    :parameters (?d - direction ?back - marble ?lane ?short ?end - line)
    :precondition (and (next ?d ?short ?end) (lane ?d ?lane) (tilted ?d) (trails ?back)
                       (stopped red) (stopped blue)
                       (on red ?lane) (on blue ?lane) (on red ?end) (on blue ?end))
    :effect (and (not (on ?back ?end)) (on ?back ?short)
                 (not (tilted ?d)) (not (trails ?back)) (not (stopped red)) (not (stopped blue)) (level)))

  (:action win
    :parameters ()
    :precondition (and (red-fell) (stopped blue))
    :effect (and (won))))
"""

USAGE = 'The "tilt" actions of a plan are its tilts. An optimal planner finds the fewest, with no move limit.'

PROBLEM = Template("""$header

(define (problem board)
  (:domain tilt-marbles)
  (:objects $lines - line)
  (:init
    $facts)
  (:goal (and (won))))
""")


@dataclass(frozen=True)
class Direction:
    """The board's inside as a tilt sees it. Each lane's cells are in the order of `crossed`."""

    name: str
    lanes: dict[str, str]
    crossed: list[str]

    def opposite(self, name: str) -> "Direction":
        return Direction(name, {lane: cells[::-1] for lane, cells in self.lanes.items()}, self.crossed[::-1])


def pddl_problem(board: Board) -> str:
    rows, columns = _inner_lines(board, "r"), _inner_lines(board.transposed(), "c")
    right, down = Direction("right", rows, list(columns)), Direction("down", columns, list(rows))
    facts = ["(level)", "(other red blue)", "(other blue red)"]
    for marble, cell in (("red", board.red), ("blue", board.blue)):
        row, column = divmod(cell, board.width)
        facts += [f"(on {marble} r{row})", f"(on {marble} c{column})"]
    facts += [f"(parallel {i} {j})" for lines in (rows, columns) for i, j in permutations(lines, 2)]
    for direction in (right.opposite("left"), right, down.opposite("up"), down):
        facts += [*_order(direction), *_lone_rolls(direction)]
    return PROBLEM.substitute(
        header=header(board, USAGE, ";"),
        lines=" ".join([*rows, *columns]),
        facts="\n    ".join(facts),
    )


def _inner_lines(board: Board, prefix: str) -> dict[str, str]:
    return {f"{prefix}{index}": row[1:-1] for index, row in enumerate(board.rows[1:-1], 1)}


def _order(direction: Direction) -> Iterator[str]:
    name, crossed = direction.name, direction.crossed
    yield from (f"(lane {name} {lane})" for lane in direction.lanes)
    yield from (f"(next {name} {i} {j})" for i, j in pairwise(crossed))
    yield from (f"(not-behind {name} {i} {j})" for at, i in enumerate(crossed) for j in crossed[: at + 1])


def _lone_rolls(direction: Direction) -> Iterator[str]:
    name, crossed = direction.name, direction.crossed
    for lane, cells in direction.lanes.items():
        for start, cell in enumerate(cells):
            if cell in "#O":
                continue
            track = cells[start:].partition("#")[0]
            if "O" in track:
                yield f"(falls {name} {lane} {crossed[start]})"
            else:
                yield f"(stops {name} {lane} {crossed[start]} {crossed[start + len(track) - 1]})"
