"""The two depth-first methods that most published solutions use, each with its own tilt function."""

from functools import cache

from formal.board import Board
from formal.budget import Budget
from formal.problems import MOVES
from formal.rules import LOST, WON, State

CLOCK_ABOVE = 5  # subtrees this shallow end too soon to be worth a look at the clock


def steps(width: int) -> dict[str, int]:
    return dict(zip(MOVES, (-1, 1, -width, width), strict=True))


def roll(layout: str, cell: int, step: int, obstacle: int = -1) -> int:
    while layout[cell] != "O" and layout[cell + step] != "#" and cell + step != obstacle:
        cell += step
    return cell


def step_back_tilt(layout: str, state: State, step: int) -> State:
    """Roll each marble alone; if they meet, the one that travelled farther steps back."""
    red, blue = roll(layout, state[0], step), roll(layout, state[1], step)
    if layout[blue] == "O":
        return LOST
    if layout[red] == "O":
        return WON
    if red != blue:
        return red, blue
    return (red - step, blue) if abs(red - state[0]) > abs(blue - state[1]) else (red, blue - step)


def front_first_tilt(layout: str, state: State, step: int) -> State:
    """Roll the marble nearer the target wall, then the other against it."""
    red_leads = (state[0] - state[1]) * step > 0
    front, rear = state if red_leads else state[::-1]
    front = roll(layout, front, step)
    rear = roll(layout, rear, step, obstacle=-1 if layout[front] == "O" else front)
    red, blue = (front, rear) if red_leads else (rear, front)
    return LOST if layout[blue] == "O" else WON if layout[red] == "O" else (red, blue)


def step_back(board: Board, limit: int, budget: Budget) -> str | None:
    """Prunes on the best answer so far, and never tilts along one axis twice running."""
    layout, step = board.layout, steps(board.width)
    best: str | None = None

    def explore(state: State, plan: str, moves: str) -> None:
        nonlocal best
        budget.counters["expanded"] += 1
        budget.left()
        for move in moves:
            if len(plan) >= (limit if best is None else len(best) - 1):
                return
            after = step_back_tilt(layout, state, step[move])
            if after == WON:
                best = plan + move
            elif after != LOST:
                explore(after, plan + move, "UD" if move in "LR" else "LR")

    explore((board.red, board.blue), "", MOVES)
    return best


def front_first(board: Board, limit: int, budget: Budget) -> str | None:
    """Tries all four tilts to the limit."""
    layout, step, expanded = board.layout, steps(board.width), 0

    @cache
    def tilts(state: State) -> list[tuple[str, State]]:
        return [(move, front_first_tilt(layout, state, step[move])) for move in MOVES]

    def explore(state: State, left: int) -> str | None:
        nonlocal expanded
        expanded += 1
        if left > CLOCK_ABOVE:
            budget.left()
        best = None
        for move, after in tilts(state):
            rest = "" if after is WON else None if after is LOST or left == 1 else explore(after, left - 1)
            if rest is not None and (best is None or len(rest) + 1 < len(best)):
                best = move + rest
        return best

    plan = explore((board.red, board.blue), limit) if limit else None
    budget.counters["expanded"] = expanded
    return plan
