"""Word lists that the household imports, kept by name with their indexes built."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.solvers.dictionary import FAMILIAR, RARE, BaseDictionary
from countdown_desktop.solvers.filtered import FilteredDictionary
from countdown_desktop.solvers.word_index import VERSION, intact_version, pack
from countdown_desktop.solvers.words import WordList
from countdown_desktop.storage.disk import folders
from countdown_desktop.storage.disk.named_files import NamedFiles, filed_as
from countdown_desktop.storage.importing.tables import MEGABYTES, Progress, open_table, unwatched
from countdown_desktop.storage.words.enchant_checker import installed_tag
from countdown_desktop.storage.words.meanings import english_meanings
from countdown_desktop.storage.words.packed_words import BUNDLED, bundled_list, unfit_english
from countdown_desktop.storage.words.word_list_reader import word_importer

# A packed word takes under twenty times the space of the shortest line that gives one.
_KEPT = NamedFiles("word-lists", bytes, 20 * MEGABYTES, "no_such_word_list", built_in=BUNDLED)
# A list with so many familiar English words is a whole dictionary, with obscure words of its own.
_GENERAL_ENGLISH = 30_000
# A smaller list is English if the bundled lists know this share of it. PAIN in a French list has no meaning.
_MOSTLY = 0.7


def word_list_names() -> list[str]:
    return _KEPT.names()


def has_word_list(name: str) -> bool:
    return _KEPT.has(name)


def import_word_list(path: Path, name: str | None = None, *, replace: bool = False) -> None:
    """A whole import with nobody to ask, by default under the file's own name."""
    table = open_table(path)
    words, _ = word_importer(table).read(table)
    keep_word_list(name or path.stem, packed_list(words), replace=replace)


def packed_list(words: Iterable[str], progress: Progress = unwatched) -> bytes:
    """The folded words of an import, ready to keep. Nothing is written."""
    levels = dict.fromkeys(words, RARE)
    # For a long list, one pass through the bundled words is far quicker than looking each word up.
    for step, name in enumerate(BUNDLED, 1):
        for word, level in bundled_list(name).entries(unfit=True):
            if word in levels:
                levels[word] = min(level, levels[word])
        progress(step / (len(BUNDLED) + 1))
    return pack(levels)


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
    general = counted.count(FAMILIAR) >= _GENERAL_ENGLISH
    english = general or counted.count(RARE - 1) >= _MOSTLY * len(counted)
    # A household chose every word of a list of its own, so Dictionary Corner may lead with any of them.
    words = WordList(
        packed,
        load_unfit=unfit_english,
        define=english_meanings if english else None,
        familiar=FAMILIAR if general else RARE,
    )
    # Filtered now and not at import, so that an old import gains from a better list of unfit words.
    unfit = words.unfit.words
    return FilteredDictionary(words, lambda word: word not in unfit)
