"""The format of a saved game, and what can be read of one without the game's rules. Home needs no more."""

import contextlib
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.seats import COLOURS, Seat, check_seats
from countdown_desktop.model.setup import YEAR_3000, Setup, check_game_name
from countdown_desktop.storage.disk.folders import home
from countdown_desktop.storage.disk.versioned import as_damage, decode, read_versioned
from countdown_desktop.storage.games.migrations import MIGRATIONS

VERSION = 3
LIMIT_MEGABYTES = 10


class Save(msgspec.Struct, forbid_unknown_fields=True):
    version: int
    id: Annotated[str, msgspec.Meta(max_length=100)]
    started: Annotated[int, msgspec.Meta(ge=0, lt=YEAR_3000)]
    finished: bool
    setup: Setup
    clock: Annotated[int, msgspec.Meta(ge=0)]
    log: msgspec.Raw


class _Move(msgspec.Struct, gc=False):
    """The part of an action that can be read without a game's rules, which are slow to import."""

    at: int = 0
    who: Seat | None = None


class SaveHeader(NamedTuple):
    started: int
    setup: Setup  # Its seats include those that joined.
    clock_ran: bool
    finished: bool


def games_folder() -> Path:
    return home() / "games"


def saved_games() -> list[Path]:
    """Return every saved game, the one played last first."""
    played: dict[Path, int] = {}
    with contextlib.suppress(OSError):
        for path in games_folder().glob("[!.]*.json"):
            with contextlib.suppress(OSError):
                played[path] = path.stat().st_mtime_ns
    return sorted(played, key=lambda path: (played[path], path.name), reverse=True)


def latest_game() -> Path:
    if games := saved_games():
        return games[0]
    raise Refusal("no_saved_game")


def read_header(path: Path) -> SaveHeader:
    """Read who sat at a saved game, and when, without replaying it."""
    save = read_save(path)
    moves = decode(save.log, list[_Move], path)
    joined = (move.who for move in moves if move.who)
    setup = msgspec.structs.replace(save.setup, seats=(*save.setup.seats, *joined))
    with as_damage(path):
        check_seats(setup.seats, 1, len(COLOURS))
    return SaveHeader(save.started, setup, any(move.at for move in moves), save.finished)


def read_save(path: Path, *, daily: bool = False) -> Save:
    """Read a save's file. A try at a daily puzzle holds its answers, so it opens only if asked for."""
    save = read_versioned(path, Save, VERSION, LIMIT_MEGABYTES, MIGRATIONS)
    if save.setup.daily and not daily:
        raise Refusal("daily_try", path=path)
    # The home screen shows these without a replay.
    with as_damage(path):
        check_game_name(save.setup.game)
        check_seats(save.setup.seats, 1, len(COLOURS))
    return save
