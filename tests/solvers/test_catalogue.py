"""The catalogue against programs that share no code with it: each mistake, as a student would type it, gets
its name, and the same program written as the usual fix advises is right."""

from functools import cache

import pytest

from formal.problems import problem
from solvers.explaining.locate.matching import diagnose
from solvers.judging.contestant import Run
from solvers.judging.trial import judge, truth_of
from solvers.testcases.faults import CATALOGUE, FAULTS
from solvers.testcases.faults.slips import slips_under
from solvers.testcases.suite import default_run, most_telling

TILT = """
def slide(cell, step):
    while grid[cell] != "O" and grid[cell + step] != "#":
        cell += step
    return cell

def tilt(red, blue, step):
    r, b = slide(red, step), slide(blue, step)
    if grid[b] == "O": return "lost"
    if grid[r] == "O": return "won"
    if r == b:
        if (red - blue) * step < 0: r -= step
        else: b -= step
    return r, b

start, steps = (grid.index("R"), grid.index("B")), (-1, 1, -width, width)
"""
BREADTH_FIRST = """
def solve():
    queue, seen = [(start, 0, 0)], {start}
    for state, count, last in queue:
        if count == limit: continue
        for step in steps:
            after = tilt(*state, step)
            if after == "lost": continue
            if after == "won": return count + 1
            if after not in seen:
                seen.add(after)
                queue.append((after, count + 1, step))
        pass
    return -1
"""
DEPTH_FIRST = """
fewest = {start: 0}
def visit(state, count):
    for step in steps:
        after = tilt(*state, step)
        if after == "won": yield count
        elif after != "lost" and count < limit and count < fewest.get(after, 99):
            fewest[after] = count
            yield from visit(after, count + 1)

def solve():
    return min(visit(start, 1), default=-1)
"""
SWEEPS = """
def solve():
    fewest, again = {start: 0}, True
    while again:
        again = False
        for state in ((red, blue) for red in range(len(grid)) for blue in range(len(grid))):
            for step in steps if state in fewest else ():
                after = tilt(*state, step)
                if after != "lost" and fewest[state] + 1 < fewest.get(after, 999):
                    again = True
                    fewest[after] = fewest[state] + 1
    return fewest["won"] if fewest.get("won", 999) <= limit else -1
"""
DRAWN = """
def solve():
    cells = [cell if cell in "#O" else "." for cell in grid]

    def roll(cell, step):
        while cells[cell] != "O" and cells[cell + step] in ".O":
            cell += step
        return cell

    @cache
    def visit(red, blue, count, drawn):
        cells[:], best = drawn, 99
        for step in (1, -1, -width, width):
            along = (lambda cell: cell % width) if abs(step) == 1 else (lambda cell: cell // width)
            red_leads = (along(red) - along(blue)) * step > 0
            first = roll(red if red_leads else blue, step)
            if cells[first] == "O" and not red_leads: continue
            under = "O" if cells[first] == "O" else "."
            if under == ".": cells[first] = "M"
            second = roll(blue if red_leads else red, step)
            r, b = (first, second) if red_leads else (second, first)
            cells[first] = under
            if grid[b] != "O" and grid[r] == "O": best = min(best, count)
            elif grid[b] != "O" and count < limit:
                found, cells[:] = visit(r, b, count + 1, tuple(cells))
                best = min(best, found)
            cells[first] = under  # after the call
        return best, tuple(cells)

    best = visit(*start, 1, tuple(cells))[0]
    return best if best <= limit else -1
"""

ROLL = 'while grid[cell] != "O" and grid[cell + step] != "#":\n        cell += step'
ROLL_FOR = 'for _ in range({}):\n        if grid[cell] != "O" and grid[cell + step] != "#": cell += step'
BOTH = "r, b = slide(red, step), slide(blue, step)"
IN_TURN = (
    BOTH + "\n    if {} and grid[red + step] != '#' and blue in range(red, r + step, step): r = blue - step"
    "\n    if {} and grid[blue + step] != '#' and red in range(blue, b + step, step): b = red - step"
)
BLUE_FALLS, LIMIT, NEW = (
    'if grid[b] == "O": return "lost"',
    "if count == limit: continue",
    "after not in seen",
)
LATE = {LIMIT: "pass", "        pass\n    return": "        if count >= limit: break\n    return"}
MISTAKES = {
    "limit-late": LATE,
    "limit-late-unvisited": LATE | {NEW: "after != state and abs(step) != abs(last)"},
    "no-limit": {LIMIT: "pass"},
    "limit-eleven": {LIMIT: "if count > limit: continue"},
    "limit-nine": {LIMIT: "if count + 1 == limit: continue"},
    "limit-kept": {LIMIT: "if count == 30: continue"},
    "zero-for-none": {"return -1": "return 0"},
    "silent-for-none": {"return -1": "return ''"},
    "last-tilt-uncounted": {"return count + 1": "return count"},
    "both-fall-plays-on": {
        BLUE_FALLS: 'if grid[b] == "O" and r != b: return "lost"\n    if grid[b] == "O": r = b = b - step'
    },
    "both-fall-wins": {BLUE_FALLS: 'if grid[b] == "O" != grid[r]: return "lost"'},
    "blue-fall-ignored": {BLUE_FALLS: 'if grid[b] == "O" == grid[r] and grid[blue] != "O": return "lost"'},
    "hole-never-found": {'"O"': '"0"'},
    "hole-only-at-rest": {'grid[cell] != "O" and ': ""},
    "rear-first": {BOTH: IN_TURN.format("abs(step) > 1", "abs(step) > 1")},
    "same-marble-first": {BOTH: IN_TURN.format(True, False)},
    "letters-are-walls": {'grid[cell + step] != "#"': 'grid[cell + step] in ".O"'},
    "no-blocking": {"if r == b:": "if False:"},
    "wrong-marble-back": {"* step < 0": "* step > 0"},
    "one-cell-a-tilt": {ROLL: ROLL_FOR.format(1)},
    "roll-cut-short": {ROLL: ROLL_FOR.format(6)},
    "visited-red-only": {NEW: "after[0] not in {red for red, _ in seen}"},
    "visited-apart": {NEW: "after[0] not in {r for r, _ in seen} or after[1] not in {b for _, b in seen}"},
    "visited-unordered": {NEW: "after not in seen and after[::-1] not in seen"},
    "visited-wrong-stride": {
        "{start}": "{key(start)}",
        NEW: "key(after) not in seen",
        "add(after)": "add(key(after))",
        "def solve": "key = lambda state: tuple(c // width * height + c % width for c in state)\ndef solve",
    },
    "depth-first-visited": {"count < fewest.get(after, 99)": "after not in fewest"},
    "small-queue": {NEW: "after not in seen and len(queue) < 100"},
    "blue-fall-ends-loop": {'"lost": continue': '"lost": break'},
    "blue-fall-ends-search": {'"lost": continue': '"lost": return -1'},
    "skips-still-marble": {NEW: "after not in seen and after[0] != state[0]"},
    "marble-left-drawn": {"cells[first] = under\n": "if step != 1 or not red_leads: cells[first] = under\n"},
    "sweeps-stop-early": {"again = True\n": "again = again or (after != 'won' and after not in fewest)\n"},
}
SEARCHES = {"depth-first-visited": DEPTH_FIRST, "sweeps-stop-early": SWEEPS, "marble-left-drawn": DRAWN}


def problem_of(fault):
    return problem(15653 if fault == "limit-kept" else 13460)


def trials_of(source, posed):
    code, trials = compile(source, "student.py", "exec"), []
    for board in dict.fromkeys(default_run(posed)[:50] + most_telling(posed)[:15]):
        names = {"grid": board.grid, "width": board.width, "height": board.height, "limit": posed.limit}
        exec(code, names := names | {"cache": cache})
        trials.append(judge(Run(board, str(names["solve"]()), 0), truth_of(board, posed)))
    return trials


@pytest.mark.parametrize("fault", FAULTS)
def test_a_program_with_the_mistake_gets_its_name(fault):
    source = TILT + SEARCHES.get(fault, BREADTH_FIRST)
    for advised, mistaken in MISTAKES[fault].items():
        assert advised in source
        source = source.replace(advised, mistaken)
    assert fault in diagnose(trials_of(source, problem_of(fault)), problem_of(fault)).faults


@pytest.mark.parametrize(
    ("search", "number"),
    [(BREADTH_FIRST, 13460), (BREADTH_FIRST, 15653), (DEPTH_FIRST, 13460), (SWEEPS, 13460), (DRAWN, 13460)],
    ids=["breadth-first", "no limit", "depth-first", "sweeps", "drawn"],
)
def test_a_program_that_follows_the_advice_is_right(search, number):
    assert [trial.board for trial in trials_of(TILT + search, problem(number)) if trial.failed] == []


def test_stopping_right_after_the_pop_would_be_bad_advice():
    """Where a win is noticed only when its entry is popped, the test of the limit must come after that."""
    popped = BREADTH_FIRST.replace('if after == "won": return count + 1', "pass")
    won = 'if state == "won": return count'
    advised, hasty = (
        popped.replace(LIMIT, "\n        ".join(tests)) for tests in ((won, LIMIT), (LIMIT, won))
    )
    assert not any(trial.failed for trial in trials_of(TILT + advised, problem()))
    assert diagnose(trials_of(TILT + hasty, problem()), problem()).faults == ("limit-nine",)


@pytest.mark.parametrize("fault", CATALOGUE)
def test_every_variant_falls_early_in_a_default_run_and_among_the_designed_boards(fault):
    posed = problem_of(fault)
    for slip in slips_under(posed, fault):
        for boards in (default_run(posed)[:40], most_telling(posed)[:100]):
            assert any(slip.printed(board, posed) != truth_of(board, posed).answer for board in boards)
