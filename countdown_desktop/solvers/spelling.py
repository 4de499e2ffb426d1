"""Spellings for a rejected word."""

from collections.abc import Callable, Iterable
from itertools import islice

from countdown_desktop.model.lexicon import could_be_word, typos_of
from countdown_desktop.solvers.dictionary import BaseDictionary

MOST_SPELLINGS = 5

Speller = Callable[[str, BaseDictionary], list[str]]


def best_spellings(word: str, offered: Iterable[str], dictionary: BaseDictionary) -> list[str]:
    """Return the first few of the offered words that the dictionary may suggest, folded."""
    others = (other for other in dict.fromkeys(map(dictionary.alphabet.fold, offered)) if other != word)
    return list(islice(filter(dictionary.suggests, others), MOST_SPELLINGS))


def near_misses(word: str, dictionary: BaseDictionary) -> list[str]:
    """List the commonest words one typo away: two letters swapped, or one missed, added or wrong."""
    if not could_be_word(word, dictionary.alphabet):
        return []
    typos = typos_of(word, dictionary.alphabet.letters, longer=True)
    return sorted(filter(dictionary.suggests, typos), key=dictionary.level)[:MOST_SPELLINGS]
