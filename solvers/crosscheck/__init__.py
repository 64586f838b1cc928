"""Holding solvers to each other, and a test set to the known faults.

verify, ask   the graph against the oracle
rounds        the boards and settings of a comparison, a round for each size
named         the solvers that are named one by one: built-in ones, functions and commands
costs         the time and the counters of a solver on each board
rows          one solver's row in a comparison
grading       which known faults a test set catches
saved         counterexamples that are kept between runs
"""
