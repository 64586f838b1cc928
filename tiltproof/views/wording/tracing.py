"""Why a program made a state, or threw one away. For a student, a state is a position of the marbles."""

from formal.messages import translatable

PARTS = {
    "red-marble": translatable("red"),
    "blue-marble": translatable("blue"),
    "row-and-column": translatable("row {row}, column {column}"),
    "already-set": translatable("`{entry}` was already set"),
    "test-true": translatable("`{test}` was true"),
    "test-false": translatable("`{test}` was false"),
    "test-true-with": translatable("`{test}` was true, with {values}"),
    "test-false-with": translatable("`{test}` was false, with {values}"),
}

WRONG_TILTS = {
    "stopped-marble": translatable("Line {line} stops {marble} too early: {test}."),
    "blocked-by-fallen": translatable(
        "With {other} already in the hole, line {line} still lets it block {marble}: {test}."
    ),
    "rolled-too-soon": translatable(
        "Because of line {line}, {marble} moves first, although it is behind. So it stops against the "
        "other marble, which has not moved away yet."
    ),
    "roll-ended": translatable("Line {line} ends the tilt for {marble}, although nothing is in its way."),
    "moved-back": translatable(
        "The test on line {line} wrongly sends {marble} one cell back, against the tilt: {test}."
    ),
    "put-marble-there": translatable("Line {line} puts {marble} on this wrong cell."),
    "let-marble-pass": translatable("Line {line} lets {marble} roll past the cell where it should stop."),
    "left-on-one-cell": translatable("After line {line}, both marbles are still on the same cell."),
    "not-put-back": translatable(
        "After line {line} the marbles are not back in their places, so this tilt starts from a wrong "
        "position."
    ),
    "took-for-a-win": translatable("Line {line} counts this tilt as a win: {test}."),
    "won-here": translatable("Line {line} counts this tilt as a win."),
    "played-on": translatable("Blue is in the hole, but line {line} lets the game go on."),
}

LOST_STATES = {
    "taken-for-another": translatable(
        "Line {line} skips this new position as already visited: {test}. That came from a different "
        "position, with red at {red} and blue at {blue} (counting from 0)."
    ),
    "refused-when-sooner": translatable(
        "This position is reached at tilt {now}, but line {line} skips it, because the search first came to "
        "it by a longer way, at tilt {then}: {test}."
    ),
    "thrown-away": translatable("Line {line} throws this position away: {test}."),
    "gave-up": translatable("Line {line} stops the search here, before it has tried this tilt: {test}."),
    "settled-for-a-win": translatable(
        "Line {line} stops the search at a longer win, before it has tried this tilt."
    ),
    "left-waiting": translatable(
        "This position is put into the queue, but the search at line {line} ends without taking it out."
    ),
    "never-tried": translatable("Because of line {line}, this tilt is never tried from this position."),
    "missed-the-win": translatable("Red falls in, but line {line} does not count it as a win: {test}."),
}

TEMPLATES: dict[str, str] = PARTS | WRONG_TILTS | LOST_STATES
