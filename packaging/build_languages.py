"""Builds the French, Spanish and German lists in resources/words/."""

from data.language_lists import main

main()
