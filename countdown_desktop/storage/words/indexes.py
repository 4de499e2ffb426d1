"""Indexes a compressed word list when it is first needed, and keeps the index for next time.

An index can always be made again. It is written in one step and checked when it is read, so it needs no lock.
"""

import contextlib
import gzip
import zlib
from functools import cache
from pathlib import Path
from typing import Any

from countdown_desktop.model.alphabet import ALPHABETS
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.solvers.dictionary import RARE, UNVETTED
from countdown_desktop.solvers.word_index import VERSION, intact_version, pack
from countdown_desktop.storage.disk import folders
from countdown_desktop.storage.disk.child import WAIT_SECONDS, child_doing
from countdown_desktop.storage.disk.files import MEGABYTE, read_bytes, write_bytes
from countdown_desktop.storage.importing.tables import Progress, unwatched
from countdown_desktop.storage.words.languages import language_file, unfit_in

_WORDS, _LEVELS = "words.txt.gz", "levels.txt.gz"
_MEGABYTES = 100

# Held in memory, so that nothing that befalls the file can touch a game in play.
_loaded: dict[str, bytes] = {}


def folder() -> Path:
    return folders.home() / "word-indexes"


def is_indexed(language: str) -> bool:
    """Return whether `index_of` will answer at once."""
    if language not in _loaded:
        with contextlib.suppress(Refusal):
            if intact_version(packed := read_bytes(_path(language), _MEGABYTES)) == VERSION:
                _loaded[language] = packed
    return language in _loaded


def index_of(language: str, progress: Progress = unwatched, *, aside: bool = False) -> bytes:
    """Return a language's packed list, making it first if need be, which takes some seconds.

    The window has it made `aside`, in another process, since the sorting would hold Python's lock.
    """
    if not is_indexed(language):
        _loaded[language] = (aside and _made_aside(language, progress)) or _made(language, progress)
        _keep(language)
    return _loaded[language]


def _made(language: str, progress: Progress) -> bytes:
    unfit = unfit_in(language).words
    levels = {word: RARE if word in unfit else UNVETTED for word in _lines(language, _WORDS)}
    levels.update(offered_levels(language))
    return pack(levels, unfit, ALPHABETS[language], progress)


def _made_aside(language: str, progress: Progress) -> bytes | None:
    """Make the packed list in another process.

    Return None if that fails; the cause then shows when the work is done in this one.
    """
    share, parts = 0.0, []
    try:
        with child_doing(_make_and_send, language) as pipe:
            while (news := pipe.recv() if pipe.poll(WAIT_SECONDS) else share) is not None:
                if isinstance(news, bytes):
                    parts.append(news)
                else:
                    progress(share := news)
    except (EOFError, OSError):
        return None
    return b"".join(parts)


def _make_and_send(language: str, pipe: Any) -> None:
    """Make the packed list, and send down the pipe its progress, then the list in parts, then None."""
    with contextlib.suppress(Exception, KeyboardInterrupt):
        packed = _made(language, pipe.send)
        for start in range(0, len(packed), MEGABYTE):
            pipe.send(packed[start : start + MEGABYTE])
        pipe.send(None)


def offered_levels(language: str) -> dict[str, int]:
    """Return the words that are known to be fit, and how common each is. This needs no index."""
    return {word: int(level) for word, level in map(str.split, _lines(language, _LEVELS))}


def _lines(language: str, name: str) -> list[str]:
    return gzip.decompress(read_bytes(language_file(language, name), _MEGABYTES)).decode().splitlines()


def _keep(language: str) -> None:
    """Write the index to disk and delete older ones. One that cannot be written costs only time."""
    path = _path(language)
    with contextlib.suppress(Refusal, OSError):
        write_bytes(path, _loaded[language])
        for outdated in set(folder().glob(f"{language}-*.words")) - {path}:
            outdated.unlink()


def _path(language: str) -> Path:
    return folder() / f"{language}-{VERSION}-{_edition(language):08x}.words"


@cache
def _edition(language: str) -> int:
    """Return a checksum of the language's lists, so that a newer app never takes an older one's index."""
    sources = (language_file(language, name) for name in (_WORDS, _LEVELS, "unfit.txt"))
    return zlib.crc32(b"".join(read_bytes(path, _MEGABYTES) for path in sources))
