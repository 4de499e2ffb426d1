"""Dictionaries that are built on another, such as one that suggests only some of its words."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator

from countdown_desktop.solvers.dictionary import RARE, BaseDictionary
from countdown_desktop.solvers.unfit import Unfit


class WrappedDictionary(ABC):
    """A dictionary with the alphabet, the language and the glossary of the one that it is built on."""

    def __init__(self, base: BaseDictionary) -> None:
        self._base = base
        self.alphabet, self.language, self.listed = base.alphabet, base.language, base.listed
        self.glossary = base.glossary

    @property
    def unfit(self) -> Unfit:
        return self._base.unfit

    @property
    def familiar(self) -> int:
        return self._base.familiar

    def longest(self, letters: str, wilds: int = 0, *, level: int = RARE) -> list[str]:
        return next(self.by_length(letters, wilds, level), [])

    @abstractmethod
    def by_length(self, letters: str, wilds: int, level: int) -> Iterator[list[str]]: ...


class FilteredDictionary(WrappedDictionary):
    """Accepts all that `base` accepts, and suggests those of its words that `keeps` passes."""

    def __init__(self, base: BaseDictionary, keeps: Callable[[str], bool]) -> None:
        super().__init__(base)
        self._keeps = keeps

    def __contains__(self, word: str, /) -> bool:
        return word in self._base

    @property
    def edition(self) -> Hashable:
        return self

    def level(self, word: str) -> int:
        return self._base.level(word)

    def playable(self, letters: str, wilds: int = 0, *, level: int = RARE) -> list[str]:
        return list(filter(self._keeps, self._base.playable(letters, wilds, level=level)))

    def by_length(self, letters: str, wilds: int, level: int) -> Iterator[list[str]]:
        for words in self._base.by_length(letters, wilds, level):
            if kept := list(filter(self._keeps, words)):
                yield kept

    def suggests(self, word: str) -> bool:
        return self._base.suggests(word) and self._keeps(word)

    def spellings(self, word: str) -> list[str]:
        return list(filter(self._keeps, self._base.spellings(word)))
