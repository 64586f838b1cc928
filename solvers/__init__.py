"""Whatever answers a board, and the means to hold it to the truth."""
