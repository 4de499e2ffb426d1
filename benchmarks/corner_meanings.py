"""Measures the share of Dictionary Corner's words that have a plain meaning, on fresh boards of both games.

python benchmarks/corner_meanings.py [SEED]
"""

import sys
from collections.abc import Iterator
from random import Random

from countdown_desktop.model.countdown.letters import sensible_calls
from countdown_desktop.model.countdown.piles import Piles
from countdown_desktop.model.crashword.dice import letters_of, reroll_hands, roll_jokers, roll_letters
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.seats import COLOURS
from countdown_desktop.solvers.corner_words import Company, corner_words
from countdown_desktop.storage.words.packed_words import bundled_list

BOARDS = 3000
RULES = HouseRules()


def countdown_boards(rng: Random) -> Iterator[tuple[str, int]]:
    piles = Piles.of(RULES.letter_cards)
    while True:
        yield piles.dealt(sensible_calls(RULES, rng), rng.getrandbits(32))[0], 0


def crashword_rolls(rng: Random) -> Iterator[tuple[str, int]]:
    """Yield the letters and the wilds of each turn that has a wild, as the others are not played."""
    while True:
        if wilds := roll_jokers(rng).count(COLOURS[0]):
            faces = reroll_hands(roll_letters(RULES.letter_dice, rng), RULES.letter_dice, rng)
            yield letters_of(faces), wilds


def main() -> None:
    seed, dictionary = int(sys.argv[1]) if sys.argv[1:] else 0, bundled_list("british")
    meaning = dictionary.glossary.meaning
    for game, deal in (("Countdown", countdown_boards), ("Crashword", crashword_rolls)):
        for company in Company:
            boards = deal(Random(seed))
            corners = [corner_words(*next(boards), dictionary, company=company).shown for _ in range(BOARDS)]
            shown = [bool(meaning(word)) for words in corners for word in words]
            first = [bool(meaning(words[0])) for words in corners if words]
            print(
                f"{game}, {company.name.lower()}: {sum(shown) / len(shown):.1%} of {len(shown):,} words, "
                f"{sum(first) / len(first):.1%} of first words"
            )


if __name__ == "__main__":
    main()
