"""Countdown and Crashword on one laptop. The Python modules are internal."""

__version__ = "1.2.0"
