"""Checks one program: a plan says which stages run, and the stages fill one record of report."""
