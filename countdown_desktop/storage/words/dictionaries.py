"""Finds a dictionary by its name: bundled, imported, or installed for Enchant."""

from functools import cache

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.solvers.dictionary import BaseDictionary, Dictionary
from countdown_desktop.storage.disk.named_files import filed_as
from countdown_desktop.storage.words.enchant_checker import installed_tag, installed_tags
from countdown_desktop.storage.words.enchant_dictionary import EnchantDictionary
from countdown_desktop.storage.words.household_words import HouseholdReferee
from countdown_desktop.storage.words.packed_words import BUNDLED, bundled_list
from countdown_desktop.storage.words.word_lists import has_word_list, load_word_list, word_list_names

_LONGEST_QUOTE = 60


def dictionary_names() -> list[str]:
    """The bundled lists, the imported ones, then Enchant's tags. Loads Enchant, which takes a moment."""
    return [*BUNDLED, *word_list_names(), *(tag for tag in installed_tags() if not has_word_list(tag))]


def open_dictionary(name: str) -> BaseDictionary:
    """The name is in any case. Enchant is loaded only if nothing else has that name."""
    if filed_as(name) in BUNDLED:
        return bundled_list(filed_as(name))
    if has_word_list(name):
        return load_word_list(name)
    if tag := installed_tag(name):
        return _enchant_dictionary(tag)
    raise Refusal("no_such_dictionary", name=name[:_LONGEST_QUOTE], names=", ".join(dictionary_names()))


def referee(name: str) -> Dictionary:
    """The dictionary with the household's allowed and banned words applied."""
    return HouseholdReferee(open_dictionary(name))


@cache
def _enchant_dictionary(tag: str) -> EnchantDictionary:
    return EnchantDictionary(tag)
