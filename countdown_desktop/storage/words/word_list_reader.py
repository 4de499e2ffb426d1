"""The words of a table."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import islice

from countdown_desktop.model.alphabet import ENGLISH, GERMAN, Alphabet
from countdown_desktop.model.lexicon import LONGEST_ENTRY, Lexicon
from countdown_desktop.model.refusal import Reason, because
from countdown_desktop.storage.disk.text_files import looks_misread
from countdown_desktop.storage.importing.layout import SAMPLE_ROWS, Contents
from countdown_desktop.storage.importing.reading import Cell, Importer, Reading
from countdown_desktop.storage.importing.tables import Table
from countdown_desktop.storage.words.indexes import offered_levels
from countdown_desktop.storage.words.packed_words import ENGLISH_LISTS, bundled_list

# Above this share of lower-case entries, a capital is taken to mean something.
_MOSTLY_LOWER = 0.6
_HEADINGS = {
    *("word", "words", "headword", "lemma", "spelling", "spellings", "wordlist", "word list"),
    *("mots", "wörter", "palabra", "palabras"),
}
_OTHER_HEADINGS = {
    *("count", "frequency", "freq", "rank", "length", "level", "score", "points", "number", "no", "id"),
    *("definition", "meaning", "translation", "example", "part of speech", "pos", "type", "note", "notes"),
    *("term", "mot", "wort", "définition", "bedeutung", "definición"),
}
_HUNSPELL_FLAGS = re.compile(r"/|\s\w\w:")

_MISREAD, _NOT_LETTERS, _TOO_LONG = map(because, ("import_misread", "list_not_letters", "import_too_long"))
_REPEATED, _CAPITALISED = because("list_repeated"), because("list_capitalised")


def word_importer(
    table: Table, alphabet: Alphabet = ENGLISH, *, keep_capitalised: bool = False
) -> Importer[str]:
    """Takes the folded words. In a lower-case list, an entry with capitals is a name unless we know it.

    German nouns have capitals, so there all are kept.
    """
    stems = _is_hunspell(table)
    contents = Contents(partial(_stem if stems else _word, alphabet), _HEADINGS, _OTHER_HEADINGS)

    def take(reading: Reading) -> Sequence[str]:
        words = _words(reading, alphabet, keep_capitalised or alphabet == GERMAN)
        if stems:
            reading.warn(because("list_stems_only"))
        elif reading.unchecked and sum(reading.layout.ticks) > 1 and not reading.layout.heading_rows:
            reading.warn(because("import_every_column"))
        return words

    return Importer(contents, "list_count", take)


def _word(alphabet: Alphabet, text: str) -> str | Reason:
    if looks_misread(text):
        return _MISREAD
    if not alphabet.spells(word := alphabet.fold(text)):
        return _NOT_LETTERS
    return _TOO_LONG if len(word) > LONGEST_ENTRY else word


def _stem(alphabet: Alphabet, text: str) -> str | Reason:
    return _word(alphabet, _HUNSPELL_FLAGS.split(text)[0])


def _is_hunspell(table: Table) -> bool:
    """A count, and then entries such as walk/DGS."""
    lines = [cells[0] for _, cells in islice(table.rows(table.views[0]), SAMPLE_ROWS)]
    return bool(lines) and lines[0].isdecimal() and any(re.match(r"\w+/\w", line) for line in lines)


def _words(reading: Reading, alphabet: Alphabet, keep_capitalised: bool) -> list[str]:
    """In the table's order."""
    # Each word, with its cell for as long as it has only been seen with capitals.
    words: dict[str, Cell | None] = {}
    for cell, word in reading.entries():
        if word in words:
            reading.skip(cell, _REPEATED)
        if cell.text.partition("/")[0].islower():
            words[word] = None
        else:
            words.setdefault(word, cell)
    capitalised = {word: cell for word, cell in words.items() if cell}
    if not keep_capitalised and len(words) - len(capitalised) > _MOSTLY_LOWER * len(words):
        lists = map(bundled_list, ENGLISH_LISTS) if alphabet == ENGLISH else [offered_levels(alphabet.name)]
        known: list[Lexicon] = list(lists)
        for word, cell in capitalised.items():
            if not any(word in each for each in known):
                reading.skip(cell, _CAPITALISED)
                del words[word]
    if not words:
        raise reading.nothing_taken("list_empty", "list_unusable")
    return list(words)
