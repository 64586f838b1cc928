"""How results look: in the terminal, in pictures and in the explorer page."""
