"""Saved games: one JSON file each, rewritten whole after every action."""

import contextlib
import functools
import operator
import os
from datetime import datetime
from pathlib import Path
from typing import Annotated

import msgspec

from countdown_desktop.host.record import Record, game_class, replay
from countdown_desktop.model.game import Game, Setup
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.files import write_bytes
from countdown_desktop.storage.folders import home
from countdown_desktop.storage.locks import Lock
from countdown_desktop.storage.versioned import decode, read_versioned

VERSION = 1
LIMIT_MEGABYTES = 10

# The home screen looks this far back for a game to offer; older ones are in the history.
_RECENT = 10
_YEAR_3000 = 32_503_680_000


class _Save(msgspec.Struct, forbid_unknown_fields=True):
    version: int
    id: str
    started: Annotated[int, msgspec.Meta(ge=0, lt=_YEAR_3000)]
    finished: bool
    setup: Setup
    clock: Annotated[int, msgspec.Meta(ge=0)]
    log: msgspec.Raw


def games_folder() -> Path:
    return home() / "games"


def new_record(setup: Setup, started: int) -> Record:
    return Record(f"{datetime.fromtimestamp(started):%Y%m%d-%H%M%S}-{os.urandom(4).hex()}", started, setup)


def path_for(record: Record) -> Path:
    """Where a new game is kept."""
    return games_folder() / f"{record.setup.game}-{record.id}.json"


def saved_games() -> list[Path]:
    """Every saved game, the one played last first."""
    played: dict[Path, int] = {}
    with contextlib.suppress(OSError):
        for path in games_folder().glob("[!.]*.json"):
            with contextlib.suppress(OSError):
                played[path] = path.stat().st_mtime_ns
    return sorted(played, key=lambda path: (played[path], path.name), reverse=True)


def unfinished_game() -> tuple[Path, Setup] | None:
    """The latest game still in play. If the very latest file cannot be read, that is refused."""
    for age, path in enumerate(saved_games()[:_RECENT]):
        try:
            save = read_versioned(path, _Save, VERSION, LIMIT_MEGABYTES)
        except Refusal:
            if age == 0:
                raise
        else:
            if not save.finished:
                return path, save.setup
    return None


def load(path: Path) -> tuple[Record, Game]:
    """A saved game, checked whole, and where its log ends."""
    save = read_versioned(path, _Save, VERSION, LIMIT_MEGABYTES)
    try:
        log = decode(save.log, _log_type(save.setup.game), path)
        record = Record(save.id, save.started, save.setup, log, save.clock, save.finished)
        return record, replay(record)[-1]
    except Refusal as refusal:
        if refusal.reason.code == "file_damaged":
            raise
        raise Refusal("file_damaged", path=path, cause=refusal.reason) from refusal


def encode(record: Record) -> bytes:
    log = msgspec.Raw(msgspec.json.encode(record.log))
    save = _Save(VERSION, record.id, record.started, record.finished, record.setup, record.clock, log)
    return msgspec.json.encode(save)


class SaveFile:
    """The one writer of a game's file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = Lock(path)

    def claim(self) -> None:
        """Refuses if another copy of the app has the game. A read-only folder is no reason not to open it."""
        try:
            self._lock.take()
        except Refusal as refusal:
            if refusal.reason.code == "file_in_use":
                raise

    def save(self, record: Record) -> None:
        if not self._lock.held:
            self._lock.take()
        write_bytes(self.path, encode(record))

    def close(self) -> None:
        self._lock.release()


@functools.cache
def _log_type(game: str) -> type[tuple]:  # type: ignore[type-arg]
    actions = functools.reduce(operator.or_, game_class(game).ACTIONS)
    return tuple[actions, ...]  # type: ignore[valid-type]
