"""The bundled words that are suggested to a mimer."""

from functools import cache

from countdown_desktop.storage.disk.folders import resource
from countdown_desktop.storage.words.packed_words import listed_words


@cache
def mime_words() -> tuple[str, ...]:
    """Folded, and in a fixed order so that a seed always draws the same suggestions."""
    return tuple(sorted(listed_words(resource("mime_words.txt"))))
