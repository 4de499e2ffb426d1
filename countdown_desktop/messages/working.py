"""Sentences about working."""

SENTENCES: dict[str, str] = {}
