"""Word lists that the household imports, kept by name with their indexes built."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from countdown_desktop.model.alphabet import ENGLISH, Alphabet
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.solvers.dictionary import FAMILIAR, OTHER_LANGUAGE, RARE, BaseDictionary
from countdown_desktop.solvers.filtered import FilteredDictionary
from countdown_desktop.solvers.word_index import VERSION, intact_version, pack
from countdown_desktop.solvers.words import WordList
from countdown_desktop.storage.disk import folders
from countdown_desktop.storage.disk.named_files import NamedFiles, filed_as
from countdown_desktop.storage.importing.tables import MEGABYTES, Progress, unwatched
from countdown_desktop.storage.words.enchant_checker import installed_tag
from countdown_desktop.storage.words.glossaries import glossary_of
from countdown_desktop.storage.words.indexes import offered_levels
from countdown_desktop.storage.words.languages import unfit_in
from countdown_desktop.storage.words.packed_words import BUNDLED, ENGLISH_LISTS, bundled_list

# A packed word takes under twenty times the space of the shortest line that gives one.
_KEPT = NamedFiles("word-lists", bytes, 20 * MEGABYTES, "no_such_word_list", built_in=BUNDLED)
# A list with so many familiar words is a whole dictionary, with obscure words of its own.
_WHOLE_DICTIONARY = 30_000
# A smaller list in A to Z is English if the bundled lists know this share of it. Italian CANE has no meaning.
_MOSTLY = 0.7


def word_list_names() -> list[str]:
    return _KEPT.names()


def has_word_list(name: str) -> bool:
    return _KEPT.has(name)


def bundled_called(name: str) -> str | None:
    """Return the bundled list that a name means. A household's own list called "french" stays theirs."""
    return _KEPT.built_in_called(name)


def name_for_bundled(bundled: str) -> str:
    return _KEPT.name_for(bundled)


def packed_list(words: Iterable[str], progress: Progress = unwatched, alphabet: Alphabet = ENGLISH) -> bytes:
    """Pack the folded words of an import, ready to keep. Nothing is written."""
    levels = dict.fromkeys(words, RARE)
    # For a long list, one pass through the bundled words is far quicker than looking each word up.
    for word, level in _bundled_levels(alphabet):
        if word in levels:
            levels[word] = min(level, levels[word])
    return pack(levels, (), alphabet, progress)


def _bundled_levels(alphabet: Alphabet) -> Iterable[tuple[str, int]]:
    if alphabet != ENGLISH:
        return offered_levels(alphabet.name).items()
    return (entry for name in ENGLISH_LISTS for entry in bundled_list(name).entries(unfit=True))


def keep_word_list(name: str, packed: bytes, *, replace: bool = False) -> None:
    if installed_tag(name):
        raise Refusal("kept_name_built_in", name=name)
    _KEPT.save(name, packed, replace=replace)
    _open.cache_clear()


def load_word_list(name: str) -> BaseDictionary:
    return _open(folders.home(), filed_as(name))


def remove_word_list(name: str) -> None:
    _KEPT.remove(name)
    _open.cache_clear()


@lru_cache(maxsize=2)
def _open(_home: Path, name: str) -> BaseDictionary:
    packed = _KEPT.load(name)
    version = intact_version(packed)
    if version is None:
        raise _KEPT.damaged(name)
    if version > VERSION:
        raise Refusal("kept_newer", name=name)
    counted = WordList(packed)
    general = counted.count(FAMILIAR) >= _WHOLE_DICTIONARY
    known = general or counted.alphabet != ENGLISH or counted.count(RARE - 1) >= _MOSTLY * len(counted)
    language = counted.language if known else OTHER_LANGUAGE
    glossary = glossary_of(language)
    # A household chose every word of a list of its own, so Dictionary Corner may offer any of them.
    words = WordList(
        packed,
        load_unfit=partial(unfit_in, language),
        glossary=glossary if general else replace(glossary, child_knows=glossary.suits_child),
        familiar=FAMILIAR if general else RARE,
    )
    words.language = language
    # Filtered now and not at import, so that an old import gains from a better list of unfit words.
    unfit = words.unfit.words
    return FilteredDictionary(words, lambda word: word not in unfit)
