"""The sounds of play."""
