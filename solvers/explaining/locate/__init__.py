"""Which statements make a wrong transition wrong, and which known fault that is."""
