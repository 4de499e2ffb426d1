"""Builds resources/words/ from Debian's scowl and wordnet-base. The same input gives the same bytes.

Run it from a checkout with the package installed: python packaging/build_words.py
"""

import argparse
import re
import tomllib
from collections.abc import Container, Iterable, Iterator, Mapping
from itertools import product
from pathlib import Path

from countdown_desktop.model.alphabet import ENGLISH
from countdown_desktop.solvers.dictionary import EVERYDAY, FAMILIAR, UNVETTED
from countdown_desktop.solvers.word_index import pack
from countdown_desktop.storage.disk.files import write_bytes
from countdown_desktop.storage.disk.folders import resource
from countdown_desktop.storage.words.languages import unfit_in
from countdown_desktop.storage.words.packed_words import SUFFIX
from data.meanings import Meanings
from data.plain_meanings import plain_meanings, written_meanings
from data.word_forms import Inflector
from data.wordnet import WordNet

SCOWL = Path("/usr/share/dict/scowl")
WORDNET = Path("/usr/share/wordnet")
LABELS = tomllib.loads((Path(__file__).parent / "words" / "referee.toml").read_text(encoding="utf-8"))
SPELLINGS = {
    "british": ("english", "british", "british_z", "british_variant_1", "british_variant_2"),
    "american": ("english", "american", "variant_1", "variant_2"),
}
# SCOWL gives a lesser spelling (FIORD) its main spelling's level, though it is far less common.
LESSER_SPELLINGS = ("british_variant_2", "variant_2")
LESSER_LEVEL = 60
RAREST = 80
OBSCURE = 70
WELL_KNOWN = 50
ADDED_LEVELS = {"everyday": EVERYDAY, "familiar": FAMILIAR, "obscure": OBSCURE}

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
        if ENGLISH.spells(word := ENGLISH.fold(entry)):
            levels[word] = min(level, levels.get(word, level))
    return levels


def labelled(kinds: Mapping[str, str]) -> set[str]:
    """Return the words of every kind in one of the labels' tables."""
    return set(" ".join(kinds.values()).upper().split())


def weeded(scowl: Path, name: str) -> tuple[dict[str, int], set[str]]:
    """Return one list's words with their levels, and the weeds that were taken out."""
    spellings = SPELLINGS[name]
    ours = set(LABELS["only"][name].upper().split())
    added = [(word, FAMILIAR) for word in ours]
    added += [
        (word, ADDED_LEVELS[table]) for table, kinds in LABELS["add"].items() for word in labelled(kinds)
    ]
    levels = folded(
        [*added, *(entry for entry in read(scowl, spellings, "words", RAREST) if entry[0].islower())]
    )
    names = {
        name
        for kind in ("upper", "proper-names")
        for name in folded(read(scowl, spellings, kind, WELL_KNOWN))
    }
    drop = labelled(LABELS["drop"]) | (labelled(LABELS["only"]) - ours)
    keep = labelled(LABELS["keep"]).union(word for word, _ in added)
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


def vetted(word: str, level: int, meanings: Meanings, plain: Container[str]) -> int:
    """Return the level that a word is packed at.

    A familiar word is known to be fit, but counts as obscure if we cannot say what it means. A rarer one is
    known to be fit only if its meanings in WordNet vouch for it.
    """
    if level <= FAMILIAR:
        return level if word in plain or word in meanings else OBSCURE
    return level if meanings.vouches_for(word) else UNVETTED


def as_table(meanings: Mapping[str, list[str]]) -> bytes:
    """Write a line for each word, in order. An inflection gives the place of its base's meaning."""
    lines = []
    for word in sorted(meanings):
        texts = []
        for text in meanings[word]:
            label, _, gloss = text.partition(": ")
            base = meanings.get(label.rpartition(" ")[2], [])
            texts.append(f"{label}: {base.index(gloss) + 1}" if gloss in base else text)
        lines.append("\t".join((word, *texts)) + "\n")
    return "".join(lines).encode()


def build(scowl: Path, wordnet: Path) -> Iterator[tuple[str, bytes]]:
    """Yield each file's name and bytes."""
    unfit = unfit_in(ENGLISH.name).words
    lists: dict[str, dict[str, int]] = {}
    junk = ROMAN_NUMERALS | labelled(LABELS["drop"])
    accented: set[str] = set()
    for name, spellings in SPELLINGS.items():
        lists[name], weeds = weeded(scowl, name)
        accented.update(entry for entry, _ in read(scowl, spellings, "words", RAREST) if not entry.isascii())
        junk.update(weeds, folded(read(scowl, spellings, "abbreviations", RAREST)))
    real = folded(entry for levels in lists.values() for entry in levels.items())
    source, fit = WordNet(wordnet), {word: level for word, level in real.items() if word not in unfit}
    plain = plain_meanings(fit, lists["british"], Inflector(fit, source.irregular_forms()))
    meanings = Meanings(source, real, lists["british"], unfit, plain)
    for name, levels in lists.items():
        packed = {word: vetted(word, level, meanings, plain) for word, level in levels.items()}
        yield (
            name + SUFFIX,
            pack(packed | {word: levels[word] for word in unfit & levels.keys()}, unfit),
        )
    yield "plain-meanings.tsv", as_table(plain)
    # WordNet knows HE only as helium, and WAS as a plural.
    small = {word for word, lines in written_meanings().items() if lines[0].part == "other"}
    yield (
        "meanings.tsv",
        as_table({word: lines for word, lines in meanings.chosen().items() if word not in small}),
    )
    yield (
        "non-words.txt",
        plain_list("what a spell checker may pass, but a referee must not", junk - set(real)),
    )
    yield (
        "accented.txt",
        plain_list("the spellings with accents", {w for w in accented if ENGLISH.fold(w) in real}),
    )


def plain_list(title: str, words: set[str]) -> bytes:
    return "\n".join([f"# Built from SCOWL: {title}.", *sorted(words), ""]).encode()


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the bundled word lists and their meanings.")
    parser.add_argument("--scowl", type=Path, default=SCOWL, help="the folder of SCOWL's lists, in UTF-8")
    parser.add_argument("--wordnet", type=Path, default=WORDNET, help="the folder of WordNet 3.0's database")
    parser.add_argument("--out", type=Path, default=resource("words"), help="the folder to write to")
    args = parser.parse_args()
    if not (args.scowl / "english-words.10").is_file():
        parser.error(f"SCOWL is not in {args.scowl}; on Debian: apt-get install scowl")
    if not (args.wordnet / "cntlist.rev").is_file():
        parser.error(f"WordNet is not in {args.wordnet}; on Debian: apt-get install wordnet-base")
    for name, data in build(args.scowl, args.wordnet):
        write_bytes(args.out / name, data)
        print(f"{name}: {len(data):,} bytes")
