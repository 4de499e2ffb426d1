"""Everyone's progress in practice and the daily puzzle, kept by lasting id so that it follows a rename."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import reduce

from msgspec import Struct, field
from msgspec.structs import replace

from countdown_desktop.host.countdown.progress import Progress
from countdown_desktop.model.refusal import Reason, Refusal
from countdown_desktop.storage.disk.folders import home
from countdown_desktop.storage.disk.versioned import SmallFile

VERSION = 1


class _Stored(Struct, frozen=True):
    version: int = VERSION
    people: dict[str, Progress] = field(default_factory=dict)  # Guests share the empty id.
    gathered: bool = False  # Whether the tries in the daily folder have been looked through.


class ProgressFile:
    def __init__(self, id_today: Callable[[str], str] = str) -> None:
        """Read the progress file. `id_today` gives the id of whoever a person has since been joined to."""
        self._id_today = id_today
        self._file = SmallFile(home() / "progress.json", _Stored, VERSION)
        self._stored = self._file.read()
        self._unsaved: list[Callable[[_Stored], _Stored]] = []

    @property
    def trouble(self) -> Reason | None:
        return self._file.trouble

    def of(self, id: str) -> Progress:
        """Return a person's progress, with that of anyone who has been joined to them."""
        people = self._stored.people
        joined = (people[other] for other in people if other != id and self._id_today(other) == id)
        return reduce(Progress.joined, joined, people.get(id, Progress()))

    def change(self, id: str, edit: Callable[[Progress], Progress]) -> None:
        """Edit a person's own entry."""

        def edited(stored: _Stored) -> _Stored:
            return replace(stored, people=stored.people | {id: edit(stored.people.get(id, Progress()))})

        self._change(edited)

    @property
    def gathered(self) -> bool:
        return self._stored.gathered

    def add_past_days(self, days: Sequence[tuple[str, date, int]]) -> None:
        """Keep the stars of earlier daily puzzles, each given with its person's id and its day."""

        def added(stored: _Stored) -> _Stored:
            people = dict(stored.people)
            for id, day, stars in days:
                people[id] = people.get(id, Progress()).with_daily(day, stars)
            return _Stored(people=people, gathered=True)

        self._change(added)

    def _change(self, edited: Callable[[_Stored], _Stored]) -> None:
        """Write a change. One that cannot be written holds, and goes with the next that can."""
        if self._unsaved:
            self._file.trouble = None
        self._unsaved.append(edited)
        try:
            self._stored = self._file.change(
                lambda stored: reduce(lambda old, each: each(old), self._unsaved, stored)
            )
            self._unsaved.clear()
        except Refusal as refusal:
            self._stored, self._file.trouble = edited(self._stored), refusal.reason
