"""The referee and the dealer of one game."""

from array import array
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.solvers.coach import coached_sum
from countdown_desktop.solvers.corner_words import everyday_word
from countdown_desktop.solvers.dictionary import Dictionary
from countdown_desktop.solvers.numbers import reachable


@dataclass(frozen=True)
class TableOfficials:
    referee: Dictionary
    pack: Callable[[Sequence[str]], ConundrumCard]
    easy_pack: Callable[[Sequence[str]], ConundrumCard] | None = None  # For a fair game with a child.

    def knows(self, word: str) -> bool:
        return word in self.referee

    def conundrum(self, dealt: Sequence[str], *, easy: bool = False) -> ConundrumCard:
        return self.easy_pack(dealt) if easy and self.easy_pack else self.pack(dealt)

    def anagram(self, letters: str) -> str:
        return next((word for word in self.referee.longest(letters) if len(word) == len(letters)), "")

    def reachable(
        self, cards: Sequence[int], low: int, high: int, fractions: bool, most_cards: int
    ) -> Collection[int]:
        return _reachable(tuple(sorted(cards)), low, high, fractions, most_cards)

    def everyday_word(self, letters: str, wilds: int) -> str:
        return everyday_word(letters, wilds, self.referee)

    def easiest_steps(self, cards: Sequence[int], target: int) -> Sequence[object]:
        return coached_sum(cards, target).steps

    def offered(self, words: Iterable[str]) -> list[str]:
        """Return the words that are valid and fit to suggest, the commonest first."""
        real = (word for word in words if word in self.referee)
        return sorted((word for word in real if word in self.referee.longest(word)), key=self.referee.level)


@lru_cache(maxsize=128)
def _reachable(
    cards: tuple[int, ...], low: int, high: int, fractions: bool, most_cards: int
) -> Collection[int]:
    """Return the targets that the cards can make.

    The result is cached, so that a table can search before the cards are picked. An array is smaller than a
    set.
    """
    return array("l", reachable(cards, low, high, fractions=fractions, most_cards=most_cards))
