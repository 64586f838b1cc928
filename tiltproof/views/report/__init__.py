"""The report of a check. Each part is a function of the report, in the user's language.

`verdict`, `trials`, `story`, `places` and `advice` answer a student's questions in turn: is it right, on
which board not, what happened there, where in the code, and what to do next. They draw nothing, so that the
terminal, the page and a class share their words. `screen` draws them, and `records` makes the JSON.
"""
