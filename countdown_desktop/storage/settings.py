"""What the app remembers between starts."""

from collections.abc import Callable
from functools import reduce
from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.refusal import Reason, Refusal
from countdown_desktop.model.rule_checks import check_rules
from countdown_desktop.model.seats import COLOURS, Help, Seat, check_seats
from countdown_desktop.model.setup import check_game_name
from countdown_desktop.storage.disk.folders import home
from countdown_desktop.storage.disk.versioned import SmallFile
from countdown_desktop.storage.settings_migration import MIGRATIONS

VERSION = 3
# The fields that every copy of the app shares while it runs.
_PEOPLE = ("players", "people", "youngest_first", "seats", "other_table")

_Pixels = Annotated[int, Meta(ge=1, le=100_000)]


class Person(Struct, frozen=True, omit_defaults=True):
    """Someone whom the laptop keeps. Their name is in `Settings.players`."""

    id: str
    colour: str = COLOURS[0]
    key: str = ""  # Empty until their first game.
    help: Help = Help()
    child: bool = False

    def seat(self, name: str) -> Seat:
        return Seat(self.id, name, self.key, self.colour, help=self.help, child=self.child)


class OtherTable(Struct, frozen=True):
    """A game that was not the family's own: against a computer, or between teams or guests."""

    game: str
    seats: tuple[Seat, ...]


class Settings(Struct, frozen=True, kw_only=True):
    version: int = VERSION

    players: dict[str, str] = field(default_factory=dict)  # Each named player's id, and name today.
    people: tuple[Person, ...] = ()
    people_gathered: bool = False  # Whether those who played before people were kept have been looked for.
    children_asked: bool = True  # False while nobody has said which of those from before are children.
    youngest_first: tuple[str, ...] = ()  # The ids of all who have been called the youngest at a table.

    # The family's table, and the latest game's if that was another.
    game: str = "countdown"
    seats: tuple[Seat, ...] = ()
    other_table: OtherTable | None = None

    rules: HouseRules = HouseRules()  # What the next game begins with.
    own_rules: HouseRules | None = None  # Put aside while one of the usual games is chosen.
    # Whether the fair game was turned on or off at set-up, by table, the latest last.
    fair_tables: dict[str, bool] = field(default_factory=dict)
    languages_offered: tuple[str, ...] = ()

    # Practice, by kind of round: each person's by their id, and those that are nobody's.
    streaks: dict[str, dict[str, int]] = field(default_factory=dict)
    best_streaks: dict[str, int] = field(default_factory=dict)
    practising: str = ""  # The id of whoever practised last; empty for a guest.
    hints_seen: tuple[str, ...] = ()

    answer_form: bool = False  # In Countdown, every seat is asked for its answer by name.
    dictionary_corner: bool = True
    language: str = ""  # Empty follows the system.
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    muted: bool = False
    clock_sound: Literal["music", "ticks", "silence"] = "music"
    read_aloud: bool = False
    window_size: tuple[_Pixels, _Pixels] | None = None  # When it is not maximised.
    maximised: bool = False
    reduced_motion: bool = False
    high_contrast: bool = False
    larger_text: bool = False


def _check(settings: Settings) -> None:
    tables: list[Settings | OtherTable | None] = [settings, settings.other_table]
    for table in filter(None, tables):
        check_game_name(table.game)
        check_seats(table.seats, 0, len(COLOURS))
    for person in settings.people:
        check_seats([person.seat(settings.players.get(person.id, person.id))], 1, len(COLOURS))
    for rules in filter(None, (settings.rules, settings.own_rules)):
        check_rules(rules)


class SettingsFile:
    def __init__(self) -> None:
        path = home() / "settings.json"
        self._file = SmallFile(path, Settings, VERSION, check=_check, migrations=MIGRATIONS)
        self._unsaved: list[Callable[[Settings], Settings]] = []
        self.now = self._saved = self._file.read()
        self.listeners: list[Callable[[], None]] = []

    @property
    def trouble(self) -> Reason | None:
        return self._file.trouble

    @property
    def people_unsaved(self) -> bool:
        """Whether a change to the people would be lost if the app closed."""
        return self.now.people != self._saved.people or self.now.players != self._saved.players

    def set(self, **changes: object) -> None:
        self.change(lambda settings: replace(settings, **changes))

    def change(self, edit: Callable[[Settings], Settings]) -> None:
        """Make a change. One that cannot be written still holds, and goes with the next one that can."""
        self.now = edit(self.now)
        self._save(edit)
        for listener in list(self.listeners):
            listener()

    def _save(self, edit: Callable[[Settings], Settings]) -> None:
        if self._unsaved:
            self._file.trouble = None
        self._unsaved.append(edit)
        try:
            stored = self._file.change(lambda old: reduce(lambda old, edit: edit(old), self._unsaved, old))
        except Refusal as refusal:
            self._file.trouble = refusal.reason
        else:
            self._unsaved.clear()
            self._take_people_from(stored)

    def reload_people(self) -> None:
        """Take in what another copy of the app has done to the people."""
        if not self._unsaved:
            self._take_people_from(self._file.read())

    def _take_people_from(self, stored: Settings) -> None:
        # A file that was damaged or deleted meanwhile lacks people whom this copy still has.
        known = stored.players.keys() | {person.id for person in stored.people}
        if all(person.id in known for person in self.now.people):
            self.now = replace(self.now, **{name: getattr(stored, name) for name in _PEOPLE})
        self._saved = self.now
