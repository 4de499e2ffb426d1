"""Finds the saved games that can be carried on."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.games.headers import SaveHeader, read_header

_FRESH_SECONDS = 12 * 3600
# A save says this within its first few fields, so most files need not be read whole.
_FINISHED, _FIRST_BYTES = b'"finished":true', 200


class Unfinished(NamedTuple):
    path: Path
    header: SaveHeader


def latest_unfinished(path: Path, now: int) -> list[Unfinished]:
    """Return the game played last, if it can be carried on. Raises a Refusal if it cannot be read.

    It is offered on the day that it began even if no clock has run in it.
    """
    header = read_header(path)
    begun = header.clock_ran or abs(now - header.started) < _FRESH_SECONDS
    return [Unfinished(path, header)] if begun and not header.finished else []


def unfinished_among(
    paths: Sequence[Path], progress: Callable[[float], None] = lambda share: None
) -> list[Unfinished]:
    """Return those in which a clock has run and that have not ended. The history tells of damaged ones."""
    found = []
    for done, path in enumerate(paths):
        progress(done / len(paths))
        with suppress(OSError, Refusal):
            with path.open("rb") as file:
                if _FINISHED in file.read(_FIRST_BYTES):
                    continue
            if (header := read_header(path)).clock_ran and not header.finished:
                found.append(Unfinished(path, header))
    return found
