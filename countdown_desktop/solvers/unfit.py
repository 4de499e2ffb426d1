"""What the app must never put before a child, in one language."""

from dataclasses import dataclass
from functools import cached_property

# Shorter words turn up by chance inside too many harmless ones.
_SHORTEST_SPOTTED = 4


@dataclass(frozen=True)
class Unfit:
    words: frozenset[str] = frozenset()
    # Also not to be read inside a scramble: short words, stems and other spellings.
    strings: frozenset[str] = frozenset()

    def __contains__(self, word: str, /) -> bool:
        return word in self.words

    def shows_in(self, letters: str) -> bool:
        """Return whether something unfit can be read anywhere in a row of letters."""
        size = len(letters)
        pieces = (letters[start:stop] for start in range(size) for stop in range(start + 1, size + 1))
        return letters in self.words or not self._spotted.isdisjoint(pieces)

    @cached_property
    def _spotted(self) -> frozenset[str]:
        return self.strings | {word for word in self.words if len(word) >= _SHORTEST_SPOTTED}
