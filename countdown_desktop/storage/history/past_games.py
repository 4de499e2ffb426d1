"""Every saved game, and the bin. Opening it reads no game: `catch_up` does that, a little at a time."""

import contextlib
import itertools
import os
import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path

from countdown_desktop.host.record import states_of
from countdown_desktop.host.statistics import Summary, points_on_offer, steps_of, summarise
from countdown_desktop.model.refusal import Reason, Refusal, because
from countdown_desktop.solvers.corner import possible
from countdown_desktop.solvers.dictionary import Dictionary
from countdown_desktop.storage.disk.files import cause_of, with_retries
from countdown_desktop.storage.disk.folders import home
from countdown_desktop.storage.disk.locks import Lock
from countdown_desktop.storage.disk.versioned import as_damage
from countdown_desktop.storage.games.headers import games_folder
from countdown_desktop.storage.games.saves import read_record
from countdown_desktop.storage.history.cache import Stamp, SummaryCache
from countdown_desktop.storage.words.dictionaries import referee, unindexed_language

# A long step that is about to be taken. It is quick if it has first been done, on any thread.
Slow = Callable[[], object]

_DATE_IN_NAME = re.compile(r"-(\d{8})-(\d{6})-")


def bin_folder() -> Path:
    return home() / "bin"


@dataclass(eq=False, slots=True)
class SavedGame:
    """A game's file, and what is known of it so far."""

    name: str
    size: int
    changed: int
    binned: bool
    summary: Summary | None = None
    trouble: Reason | None = None
    when: int = 0  # Its start; until it has been read, the best guess.

    @property
    def path(self) -> Path:
        return (bin_folder() if self.binned else games_folder()) / self.name

    @property
    def stamp(self) -> Stamp:
        # A name that is not valid Unicode could not be written to the cache.
        return self.name.encode(errors="replace").decode(), self.size, self.changed

    @property
    def unread(self) -> bool:
        return self.summary is None and self.trouble is None

    @property
    def empty(self) -> bool:
        return self.summary is not None and not self.summary.played


class History:
    def __init__(self, *, with_shares: bool = True, but: Path | None = None) -> None:
        """List the files, `but` one. Shares of the maximum are slow to work out, so they can be left out."""
        self._with_shares = with_shares
        self.trouble: Reason | None = None
        self.on_show: Sequence[SavedGame] = ()  # These are read before the rest.
        self._cache = SummaryCache()
        self._dictionaries: dict[str, Dictionary | None] = {}
        self._lists: dict[bool, list[SavedGame]] = {}
        self._all = [*self._files(binned=False), *self._files(binned=True)]
        if but and but.parent == games_folder():
            self._all = [saved for saved in self._all if saved.binned or saved.name != but.name]
        known = self._cache.read()
        for saved in self._all:
            saved.summary = known.get(saved.stamp)
            saved.when = saved.summary.started if saved.summary else _guess_start(saved)
        # Each game is read twice: for its result, then for its shares, which take longer.
        self.readings = sum(map(self._readings_for, self._all))
        self.readings_done = 0
        self._cache_is_stale = len(known) != sum(saved.summary is not None for saved in self._all)

    def games(self, *, binned: bool = False) -> list[SavedGame]:
        """List the games, the newest first. Only the bin lists those in which nothing was played."""
        if binned not in self._lists:
            chosen = (saved for saved in self._all if saved.binned == binned and (binned or not saved.empty))
            self._lists[binned] = sorted(chosen, key=lambda saved: (saved.when, saved.name), reverse=True)
        return self._lists[binned]

    def summaries(self) -> list[Summary]:
        return [saved.summary for saved in self.games() if saved.summary]

    def dictionary(self, name: str) -> Dictionary | None:
        """Return a game's dictionary, or None if it has gone or still waits for its index."""
        if name not in self._dictionaries:
            if unindexed_language(name):
                return None
            try:
                self._dictionaries[name] = referee(name)
            except Refusal:
                self._dictionaries[name] = None
        return self._dictionaries[name]

    def catch_up(self) -> Iterator[Slow | None]:
        """Read the games that the cache lacks. It yields often, and may be dropped at any yield."""
        everything = [*self.games(), *self.games(binned=True)]
        for lacks in (_lacks_result, self._lacks_shares):
            waiting = deque(filter(self._readings_for, everything))
            while waiting:
                urgent = self._first_on_show()
                saved = urgent or waiting.popleft()
                if urgent or lacks(saved):
                    yield from self._read(saved)
                    self.readings_done += 1
                yield None
            self.write_cache()

    def write_cache(self) -> None:
        if self._cache_is_stale:
            self._cache.write([(saved.stamp, saved.summary) for saved in self._all if saved.summary])
            self._cache_is_stale = False

    def delete(self, saved: SavedGame) -> None:
        """Move a game to the bin. Refuses one that another copy of the app has open."""
        self._move(saved, bin_folder())

    def bring_back(self, saved: SavedGame) -> None:
        self._move(saved, games_folder())

    def erase(self, saved: SavedGame) -> None:
        """Delete a game from the bin, for good."""
        with _claimed(saved.path):
            with_retries(saved.path, lambda: saved.path.unlink(missing_ok=True))
        self._all.remove(saved)
        self._lists, self._cache_is_stale = {}, True

    def _move(self, saved: SavedGame, folder: Path) -> None:
        path = saved.path
        names = itertools.chain([path.name], (f"{path.stem}-{count}.json" for count in itertools.count(2)))
        with _claimed(path):
            folder.mkdir(parents=True, exist_ok=True)
            name = next(name for name in names if not os.path.lexists(folder / name))
            with_retries(path, lambda: path.rename(folder / name))
        saved.name, saved.binned = name, folder == bin_folder()
        self._lists = {}

    def _files(self, *, binned: bool) -> Iterator[SavedGame]:
        folder = bin_folder() if binned else games_folder()
        try:
            files = list(os.scandir(folder))
        except FileNotFoundError:
            return
        except OSError as error:
            self.trouble = because("file_unreadable", path=folder, cause=cause_of(error))
            return
        for file in files:
            if file.name.endswith(".json") and not file.name.startswith("."):
                with contextlib.suppress(OSError):
                    status = file.stat()
                    yield SavedGame(file.name, status.st_size, status.st_mtime_ns, binned)

    def _first_on_show(self) -> SavedGame | None:
        needs = (_lacks_result, self._lacks_shares)
        return next((saved for lacks in needs for saved in self.on_show if lacks(saved)), None)

    def _lacks_shares(self, saved: SavedGame) -> bool:
        summary = saved.summary
        return bool(summary and self._readings_for(saved) and self.dictionary(summary.dictionary) is not None)

    def _readings_for(self, saved: SavedGame) -> int:
        if saved.summary is None:
            return 1 + self._with_shares
        return int(self._with_shares and saved.summary.played and not saved.summary.shares_known)

    def _read(self, saved: SavedGame) -> Iterator[Slow | None]:
        """Summarise a game: its result the first time, and with its shares the second."""
        dictionary = self.dictionary(saved.summary.dictionary) if saved.summary else None
        try:
            record = read_record(saved.path)
            with as_damage(saved.path):
                for game in states_of(record):  # noqa: B007
                    yield None
            if dictionary is not None:
                # Dictionary Corner keeps its answers, so a round at a time leaves no long job for the end.
                for step in steps_of(game):
                    if not step.round.mimed:
                        solve = partial(possible, step.round, game.rules, dictionary)
                        if step.round.target and game.rules.fractions_allowed:
                            yield solve
                        solve()
                        yield None
            on_offer = None if dictionary is None else points_on_offer(game, dictionary)
        except Refusal as refusal:
            saved.summary, saved.trouble = None, refusal.reason
            return
        clock_ran = any(action.at for action in record.log)
        saved.summary = summarise(game, record.started, on_offer, clock_ran=clock_ran)
        self._cache_is_stale = True
        if saved.when != record.started or saved.empty:
            saved.when, self._lists = record.started, {}


def _lacks_result(saved: SavedGame) -> bool:
    return saved.unread


def _guess_start(saved: SavedGame) -> int:
    """Guess when a game began from its file's name, which copying does not change, or else its time."""
    if found := _DATE_IN_NAME.search(saved.name):
        with contextlib.suppress(ValueError, OverflowError, OSError):
            return int(datetime.fromisoformat("T".join(found.groups())).timestamp())
    return saved.changed // 10**9


@contextlib.contextmanager
def _claimed(path: Path) -> Iterator[None]:
    lock = Lock(path)
    lock.take()
    try:
        yield None
    except FileNotFoundError as error:
        raise Refusal("file_missing", path=path) from error
    except OSError as error:
        raise Refusal("game_not_moved", path=path, cause=cause_of(error)) from error
    finally:
        lock.release()
