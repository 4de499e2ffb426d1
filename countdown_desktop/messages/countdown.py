"""Sentences about countdown."""

SENTENCES: dict[str, str] = {}
