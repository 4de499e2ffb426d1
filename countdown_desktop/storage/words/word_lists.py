"""Word lists that the household imports, kept by name with their indexes built."""

from functools import lru_cache
from pathlib import Path

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.solvers.dictionary import RARE, BaseDictionary
from countdown_desktop.solvers.filtered import FilteredDictionary
from countdown_desktop.solvers.word_index import VERSION, intact_version, pack
from countdown_desktop.solvers.words import WordList
from countdown_desktop.storage.disk import folders
from countdown_desktop.storage.disk.named_files import NamedFiles, filed_as
from countdown_desktop.storage.words.enchant_checker import installed_tag
from countdown_desktop.storage.words.packed_words import BUNDLED, bundled_list, unfit_english
from countdown_desktop.storage.words.word_list_reader import MEGABYTES, ListReport, read_word_list

__all__ = [
    "ListReport",
    "has_word_list",
    "import_word_list",
    "load_word_list",
    "remove_word_list",
    "word_list_names",
]

# A packed word takes under twenty times the space of the shortest line that gives one.
_KEPT = NamedFiles("word-lists", bytes, 20 * MEGABYTES, "no_such_word_list", built_in=BUNDLED)


def word_list_names() -> list[str]:
    return _KEPT.names()


def has_word_list(name: str) -> bool:
    return _KEPT.has(name)


def import_word_list(
    path: Path, name: str | None = None, *, replace: bool = False, keep_capitalised: bool = False
) -> ListReport:
    """Keep the file's words as a dictionary, by default under the file's own name."""
    name = path.stem if name is None else name
    if installed_tag(name):
        raise Refusal("kept_name_built_in", name=name)
    known: dict[str, int] = {}
    for bundled in BUNDLED:
        for word, level in bundled_list(bundled).entries(unfit=True):
            known[word] = min(level, known.get(word, RARE))
    words, report = read_word_list(path, known, keep_capitalised=keep_capitalised)
    _KEPT.save(name, pack({word: known.get(word, RARE) for word in words}), replace=replace)
    _open.cache_clear()
    return report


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
    # The household chose these words, so Dictionary Corner may lead with any of them.
    words = WordList(packed, load_unfit=unfit_english, familiar=RARE)
    # Filtered now and not at import, so that an old import gains from a better list of unfit words.
    unfit = words.unfit.words
    return FilteredDictionary(words, lambda word: word not in unfit)
