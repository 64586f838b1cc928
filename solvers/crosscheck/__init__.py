"""Holding one solver to another, and a test set to the known faults: `verify`, `ask` and grading."""
