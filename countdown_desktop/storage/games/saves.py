"""Saved games: one JSON file each, rewritten whole after every move."""

import functools
import operator
import os
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import msgspec

from countdown_desktop.host.games import game_class
from countdown_desktop.host.record import Record, replay
from countdown_desktop.model.actions import Action
from countdown_desktop.model.game import Game
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.setup import YEAR_3000, Setup
from countdown_desktop.storage.disk.files import MEGABYTE, stamp_of, write_bytes
from countdown_desktop.storage.disk.locks import Lock
from countdown_desktop.storage.disk.versioned import as_damage, decode
from countdown_desktop.storage.games.headers import LIMIT_MEGABYTES, VERSION, Save, games_folder, read_save

# These bound the time that a replay takes. Keystrokes and pauses are actions but not moves.
MOST_ACTIONS = 30_000
MOST_MOVES = 10_000


def new_record(setup: Setup, started: int) -> Record:
    started = min(max(0, started), YEAR_3000 - 1)  # A flat battery can leave any date.
    return Record(f"{datetime.fromtimestamp(started):%Y%m%d-%H%M%S}-{os.urandom(4).hex()}", started, setup)


def path_for(record: Record) -> Path:
    """Return where a new game is kept."""
    return games_folder() / f"{record.setup.game}-{record.id}.json"


def load(path: Path, *, daily: bool = False) -> tuple[Record, Game]:
    """Return a saved game, checked whole, and where its log ends."""
    record = read_record(path, daily=daily)
    with as_damage(path):
        game = replay(record)
    return replace(record, finished=game.finished), game


def read_record(path: Path, *, daily: bool = False) -> Record:
    """Return a saved game whose log has not been replayed, and so may hold an illegal move."""
    save = read_save(path, daily=daily)
    log = decode(save.log, _log_type(save.setup.game), path)
    _check_length(log, path)
    return Record(save.id, save.started, save.setup, log, save.clock, save.finished)


def encode(record: Record) -> bytes:
    log = msgspec.Raw(msgspec.json.encode(record.log))
    save = Save(VERSION, record.id, record.started, record.finished, record.setup, record.clock, log)
    return msgspec.json.encode(save)


class SaveFile:
    """The one writer of a game's file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = Lock(path)
        self._as_left = stamp_of(path)

    def claim(self) -> None:
        """Lock the game, and refuse if another copy of the app has it. A read-only folder is no obstacle."""
        try:
            self._lock.take()
        except Refusal as refusal:
            if refusal.reason.code == "file_in_use":
                raise
        self._as_left = stamp_of(self.path)

    def save(self, record: Record) -> None:
        """Write the game, unless it could not be opened again or someone else has changed the file."""
        _check_length(record.log, self.path)
        if len(data := encode(record)) > LIMIT_MEGABYTES * MEGABYTE:
            raise Refusal("file_too_big", path=self.path, megabytes=LIMIT_MEGABYTES)
        if not self._lock.held:
            self._lock.take()
            if stamp_of(self.path) not in (self._as_left, None):
                self._lock.release()
                raise Refusal("file_changed", path=self.path)
        write_bytes(self.path, data)
        self._as_left = stamp_of(self.path)

    def close(self) -> None:
        self._lock.release()


def _check_length(log: Sequence[Action], path: Path) -> None:
    if len(log) <= MOST_MOVES:
        return
    if len(log) > MOST_ACTIONS or sum(action.auto or action.undo_stop for action in log) > MOST_MOVES:
        raise Refusal("game_too_long", path=path, moves=MOST_MOVES, actions=MOST_ACTIONS)


@functools.cache
def _log_type(game: str) -> type[tuple]:  # type: ignore[type-arg]
    actions = functools.reduce(operator.or_, game_class(game).ACTIONS)
    return tuple[actions, ...]  # type: ignore[valid-type]
