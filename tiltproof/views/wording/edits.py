"""What a patch does, and why a line is under suspicion."""

TEMPLATES: dict[str, str] = {}
