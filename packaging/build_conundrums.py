"""Builds the standard pack of each language."""

from data.conundrums import main

main()
