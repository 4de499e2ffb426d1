"""Word lists that the household imports, kept by name with their indexes built."""

from functools import lru_cache
from pathlib import Path

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.solvers.dictionary import RARE, SiftableDictionary
from countdown_desktop.solvers.sifted import SiftedDictionary
from countdown_desktop.solvers.word_index import VERSION, intact_version, pack
from countdown_desktop.solvers.words import WordList
from countdown_desktop.storage import folders
from countdown_desktop.storage.enchant_checker import installed_tag
from countdown_desktop.storage.packed_words import BUNDLED, bundled_list, unfit_words
from countdown_desktop.storage.shelves import Shelf, name_key
from countdown_desktop.storage.word_list_reader import MEGABYTES, ListReport, read_word_list

__all__ = [
    "ListReport",
    "has_word_list",
    "import_word_list",
    "load_word_list",
    "remove_word_list",
    "word_list_names",
]

# A packed word takes under twenty times the space of the shortest line that gives one.
_SHELF = Shelf("word-lists", bytes, 20 * MEGABYTES, "no_such_word_list", built_in=BUNDLED)


def word_list_names() -> list[str]:
    return _SHELF.names()


def has_word_list(name: str) -> bool:
    return _SHELF.has(name)


def import_word_list(
    path: Path, name: str | None = None, *, replace: bool = False, keep_capitalised: bool = False
) -> ListReport:
    """Keep the file's words as a dictionary, by default under the file's own name."""
    name = path.stem if name is None else name
    if installed_tag(name):
        raise Refusal("shelf_name_built_in", name=name)
    known: dict[str, int] = {}
    for bundled in BUNDLED:
        for word, level in bundled_list(bundled).entries(unfit=True):
            known[word] = min(level, known.get(word, RARE))
    words, report = read_word_list(path, known, keep_capitalised=keep_capitalised)
    _SHELF.save(name, pack({word: known.get(word, RARE) for word in words}), replace=replace)
    _open.cache_clear()
    return report


def load_word_list(name: str) -> SiftableDictionary:
    return _open(folders.home(), name_key(name))


def remove_word_list(name: str) -> None:
    _SHELF.remove(name)
    _open.cache_clear()


@lru_cache(maxsize=2)
def _open(_home: Path, name: str) -> SiftableDictionary:
    packed = _SHELF.load(name)
    version = intact_version(packed)
    if version is None:
        raise _SHELF.damaged(name)
    if version > VERSION:
        raise Refusal("shelf_newer", name=name)
    # Sifted now and not at import, so that an old import gains from a better list of unfit words.
    unfit = unfit_words()
    return SiftedDictionary(WordList(packed), lambda word: word not in unfit)
