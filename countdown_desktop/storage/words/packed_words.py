"""Opens the bundled word lists, and the plain lists beside them."""

import mmap
from functools import cache, partial
from pathlib import Path

from countdown_desktop.model.lexicon import fold
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.solvers.unfit import Unfit
from countdown_desktop.solvers.words import WordList
from countdown_desktop.storage.disk.files import cause_of
from countdown_desktop.storage.disk.folders import resource
from countdown_desktop.storage.words.enchant_checker import enchant_spellings

# Each list, and the Enchant dictionary that suggests spellings for it.
_TAGS = {"british": "en_GB", "american": "en_US"}
BUNDLED = tuple(_TAGS)
SUFFIX = ".words"


@cache
def bundled_list(name: str) -> WordList:
    """Mapped, so that only the pages in use are ever read."""
    path = resource("words", name + SUFFIX)
    speller = partial(enchant_spellings, tag=_TAGS[name])
    try:
        with path.open("rb") as file:
            return WordList(
                mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ), speller, load_unfit=unfit_english
            )
    except (OSError, ValueError) as error:
        raise Refusal("file_unreadable", path=path, cause=cause_of(error)) from error


def listed_words(path: Path) -> frozenset[str]:
    """The words of one of our own plain lists, where # begins a comment."""
    lines = path.read_text(encoding="utf-8").upper().splitlines()
    return frozenset(word for line in lines for word in line.partition("#")[0].split())


@cache
def unfit_words() -> frozenset[str]:
    """Slurs and obscenities: accepted when played, never suggested."""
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
