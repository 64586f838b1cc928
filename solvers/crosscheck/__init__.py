"""Holding one solver to another: `verify`, `check` and `compare`."""
