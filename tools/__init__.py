"""What only maintainers run. It is not in the wheel."""
