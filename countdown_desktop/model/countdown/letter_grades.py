"""How hard a board of letters is, by how many long everyday words it spells."""

from collections.abc import Iterable
from math import ceil

from countdown_desktop.model.house_rules import Grade, HouseRules

# The fewest long everyday words of each grade, the easiest first.
FEWEST_WORDS: dict[Grade, int] = {"easy": 10, "medium": 4, "hard": 1}


def long_word(rules: HouseRules) -> int:
    """Return the word length to aim for: two thirds of the board."""
    return max(ceil(rules.board_letters * 2 / 3), rules.shortest_word)


def grade_of_board(everyday_words: Iterable[str], rules: HouseRules) -> Grade:
    """Grade a board by how many long everyday words it has. With none, its grade is "any"."""
    found = sum(len(word) >= long_word(rules) for word in everyday_words)
    return next((grade for grade, fewest in FEWEST_WORDS.items() if found >= fewest), "any")


def letters_grade(rules: HouseRules) -> Grade:
    """Return the grade for letters: the easier of those for numbers and conundrums, as no rule sets it."""
    others = (rules.numbers_grade, rules.conundrum_grade)
    return next((grade for grade in FEWEST_WORDS if grade in others), "any")
