"""What the answers of a program show, and why a run may prove nothing."""

TEMPLATES: dict[str, str] = {}
