"""The French, Spanish and German sources, each as its headwords with all their forms, spelt as written."""

import gzip
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from pathlib import Path
from string import ascii_lowercase

from data.hunspell import Entry, Hunspell

Families = dict[str, set[str]]

_FRENCH_NOT_WORDS = {"po:err", "po:pfx", "po:sfx", "po:nbro"}
_FRENCH_SYMBOL, _FRENCH_NEEDS_ENDING, _FRENCH_METRIC_PREFIXES = "||", "()", {"Um", "Ui"}
_FRENCH_LITERARY = {"po:ipsi", "po:simp"}
_FRENCH_TENSES = _FRENCH_LITERARY | {
    "po:ipre",
    "po:iimp",
    "po:ifut",
    "po:cond",
    "po:spre",
    "po:impe",
    "po:ppas",
}

# The flags outside A to Z attach pronouns, as in DÁMELO. Spanish word games do not count those.
_SPANISH_ENDINGS, _SPANISH_DERIVATIONS = set("REIXDGS"), set("ABCFHJKLMNOPQTU")

_GERMAN_NOUN = ("e", "en", "n", "s", "es", "er", "ern", "ns", "se", "sen", "ses", "nen", "in", "innen")
_GERMAN_CASES = ("", "e", "em", "en", "er", "es")
_GERMAN_ADJECTIVE = tuple(map("".join, product(("", "er", "st", "est"), _GERMAN_CASES)))
_GERMAN_PERSONS = ("t", "st", "te", "test", "ten", "tet")
_GERMAN_VERB = ("e", *map("".join, product(("", "e"), _GERMAN_PERSONS)))


def french(share: Path, added: Sequence[str]) -> Families:
    source = Hunspell(share / "hunspell" / "fr")
    families: Families = defaultdict(set)
    for word, flags, notes in source.entries(added):
        if _FRENCH_SYMBOL in flags or not _FRENCH_NOT_WORDS.isdisjoint(notes):
            continue
        metric = source.affixed(word, _FRENCH_METRIC_PREFIXES.intersection(flags))
        for head, its_flags, _ in (Entry(word, flags, notes), *metric):
            families[head].update(form.word for form in source.affixed(head, source.suffixes(its_flags)))
            if _FRENCH_NEEDS_ENDING not in its_flags:
                families[head].add(head)
    return _without_names(families)


def french_literary(share: Path) -> set[str]:
    """Return the spellings that are only ever a past historic or an imperfect subjunctive."""
    source = Hunspell(share / "hunspell" / "fr")
    literary: set[str] = set()
    spoken: set[str] = set()
    for entry in source.entries():
        for word, _, notes in (entry, *source.affixed(entry.word, source.suffixes(entry.flags))):
            tenses = _FRENCH_TENSES.intersection(notes)
            (literary if tenses and tenses <= _FRENCH_LITERARY else spoken).add(word)
    return literary - spoken


def spanish(share: Path, added: Sequence[str]) -> Families:
    source = Hunspell(share / "hunspell" / "es_ES")
    families: Families = defaultdict(set)
    for word, flags, _ in source.entries(added):
        prefixed = source.affixed(word, set(flags).intersection(ascii_lowercase))
        for base in (word, *(entry.word for entry in prefixed)):
            derived = source.affixed(base, _SPANISH_DERIVATIONS.intersection(flags))
            for head, its_flags, _ in (Entry(base, flags, []), *derived):
                forms = list(source.affixed(head, _SPANISH_ENDINGS.intersection(its_flags)))
                plurals = (plural for form in forms for plural in source.affixed(form.word, form.flags))
                families[head].update([head], (form.word for form in (*forms, *plurals)))
    return _without_names(families)


def german(share: Path, added: Sequence[str]) -> Families:
    """Read German word families. With no headwords given, each word heads its regularly ended forms."""
    lines = gzip.decompress((share / "tanglet/gamedata/de/words").read_bytes()).decode().splitlines()
    # A line has the word in A to Z, and then its spellings unless that is the same in lower case.
    words = {word for plain, *spellings in map(str.split, lines) for word in spellings or [plain.lower()]}
    words.update(added)
    return {word: {word, *words.intersection(_german_forms(word))} for word in words}


def _german_forms(word: str) -> Iterator[str]:
    if not word.islower():
        yield from (word + ending for ending in _GERMAN_NOUN)
        return
    yield from (word + ending for ending in _GERMAN_ADJECTIVE)
    if word.endswith(("en", "ern", "eln")):
        stem = word[:-1].removesuffix("e")
        yield from (stem + ending for ending in _GERMAN_VERB)
        for participle in (f"{word}d", f"{stem}t", f"{stem}et", f"ge{stem}t", f"ge{stem}et"):
            yield from (participle + ending for ending in _GERMAN_CASES)


def _without_names(families: Families) -> Families:
    return {head: set(filter(str.islower, forms)) for head, forms in families.items() if head.islower()}


SOURCES: dict[str, Callable[[Path, Sequence[str]], Families]] = {
    "french": french,
    "spanish": spanish,
    "german": german,
}
