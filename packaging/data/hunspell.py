"""Writes out the words of a Hunspell dictionary, as far as the French and Spanish ones need."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple


class Entry(NamedTuple):
    word: str
    flags: list[str]
    notes: list[str]  # Such as po:nom.


class _Affix(NamedTuple):
    prefix: bool
    strip: str
    add: str
    flags: list[str]
    condition: re.Pattern[str]
    notes: list[str]


class Hunspell:
    def __init__(self, stem: Path) -> None:
        """Read the affix rules. `stem` is the path of both files, less .aff and .dic."""
        self._stem = stem
        lines = stem.with_suffix(".aff").read_text(encoding="utf-8").splitlines()
        self._flag_length = 2 if "FLAG long" in lines else 1
        self._affixes: dict[str, list[_Affix]] = defaultdict(list)
        for line in lines:
            # A line of four fields only announces the rules that follow.
            if line.startswith(("PFX", "SFX")) and len(fields := line.split()) > 4:
                kind, flag, strip, added, condition, *notes = fields
                add, flags = self._parted(added)
                pattern = re.compile(f"^{condition}" if kind == "PFX" else f"{condition}$")
                strip, add = ("" if text == "0" else text for text in (strip, add))
                self._affixes[flag].append(_Affix(kind == "PFX", strip, add, flags, pattern, notes))

    def entries(self, added: Iterable[str] = ()) -> Iterator[Entry]:
        _count, *lines = self._stem.with_suffix(".dic").read_text(encoding="utf-8").splitlines()
        for entry, *notes in map(str.split, filter(None, (*lines, *added))):
            yield Entry(*self._parted(entry), notes)

    def affixed(self, word: str, flags: Iterable[str]) -> Iterator[Entry]:
        """Yield what each of these flags makes of the word, with the flags that the result takes in turn."""
        for flag in flags:
            for prefix, strip, add, more, condition, notes in self._affixes.get(flag, ()):
                if (word.startswith if prefix else word.endswith)(strip) and condition.search(word):
                    made = add + word.removeprefix(strip) if prefix else word.removesuffix(strip) + add
                    yield Entry(made, more, notes)

    def suffixes(self, flags: Iterable[str]) -> list[str]:
        return [flag for flag in flags if flag in self._affixes and not self._affixes[flag][0].prefix]

    def _parted(self, text: str) -> tuple[str, list[str]]:
        word, _, flags = text.partition("/")
        return word, [flags[at : at + self._flag_length] for at in range(0, len(flags), self._flag_length)]
