"""The words that a household allows and bans, whatever the dictionary says."""

from bisect import insort
from collections.abc import Hashable, Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

import msgspec

from countdown_desktop.model.alphabet import ANY_ALPHABET, Alphabet
from countdown_desktop.model.lexicon import LONGEST_ENTRY, could_be_word, spelt_by
from countdown_desktop.model.refusal import Reason, Refusal
from countdown_desktop.solvers.dictionary import FAMILIAR, RARE, BaseDictionary
from countdown_desktop.solvers.filtered import FilteredDictionary, WrappedDictionary
from countdown_desktop.storage.disk import folders
from countdown_desktop.storage.disk.files import stamp_of
from countdown_desktop.storage.disk.versioned import SmallFile

VERSION = 1


class HouseholdWords(msgspec.Struct, frozen=True):
    """Folded words in alphabetical order, in any alphabet of ours. No word is in both lists."""

    version: int = VERSION
    allowed: tuple[str, ...] = ()
    banned: tuple[str, ...] = ()


def load() -> HouseholdWords:
    """Read the household's words. A damaged or newer file reads as empty, and `trouble` says why."""
    return _tidy(_file(_path()).read())


def trouble() -> Reason | None:
    """Return and clear the last thing that went wrong with the file, so that it is shown once."""
    file = _file(_path())
    reason, file.trouble = file.trouble, None
    return reason


def allow(word: str) -> HouseholdWords:
    return _rule(word, True)


def ban(word: str) -> HouseholdWords:
    return _rule(word, False)


def forget(word: str) -> HouseholdWords:
    """Leave the word to the dictionary again."""
    return _rule(word, None)


def _rule(text: str, ruling: bool | None) -> HouseholdWords:
    word = ANY_ALPHABET.fold(text)
    if not could_be_word(word, ANY_ALPHABET):
        raise Refusal("not_a_word", longest=LONGEST_ENTRY)

    def edit(stored: HouseholdWords) -> HouseholdWords:
        words = _tidy(stored)
        allowed, banned = set(words.allowed) - {word}, set(words.banned) - {word}
        if ruling is not None:
            (allowed if ruling else banned).add(word)
        return HouseholdWords(allowed=tuple(sorted(allowed)), banned=tuple(sorted(banned)))

    try:
        return _file(_path()).change(edit)
    finally:
        _sets.cache_clear()


def _tidy(words: HouseholdWords, alphabet: Alphabet = ANY_ALPHABET) -> HouseholdWords:
    """Fold and sort the words, since the file may have been edited by hand. A ban wins."""
    banned = set(map(alphabet.fold, words.banned))
    return HouseholdWords(
        allowed=tuple(sorted(set(map(alphabet.fold, words.allowed)) - banned)), banned=tuple(sorted(banned))
    )


def _path() -> Path:
    return folders.home() / "household-words.json"


@cache
def _file(path: Path) -> SmallFile[HouseholdWords]:
    return SmallFile(path, HouseholdWords, VERSION)


@lru_cache(maxsize=4)
def _sets(_path: Path, _stamp: tuple[int, ...], alphabet: Alphabet) -> tuple[frozenset[str], frozenset[str]]:
    words = _tidy(load(), alphabet)
    return frozenset(word for word in words.allowed if could_be_word(word, alphabet)), frozenset(words.banned)


def _current(alphabet: Alphabet) -> tuple[frozenset[str], frozenset[str]]:
    """Return the allowed and the banned words, read again whenever the file has changed."""
    path = _path()
    stamp = stamp_of(path)
    return _sets(path, stamp, alphabet) if stamp else (frozenset(), frozenset())


class HouseholdReferee(WrappedDictionary):
    """A dictionary with the household's lists applied, as they stand when it is asked."""

    @property
    def edition(self) -> Hashable:
        return self._base.edition, _current(self.alphabet)

    def __contains__(self, word: str, /) -> bool:
        allowed, banned = _current(self.alphabet)
        return word in allowed or (word not in banned and word in self._base)

    def level(self, word: str) -> int:
        """Return how common the word is. One that the household allows is at least familiar."""
        allowed, _ = _current(self.alphabet)
        level = self._base.level(word)
        return min(level, FAMILIAR) if word in allowed else level

    def playable(self, letters: str, wilds: int = 0, *, level: int = RARE) -> list[str]:
        return self._with(
            self._unbanned().playable(letters, wilds, level=level), self._own(letters, wilds, level)
        )

    def by_length(self, letters: str, wilds: int, level: int) -> Iterator[list[str]]:
        own = self._own(letters, wilds, level)
        for words in self._unbanned().by_length(letters, wilds, level):
            as_long = {word for word in own if len(word) >= len(words[0])}
            own -= as_long
            yield from (list(same) for _, same in groupby(self._with(words, as_long), len))
        yield from (list(same) for _, same in groupby(self._with([], own), len))

    def spellings(self, word: str) -> list[str]:
        return self._unbanned().spellings(word)

    def _unbanned(self) -> BaseDictionary:
        _, banned = _current(self.alphabet)
        return FilteredDictionary(self._base, lambda word: word not in banned) if banned else self._base

    def _own(self, letters: str, wilds: int, level: int) -> set[str]:
        """Return the playable words among those that the household allows."""
        allowed, _ = _current(self.alphabet)
        spelt = {word for word in allowed if spelt_by(word, letters, wilds) and self.level(word) <= level}
        return spelt - self.unfit.words if spelt else spelt

    def _with(self, words: list[str], own: set[str]) -> list[str]:
        for word in sorted(own.difference(words)) if own else ():
            insort(words, word, key=lambda other: (-len(other), self.level(other)))
        return words
