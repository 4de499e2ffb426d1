"""Sentences about crashword."""

SENTENCES: dict[str, str] = {}
