"""Running a user's program on boards: quickly, apart from each other, and within limits."""
