"""What the solvers, Dictionary Corner and the computer seats ask of a dictionary."""

from collections.abc import Hashable, Iterator
from typing import Protocol

from countdown_desktop.model.alphabet import Alphabet
from countdown_desktop.model.lexicon import Lexicon
from countdown_desktop.solvers.glossary import Glossary
from countdown_desktop.solvers.unfit import Unfit

# SCOWL levels: the lower, the commoner.
EVERYDAY = 35
FAMILIAR = 60  # Up to here, a word is in a dictionary that a family might own.
RARE = 95
UNVETTED = 100  # Valid and not known to be unfit, but not known to be fit either. Never offered.

OTHER_LANGUAGE = ""


class Dictionary(Lexicon, Protocol):
    """A dictionary of folded words. Up to RARE, its lists are fit to offer a child; `in` accepts the rest."""

    @property
    def edition(self) -> Hashable:
        """A value that stays equal for as long as the words do, so that the Corner can cache its answers."""

    @property
    def alphabet(self) -> Alphabet:
        """What its words are folded into."""

    @property
    def language(self) -> str:
        """The name of one of our alphabets, or OTHER_LANGUAGE."""

    @property
    def listed(self) -> bool:
        """Whether the solvers see all its words. If not, `in` may accept a word longer than `longest`."""

    @property
    def unfit(self) -> Unfit:
        """What is unfit in its language, whether it has those words or not."""

    @property
    def glossary(self) -> Glossary:
        """The meanings and accents of its words, and which of them are for a child."""

    @property
    def familiar(self) -> int:
        """The rarest level that Dictionary Corner leads with."""

    def level(self, word: str) -> int:
        """Return how common the word is; RARE if that is unknown."""

    def playable(self, letters: str, wilds: int = 0, *, level: int = RARE) -> list[str]:
        """List the words up to that level that the letters and wilds spell: longest first, then commonest."""

    def longest(self, letters: str, wilds: int = 0, *, level: int = RARE) -> list[str]:
        """List only the longest words of `playable`, commonest first."""

    def by_length(self, letters: str, wilds: int, level: int) -> Iterator[list[str]]:
        """Yield the words of `playable` a length at a time, so that shorter ones need never be found."""

    def spellings(self, word: str) -> list[str]:
        """List valid words that a rejected word may have been meant for, likeliest first."""


class BaseDictionary(Dictionary, Protocol):
    """What one dictionary asks of another that it is built on."""

    def suggests(self, word: str) -> bool:
        """Return whether the word is valid and fit to suggest."""
