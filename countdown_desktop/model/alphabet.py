"""The letters that a language plays with, and how typed text folds into them."""

import unicodedata
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase

# Letters that Unicode does not take apart into a plain letter and an accent.
_PLAIN = str.maketrans({"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "ẞ": "SS"})
# A Mac Roman file read as Windows-1252 has these for é, ä and ü. Left as they are, they spell nothing.
_MISREAD = "ŽŠŸ"
# Accents, invisible marks, and the half of an emoji that a text box can leave behind.
_UNWRITTEN = ("Mn", "Cf", "Cs")


@dataclass(frozen=True)
class Alphabet:
    name: str  # Stored in saves, so it never changes.
    letters: str
    vowels: str

    def fold(self, text: str) -> str:
        """Return a word as the cards spell it: in capitals, trimmed, with only this alphabet's accents."""
        if text.isascii():
            return text.strip().upper()
        return "".join(map(self._folded, unicodedata.normalize("NFKC", text).upper())).strip()

    def spells(self, word: str) -> bool:
        """Return whether a folded word has some letters, and only this alphabet's."""
        return bool(word) and self._letters.issuperset(word)

    def cards_in(self, text: str) -> str:
        """Return typed letter cards folded, without the spaces and commas between them."""
        return "".join(self.fold(text).replace(",", " ").split())

    def count_vowels(self, letters: str) -> int:
        return sum(letter in self.vowels for letter in letters)

    @cached_property
    def _letters(self) -> frozenset[str]:
        return frozenset(self.letters)

    def _folded(self, character: str) -> str:
        if character in self._letters or character in _MISREAD:
            return character
        parts = unicodedata.normalize("NFKD", character).upper().translate(_PLAIN)
        return "".join(part for part in parts if unicodedata.category(part) not in _UNWRITTEN)


ENGLISH = Alphabet("english", ascii_uppercase, "AEIOU")
FRENCH = Alphabet("french", ascii_uppercase, "AEIOUY")
SPANISH = Alphabet("spanish", ascii_uppercase.replace("N", "NÑ"), "AEIOU")
GERMAN = Alphabet("german", ascii_uppercase + "ÄÖÜ", "AEIOUÄÖÜ")

ALPHABETS = {alphabet.name: alphabet for alphabet in (ENGLISH, FRENCH, SPANISH, GERMAN)}
EVERY_LETTER = "".join(dict.fromkeys("".join(alphabet.letters for alphabet in ALPHABETS.values())))
# For what is checked or stored before its dictionary is known.
ANY_ALPHABET = Alphabet("any", EVERY_LETTER, GERMAN.vowels)
