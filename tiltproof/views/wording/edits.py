"""What a patch does, and why a line is under suspicion."""

from formal.messages import translatable

TEMPLATES: dict[str, str] = {
    # The title of a patch is a phrase, which follows the file's name and line.
    "change-code": translatable("change `{old}` to `{new}`"),
    "change-in-places": translatable("change `{old}` to `{new}` in {places} places"),
    "change-throughout": translatable("change {old} to {new} throughout"),
    "zero-to-letter": translatable("change the digit zero to the capital letter O"),
    "exchange-code": translatable("exchange `{one}` and `{other}`"),
    "add-code": translatable("add `{code}`"),
    "add-clause": translatable("add `{clause}` to the test `{code}`"),
    "repeat-code": translatable(
        "add `{code}` below line {line}, so that the move on line {first} is tried again"
    ),
    "repeat-lines": translatable("copy lines {first} to {last}, so that the moves in them are tried again"),
    "uncomment-code": translatable("uncomment `{code}`"),
    "delete-code": translatable("delete `{code}`"),
    "delete-branch": translatable("delete the branch for `{code}`"),
    "drop-test": translatable("drop the test `{code}`, and always run its branch"),
    "move-above": translatable("move `{code}` above line {line}"),
    "move-below": translatable("move `{code}` below line {line}"),
    "move-before": translatable("move `{code}` to before `{other}`"),
    "move-after": translatable("move `{code}` to after `{other}`"),
    "chain-test": translatable("test `{code}` only if the test before it fails"),
    "unchain-test": translatable("test `{code}` even if the test before it holds"),
    "loop-for-test": translatable("repeat for as long as `{code}`, and not just once"),
    "reverse-loop": translatable("run the loop over `{name}` from its other end"),
    "other-axis": translatable("exchange rows and columns in this block"),
    "other-marble": translatable("exchange red and blue in this block"),
    "both-marbles-seen": translatable("record the places of both marbles together in `{name}`"),
    "both-marbles-in-one": translatable(
        "record the places of both marbles together in `{first}`, and stop using `{second}`"
    ),
    "separate-marbles": translatable("where both marbles end on one cell, step the rear one back"),
    "edit-in-places": translatable("{edit}, in {places} places"),
    "edit-in-copies": translatable("{edit}, and likewise in each copy of that code ({places} places in all)"),
    "two-edits": translatable("{first}; {second}"),
    # The evidence against a line.
    "patched-line": translatable("The patch changes this line."),
    "edit-helps": translatable(
        "We tried {failing} boards that the program gets wrong, and one small change here put {cured} of them"
        " right."
    ),
    # Why no search was made.
    "unconfined-name": translatable(
        "No patch was looked for. That means running changed copies of the program, nothing here keeps those"
        " away from your files, and the program uses `{name}`, which is not known to be harmless."
    ),
}
