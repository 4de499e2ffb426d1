"""The languages that the games are played in, and where the plain lists of each are."""

from functools import cache
from pathlib import Path

from countdown_desktop.model.alphabet import ENGLISH
from countdown_desktop.solvers.unfit import Unfit
from countdown_desktop.storage.disk.folders import resource

# Each language is called as its alphabet is. Its code begins Enchant's tags, and names the app's catalogue.
CODES = {"english": "en", "french": "fr", "spanish": "es", "german": "de"}
# Each of these has a folder in resources/words, and a dictionary and a preset of its own name.
BEYOND_ENGLISH = tuple(language for language in CODES if language != ENGLISH.name)


def language_coded(code: str) -> str | None:
    """Return the language of a code or a tag, such as fr or fr_CA."""
    start = code.strip().lower().replace("-", "_").partition("_")[0]
    return next((language for language, its_code in CODES.items() if its_code == start), None)


def language_file(language: str, name: str) -> Path:
    """Return the path of one of a language's files. A language with none gets the English ones."""
    return resource("words", language if language in BEYOND_ENGLISH else "", name)


def listed_words(path: Path) -> frozenset[str]:
    """Read the words of one of our own plain lists, where # begins a comment."""
    lines = path.read_text(encoding="utf-8").upper().splitlines()
    return frozenset(word for line in lines for word in line.partition("#")[0].split())


@cache
def unfit_in(language: str) -> Unfit:
    """Return a language's slurs, obscenities and the like.

    The English strings are always included: a child may read them in any language's scramble.
    """
    strings = (listed_words(language_file(each, "unfit-strings.txt")) for each in (language, ENGLISH.name))
    return Unfit(listed_words(language_file(language, "unfit.txt")), frozenset().union(*strings))
