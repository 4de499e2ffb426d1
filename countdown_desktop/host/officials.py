"""The referee and the dealer of one game."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.solvers.dictionary import Dictionary
from countdown_desktop.solvers.numbers import reachable


@dataclass(frozen=True)
class TableOfficials:
    rules: HouseRules
    dictionary: Callable[[], Dictionary]  # Asked each time: a ruling may have added a household word.
    pack: Callable[[Sequence[str]], ConundrumCard]

    def knows(self, word: str) -> bool:
        return word in self.dictionary()

    def conundrum(self, dealt: Sequence[str]) -> ConundrumCard:
        return self.pack(dealt)

    def anagram(self, letters: str) -> str:
        return next((word for word in self.dictionary().longest(letters) if len(word) == len(letters)), "")

    def reachable(self, cards: Sequence[int], low: int, high: int) -> Collection[int]:
        return reachable(cards, low, high, fractions=self.rules.fractions_allowed)
