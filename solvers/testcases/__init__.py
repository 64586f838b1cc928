"""Making boards: at random, by exact depth, by design, and smaller."""
