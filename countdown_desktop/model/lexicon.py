"""How the referee reads and judges a word, in both games."""

import unicodedata
from collections import Counter
from dataclasses import dataclass
from typing import Protocol

from countdown_desktop.model.refusal import Reason, Refusal, because

VOWELS = frozenset("AEIOU")
LONGEST_ENTRY = 60

# Letters that Unicode does not take apart into a plain letter and an accent.
_PLAIN = str.maketrans({"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D"})
# Accents, invisible marks, and the half of an emoji that a text box can leave behind.
_UNWRITTEN = ("Mn", "Cf", "Cs")


class Lexicon(Protocol):
    def __contains__(self, word: str, /) -> bool:
        """Whether a folded word is in the dictionary."""


@dataclass(frozen=True)
class Verdict:
    word: str
    valid: bool
    reason: Reason
    # The table may overrule the dictionary, but never the cards.
    open_to_ruling: bool = False
    ruled: bool = False


def fold(text: str) -> str:
    """A word as the cards spell it: capitals, no accents, no surrounding space."""
    if text.isascii():
        return text.strip().upper()
    parts = unicodedata.normalize("NFKD", text).upper().translate(_PLAIN)
    return "".join(part for part in parts if unicodedata.category(part) not in _UNWRITTEN).strip()


def is_letters(word: str) -> bool:
    return word.isascii() and word.isalpha()


def could_be_word(word: str) -> bool:
    return is_letters(word) and len(word) <= LONGEST_ENTRY


def check_entry(text: str) -> None:
    if len(text) > LONGEST_ENTRY:
        raise Refusal("entry_too_long", longest=LONGEST_ENTRY)


def cards_in(text: str) -> str:
    """Letter cards as someone typed them, folded, without the spaces and commas between."""
    return "".join(fold(text).replace(",", " ").split())


def shortfall(word: str, letters: str, wilds: int = 0) -> Reason | None:
    """Why these letters and wilds cannot spell the word, if they cannot."""
    missing = Counter(word) - Counter(letters)
    if missing.total() <= wilds:
        return None
    if wilds:
        return because("too_few_wilds", letters=", ".join(missing.elements()), wilds=wilds)
    letter = next(iter(missing))
    count = letters.count(letter)
    code = {0: "letter_missing", 1: "only_one_letter"}.get(count, "too_few_letters")
    return because(code, letter=letter, count=count)


def judge(
    word: str,
    letters: str | None,
    *,
    found: bool,
    wilds: int = 0,
    shortest: int = 1,
    ruling: bool | None = None,
) -> Verdict:
    """Judge a folded word. `found` is the dictionary's answer; with `letters` None any letters will do."""
    if not word:
        return Verdict(word, False, because("no_word"))
    if not is_letters(word):
        return Verdict(word, False, because("not_letters"))
    if letters is not None and (reason := shortfall(word, letters, wilds)):
        return Verdict(word, False, reason)
    if len(word) < shortest:
        return Verdict(word, False, because("too_short", shortest=shortest))
    if ruling is not None and ruling != found:
        code = "accepted_by_table" if ruling else "struck_by_table"
        return Verdict(word, ruling, because(code), open_to_ruling=True, ruled=True)
    return Verdict(word, found, because("in_dictionary" if found else "not_in_dictionary"), True)
