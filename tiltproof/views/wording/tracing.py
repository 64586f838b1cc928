"""Why a program made a state, or threw one away."""

TEMPLATES: dict[str, str] = {}
