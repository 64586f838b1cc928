"""The edits that may be tried on a program, each with a cost. Nothing here runs it."""
