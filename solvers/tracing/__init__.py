"""Watches the states of a program, and finds the first that differs from the state graph."""
