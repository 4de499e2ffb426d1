"""Deals boards at random, for practice to choose its puzzles from."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from countdown_desktop.model.countdown.letters import sensible_calls
from countdown_desktop.model.countdown.number_cards import BOARD_NUMBERS, SMALL_CARDS
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.solvers.dictionary import EVERYDAY, Dictionary


def letter_boards(rules: HouseRules, dictionary: Dictionary, rng: Random, holding: str = "") -> Iterator[str]:
    """Yield boards from full piles without end. Each has the cards of `holding`, wherever they fall."""
    alphabet, left = dictionary.alphabet, list((Counter(rules.letter_cards) - Counter(holding)).elements())
    piles = {vowel: [card for card in left if (card in alphabet.vowels) == vowel] for vowel in (True, False)}
    vowels = alphabet.count_vowels(holding)
    while True:
        calls, cards = sensible_calls(rules, rng, vowels, len(holding) - vowels), list(holding)
        for vowel, pile in piles.items():
            cards += rng.sample(pile, calls.count(vowel))
        rng.shuffle(cards)
        yield "".join(cards)


def words_to_find(board: str, shortest: int, dictionary: Dictionary, *, child: bool) -> list[str]:
    """List the board's everyday words of that length or more, longest first. A child gets those it knows."""
    words = (word for word in dictionary.playable(board, level=EVERYDAY) if len(word) >= shortest)
    return [word for word in words if not child or dictionary.glossary.child_knows(word)]


def number_board(rng: Random, large: list[int]) -> tuple[int, ...]:
    """Return these large cards, and small ones to fill the board."""
    return (*sorted(large, reverse=True), *rng.sample(SMALL_CARDS, BOARD_NUMBERS - len(large)))
