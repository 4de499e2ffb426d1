"""The bundled words that are suggested to a mimer."""

from functools import cache

from countdown_desktop.model.alphabet import ALPHABETS, ENGLISH
from countdown_desktop.storage.words.languages import language_file, listed_words


@cache
def mime_words(language: str) -> tuple[str, ...]:
    """Return the words to mime, folded and sorted, so that a seed always draws the same suggestions."""
    fold = ALPHABETS.get(language, ENGLISH).fold
    return tuple(sorted(set(map(fold, listed_words(language_file(language, "mimes.txt"))))))
