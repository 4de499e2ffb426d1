"""Makes each language's glossary from the bundled files, none of which is read until it is needed."""

import gzip
from functools import cache

from countdown_desktop.model.alphabet import ALPHABETS, ENGLISH
from countdown_desktop.solvers.glossary import Glossary
from countdown_desktop.storage.disk.files import read_bytes
from countdown_desktop.storage.words.languages import CODES, language_file, listed_words
from countdown_desktop.storage.words.meanings import english_meanings, plain_meaning

_MEGABYTES = 10


def glossary_of(language: str) -> Glossary:
    """Return the glossary of a language, which is empty if the language is none of ours."""
    if language not in CODES:
        return Glossary()

    def child_knows(word: str) -> bool:
        return word in _listed(language, "child-words.txt")

    if language != ENGLISH.name:
        return Glossary(written=lambda word: _accented(language).get(word, word), child_knows=child_knows)
    return Glossary(
        meaning=plain_meaning,
        look_up=english_meanings,
        child_knows=child_knows,
        suits_child=lambda word: word not in _listed(language, "adult-words.txt"),
    )


@cache
def _listed(language: str, name: str) -> frozenset[str]:
    return listed_words(language_file(language, name))


@cache
def _accented(language: str) -> dict[str, str]:
    """Map each offered word that is written with an accent that the cards lack to that spelling."""
    text = gzip.decompress(read_bytes(language_file(language, "accented.txt.gz"), _MEGABYTES)).decode()
    plain = {ord(letter): ALPHABETS[language].fold(letter) for letter in set(text) if letter.isalpha()}
    return dict(zip(text.translate(plain).split(), text.split(), strict=True))
