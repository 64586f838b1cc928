"""What a program does: its transitions, the roles of its variables, and how it ends."""
