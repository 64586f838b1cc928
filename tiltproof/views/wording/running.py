"""A program's habits, and the ways in which a run of it can end."""

TEMPLATES: dict[str, str] = {}
