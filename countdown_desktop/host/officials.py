"""The referee and the dealer of one game."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.solvers.dictionary import Dictionary
from countdown_desktop.solvers.numbers import reachable


@dataclass(frozen=True)
class TableOfficials:
    referee: Dictionary
    pack: Callable[[Sequence[str]], ConundrumCard]

    def knows(self, word: str) -> bool:
        return word in self.referee

    def conundrum(self, dealt: Sequence[str]) -> ConundrumCard:
        return self.pack(dealt)

    def anagram(self, letters: str) -> str:
        return next((word for word in self.referee.longest(letters) if len(word) == len(letters)), "")

    def reachable(self, cards: Sequence[int], low: int, high: int, fractions: bool) -> Collection[int]:
        return reachable(cards, low, high, fractions=fractions)
