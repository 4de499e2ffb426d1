"""The words that Dictionary Corner shows for some letters."""

from dataclasses import dataclass

from countdown_desktop.solvers.dictionary import EVERYDAY, RARE, UNVETTED, Dictionary

MOST_WORDS = 4


@dataclass(frozen=True)
class CornerWords:
    words: tuple[str, ...] = ()  # The longest familiar words, commonest first.
    everyday: str = ""  # The best everyday word, which may be shorter.
    obscure_length: int = 0  # The length of the longest word, if that is longer than these.
    obscure: str = ""  # Such a word, if one is known to be fit to show.
    complete: bool = True  # False under a spell checker, which may accept longer words than any of these.

    @property
    def shown(self) -> tuple[str, ...]:
        """The words, and last the everyday word if it is not among them."""
        return tuple(dict.fromkeys(filter(None, (*self.words, self.everyday))))

    @property
    def longest(self) -> int:
        """The length of the longest word that was found, however obscure."""
        return max([self.obscure_length, *map(len, self.words)])


def child_words(letters: str, wilds: int, dictionary: Dictionary) -> list[str]:
    """List the playable words that a child knows: longest first, then commonest."""
    playable = dictionary.playable(letters, wilds, level=dictionary.familiar)
    return list(filter(dictionary.glossary.child_knows, playable))


def corner_words(letters: str, wilds: int, dictionary: Dictionary, shortest: int = 1) -> CornerWords:
    def longest(level: int) -> tuple[str, ...]:
        words = dictionary.longest(letters, wilds, level=level)[:MOST_WORDS]
        return tuple(word for word in words if len(word) >= shortest)

    words = longest(dictionary.familiar) or longest(RARE)
    everyday, best = (next(iter(longest(level)), "") for level in (EVERYDAY, UNVETTED))
    if len(best) <= max(map(len, words), default=0):
        return CornerWords(words, everyday, complete=dictionary.listed)
    fit = dictionary.level(best) < RARE
    return CornerWords(words, everyday, len(best), best if fit else "", dictionary.listed)
