"""Runs one game: log, undo and timing."""
