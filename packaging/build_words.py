"""Builds resources/words/."""

from data.word_lists import main

main()
