"""What each player is called today. Renaming touches no saved game, so it can always be taken back."""

from collections.abc import Iterable, Sequence
from dataclasses import replace as replace_record
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from countdown_desktop.host.record import Record, replay
from countdown_desktop.host.statistics import Result, Summary
from countdown_desktop.model.actions import Join
from countdown_desktop.model.game import Game
from countdown_desktop.model.refusal import Reason, Refusal
from countdown_desktop.model.seats import Seat, check_name, name_key
from countdown_desktop.storage.disk.folders import home
from countdown_desktop.storage.disk.versioned import SmallFile, as_damage
from countdown_desktop.storage.games.saves import read_record
from countdown_desktop.storage.settings import Settings, SettingsFile

VERSION = 1


class Change(Struct, frozen=True, omit_defaults=True):
    player: str
    was: str
    joined: str = ""  # The player that they turned out to be, if this was no plain rename.


class _Changes(Struct, frozen=True):
    version: int = VERSION
    changes: tuple[Change, ...] = ()


def _check(stored: _Changes) -> None:
    for change in stored.changes:
        check_name(change.was)


class Names:
    def __init__(self, settings: SettingsFile) -> None:
        self._settings = settings
        self._file = SmallFile(home() / "renames.json", _Changes, VERSION, check=_check)
        self._take(self._file.read())

    @property
    def trouble(self) -> Reason | None:
        return self._file.trouble

    def who(self, seat: Seat | Result) -> tuple[str, str]:
        """The lasting id of whoever sat there, and their name today."""
        id = self.id_today(seat.id)
        return id, self._settings.now.players.get(id, seat.name)

    def id_today(self, id: str) -> str:
        """Another, if that player turned out to be someone else."""
        return self._joined.get(id, id)

    def at_table(self, seats: Sequence[Seat | Result]) -> list[str]:
        """Today's names, unless they would not do for one table; then the names that were played under."""
        names = [self.who(seat)[1] for seat in seats]
        try:
            for name in names:
                check_name(name)
        except Refusal:
            names = []
        return names if len(set(map(name_key, names))) == len(seats) else [seat.name for seat in seats]

    def today(self, seat: Seat) -> Seat:
        """The seat for a new game."""
        id, name = self.who(seat)
        return replace(seat, id=id, name=name)

    def up_to_date(self, record: Record) -> Record:
        """The same game under today's names, for those who joined it too."""
        seats = record.seats
        today = {
            seat: replace(seat, name=name) for seat, name in zip(seats, self.at_table(seats), strict=True)
        }
        log = (replace(each, who=today[each.who]) if isinstance(each, Join) else each for each in record.log)
        setup = replace(record.setup, seats=tuple(today[seat] for seat in record.setup.seats))
        return replace_record(record, setup=setup, log=tuple(log))

    def load(self, path: Path) -> Game:
        """A saved game as the room may see it, under today's names."""
        record = self.up_to_date(read_record(path))
        with as_damage(path):
            game = replay(record)
        return game.view()

    def holder(self, name: str, but: str, games: Iterable[Summary]) -> str | None:
        """The id of another player who has that name."""
        now = self._settings.now
        seen = {self.who(result) for summary in games for result in summary.results}
        everyone = [*now.players.items(), *map(self.who, now.seats), *sorted(seen)]
        return next((id for id, other in everyone if id != but and name_key(other) == name_key(name)), None)

    def rename(self, player: str, was: str, name: str, games: Iterable[Summary]) -> None:
        self._check_free(name, player, games)
        if name != was:
            self._note(Change(player, was))
            self._settings.change(lambda old: _called(old, player, player, name))

    def join(self, player: str, was: str, other: str, name: str, games: Iterable[Summary]) -> None:
        """Count two players' games as one's, who is `other`."""
        now = self._settings.now
        tables: list[Sequence[Seat | Result]] = [now.seats, now.other_table.seats if now.other_table else ()]
        tables += (game.results for game in games)
        if any({player, other} <= {self.who(seat)[0] for seat in table} for table in tables):
            raise Refusal("played_together", name=was, other=name)
        self._note(Change(player, was, other))
        self._settings.change(lambda old: _called(old, player, other, old.players.get(other, name)))

    def last_change(self, player: str) -> Change | None:
        """The change to this player that would be taken back next."""
        mine = (change for change in reversed(self._changes) if (change.joined or change.player) == player)
        return next(mine, None)

    def take_back(self, change: Change, games: Iterable[Summary]) -> None:
        # Two players who were joined because they had one name go back to sharing it.
        joined_name = self._settings.now.players.get(change.joined, "")
        if name_key(joined_name) != name_key(change.was):
            self._check_free(change.was, change.player, games)

        def without(stored: _Changes) -> _Changes:
            changes = list(reversed(stored.changes))
            if change in changes:
                changes.remove(change)
            return _Changes(changes=tuple(reversed(changes)))

        self._take(self._file.change(without))
        self._settings.change(lambda old: _called(old, change.player, change.player, change.was))

    def _check_free(self, name: str, player: str, games: Iterable[Summary]) -> None:
        check_name(name)
        if self.holder(name, player, games):
            raise Refusal("player_name_taken", name=name)

    def _note(self, change: Change) -> None:
        self._take(self._file.change(lambda stored: _Changes(changes=(*stored.changes, change))))

    def _take(self, stored: _Changes) -> None:
        self._changes = stored.changes
        self._joined: dict[str, str] = {}
        for change in reversed(stored.changes):
            if change.joined:
                self._joined[change.player] = self._joined.get(change.joined, change.joined)


def _called(settings: Settings, player: str, id: str, name: str) -> Settings:
    """A person who is joined to another loses their entry in `players`, and so waits unseen to be parted."""
    players = {other: known for other, known in settings.players.items() if other != player}
    people = {person.id: person for person in settings.people}
    if player in people:
        people.setdefault(id, replace(people[player], id=id))

    def renamed(seats: Sequence[Seat]) -> tuple[Seat, ...]:
        return tuple(replace(seat, id=id, name=name) if seat.id == player else seat for seat in seats)

    other = settings.other_table
    return replace(
        settings,
        players=players | {id: name},
        people=tuple(people.values()),
        seats=renamed(settings.seats),
        other_table=other and replace(other, seats=renamed(other.seats)),
    )
