"""The languages in which a solution may be written."""
