"""Reads the words of a table."""

import re
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain

from countdown_desktop.model.alphabet import ENGLISH, GERMAN, Alphabet
from countdown_desktop.model.lexicon import LONGEST_ENTRY, Lexicon
from countdown_desktop.model.refusal import Reason, because
from countdown_desktop.storage.disk.text_files import looks_misread
from countdown_desktop.storage.importing.layout import LONGEST_CELL, MEANINGS, Contents, choose_words
from countdown_desktop.storage.importing.reading import Cell, Importer, Reading
from countdown_desktop.storage.importing.tables import Table, Text
from countdown_desktop.storage.words.indexes import offered_levels
from countdown_desktop.storage.words.packed_words import ENGLISH_LISTS, bundled_list

# Above this share of lower-case entries, a capital is taken to mean something.
_MOSTLY_LOWER = 0.6
_WORDS = re.compile(r"((spelling |head)?words?|spellings?|word ?list|lemma|mots|wörter|palabras?)( \d+)?")
# A count, and then entries such as walk/DGS.
_HUNSPELL, _HUNSPELL_FLAGS = re.compile(r"\d+\n.{0,5000}?\w/[A-Z\d]", re.DOTALL), re.compile(r"/|\s\w\w:")


def word_importer(
    table: Table, alphabet: Alphabet = ENGLISH, *, keep_capitalised: bool = False
) -> Importer[str]:
    """Take folded words. In a lower-case list, an unknown word with capitals is a name, except in German."""
    stems = isinstance(table, Text) and bool(_HUNSPELL.match(table.text))

    def holds(text: str) -> bool:
        return isinstance(_word(_HUNSPELL_FLAGS.split(text)[0] if stems else text, alphabet), str)

    def is_heading(label: str) -> object:
        return _WORDS.fullmatch(label) or MEANINGS.fullmatch(label)

    choose = partial(choose_words, holds=holds, name=_WORDS)
    contents = Contents(holds, is_heading, choose, separators=() if stems else None)
    return Importer(
        contents, "list_count", partial(_take, alphabet, stems, keep_capitalised or alphabet == GERMAN)
    )


def _word(text: str, alphabet: Alphabet) -> str | Reason:
    if looks_misread(text):
        return because("import_misread")
    if not alphabet.spells(word := alphabet.fold(text[:LONGEST_CELL])):
        return because("list_not_letters")
    return because("import_too_long") if len(word) > LONGEST_ENTRY else word


def _take(alphabet: Alphabet, stems: bool, keep_capitalised: bool, reading: Reading) -> Sequence[str]:
    # Each word, with its cell for as long as it has only been seen with capitals.
    words: dict[str, Cell | None] = {}
    cells: Iterable[Cell] = chain.from_iterable(reading.rows())
    if stems:
        cells = (cell._replace(text=_HUNSPELL_FLAGS.split(cell.text)[0]) for cell in cells)
        reading.warnings.append(because("list_stems_only"))
    for cell in chain.from_iterable(map(reading.words_of, cells)):
        if isinstance(word := _word(cell.text, alphabet), Reason):
            reading.leave(cell, word)
            continue
        if word in words:
            reading.leave(cell, because("list_repeated"))
        words[word] = None if cell.text.islower() else words.get(word, cell)
    capitalised = {word: cell for word, cell in words.items() if cell}
    if not keep_capitalised and len(words) - len(capitalised) > _MOSTLY_LOWER * len(words):
        lists = map(bundled_list, ENGLISH_LISTS) if alphabet == ENGLISH else [offered_levels(alphabet.name)]
        known: list[Lexicon] = list(lists)
        for word, cell in capitalised.items():
            if not any(word in each for each in known):
                reading.leave(cell, because("list_capitalised"))
                del words[word]
    if not words:
        raise reading.nothing_taken("list_empty", "list_unusable")
    return list(words)
