"""A true and kind award for every seat of a finished game."""
