"""The only module that talks to Enchant. Without its C library there are simply no tags."""

import contextlib
import threading
from functools import cache
from types import ModuleType

from countdown_desktop.model.lexicon import could_be_word
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.solvers.dictionary import BaseDictionary
from countdown_desktop.solvers.spelling import best_spellings, near_misses

# Enchant and Hunspell do no locking of their own.
_ONE_AT_A_TIME = threading.Lock()


@cache
def _enchant() -> ModuleType | None:
    try:
        import enchant  # noqa: PLC0415
    # A missing library is an ImportError, but a broken one or a wrong PYENCHANT_ setting is one of the rest.
    except (ImportError, OSError, AssertionError, AttributeError):
        return None
    module: ModuleType = enchant
    return module


def installed_tags() -> list[str]:
    """Return the languages that Enchant has a dictionary for, such as en_GB."""
    if (enchant := _enchant()) is None:
        return []
    with _ONE_AT_A_TIME:
        return sorted(enchant.list_languages())


def installed_tag(name: str) -> str | None:
    """Return the tag that a name means, in any case and with - for _."""
    wanted = name.strip().lower().replace("-", "_")
    return next((tag for tag in installed_tags() if tag.lower().replace("-", "_") == wanted), None)


class Checker:
    """One of Enchant's dictionaries, asked about text as it is written."""

    def __init__(self, tag: str) -> None:
        if (enchant := _enchant()) is None:
            raise Refusal("enchant_failed", name=tag)
        try:
            with _ONE_AT_A_TIME:
                self._dictionary = enchant.Dict(tag)
        except enchant.errors.Error as error:
            raise Refusal("enchant_failed", name=tag) from error

    def check(self, text: str) -> bool:
        with _ONE_AT_A_TIME:
            return bool(self._dictionary.check(text))

    def suggest(self, text: str) -> list[str]:
        with _ONE_AT_A_TIME:
            return list(self._dictionary.suggest(text))


@cache
def checker(tag: str) -> Checker:
    return Checker(tag)


def enchant_spellings(word: str, words: BaseDictionary, tag: str) -> list[str]:
    """List the words that Enchant suggests, where it has the language, and then the near misses."""
    theirs: list[str] = []
    if could_be_word(word, words.alphabet) and tag in installed_tags():
        with contextlib.suppress(Refusal):
            theirs = checker(tag).suggest(word.lower())
    return best_spellings(word, theirs + near_misses(word, words), words)
