"""Why a program is wrong: what it does is observed, the fault is located, and the source is mended."""
