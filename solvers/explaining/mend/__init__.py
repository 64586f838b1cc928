"""Edits at the suspect lines, tested by transitions and then by answers."""
