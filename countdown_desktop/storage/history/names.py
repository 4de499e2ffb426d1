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
from countdown_desktop.storage.player_ids import COMPUTER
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
        """Return the lasting id of whoever sat there, and their name today."""
        id, now = self.id_today(seat.id), self._settings.now
        # Ids once went by name, so a computer in an old game may have a person's.
        if seat.computer and any(person.id == id for person in now.people):
            id = COMPUTER + id
        return id, now.players.get(id, seat.name)

    def id_today(self, id: str) -> str:
        """Return the id that a player's games count under: another's, if the two were put together."""
        return self._joined.get(id, id)

    def at_table(self, seats: Sequence[Seat | Result]) -> list[str]:
        """Return today's names or, if they would not do for one table, those that were played under."""
        names = [self.who(seat)[1] for seat in seats]
        try:
            for name in names:
                check_name(name)
        except Refusal:
            names = []
        return names if len(set(map(name_key, names))) == len(seats) else [seat.name for seat in seats]

    def today(self, seat: Seat) -> Seat:
        """Return the seat with today's id and name, for a new game."""
        id, name = self.who(seat)
        return replace(seat, id=id, name=name)

    def up_to_date(self, record: Record) -> Record:
        """Return the same game under today's names, for those who joined it too."""
        seats = record.seats
        today = {
            seat: replace(seat, name=name) for seat, name in zip(seats, self.at_table(seats), strict=True)
        }
        log = (replace(each, who=today[each.who]) if isinstance(each, Join) else each for each in record.log)
        setup = replace(record.setup, seats=tuple(today[seat] for seat in record.setup.seats))
        return replace_record(record, setup=setup, log=tuple(log))

    def load(self, path: Path) -> Game:
        """Load a saved game as the room may see it, under today's names."""
        record = self.up_to_date(read_record(path))
        with as_damage(path):
            game = replay(record)
        return game.view()

    def holder(self, name: str, but: str, games: Iterable[Summary]) -> str | None:
        """Return the id of another player with that name, who may be the same. A computer is no person."""
        seen = {self.who(result): result.computer for summary in games for result in summary.results}
        computers = {id for (id, _), computer in seen.items() if computer}
        everyone = [*self._kept_names().items(), *self._settings.now.players.items(), *sorted(seen)]
        alike = (id for id, other in everyone if id != but and name_key(other) == name_key(name))
        return next((id for id in alike if (id in computers) == (but in computers)), None)

    def rename(self, player: str, was: str, name: str) -> None:
        self._check_free(name, player)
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
        """Return the change to this player that would be taken back next."""
        mine = (change for change in reversed(self._changes) if (change.joined or change.player) == player)
        return next(mine, None)

    def take_back(self, change: Change) -> None:
        # Two players who were joined because they had one name go back to sharing it.
        joined_name = self._settings.now.players.get(change.joined, "")
        if name_key(joined_name) != name_key(change.was):
            self._check_free(change.was, change.player)

        def without(stored: _Changes) -> _Changes:
            changes = list(reversed(stored.changes))
            if change in changes:
                changes.remove(change)
            return _Changes(changes=tuple(reversed(changes)))

        self._take(self._file.change(without))
        self._settings.change(lambda old: _called(old, change.player, change.player, change.was))

    def _check_free(self, name: str, player: str) -> None:
        """Refuse the name of another kept person. A past guest's or a computer's is free."""
        check_name(name)
        if any(
            id != player and name_key(other) == name_key(name) for id, other in self._kept_names().items()
        ):
            raise Refusal("player_name_taken", name=name)

    def _kept_names(self) -> dict[str, str]:
        now = self._settings.now
        return {person.id: now.players[person.id] for person in now.people if person.id in now.players}

    def _note(self, change: Change) -> None:
        self._take(self._file.change(lambda stored: _Changes(changes=(*stored.changes, change))))

    def _take(self, stored: _Changes) -> None:
        self._changes = stored.changes
        self._joined: dict[str, str] = {}
        for change in reversed(stored.changes):
            if change.joined:
                self._joined[change.player] = self._joined.get(change.joined, change.joined)


def _called(settings: Settings, player: str, id: str, name: str) -> Settings:
    """Give a player an id and a name. One who is joined to another waits, nameless, to be parted."""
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
