"""Why a program is wrong: known faults, and what its failures share."""
