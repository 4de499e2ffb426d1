"""Measures the letter dice against their targets.

python packaging/check_dice.py [--rules NAME] [--rolls N] [--seed N]
"""

import argparse
from collections.abc import Sequence
from typing import NamedTuple

from countdown_desktop.model.chance import chance
from countdown_desktop.model.crashword.dice import letters_of, roll_letters
from countdown_desktop.model.crashword.scoring import CRASH, CRASHWORD
from countdown_desktop.model.lexicon import shortfall
from countdown_desktop.solvers.dictionary import EVERYDAY, RARE, Dictionary
from countdown_desktop.storage.rules.rule_files import find_rules
from countdown_desktop.storage.words.dictionaries import open_dictionary

WILDS = 1


class Figure(NamedTuple):
    name: str
    value: str
    target: str
    met: bool


def can_show(word: str, dice: Sequence[str]) -> bool:
    """Return whether some roll spells the word with no wild. A sample is too small to tell."""
    if not word:
        return True
    return any(
        can_show(word[1:], [*dice[:place], *dice[place + 1 :]])
        for place, die in enumerate(dice)
        if word[0] in die
    )


def measure(dice: Sequence[str], dictionary: Dictionary, count: int, seed: int) -> list[Figure]:
    rolls = [letters_of(roll_letters(dice, chance(seed, "letters", number))) for number in range(count)]

    def reaching(length: int, level: int) -> float:
        bests = (dictionary.longest(roll, WILDS, level=level) for roll in rolls)
        return sum(bool(best) and len(best[0]) >= length for best in bests) / count

    def spelling(word: str) -> float:
        return sum(not shortfall(word, roll, WILDS) for roll in rolls) / count

    six, eight = reaching(6, EVERYDAY), reaching(8, RARE)
    crash, crashword = spelling(CRASH), spelling(CRASHWORD)
    letters = dictionary.alphabet.letters
    seen = len(set("".join(rolls)).intersection(letters))
    possible = can_show(CRASHWORD, dice)
    return [
        Figure("An everyday word of six or more", f"{six:.2%}", "at least 99%", six >= 0.99),
        Figure("Any word of eight or more", f"{eight:.2%}", "at least 98%", eight >= 0.98),
        Figure("Letters that appear", str(seen), str(len(letters)), seen == len(letters)),
        Figure("CRASH", f"{crash:.2%}", "5% to 20%", 0.05 <= crash <= 0.20),
        Figure("CRASHWORD", f"{crashword:.2%}", "under 0.1%", crashword < 0.001),
        Figure("CRASHWORD can be rolled", "yes" if possible else "no", "yes", possible),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", default="box", help="a preset such as french, a saved set or a file")
    parser.add_argument("--rolls", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.rolls < 1:
        parser.error("--rolls must be at least 1")
    rules = find_rules(args.rules)
    figures = measure(rules.letter_dice, open_dictionary(rules.dictionary), args.rolls, args.seed)
    for figure in figures:
        print(f"{figure.name:34}{figure.value:>8}  {figure.target:14}{'met' if figure.met else 'MISSED'}")
    return 0 if all(figure.met for figure in figures) else 1
