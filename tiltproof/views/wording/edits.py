"""What a patch does, and why a line is under suspicion."""

from formal.messages import translatable

TEMPLATES: dict[str, str] = {
    "edit": translatable("{what}"),
    "patched-line": translatable("The patch changes this line."),
    "edit-helps": translatable("A small change here puts {cured} of {failing} wrong answers right."),
}
