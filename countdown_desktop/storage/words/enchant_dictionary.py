"""Makes a referee of Enchant's spell checker, and lends its spellings to the word lists."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, combinations, islice, product

from countdown_desktop.model.lexicon import could_be_word, fold
from countdown_desktop.solvers.filtered import FilteredDictionary
from countdown_desktop.solvers.spelling import best_spellings
from countdown_desktop.storage.words.enchant_checker import checker
from countdown_desktop.storage.words.packed_words import accented_spellings, bundled_list, non_words

# The letters that fold to plain ones, by language. Any other relies on Enchant's suggestions.
_ACCENTS = {
    "ca": "àçéèíïóòúü",
    "cs": "áčďéěíňóřšťúůýž",
    "cy": "âêîôûŵŷïáë",
    "da": "æøåé",
    "de": "äöüßé",
    "es": "áéíóúñü",
    "fi": "äöå",
    "fr": "éèêàâçîïôûùëüœæ",
    "ga": "áéíóú",
    "gd": "àèìòù",
    "hu": "áéíóöőúüű",
    "it": "àèéìòù",
    "nb": "æøåé",
    "nl": "éëïèêöü",
    "pl": "ąćęłńóśźż",
    "pt": "áâãàçéêíóôõú",
    "ro": "ăâîșț",
    "sv": "åäöé",
}
_MOST_ACCENTINGS = 5000
_NOUNS_HAVE_CAPITALS = ("de", "lb")
_NO_VOWEL = re.compile("[^AEIOUY]+")


def _accentings(word: str, accents: str) -> Iterator[str]:
    """The ways to write a folded word with these accented letters, fewest accents first."""
    choices: dict[int, list[str]] = {}
    for letter in accents:
        for found in re.finditer(f"(?={fold(letter)})", word):
            choices.setdefault(found.start(), []).append(letter)
    for count in range(1, len(choices) + 1):
        for places in combinations(sorted(choices, reverse=True), count):
            for letters in product(*(choices[place] for place in places)):
                text = word.lower()
                for place, letter in zip(places, letters, strict=True):
                    text = text[:place] + letter + text[place + len(fold(letter)) :]
                # Ligatures can overlap their neighbours.
                if fold(text) == word:
                    yield text


class EnchantDictionary(FilteredDictionary):
    """Enchant cannot list its words, so the solvers get those of a bundled list that it passes."""

    def __init__(self, tag: str) -> None:
        super().__init__(bundled_list("american" if tag.startswith("en_US") else "british"), self._passes)
        self._checker = checker(tag)
        self._language = re.split("[_-]", tag)[0]
        # The same word is asked about again and again, and a search for its accents is slow.
        self._accepts = lru_cache(maxsize=1024)(self._search)

    def __contains__(self, word: str, /) -> bool:
        return self._accepts(word)

    def suggests(self, word: str) -> bool:
        """In English, only a word that the bundled list knows to be fit."""
        fit = self._base.suggests(word) if self._language == "en" else word not in self.unfit
        return fit and word in self

    def spellings(self, word: str) -> list[str]:
        return best_spellings(word, self._suggestions(word), self) if could_be_word(word) else []

    def meanings(self, word: str) -> tuple[str, ...]:
        return self._base.meanings(word) if self._language == "en" else ()

    def _search(self, word: str) -> bool:
        if not could_be_word(word) or self._is_junk(word):
            return False
        accents = _ACCENTS.get(self._language, "")
        # The commonest accents get a try of their own, or a word with five would be out of reach.
        tries = chain.from_iterable(_accentings(word, accents[:count]) for count in (1, 2, len(accents)))
        return (
            self._passes(word)
            or any(map(self._check, islice(tries, _MOST_ACCENTINGS)))
            or word in map(fold, self._suggestions(word))
        )

    def _is_junk(self, word: str) -> bool:
        """A spell checker passes letters, units and abbreviations."""
        if self._language != "en":
            # Czech and Welsh have words with no vowel; the rest that we know have only units like that.
            spelt_with_vowels = self._language in _ACCENTS.keys() - {"cs", "cy", "pl"}
            return spelt_with_vowels and bool(_NO_VOWEL.fullmatch(word))
        return word in non_words() or (bool(_NO_VOWEL.fullmatch(word)) and word not in self._base)

    def _passes(self, word: str) -> bool:
        """The quick part of the search, which is all that a solver has time for."""
        accented = accented_spellings().get(word)
        spelt = self._check(word.lower()) or (accented is not None and self._check(accented))
        return spelt and not self._is_junk(word)

    def _check(self, text: str) -> bool:
        """Asked in lower case, because in capitals every name passes."""
        return self._checker.check(text.capitalize() if self._language in _NOUNS_HAVE_CAPITALS else text)

    def _suggestions(self, word: str) -> list[str]:
        return [text for text in self._checker.suggest(word.lower()) if self._check(text.lower())]
