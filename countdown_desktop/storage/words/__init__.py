"""Dictionaries: bundled, imported and installed, and the household's own words."""
