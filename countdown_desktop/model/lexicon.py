"""How the referee reads and judges a word, in both games."""

from collections import Counter
from dataclasses import dataclass
from typing import Protocol

from countdown_desktop.model.alphabet import ENGLISH, Alphabet
from countdown_desktop.model.refusal import Reason, Refusal, because

LONGEST_ENTRY = 60


class Lexicon(Protocol):
    def __contains__(self, word: str, /) -> bool:
        """Return whether a folded word is in the dictionary."""


@dataclass(frozen=True)
class Verdict:
    word: str
    valid: bool
    reason: Reason
    # The table may overrule the dictionary, but never the cards.
    open_to_ruling: bool = False
    ruled: bool = False


def could_be_word(word: str, alphabet: Alphabet) -> bool:
    return alphabet.spells(word) and len(word) <= LONGEST_ENTRY


def check_entry(text: str) -> None:
    if len(text) > LONGEST_ENTRY:
        raise Refusal("entry_too_long", longest=LONGEST_ENTRY)


def spelt_by(word: str, letters: str, wilds: int = 0) -> bool:
    return sum(max(0, word.count(letter) - letters.count(letter)) for letter in set(word)) <= wilds


def shortfall(word: str, letters: str, wilds: int = 0) -> Reason | None:
    """Return why these letters and wilds cannot spell the word, or None if they can."""
    if spelt_by(word, letters, wilds):
        return None
    missing = Counter(word) - Counter(letters)
    if wilds:
        return because("too_few_wilds", letters=", ".join(missing.elements()), wilds=wilds)
    letter = next(iter(missing))
    count = letters.count(letter)
    code = {0: "letter_missing", 1: "only_one_letter"}.get(count, "too_few_letters")
    return because(code, letter=letter, count=count)


def typos_of(word: str, letters: str, *, longer: bool = False) -> list[str]:
    """List the strings one typo from the word: two letters swapped, one too many, or one wrong.

    With `longer`, a letter may also have been missed out.
    """
    cuts = [(word[:at], word[at:]) for at in range(len(word))]
    typos = [head + tail[1::-1] + tail[2:] for head, tail in cuts]
    if longer:
        typos += [head + letter + tail for head, tail in (*cuts, (word, "")) for letter in letters]
    typos += [head + tail[1:] for head, tail in cuts]
    typos += [head + letter + tail[1:] for head, tail in cuts for letter in letters]
    return [typo for typo in dict.fromkeys(typos) if typo and typo != word]


def judge(
    word: str,
    letters: str | None,
    *,
    found: bool,
    alphabet: Alphabet = ENGLISH,
    wilds: int = 0,
    shortest: int = 1,
    ruling: bool | None = None,
) -> Verdict:
    """Judge a folded word. `found` is the dictionary's answer; with `letters` None any letters will do."""
    if not word:
        return Verdict(word, False, because("no_word"))
    if not alphabet.spells(word):
        return Verdict(word, False, because("not_letters"))
    if letters is not None and (reason := shortfall(word, letters, wilds)):
        return Verdict(word, False, reason)
    if len(word) < shortest:
        return Verdict(word, False, because("too_short", shortest=shortest))
    if ruling is not None and ruling != found:
        code = "accepted_by_table" if ruling else "struck_by_table"
        return Verdict(word, ruling, because(code), open_to_ruling=True, ruled=True)
    return Verdict(word, found, because("in_dictionary" if found else "not_in_dictionary"), True)
