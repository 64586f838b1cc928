"""Makes the stored boards. `python -m tools.breeder --help` says how to run it.

- `designed` chooses, among the boards that `fuzzing` finds, those with the most `features`.
- `hard` breeds boards against a `family` of nearly right `searches`, by `annealing` them as `grids`.
- `default` makes a default run of both kinds.
"""
