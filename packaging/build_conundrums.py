"""Builds resources/conundrums.tsv."""

from data.conundrums import main

main()
