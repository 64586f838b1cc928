"""Makes `boards/designed.txt`: breed boards for their features, then order them by what each adds."""
