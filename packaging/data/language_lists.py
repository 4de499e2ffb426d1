"""Builds the French, Spanish and German word lists in resources/words/. docs/languages.md has the recipe.

Run it from a checkout with the package installed: python packaging/build_languages.py
"""

import argparse
import fnmatch
import gzip
import re
import textwrap
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import msgspec

from countdown_desktop.model.alphabet import ALPHABETS, Alphabet
from countdown_desktop.solvers.dictionary import EVERYDAY, FAMILIAR
from countdown_desktop.storage.disk.files import write_bytes
from countdown_desktop.storage.disk.folders import resource
from countdown_desktop.storage.words.languages import CODES
from data.word_families import SOURCES, Families, french_literary
from data.word_lists import OBSCURE, WELL_KNOWN, labelled

LABELS = Path(__file__).parent / "languages"
SHARE = Path("/usr/share")
# The least Zipf frequency of each level. At 3, a word is one in a million.
LEAST_ZIPF = {10: 4.3, 20: 3.7, EVERYDAY: 3.0, WELL_KNOWN: 2.3, FAMILIAR: 1.5, OBSCURE: 0.0}
# A learner knows a headword's other forms if they are at least so frequent.
LEARNT_FORM = 3.3
# Any other letter alone is no word.
ONE_LETTER_WORDS = {"french": "AY", "spanish": "AEOUY", "german": ""}


def labels_of(language: str) -> dict[str, Any]:
    return tomllib.loads((LABELS / f"{language}.toml").read_text(encoding="utf-8"))


def headwords(language: str, kind: str) -> list[str]:
    """Read the "offered" or the "learners" headwords, spelt as written."""
    lines = (LABELS / f"{language}-{kind}.txt").read_text(encoding="utf-8").splitlines()
    return [word for line in lines if not line.startswith("#") for word in line.split()]


def frequencies(wordfreq: Path, language: str) -> dict[str, float]:
    """Read each word's Zipf frequency.

    The file has a heading, then the words for each hundredth of a step down from 9.
    """
    packed = gzip.decompress((wordfreq / f"large_{CODES[language]}.msgpack.gz").read_bytes())
    _heading, *steps = msgspec.msgpack.decode(packed)
    return {word: (900 - step) / 100 for step, words in enumerate(steps) for word in words}


def valid_words(families: Families, alphabet: Alphabet, drop: Iterable[str]) -> set[str]:
    words = {alphabet.fold(form) for forms in families.values() for form in forms}
    return {
        word
        for word in words.difference(map(alphabet.fold, drop))
        if alphabet.spells(word)
        and (alphabet.count_vowels(word) or "Y" in word)
        and (len(word) > 1 or word in ONE_LETTER_WORDS[alphabet.name])
    }


def matching(patterns: Mapping[str, str]) -> re.Pattern[str]:
    """Compile the labels' patterns, which match a word as it is spelt, with its accents, in any case."""
    return re.compile("|".join(map(fnmatch.translate, " ".join(patterns.values()).split())), re.IGNORECASE)


def unfit_words(families: Families, alphabet: Alphabet, labels: Mapping[str, Any]) -> set[str]:
    """Return the unfit words, even those the list lacks: an import or a spell checker may have them."""
    unfit, innocent = matching(labels["unfit"]), matching(labels["innocent"])
    heads = (head for head in families if unfit.match(head) and not innocent.match(head))
    spelt = {form for head in heads for form in families[head]} | labelled(labels["unfit"])
    return set(filter(alphabet.spells, (alphabet.fold(word) for word in spelt if not innocent.match(word))))


def levels_of(forms: Iterable[str], alphabet: Alphabet, zipf: Mapping[str, float]) -> dict[str, int]:
    levels: dict[str, int] = {}
    for form in forms:
        level = next(level for level, least in LEAST_ZIPF.items() if zipf.get(form.casefold(), 0) >= least)
        word = alphabet.fold(form)
        levels[word] = min(level, levels.get(word, level))
    return levels


def learnt_forms(heads: Iterable[str], families: Families, zipf: Mapping[str, float]) -> Iterator[str]:
    """Yield each headword, its plain plural and its frequent forms."""
    for head in heads:
        yield head
        for form in families.get(head, ()):
            if form == head + "s" or zipf.get(form.casefold(), 0) >= LEARNT_FORM:
                yield form


def accented(forms: Iterable[str], alphabet: Alphabet, zipf: Mapping[str, float]) -> dict[str, str]:
    """Map each folded word to its commonest spelling in capitals, if that has accents that the cards lack."""
    # The commonest comes last, and so wins. Of equals, that is the one with the fewest accents.
    ranked = sorted(forms, key=lambda form: (zipf.get(form.casefold(), 0), form.isascii(), form))
    spellings = {alphabet.fold(form): form.upper().replace("Œ", "OE").replace("Æ", "AE") for form in ranked}
    return {word: spelling for word, spelling in spellings.items() if spelling != word}


def build(language: str, share: Path, wordfreq: Path) -> Iterator[tuple[str, bytes]]:
    """Yield each file's name and bytes. The words and their levels are two files, under two licences."""
    alphabet, labels = ALPHABETS[language], labels_of(language)
    families = SOURCES[language](share, " ".join(labels.get("add", {}).values()).split())
    words = valid_words(families, alphabet, labelled(labels["drop"]))
    unfit = unfit_words(families, alphabet, labels)
    zipf, learners = frequencies(wordfreq, language), headwords(language, "learners")
    offered = {form for head in headwords(language, "offered") for form in families[head]}
    literary = french_literary(share) if language == "french" else set()
    # However often books use a literary tense, it is no everyday word.
    zipf |= {form: min(zipf[form], LEAST_ZIPF[WELL_KNOWN]) for form in literary & zipf.keys()}
    levels = levels_of(offered, alphabet, zipf)
    fit = words.intersection(levels) - unfit
    yield "words.txt.gz", _compressed(sorted(words))
    yield "levels.txt.gz", _compressed(f"{word} {levels[word]}" for word in sorted(fit))
    spellings = accented(offered, alphabet, zipf)
    yield "accented.txt.gz", _compressed(spellings[word] for word in sorted(fit & spellings.keys()))
    yield "unfit.txt", _wrapped(f"{language}.toml: what the app never offers", unfit)
    learnt = {*map(alphabet.fold, learnt_forms(learners, families, zipf))}
    learnt.update(labels["conundrums"]["known_to_children"].upper().split())
    yield (
        "child-words.txt",
        _wrapped(f"{language}-learners.txt: what a child or a learner knows", learnt & fit),
    )


def _wrapped(source: str, words: Iterable[str]) -> bytes:
    heading = f"# Built from packaging/data/languages/{source}."
    return "\n".join([heading, *textwrap.wrap(" ".join(sorted(words)).lower(), 110), ""]).encode()


def _compressed(lines: Iterable[str]) -> bytes:
    return gzip.compress("".join(f"{line}\n" for line in lines).encode(), mtime=0)


def main() -> None:
    installed = find_spec("wordfreq")
    data = Path(installed.origin).with_name("data") if installed and installed.origin else Path("wordfreq")
    parser = argparse.ArgumentParser(description="Build the French, Spanish and German word lists.")
    parser.add_argument("--share", type=Path, default=SHARE, help="the folder with hunspell/ and tanglet/")
    parser.add_argument("--wordfreq", type=Path, default=data, help="the data folder of wordfreq")
    parser.add_argument("--out", type=Path, default=resource("words"), help="the folder to write to")
    args = parser.parse_args()
    try:
        for language in SOURCES:
            for name, contents in build(language, args.share, args.wordfreq):
                write_bytes(args.out / language / name, contents)
                print(f"{language}/{name}: {len(contents):,} bytes")
    except FileNotFoundError as error:
        parser.error(
            f"{error.filename} is missing; on Debian: apt-get install hunspell-fr-comprehensive hunspell-es "
            "tanglet-data, and pip install wordfreq"
        )
