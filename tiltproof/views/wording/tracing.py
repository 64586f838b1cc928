"""Why a program made a state, or threw one away."""

from formal.messages import translatable

PARTS = {
    "red-marble": translatable("the red marble"),
    "blue-marble": translatable("the blue marble"),
    "test-true": translatable("`{test}` was true"),
    "test-false": translatable("`{test}` was false"),
    "test-true-with": translatable("`{test}` was true, with {values}"),
    "test-false-with": translatable("`{test}` was false, with {values}"),
}

WRONG_TILTS = {
    "stopped-marble": translatable("Line {line} stopped {marble} too early, because {test}."),
    "rolled-too-soon": translatable(
        "Line {line} has {marble} roll first, although it is behind. So line {stop} stopped it against the other "
        "marble, which had not yet rolled away."
    ),
    "roll-ended": translatable(
        "At line {line} the tilt left {marble} where it was, with nothing in its way."
    ),
    "moved-back": translatable("Line {line} had {marble} step back, because {test}."),
    "put-marble-there": translatable("Line {line} put {marble} there."),
    "let-marble-pass": translatable(
        "Line {line} looked at the cell that should stop {marble}, and let it go on."
    ),
    "left-on-one-cell": translatable("Both marbles were still on one cell after line {line}."),
    "not-put-back": translatable(
        "After line {line} the marbles were not back in their places, so this tilt began from the wrong state."
    ),
    "took-for-a-win": translatable("Line {line} took this tilt for a win, because {test}."),
    "won-here": translatable("Line {line} took this tilt for a win."),
    "played-on": translatable("The blue marble had fallen, but the game went on past line {line}."),
}

LOST_STATES = {
    "taken-for-another": translatable(
        "Line {line} skipped this state, because `{lookup}` was already settled by another one: red at {red} "
        "and blue at {blue}, counting rows and columns from 0."
    ),
    "refused-when-sooner": translatable(
        "Line {line} skipped this state at tilt {now}, because `{lookup}` was already settled when the search "
        "came to it by a longer way, at tilt {then}."
    ),
    "thrown-away": translatable("Line {line} threw this state away, because {test}."),
    "gave-up": translatable("Line {line} ended the search of these tilts too early, because {test}."),
    "never-tried": translatable("Line {line} never let the program try this tilt here."),
    "missed-the-win": translatable("Line {line} did not take this tilt for a win, because {test}."),
}

TEMPLATES: dict[str, str] = PARTS | WRONG_TILTS | LOST_STATES
