"""The parts of `tiltproof compare`: what it is given, how it runs, and what it writes."""
