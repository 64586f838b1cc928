"""Proofs of a board's answer: `make` writes one, and `audit` checks it with none of our code."""
