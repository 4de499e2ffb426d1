"""Every saved game, and the bin. Opening it reads no game: `catch_up` does that, a little at a time."""

import contextlib
import itertools
import os
import re
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from countdown_desktop.host.record import states_of
from countdown_desktop.host.statistics import Summary, shares, steps_of, summarise
from countdown_desktop.model.refusal import Reason, Refusal, because
from countdown_desktop.solvers.corner import possible
from countdown_desktop.solvers.dictionary import Dictionary
from countdown_desktop.storage.disk.files import cause_of, with_retries
from countdown_desktop.storage.disk.folders import home
from countdown_desktop.storage.disk.locks import Lock
from countdown_desktop.storage.disk.versioned import as_damage
from countdown_desktop.storage.games.saves import games_folder, read_record
from countdown_desktop.storage.history.cache import Stamp, SummaryCache
from countdown_desktop.storage.words.dictionaries import referee

_DATE_IN_NAME = re.compile(r"-(\d{8})-(\d{6})-")


def bin_folder() -> Path:
    return home() / "bin"


@dataclass(eq=False, slots=True)
class Kept:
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


class History:
    def __init__(self) -> None:
        self.trouble: Reason | None = None
        self.on_show: Sequence[Kept] = ()  # These are read before the rest.
        self._cache = SummaryCache()
        self._dictionaries: dict[str, Dictionary | None] = {}
        self._lists: dict[bool, list[Kept]] = {}
        self._all = [*self._files(binned=False), *self._files(binned=True)]
        known = self._cache.read()
        for kept in self._all:
            kept.summary = known.get(kept.stamp)
            kept.when = kept.summary.started if kept.summary else _guess_start(kept)
        # Each game is gone through twice: for its result, then for its shares, which take longer.
        self.jobs = sum(map(_jobs_for, self._all))
        self.jobs_done = 0
        self._cache_is_stale = len(known) != sum(kept.summary is not None for kept in self._all)

    def games(self, *, binned: bool = False) -> list[Kept]:
        """Newest first."""
        if binned not in self._lists:
            chosen = (kept for kept in self._all if kept.binned == binned)
            self._lists[binned] = sorted(chosen, key=lambda kept: (kept.when, kept.name), reverse=True)
        return self._lists[binned]

    def summaries(self) -> list[Summary]:
        return [kept.summary for kept in self.games() if kept.summary]

    def dictionary(self, name: str) -> Dictionary | None:
        """None if it is no longer on this computer."""
        if name not in self._dictionaries:
            try:
                self._dictionaries[name] = referee(name)
            except Refusal:
                self._dictionaries[name] = None
        return self._dictionaries[name]

    def catch_up(self) -> Iterator[None]:
        """Reads the games that the cache lacks. It yields often, and may be dropped at any yield."""
        everything = [*self.games(), *self.games(binned=True)]
        for lacks in (_lacks_result, self._lacks_shares):
            waiting = deque(everything)
            while waiting:
                urgent = self._first_on_show()
                kept = urgent or waiting.popleft()
                if urgent or lacks(kept):
                    yield from self._read(kept)
                    self.jobs_done += 1
                yield
            self.keep()

    def keep(self) -> None:
        """Write down what has been read."""
        if self._cache_is_stale:
            self._cache.write([(kept.stamp, kept.summary) for kept in self._all if kept.summary])
            self._cache_is_stale = False

    def delete(self, kept: Kept) -> None:
        """Into the bin. Refuses a game that another copy of the app has open."""
        self._move(kept, bin_folder())

    def bring_back(self, kept: Kept) -> None:
        self._move(kept, games_folder())

    def erase(self, kept: Kept) -> None:
        """Out of the bin, for good."""
        with _claimed(kept.path):
            with_retries(kept.path, lambda: kept.path.unlink(missing_ok=True))
        self._all.remove(kept)
        self._lists, self._cache_is_stale = {}, True

    def _move(self, kept: Kept, folder: Path) -> None:
        path = kept.path
        names = itertools.chain([path.name], (f"{path.stem}-{count}.json" for count in itertools.count(2)))
        with _claimed(path):
            folder.mkdir(parents=True, exist_ok=True)
            name = next(name for name in names if not os.path.lexists(folder / name))
            with_retries(path, lambda: path.rename(folder / name))
        kept.name, kept.binned = name, folder == bin_folder()
        self._lists = {}

    def _files(self, *, binned: bool) -> Iterator[Kept]:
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
                    yield Kept(file.name, status.st_size, status.st_mtime_ns, binned)

    def _first_on_show(self) -> Kept | None:
        needs = (_lacks_result, self._lacks_shares)
        return next((kept for lacks in needs for kept in self.on_show if lacks(kept)), None)

    def _lacks_shares(self, kept: Kept) -> bool:
        summary = kept.summary
        return bool(summary and not summary.shares_known and self.dictionary(summary.dictionary) is not None)

    def _read(self, kept: Kept) -> Iterator[None]:
        """Its result the first time, and with its shares the second."""
        dictionary = self.dictionary(kept.summary.dictionary) if kept.summary else None
        try:
            record = read_record(kept.path)
            with as_damage(kept.path):
                for game in states_of(record):  # noqa: B007
                    yield
            if dictionary is not None:
                # Dictionary Corner keeps its answers, so a round at a time leaves `shares` no long job.
                for step in steps_of(game):
                    if not step.round.mimed:
                        possible(step.round, game.rules, dictionary)
                        yield
            known = None if dictionary is None else shares(game, dictionary)
        except Refusal as refusal:
            kept.summary, kept.trouble = None, refusal.reason
            return
        kept.summary, self._cache_is_stale = summarise(game, record.started, known), True
        if kept.when != record.started:
            kept.when, self._lists = record.started, {}


def _lacks_result(kept: Kept) -> bool:
    return kept.unread


def _jobs_for(kept: Kept) -> int:
    return 2 if kept.summary is None else int(not kept.summary.shares_known)


def _guess_start(kept: Kept) -> int:
    """Copying a folder can change its files' times, but not the dates in their names."""
    if found := _DATE_IN_NAME.search(kept.name):
        with contextlib.suppress(ValueError, OverflowError, OSError):
            return int(datetime.fromisoformat("T".join(found.groups())).timestamp())
    return kept.changed // 10**9


@contextlib.contextmanager
def _claimed(path: Path) -> Iterator[None]:
    lock = Lock(path)
    lock.take()
    try:
        yield
    except FileNotFoundError as error:
        raise Refusal("file_missing", path=path) from error
    except OSError as error:
        raise Refusal("game_not_moved", path=path, cause=cause_of(error)) from error
    finally:
        lock.release()
