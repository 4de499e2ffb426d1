"""The bundled meanings of English words, searched where they lie so that nothing has to be loaded."""

import mmap
from bisect import bisect_left
from functools import cache

from countdown_desktop.storage.disk.folders import resource
from countdown_desktop.storage.words.mapped import mapped


def english_meanings(word: str) -> tuple[str, ...]:
    """Short lines, best first. An inflection's line begins as in "plural of CAT: "."""
    return tuple(map(_in_full, _row(word)))


def _in_full(meaning: str) -> str:
    """An inflection is stored with the place of its base's meaning."""
    label, _, place = meaning.rpartition(": ")
    if not (label and place.isdigit()):
        return meaning
    return f"{label}: {_row(label.split()[-1])[int(place) - 1]}"


def _row(word: str) -> list[str]:
    table = _table()

    def line_at(offset: int) -> bytes:
        return table[table.rfind(b"\n", 0, offset) + 1 : table.find(b"\n", offset)]

    wanted = word.encode(errors="replace") + b"\t"
    offset = bisect_left(range(len(table) - 1), wanted, key=line_at)
    line = line_at(offset)
    return line.decode().strip().split("\t")[1:] if line.startswith(wanted) else []


@cache
def _table() -> mmap.mmap:
    return mapped(resource("words", "meanings.tsv"))
