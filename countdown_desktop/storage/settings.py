"""What the app remembers between starts."""

import os
from collections.abc import Callable
from functools import reduce
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from countdown_desktop.host.games import check_game_name
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.refusal import Reason, Refusal
from countdown_desktop.model.rule_checks import check_rules
from countdown_desktop.model.seats import COLOURS, Seat, check_seats, name_key
from countdown_desktop.storage.disk.folders import home
from countdown_desktop.storage.disk.versioned import SmallFile

VERSION = 2


class Settings(Struct, frozen=True, kw_only=True):
    version: int = VERSION

    # The last table, and the house rules that the next game begins with.
    game: str = "countdown"
    seats: tuple[Seat, ...] = ()
    youngest: int = 0
    rules: HouseRules = HouseRules()

    players: dict[str, str] = field(default_factory=dict)  # Each lasting id, and its name today.
    best_streaks: dict[str, int] = field(default_factory=dict)
    hints_seen: tuple[str, ...] = ()

    answer_form: bool = False  # Every seat types its answer in one form, in place of claiming.
    dictionary_corner: bool = True
    language: str = ""  # Empty follows the system.
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    muted: bool = False
    reduced_motion: bool = False
    high_contrast: bool = False
    larger_text: bool = False


def _check(settings: Settings) -> None:
    check_game_name(settings.game)
    check_seats(settings.seats, 0, len(COLOURS))
    if not 0 <= settings.youngest < (len(settings.seats) or len(COLOURS)):
        raise Refusal("no_such_seat")
    check_rules(settings.rules)


class SettingsFile:
    def __init__(self) -> None:
        self._file = SmallFile(home() / "settings.json", Settings, VERSION, check=_check)
        self._unsaved: list[Callable[[Settings], Settings]] = []
        self.now = self._file.read()
        self.listeners: list[Callable[[], None]] = []

    @property
    def trouble(self) -> Reason | None:
        return self._file.trouble

    def set(self, **changes: object) -> None:
        self.change(lambda settings: replace(settings, **changes))

    def change(self, edit: Callable[[Settings], Settings]) -> None:
        """A change that cannot be written still holds, and is written with the next one that can."""
        self.now = edit(self.now)
        if self._unsaved:
            self._file.trouble = None
        self._unsaved.append(edit)
        try:
            self._file.change(lambda stored: reduce(lambda old, edit: edit(old), self._unsaved, stored))
            self._unsaved.clear()
        except Refusal as refusal:
            self._file.trouble = refusal.reason
        for listener in list(self.listeners):
            listener()

    def player_id(self, name: str) -> str:
        """The lasting id of whoever has this name; a new name gets a new one."""
        players = self._file.read().players | self.now.players
        known = (id for id, other in players.items() if name_key(other) == name_key(name))
        return next(known, None) or os.urandom(6).hex()

    def remember_table(self, game: str, seats: tuple[Seat, ...], youngest: int) -> None:
        names = {seat.id: seat.name for seat in seats}
        self.change(
            lambda old: replace(old, game=game, seats=seats, youngest=youngest, players=old.players | names)
        )
