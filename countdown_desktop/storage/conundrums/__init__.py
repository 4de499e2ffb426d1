"""Packs of conundrums, and which cards have been seen."""
