"""Makes a referee of Enchant's spell checker, and lends its spellings to the word lists."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, combinations, islice, product

from countdown_desktop.model.alphabet import ENGLISH, Alphabet
from countdown_desktop.model.lexicon import could_be_word
from countdown_desktop.solvers.dictionary import OTHER_LANGUAGE
from countdown_desktop.solvers.filtered import FilteredDictionary
from countdown_desktop.solvers.spelling import best_spellings
from countdown_desktop.storage.words.enchant_checker import checker
from countdown_desktop.storage.words.glossaries import glossary_of
from countdown_desktop.storage.words.languages import BEYOND_ENGLISH, language_coded
from countdown_desktop.storage.words.packed_words import accented_spellings, bundled_list, non_words

# The accented letters of each language. Any other relies on Enchant's suggestions.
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
_MOST_ACCENTINGS, _QUICK_ACCENTINGS = 5000, 100
_REMEMBERED = 4096
_NOUNS_HAVE_CAPITALS = ("de", "lb")


def _accentings(word: str, accents: str, alphabet: Alphabet) -> Iterator[str]:
    """Yield the ways to write a folded word with these accented letters, fewest accents first."""
    fold = alphabet.fold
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
    """A dictionary over Enchant.

    That cannot list its words, so solvers get the bundled ones that it passes.
    """

    def __init__(self, tag: str, alphabet: Alphabet) -> None:
        language = language_coded(tag) or OTHER_LANGUAGE
        english = "american" if tag.startswith("en_US") else "british"
        # The same word is asked about again and again, and a search for its accents is slow.
        super().__init__(
            bundled_list(language if language in BEYOND_ENGLISH else english),
            lru_cache(_REMEMBERED)(self._passes),
        )
        self._accepts = lru_cache(_REMEMBERED)(self._search)
        self.alphabet, self.language, self.listed = alphabet, language, False
        self.glossary = glossary_of(language)
        self._checker = checker(tag)
        self._code = re.split("[_-]", tag)[0]
        accented = _ACCENTS.get(self._code, "")
        self._accents = "".join(letter for letter in accented if alphabet.fold(letter).lower() != letter)

    def __contains__(self, word: str, /) -> bool:
        return self._accepts(word)

    def suggests(self, word: str) -> bool:
        """Return whether the word is valid and fit to suggest.

        In a language of ours, the bundled list must know it to be fit.
        """
        fit = self._base.suggests(word) if self.language else word not in self.unfit
        return fit and word in self

    def spellings(self, word: str) -> list[str]:
        return (
            best_spellings(word, self._suggestions(word), self) if could_be_word(word, self.alphabet) else []
        )

    def _search(self, word: str) -> bool:
        return self._is_likely(word) and (
            self._is_spelt(word, _MOST_ACCENTINGS) or word in map(self.alphabet.fold, self._suggestions(word))
        )

    def _passes(self, word: str) -> bool:
        """Return whether the word passes the quick part of the search, which is all a solver has time for."""
        tries = _QUICK_ACCENTINGS if self.language in BEYOND_ENGLISH else 0
        return self._is_likely(word) and self._is_spelt(word, tries)

    def _is_likely(self, word: str) -> bool:
        """Return whether this looks like a word: a spell checker passes letters, units and abbreviations."""
        if not could_be_word(word, self.alphabet):
            return False
        has_vowel = "Y" in word or self.alphabet.count_vowels(word) > 0
        if self.language == ENGLISH.name:
            return word not in non_words() and (has_vowel or word in self._base)
        # Czech and Welsh have words with no vowel; the rest that we know have only units like that.
        return has_vowel or self._code not in _ACCENTS.keys() - {"cs", "cy", "pl"}

    def _is_spelt(self, word: str, most_accentings: int) -> bool:
        # The commonest accents get a try of their own, or a word with five would be out of reach.
        counts = (1, 2, len(self._accents))
        tries = chain.from_iterable(
            _accentings(word, self._accents[:count], self.alphabet) for count in counts
        )
        plain = filter(None, (word.lower(), accented_spellings().get(word)))
        return any(map(self._check, chain(plain, islice(tries, most_accentings))))

    def _check(self, text: str) -> bool:
        """Ask the spell checker, but not in capitals, in which every name passes."""
        return self._checker.check(text.capitalize() if self._code in _NOUNS_HAVE_CAPITALS else text)

    def _suggestions(self, word: str) -> list[str]:
        return [text for text in self._checker.suggest(word.lower()) if self._check(text.lower())]
