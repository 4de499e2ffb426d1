"""Spellings for a rejected word."""

from collections.abc import Callable, Iterable
from itertools import islice

from countdown_desktop.model.lexicon import could_be_word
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
    letters = dictionary.alphabet.letters
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    slips = [head + tail[1::-1] + tail[2:] for head, tail in cuts]
    slips += [head + letter + tail for head, tail in cuts for letter in letters]
    slips += [head + tail[1:] for head, tail in cuts]
    slips += [head + letter + tail[1:] for head, tail in cuts for letter in letters]
    real = []
    for slip in dict.fromkeys(slips):
        if slip != word and dictionary.suggests(slip):
            real.append(slip)
    return sorted(real, key=dictionary.level)[:MOST_SPELLINGS]
