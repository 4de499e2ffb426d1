"""The bundled meanings of English words, searched where they lie so that nothing has to be loaded."""

from bisect import bisect_left

from countdown_desktop.storage.disk.folders import resource
from countdown_desktop.storage.words.mapped import mapped

_PLAIN, _WORDNET = "plain-meanings.tsv", "meanings.tsv"
_MOST_LINES = 3


def plain_meaning(word: str) -> str:
    """Return our own line for the everyday sense, or "". No other meaning may be shown unasked."""
    return next(iter(_lines(_PLAIN, word)), "")


def english_meanings(word: str) -> tuple[str, ...]:
    """Return the lines of a look-up: our own, then WordNet's. An inflection's begins "plural of CAT: "."""
    return tuple(dict.fromkeys([*_lines(_PLAIN, word), *_lines(_WORDNET, word)]))[:_MOST_LINES]


def _lines(name: str, word: str) -> list[str]:
    return [_in_full(name, meaning) for meaning in _row(name, word)]


def _in_full(name: str, meaning: str) -> str:
    """Write out an inflection, which is stored with the place of its base's meaning."""
    label, _, place = meaning.rpartition(": ")
    if not (label and place.isdigit()):
        return meaning
    return f"{label}: {_row(name, label.split()[-1])[int(place) - 1]}"


def _row(name: str, word: str) -> list[str]:
    def line_at(offset: int) -> bytes:
        return table[table.rfind(b"\n", 0, offset) + 1 : table.find(b"\n", offset)]

    wanted = word.encode(errors="replace") + b"\t"
    # It is closed each time, or all of it would soon be held in memory.
    with mapped(resource("words", name)) as table:
        line = line_at(bisect_left(range(len(table) - 1), wanted, key=line_at))
    return line.decode().strip().split("\t")[1:] if line.startswith(wanted) else []
