"""The bundled meanings of English words, searched where they lie so that nothing has to be loaded."""

from bisect import bisect_left

from countdown_desktop.storage.disk.folders import resource
from countdown_desktop.storage.words.mapped import mapped


def plain_meaning(word: str) -> str:
    """Return the one line that may be shown unasked, or ""."""
    return next(iter(english_meanings(word)), "")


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
    def line_at(offset: int) -> bytes:
        return table[table.rfind(b"\n", 0, offset) + 1 : table.find(b"\n", offset)]

    wanted = word.encode(errors="replace") + b"\t"
    # It is closed each time, or all 5 MB of it would soon be held in memory.
    with mapped(resource("words", "meanings.tsv")) as table:
        line = line_at(bisect_left(range(len(table) - 1), wanted, key=line_at))
    return line.decode().strip().split("\t")[1:] if line.startswith(wanted) else []
