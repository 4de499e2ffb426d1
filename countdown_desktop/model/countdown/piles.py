"""The two piles of letter cards and their discards."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from countdown_desktop.model.alphabet import ENGLISH, Alphabet
from countdown_desktop.model.chance import chance
from countdown_desktop.model.refusal import Refusal


@dataclass(frozen=True)
class Pile:
    """A pile of letter cards, kept sorted: which is on top is up to chance, keyed by the draw."""

    name: str
    cards: str
    discards: str = ""
    draws: int = 0

    def top(self, seed: int) -> str:
        return chance(seed, self.name, self.draws).choice(self._refilled().cards)

    def without(self, card: str) -> "Pile":
        pile = self._refilled()
        if len(card) != 1 or card not in pile.cards:
            raise Refusal("no_such_card")
        return Pile(self.name, pile.cards.replace(card, "", 1), pile.discards, self.draws + 1)

    def _refilled(self) -> "Pile":
        return self if self.cards else replace(self, cards="".join(sorted(self.discards)), discards="")


@dataclass(frozen=True)
class Piles:
    vowels: Pile
    consonants: Pile
    alphabet: Alphabet

    @classmethod
    def of(cls, cards: str, alphabet: Alphabet = ENGLISH) -> "Piles":
        vowels, consonants = _parted("".join(sorted(cards)), alphabet)
        return cls(Pile("vowels", vowels), Pile("consonants", consonants), alphabet)

    @property
    def discards(self) -> str:
        return self.vowels.discards + self.consonants.discards

    def pile(self, vowel: bool) -> Pile:
        return self.vowels if vowel else self.consonants

    def without(self, card: str, vowel: bool) -> "Piles":
        if vowel:
            return replace(self, vowels=self.vowels.without(card))
        return replace(self, consonants=self.consonants.without(card))

    def dealt(self, calls: Iterable[bool], seed: int) -> tuple[str, "Piles"]:
        """Return the cards that these calls draw, where True is a vowel, and the piles after them."""
        piles, cards = self, ""
        for vowel in calls:
            card = piles.pile(vowel).top(seed)
            piles, cards = piles.without(card, vowel), cards + card
        return cards, piles

    def with_discards(self, cards: str) -> "Piles":
        vowels, consonants = _parted(cards, self.alphabet)
        return Piles(
            replace(self.vowels, discards=self.vowels.discards + vowels),
            replace(self.consonants, discards=self.consonants.discards + consonants),
            self.alphabet,
        )


def _parted(cards: str, alphabet: Alphabet) -> tuple[str, str]:
    return (
        "".join(card for card in cards if card in alphabet.vowels),
        "".join(card for card in cards if card not in alphabet.vowels),
    )
