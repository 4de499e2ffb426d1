"""Builds resources/words/ from Debian's scowl package. The same input gives the same bytes.

Run it from a checkout with the package installed: python packaging/build_words.py
"""

import argparse
import re
from collections.abc import Iterable, Iterator
from itertools import product
from pathlib import Path

from countdown_desktop.model.lexicon import fold, is_letters
from countdown_desktop.solvers.word_index import pack
from countdown_desktop.storage.disk.files import write_bytes
from countdown_desktop.storage.disk.folders import resource
from countdown_desktop.storage.words.packed_words import SUFFIX, listed_words, unfit_words

SCOWL = Path("/usr/share/dict/scowl")
WEEDING = Path(__file__).parent / "words"
SPELLINGS = {
    "british": ("english", "british", "british_z", "british_variant_1", "british_variant_2"),
    "american": ("english", "american", "variant_1", "variant_2"),
}
# SCOWL gives a lesser spelling (FIORD) its main spelling's level, though it is far less common.
LESSER_SPELLINGS = ("british_variant_2", "variant_2")
LESSER_LEVEL = 60
# Where the words of add.txt are looked up.
OTHER_SPELLINGS = ("variant_1", "variant_2", "variant_3", "american")
RAREST = 80
OBSCURE = 70
WELL_KNOWN = 50

LETTER_OR_ITS_PLURAL = re.compile("[A-Z]S?")
NO_VOWEL = re.compile("[^AEIOUY]+")
ROMAN_NUMERALS = {
    "".join(digits)
    for digits in product(
        ("", "M", "MM"),
        ("", "C", "CC", "CCC", "CD", "D", "DC", "DCC", "DCCC", "CM"),
        ("", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX", "XC"),
        ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"),
    )
} - {""}


def read(scowl: Path, spellings: Iterable[str], kind: str, rarest: int) -> Iterator[tuple[str, int]]:
    for spelling in spellings:
        for path in sorted(scowl.glob(f"{spelling}-{kind}.*")):
            if (level := int(path.suffix[1:])) <= rarest:
                level = max(level, LESSER_LEVEL) if spelling in LESSER_SPELLINGS else level
                yield from ((entry, level) for entry in path.read_text(encoding="utf-8").split())


def folded(entries: Iterable[tuple[str, int]]) -> dict[str, int]:
    levels: dict[str, int] = {}
    for entry, level in entries:
        if is_letters(word := fold(entry)):
            levels[word] = min(level, levels.get(word, level))
    return levels


def weeded(scowl: Path, spellings: tuple[str, ...]) -> tuple[dict[str, int], set[str]]:
    """The words with their levels, and the weeds that were taken out."""
    add = listed_words(WEEDING / "add.txt")
    others = folded(read(scowl, OTHER_SPELLINGS, "words", RAREST))
    levels = {word: max(others[word], LESSER_LEVEL) for word in add}
    levels |= folded(entry for entry in read(scowl, spellings, "words", RAREST) if entry[0].islower())
    names = {
        name
        for kind in ("upper", "proper-names")
        for name in folded(read(scowl, spellings, kind, WELL_KNOWN))
    }
    drop, keep = listed_words(WEEDING / "drop.txt"), listed_words(WEEDING / "keep.txt")
    weeds = {
        word
        for word, level in levels.items()
        if word in drop
        or (level >= OBSCURE and word in names)
        or word in ROMAN_NUMERALS
        or LETTER_OR_ITS_PLURAL.fullmatch(word)
        or NO_VOWEL.fullmatch(word)
    } - keep
    return {word: level for word, level in levels.items() if word not in weeds}, weeds


def build(scowl: Path) -> Iterator[tuple[str, bytes]]:
    """Each file's name and bytes."""
    real: set[str] = set()
    junk: set[str] = set()
    accented: set[str] = set()
    for name, spellings in SPELLINGS.items():
        levels, weeds = weeded(scowl, spellings)
        yield name + SUFFIX, pack(levels, unfit_words())
        real.update(levels)
        accented.update(entry for entry, _ in read(scowl, spellings, "words", RAREST) if not entry.isascii())
        junk.update(weeds, folded(read(scowl, spellings, "abbreviations", RAREST)))
    junk.update(ROMAN_NUMERALS, listed_words(WEEDING / "drop.txt"))
    yield "non-words.txt", plain_list("what a spell checker may pass, but a referee must not", junk - real)
    yield "accented.txt", plain_list("the spellings with accents", {w for w in accented if fold(w) in real})


def plain_list(title: str, words: set[str]) -> bytes:
    return "\n".join([f"# Built from SCOWL: {title}.", *sorted(words), ""]).encode()


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the bundled word lists from SCOWL.")
    parser.add_argument("--scowl", type=Path, default=SCOWL, help="the folder of SCOWL's lists, in UTF-8")
    parser.add_argument("--out", type=Path, default=resource("words"), help="the folder to write to")
    args = parser.parse_args()
    if not (args.scowl / "english-words.10").is_file():
        parser.error(f"SCOWL is not in {args.scowl}; on Debian: apt-get install scowl")
    for name, data in build(args.scowl):
        write_bytes(args.out / name, data)
        print(f"{name}: {len(data):,} bytes")
