"""The self-contained app, and trials of it and of the wheel."""
