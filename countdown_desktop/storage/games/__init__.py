"""Saved games, and the host that each is given."""
