"""What the answers of a program show, and why a run may prove nothing."""

from formal.messages import translatable

_RUNS = {
    "bad-format": translatable("{fault}: {output!r}"),
    "boards-too-large": translatable(
        "{boards:,} of the boards did not run: the judge allows 10 cells a side at most"
    ),
    "no-legal-board": translatable("no board is small enough for the judge, so nothing was run"),
    "too-slow": translatable("one board took {seconds:.1f} s here; the judge allows {allowed:g} s"),
    "fails-by-chance": translatable(
        "the failure came again in only {failures} of {runs} fresh runs: "
        "look for a variable or an array that is read before it is set, or for random numbers"
    ),
    "sanitizer-error": translatable("the sanitizers report {error} at line {line}, on the board {rows}"),
    "crashed-on-small-stack": translatable("it crashed, perhaps only because {stack}"),
}

_MISFITS = {
    "unfinished": translatable(
        "The program is unfinished: it prints the same for every board, and does not move the marbles yet."
    ),
    "ignores-input": translatable(
        "It ignores its input: it prints the same whatever the board. Read the board from standard input."
    ),
    "only-functions": translatable(
        "It ignores its input: it only defines functions. Read the board from standard input, or "
        "call tiltproof.check(function) from Python to test a function as it stands."
    ),
    "wants-several-boards": translatable(
        "It seems to want several boards. The judge gives just one board a run, with nothing around it."
    ),
    "wants-a-count-of-boards": translatable(
        "It seems to want several boards, after a count of them. "
        "The judge gives just one board a run, with nothing around it."
    ),
    "sister-problem": translatable(
        "Every answer that it gave is right for problem {number}: is --problem {number} meant?"
    ),
}

# Each goes on from "All the boards that fail in this way".
_TRAITS = {
    "all-this-high": translatable("have {rows} rows"),
    "all-this-wide": translatable("have {columns} columns"),
    "all-wide": translatable("are wider than high"),
    "all-high": translatable("are higher than wide"),
    "all-unsolvable": translatable("can never be solved"),
    "all-need-one": translatable("need exactly 1 tilt"),
    "all-need-exactly": translatable("need exactly {tilts} tilts"),
    "all-need-at-least": translatable("need {tilts} tilts or more"),
    "all-end-alike": translatable("can be won with a last tilt {direction}"),
    "all-miss-a-win": translatable("have a win that it misses"),
    "all-claim-a-win": translatable("have no win within the rules, yet it reports one"),
    "all-too-low": translatable("get a count that is too low"),
    "all-too-high": translatable("get too high a count, or no win"),
    "all-no-number": translatable("get no number"),
    "all-two-answers": translatable("get two answers: no win, and then a win"),
    "all-bad-plan": translatable("get the right count, but no plan that wins in it"),
    "all-plan-backwards": translatable("get a plan that wins if read backwards"),
    "all-answer-a-sister": translatable(
        "get the answer to problem {number}, as the others do: is --problem {number} meant?"
    ),
}

_WRONG_TILTS = {
    "left": translatable("left"),
    "right": translatable("right"),
    "up": translatable("up"),
    "down": translatable("down"),
    "count-too-high": translatable("Your program finds the wins, but its count is always {by} too high."),
    "count-too-low": translatable("Your program finds the wins, but its count is always {by} too low."),
    "count-past-limit": translatable(
        "Your program finds a real win in {tilts} tilts, but only {limit} tilts are allowed."
    ),
    "misses-winning-tilt": translatable(
        "Tilting {direction} wins at once here, but your program prints {got}."
    ),
    "misses-tilt": translatable(
        "The best move here is to tilt {direction}, and your program misses it: it prints {got} for this "
        "board, but the right answer, {after}, if it is given the board after that tilt."
    ),
    "misses-tilt-at-limit": translatable(
        "This board needs all {limit} tilts, and your program misses the win. It is right about the board "
        "after the first tilt ({direction}), so it may be stopping one tilt too early."
    ),
    "false-win": translatable("Your program prints 1 here, but no single tilt wins."),
    "false-win-by": translatable(
        "Your program prints 1 here, but no single tilt wins. "
        "Only tilting {direction} moves red towards the hole."
    ),
    "false-win-somewhere": translatable("Your program reports a win here, but this board can never be won."),
    "false-first-tilt": translatable(
        "Your program prints {got} here, so after its first tilt it should need {rest} more. But it does not "
        "print {rest} for any board that one real tilt leads to. So it moves the marbles wrongly, or "
        "something left over from one tilt affects the next."
    ),
}

TEMPLATES = _RUNS | _MISFITS | _TRAITS | _WRONG_TILTS
