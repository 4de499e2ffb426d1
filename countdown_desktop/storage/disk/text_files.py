"""Text as people really save it."""

import re
from collections.abc import Sequence
from pathlib import Path

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.disk.files import read_bytes

# In order of preference. The library's own order takes some lists of French words in UTF-8 for Windows-1252.
NARROW = ("utf_8", "cp1252", "latin_1")
WIDE = ("utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be")

# A list full of accents and punctuation is messier than the prose that the library expects.
_MOST_MESS = 2.0
_DOCUMENTS = (b"PK\x03\x04", b"%PDF-", b"{\\rtf")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
# Mac Roman's accented letters, read as Windows-1252 or Latin-1.
_MISREAD = re.compile("[ŽžŠšŸƒˆ‰™‡†\x80-\x9f\ufffd]")
_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\v", "\f", "\u2028", "\u2029")


def encoding_of(data: bytes, encodings: Sequence[str] = NARROW + WIDE) -> str | None:
    """Return the encoding that the bytes are in, or None if they are text in none of these."""
    # Slow to import, and the app starts without it.
    from charset_normalizer import from_bytes  # noqa: PLC0415

    matches = from_bytes(data, cp_isolation=list(encodings), threshold=_MOST_MESS)
    found = (name for match in matches for name in match.could_be_from_charset)
    return min(found, key=lambda name: NARROW.index(name) if name in NARROW else len(NARROW), default=None)


def read_text(path: Path, megabytes: int) -> str:
    """Return the file's text, with plain line feeds and no byte-order mark."""
    return text_of(read_bytes(path, megabytes), path)


def text_of(data: bytes, path: Path) -> str:
    """Decode a file's bytes as `read_text` does. The path is for messages."""
    encoding = None if data.startswith(_DOCUMENTS) else encoding_of(data)
    # Old editors end a file with Ctrl+Z.
    if not encoding or _CONTROL.search(text := data.decode(encoding).rstrip("\x1a")):
        raise Refusal("file_not_text", path=path)
    return plain_lines(text)


def plain_lines(text: str) -> str:
    """Return the text with plain line feeds and no byte-order marks, which joined files have inside too."""
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    return text.replace("\ufeff", "")


def looks_misread(text: str) -> bool:
    """Return whether the text has characters that come of reading it in the wrong encoding."""
    return not text.isascii() and _MISREAD.search(text) is not None
