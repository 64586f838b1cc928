"""What `compare` prints and writes: a table, JSON and CSV, marks, feedback and the class page."""
