"""Makes `boards/designed.txt` and `boards/default.txt`.

A *feature* is something that a board tests. `breed` mutates boards to reach new features, `choose` orders
them by what each adds, and `extend` adds boards for the catalogued faults that the first ones still miss.
`order` then arranges them for a default run.
"""
