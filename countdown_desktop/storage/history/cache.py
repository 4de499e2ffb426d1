"""Summaries of the saved games, kept so that they need not be replayed. It can always be made again."""

import contextlib
from pathlib import Path

import msgspec

from countdown_desktop.host.games import GAMES
from countdown_desktop.host.statistics import Summary
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.seats import COLOURS
from countdown_desktop.model.setup import YEAR_3000
from countdown_desktop.storage.disk.files import write_bytes
from countdown_desktop.storage.disk.folders import home
from countdown_desktop.storage.disk.migrations import Migrations
from countdown_desktop.storage.disk.versioned import read_versioned

# Raise it whenever a summary changes its shape or its meaning.
VERSION = 3
_LIMIT_MEGABYTES = 200
_MIGRATIONS: Migrations = {2: lambda cache: {"version": 2, "games": []}}

# A game file's name, size and time of change.
Stamp = tuple[str, int, int]


class _Cache(msgspec.Struct):
    version: int
    games: list[tuple[Stamp, Summary]]


class SummaryCache:
    def __init__(self) -> None:
        self._path: Path = home() / "history-cache.json"
        self._newer = False

    def read(self) -> dict[Stamp, Summary]:
        try:
            cache = read_versioned(self._path, _Cache, VERSION, _LIMIT_MEGABYTES, _MIGRATIONS)
        except Refusal as refusal:
            self._newer = refusal.reason.code == "file_newer"
            return {}
        return {stamp: summary for stamp, summary in cache.games if _sound(summary)}

    def write(self, games: list[tuple[Stamp, Summary]]) -> None:
        """Write the cache, if it can be. A failure costs only time, and any copy's cache is right."""
        if not self._newer:
            with contextlib.suppress(Refusal):
                write_bytes(self._path, msgspec.json.encode(_Cache(VERSION, games)))


def _sound(summary: Summary) -> bool:
    return (
        summary.game in GAMES
        and 0 <= summary.started < YEAR_3000
        and all(
            result.colour in COLOURS and all(each.taken <= each.offered for each in result.by_kind)
            for result in summary.results
        )
    )
