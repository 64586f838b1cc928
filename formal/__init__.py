"""What is true of a board. A library: it prints nothing and starts no process."""
