"""A program's syntax tree, scopes and data flow; and one copy of it with probes and switchable edits."""
