"""The deepest boards and the census, on a compiled kernel (the `fast` extra)."""
