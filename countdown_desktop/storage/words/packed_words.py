"""Opens the bundled word lists, and the plain lists beside them."""

from functools import cache, partial
from pathlib import Path

from countdown_desktop.model.lexicon import fold
from countdown_desktop.solvers.unfit import Unfit
from countdown_desktop.solvers.words import WordList
from countdown_desktop.storage.disk.folders import resource
from countdown_desktop.storage.words.enchant_checker import enchant_spellings
from countdown_desktop.storage.words.mapped import mapped
from countdown_desktop.storage.words.meanings import english_meanings

# Each list, and the Enchant dictionary that suggests spellings for it.
_TAGS = {"british": "en_GB", "american": "en_US"}
BUNDLED = tuple(_TAGS)
SUFFIX = ".words"


@cache
def bundled_list(name: str) -> WordList:
    speller = partial(enchant_spellings, tag=_TAGS[name])
    packed = mapped(resource("words", name + SUFFIX))
    return WordList(packed, speller, load_unfit=unfit_english, define=english_meanings)


def listed_words(path: Path) -> frozenset[str]:
    """The words of one of our own plain lists, where # begins a comment."""
    lines = path.read_text(encoding="utf-8").upper().splitlines()
    return frozenset(word for line in lines for word in line.partition("#")[0].split())


@cache
def unfit_words() -> frozenset[str]:
    """Slurs, obscenities and the like: accepted when played, never offered."""
    return listed_words(resource("words", "unfit.txt"))


@cache
def unfit_english() -> Unfit:
    return Unfit(unfit_words(), listed_words(resource("words", "unfit-strings.txt")))


@cache
def non_words() -> frozenset[str]:
    """Abbreviations, letters and names that English spell checkers pass in lower case."""
    return listed_words(resource("words", "non-words.txt"))


@cache
def accented_spellings() -> dict[str, str]:
    """How English spells the folded words that can have an accent."""
    return {fold(word): word.lower() for word in sorted(listed_words(resource("words", "accented.txt")))}
