"""Reads WordNet 3.0's database files: each word's senses, how often each is met, and the irregular forms."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

PARTS = ("noun", "verb", "adj", "adv")
# The digit that stands for each part of speech in a sense key. 5 is a kind of adjective.
_PART_IN_KEY = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
# The noun synsets that other senses point to as their usage: disparagement, ethnic slur and obscenity.
_OFFENSIVE = {"06717170", "06718862", "07124340"}
# The lexicographers' files that matter to us.
_TOPICS = {"05": "animal", "06": "artifact", "08": "body", "13": "food", "18": "person", "20": "plant"}
THINGS = ("animal", "artifact", "body", "food", "plant")


class Sense(NamedTuple):
    part: str
    gloss: str
    synonyms: tuple[str, ...]  # As written, with capitals and underscores. The usual name comes first.
    topic: str
    offensive: bool
    special: bool  # Only in one trade, country or register.
    links: int  # How many other senses it is tied to. A central sense has many.
    uses: int = 0  # How often WordNet's authors met it in their sample of texts.


class WordNet:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def senses(self) -> dict[str, list[Sense]]:
        """Return the senses by word in capitals, in WordNet's order. Named people and places are left out.

        A word that WordNet writes only in two parts (DECKCHAIR), or only with a capital though it is a kind
        of thing (CHIHUAHUA), gets those senses.
        """
        counts = dict(self._counts())
        plain: dict[str, list[Sense]] = defaultdict(list)
        others: dict[str, list[Sense]] = defaultdict(list)
        for part in PARTS:
            synsets = dict(self._synsets(part))
            for entry, _, total, *rest in map(str.split, self._lines(f"index.{part}")):
                word = re.sub("[-_]", "", entry, count=1).upper()
                for number, offset in enumerate(rest[-int(total) :], 1):
                    if not (word.isalpha() and offset in synsets):
                        continue
                    sense = synsets[offset]._replace(uses=counts.get((entry, part, number), 0))
                    if entry in sense.synonyms and entry.isalpha():
                        plain[word].append(sense)
                    elif entry in sense.synonyms:
                        # CARRY OUT is not CARRYOUT, and two short words may meet by chance.
                        if part in ("noun", "adj") and len(word) > 5:
                            others[word].append(sense)
                    elif (
                        sense.topic in THINGS
                        and entry.title() in sense.synonyms
                        and "genus" not in sense.gloss
                    ):
                        others[word].append(sense)
        return {**others, **plain}

    def irregular_forms(self) -> Iterator[tuple[str, str, str]]:
        """Yield each irregular form, with its base and part of speech."""
        for part in PARTS:
            for form, *bases in map(str.split, self._lines(f"{part}.exc")):
                yield from ((form.upper(), base.upper(), part) for base in bases if base != form)

    def _counts(self) -> Iterator[tuple[tuple[str, str, int], int]]:
        for key, number, count in map(str.split, self._lines("cntlist.rev")):
            entry, _, place = key.partition("%")
            yield (entry, _PART_IN_KEY[place[0]], int(number)), int(count)

    def _synsets(self, part: str) -> Iterator[tuple[str, Sense]]:
        for line in self._lines(f"data.{part}"):
            head, _, gloss = line.partition("|")
            offset, topic, _, size, *fields = head.split()
            end = 2 * int(size, 16)
            synonyms = tuple(word.partition("(")[0] for word in fields[:end:2])
            pointers = fields[end + 1 : end + 1 + 4 * int(fields[end])]
            kinds = pointers[::4]
            if "@i" in kinds:
                continue
            usages = {target for kind, target in zip(kinds, pointers[1::4], strict=True) if kind == ";u"}
            offensive, special = bool(usages & _OFFENSIVE), any(kind.startswith(";") for kind in kinds)
            yield (
                offset,
                Sense(part, gloss.strip(), synonyms, _TOPICS.get(topic, ""), offensive, special, len(kinds)),
            )

    def _lines(self, name: str) -> list[str]:
        """Read a file's lines, less those of the licence, which begin with a space."""
        text = (self._folder / name).read_text(encoding="utf-8")
        return [line for line in text.splitlines() if not line.startswith(" ")]
