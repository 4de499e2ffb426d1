"""A packed word list that answers straight from its bytes: the referee's list and the word solver."""

import json
import re
from array import array
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from functools import cache, cached_property, lru_cache
from itertools import compress, pairwise
from mmap import mmap
from operator import itemgetter
from typing import NamedTuple

from countdown_desktop.model.alphabet import ALPHABETS, ENGLISH
from countdown_desktop.solvers.dictionary import FAMILIAR, RARE, UNVETTED
from countdown_desktop.solvers.glossary import Glossary
from countdown_desktop.solvers.spelling import Speller, near_misses
from countdown_desktop.solvers.unfit import Unfit
from countdown_desktop.solvers.word_index import (
    BOARD,
    ENCODING,
    HEAD,
    VOWEL_PLACES,
    VOWEL_SETS,
    take_apart,
    vowel_set,
)

_REMEMBERED = 16
_TAB_EVERY = 64


class _Run(NamedTuple):
    """Words of one level in alphabetical order, by their places among the words of their length."""

    level: int
    start: int
    stop: int


@cache
def _vowels_within(vowels: int) -> bytes:
    """Return a table for bytes.translate, with 1 for each count of vowels that these vowels cover."""
    table = b"\1"
    for place in VOWEL_PLACES.values():
        table = (table * (vowels // place % 3 + 1)).ljust(3 * place, b"\0")
    return table.ljust(256, b"\0")


class WordList:
    """A `Dictionary` over the bytes that `word_index.pack` made."""

    listed = True

    def __init__(
        self,
        packed: bytes | mmap,
        speller: Speller = near_misses,
        *,
        load_unfit: Callable[[], Unfit] = Unfit,
        glossary: Glossary | None = None,
        familiar: int = FAMILIAR,
    ) -> None:
        self._speller = speller
        self._load_unfit = load_unfit
        self.glossary = glossary or Glossary()
        self.familiar = familiar
        # Dictionary Corner asks about the same letters at several levels.
        self._using = lru_cache(_REMEMBERED)(self._search)
        self._tabs = cache(self._thumb_index)
        body = HEAD.size + HEAD.unpack_from(packed)[2]
        contents = json.loads(packed[HEAD.size : body])
        self.alphabet = ALPHABETS[contents.get("alphabet", ENGLISH.name)]
        self.language = self.alphabet.name
        self._body = memoryview(packed)[body:]
        self._sections: dict[str, list[int]] = contents["sections"]
        self._unfit: dict[str, int] = contents["unfit"]
        # Longest first, and within a length commonest first.
        self._runs: dict[int, list[_Run]] = {}
        for length, level, count in contents["runs"]:
            runs = self._runs.setdefault(length, [])
            start = runs[-1].stop if runs else 0
            runs.append(_Run(level, start, start + count))

    def __len__(self) -> int:
        return len(self._unfit) + self.count(UNVETTED)

    def __contains__(self, word: str, /) -> bool:
        return self._find(word) is not None

    @property
    def edition(self) -> Hashable:
        return self

    @property
    def unfit(self) -> Unfit:
        return self._load_unfit()

    def level(self, word: str) -> int:
        return self._find(word) or RARE

    def count(self, level: int) -> int:
        """Count the words up to that level, leaving out the unfit."""
        return sum(run.stop - run.start for runs in self._runs.values() for run in runs if run.level <= level)

    def entries(self, *, unfit: bool = False) -> Iterator[tuple[str, int]]:
        """Yield each word with its level, in the order of `playable`. The unfit come last, if wanted."""
        for length, runs in self._runs.items():
            words = self._text_of(length).split()
            for level, start, stop in runs:
                yield from ((word, level) for word in words[start:stop])
        if unfit:
            yield from self._unfit.items()

    def playable(self, letters: str, wilds: int = 0, *, level: int = RARE) -> list[str]:
        if not wilds and len(letters) <= BOARD and self.alphabet.spells(letters):
            return self._on_board(letters, level)
        return [word for words in self.by_length(letters, wilds, level) for word in words]

    def longest(self, letters: str, wilds: int = 0, *, level: int = RARE) -> list[str]:
        return next(self.by_length(letters, wilds, level), [])

    def by_length(self, letters: str, wilds: int, level: int) -> Iterator[list[str]]:
        for length, runs in self._runs.items():
            if length > len(letters) + wilds:
                continue
            common = max((run.stop for run in runs if run.level <= level), default=0)
            bits = self._using(letters, length, length - wilds) >> (runs[-1].stop - common)
            if bits:
                block, width = self._section(f"words{length}"), length + 1
                offsets = (mark.start() * width for mark in re.finditer("1", f"{bits:0{common}b}"))
                yield [str(block[offset : offset + length], ENCODING) for offset in offsets]

    def suggests(self, word: str) -> bool:
        return word not in self._unfit and (self._find(word) or UNVETTED) < UNVETTED

    def spellings(self, word: str) -> list[str]:
        return self._speller(word, self)

    def _section(self, name: str) -> memoryview:
        start, stop = self._sections[name]
        return self._body[start:stop]

    def _text_of(self, length: int) -> str:
        return str(self._section(f"words{length}"), ENCODING)

    def _find(self, word: str) -> int | None:
        length = len(word)
        if length in self._runs and self.alphabet.spells(word):
            wanted, stretch = word.encode(ENCODING), _TAB_EVERY * (length + 1)
            for level, start, stop, tabs in self._tabs(length):
                if tab := bisect_right(tabs, wanted):
                    near = start + (tab - 1) * stretch
                    if wanted in self._body[near : min(near + stretch, stop)].tobytes():
                        return level
        return self._unfit.get(word)

    def _thumb_index(self, length: int) -> list[tuple[int, int, int, list[bytes]]]:
        """List each run's level, where its bytes start and stop, and every so many of its words."""
        top, width, index = self._sections[f"words{length}"][0], length + 1, []
        for run in self._runs[length]:
            start, stop = top + run.start * width, top + run.stop * width
            tabs = [self._body[at : at + length].tobytes() for at in range(start, stop, _TAB_EVERY * width)]
            index.append((run.level, start, stop, tabs))
        return index

    @cached_property
    def _board_words(self) -> tuple[str, ...]:
        return tuple("".join(self._text_of(length) for length in self._runs if length <= BOARD).split())

    @cached_property
    def _board_levels(self) -> bytes:
        runs = (run for length, runs in self._runs.items() if length <= BOARD for run in runs)
        return b"".join(bytes([level]) * (stop - start) for level, start, stop in runs)

    @cached_property
    def _buckets(self) -> tuple[dict[int, bytes], list[dict[int, bytes]]]:
        """The small buckets, and for each set of vowels the crowded ones."""
        return self._table(""), [self._table(str(kinds)) for kinds in range(VOWEL_SETS)]

    def _table(self, name: str) -> dict[int, bytes]:
        records, starts = self._section(f"records{name}").tobytes(), self._section(f"starts{name}").cast("I")
        buckets = [records[start:stop] for start, stop in pairwise(starts)]
        return dict(zip(self._section(f"keys{name}").cast("Q"), buckets, strict=True))

    def _on_board(self, letters: str, level: int) -> list[str]:
        """Fetch the bucket of each choice of consonants, then sift all their vowels in one pass."""
        primes, vowels = take_apart(letters)
        choices = [1]
        for prime in primes:
            choices += [choice * prime for choice in choices]
        keys = set(choices)
        small, crowded = self._buckets
        buckets = map(crowded[vowel_set(vowels)].get, keys, map(small.get, keys))
        records = bytearray().join(filter(None, buckets))
        covered = records[3::4].translate(_vowels_within(vowels))
        records[3::4] = bytearray(len(covered))
        ranks = sorted(compress(array("I", records), covered))
        if level < UNVETTED:
            levels = self._board_levels
            ranks = [rank for rank in ranks if levels[rank] <= level]
        words = self._board_words
        # itemgetter is the quickest way to many words, but gives a lone word bare.
        return list(itemgetter(*ranks)(words)) if len(ranks) > 1 else [words[rank] for rank in ranks]

    def _search(self, letters: str, length: int, needed: int) -> int:
        """Return a bit for each word of that length, set if it uses at least `needed` of the letters."""
        count = self._runs[length][-1].stop
        everything, size = (1 << count) - 1, (count + 7) // 8
        if needed <= 0:
            return everything
        users = []
        for letter, copies in Counter(letters).items():
            if f"{letter}{length}" in self._sections:
                holders = self._section(f"{letter}{length}")[: copies * size]
                users += [
                    int.from_bytes(holders[at : at + size], "little") for at in range(0, len(holders), size)
                ]

        at_least = [everything] + [0] * needed
        for seen, uses in enumerate(users, 1):
            # A tally too low to reach `needed` with the letters that are left is not kept up.
            lowest = max(1, needed - (len(users) - seen))
            for tally in range(min(seen, needed), lowest - 1, -1):
                at_least[tally] |= at_least[tally - 1] & uses
        return at_least[needed]
