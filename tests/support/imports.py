"""Whole imports with nobody to ask, by default under the file's own name."""

from countdown_desktop.storage.conundrums.pack_reader import pack_importer
from countdown_desktop.storage.conundrums.packs import keep_pack, with_scrambles
from countdown_desktop.storage.importing.sources import open_table
from countdown_desktop.storage.words.word_list_reader import word_importer
from countdown_desktop.storage.words.word_lists import keep_word_list, packed_list


def import_pack(path, dictionary, name=None):
    cards, _ = pack_importer(dictionary).read(open_table(path))
    keep_pack(name or path.stem, with_scrambles(cards, dictionary))


def import_word_list(path, name=None, *, replace=False):
    table = open_table(path)
    words, _ = word_importer(table).read(table)
    keep_word_list(name or path.stem, packed_list(words), replace=replace)
