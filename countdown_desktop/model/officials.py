"""What a game needs from outside while an action is settled. A replay needs none of it."""

from collections.abc import Collection, Sequence
from typing import Protocol

from msgspec import Struct


class ConundrumCard(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    scramble: str
    answer: str
    grade: str = ""  # easy, medium or hard; empty if nobody has graded it.
    clue: str = ""  # Shown with the scramble.


class Officials(Protocol):
    def knows(self, word: str) -> bool:
        """Return whether the referee's dictionary has this folded word."""

    def conundrum(self, dealt: Sequence[str], *, easy: bool = False) -> ConundrumCard:
        """Deal the next card off the pack, given the answers already dealt. An easy one suits a child."""

    def anagram(self, letters: str) -> str:
        """Return a word of all these letters, or an empty string."""

    def reachable(
        self, cards: Sequence[int], low: int, high: int, fractions: bool, most_cards: int
    ) -> Collection[int]:
        """Return the targets from low to high that so many of these cards, or fewer, can make."""

    def everyday_word(self, letters: str, wilds: int) -> str:
        """Return the longest word of these letters and wilds that a child may know, or an empty string."""

    def easiest_steps(self, cards: Sequence[int], target: int) -> Sequence[object]:
        """Return the coach's way to the closest number, each step as it is written."""
