"""Finds a dictionary by its name: bundled, imported, or installed for Enchant.

Only `open_dictionary` and `referee` may have to wait for an index. `unindexed_language` says when they would.
"""

import contextlib
from functools import cache

from countdown_desktop.model.alphabet import ALPHABETS, ENGLISH, Alphabet
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.solvers.dictionary import OTHER_LANGUAGE, BaseDictionary, Dictionary
from countdown_desktop.storage.words.enchant_checker import checker, installed_tag, installed_tags
from countdown_desktop.storage.words.enchant_dictionary import EnchantDictionary
from countdown_desktop.storage.words.household_words import HouseholdReferee
from countdown_desktop.storage.words.indexes import is_indexed
from countdown_desktop.storage.words.languages import BEYOND_ENGLISH, language_coded
from countdown_desktop.storage.words.packed_words import BUNDLED, ENGLISH_LISTS, bundled_list
from countdown_desktop.storage.words.word_lists import (
    bundled_called,
    has_word_list,
    load_word_list,
    name_for_bundled,
    word_list_names,
)

_LONGEST_QUOTE = 60


def dictionary_names() -> list[str]:
    """List the bundled lists, the imported ones, then Enchant's tags. This loads Enchant, which is slow."""
    tags = (tag for tag in installed_tags() if not has_word_list(tag))
    return [*map(name_for_bundled, BUNDLED), *word_list_names(), *tags]


def standard_dictionary(language: str) -> str:
    """Return the name of a language's bundled list. A language that has none gets the British one."""
    return name_for_bundled(language if language in BEYOND_ENGLISH else ENGLISH_LISTS[0])


def language_of(name: str) -> str:
    """Return a dictionary's language.

    It is OTHER_LANGUAGE if it is none of ours, or if the name does not tell and the list cannot be read.
    """
    if bundled := bundled_called(name):
        return bundled if bundled in BEYOND_ENGLISH else ENGLISH.name
    if has_word_list(name):
        with contextlib.suppress(Refusal):
            return load_word_list(name).language
        return OTHER_LANGUAGE
    return language_coded(name) or OTHER_LANGUAGE


def alphabet_of(name: str) -> Alphabet:
    return ALPHABETS.get(language_of(name), ENGLISH)


def unindexed_language(name: str) -> str | None:
    """Return the language whose bundled list must be indexed before this dictionary opens, or None."""
    language = language_of(name)
    if language not in BEYOND_ENGLISH or not (bundled_called(name) or _tag_called(name)):
        return None
    return None if is_indexed(language) else language


def check_dictionary(name: str, alphabet: Alphabet | None = None) -> None:
    """Refuse a dictionary that cannot be opened, or that is not in the alphabet a saved game asks for."""
    if tag := _tag_called(name):
        checker(tag)
        return
    if has_word_list(name):
        load_word_list(name)
    if not (bundled_called(name) or has_word_list(name)) or alphabet not in (None, alphabet_of(name)):
        raise Refusal("no_such_dictionary", name=name[:_LONGEST_QUOTE], names=", ".join(dictionary_names()))


def open_dictionary(name: str, alphabet: Alphabet | None = None) -> BaseDictionary:
    """Open a dictionary by its name, in any case.

    A saved game gives its alphabet, which a spell checker then keeps to.
    """
    check_dictionary(name, alphabet)
    if bundled := bundled_called(name):
        return bundled_list(bundled)
    if tag := _tag_called(name):
        return _enchant_dictionary(tag, alphabet or alphabet_of(name))
    return load_word_list(name)


def referee(name: str, alphabet: Alphabet | None = None) -> Dictionary:
    """Return the dictionary with the household's allowed and banned words applied."""
    return HouseholdReferee(open_dictionary(name, alphabet))


def _tag_called(name: str) -> str | None:
    """Return the Enchant tag that a name means. Enchant is loaded only if nothing else has that name."""
    return None if bundled_called(name) or has_word_list(name) else installed_tag(name)


@cache
def _enchant_dictionary(tag: str, alphabet: Alphabet) -> EnchantDictionary:
    return EnchantDictionary(tag, alphabet)
