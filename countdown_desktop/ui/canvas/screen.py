"""One page of the window, and what a page may ask of the window."""

from typing import TYPE_CHECKING, Protocol

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QMainWindow

from countdown_desktop.host.stopwatch import TimeSource
from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.ui.canvas.box import Box
from countdown_desktop.ui.canvas.canvas import Canvas
from countdown_desktop.ui.sound.sounds import Sounds
from countdown_desktop.ui.theme import theme

if TYPE_CHECKING:
    from pathlib import Path

    from countdown_desktop.model.game import Game, Setup


class Room(Protocol):
    settings: SettingsFile
    sounds: Sounds
    time: TimeSource

    @property
    def moment(self) -> int | None:
        """When the key or button now being handled went down."""

    def go_home(self) -> None: ...

    def set_up(self, game: str) -> None: ...

    def play(self, setup: "Setup") -> None:
        """Begin a game with a new seed, or raise the Refusal that says why not."""

    def reopen(self, path: "Path") -> None: ...

    def show_practice(self) -> None: ...

    def show_history(self) -> None: ...

    def edit_house_rules(self) -> None: ...

    def edit_settings(self) -> None: ...

    def show_rules(self) -> None: ...

    def print_out(self, game: "Game | None" = None) -> None: ...

    def print_pad(self, game: str, names: list[str]) -> None: ...


class Screen(Canvas):
    def __init__(self, room: Room, *, watched_only: bool = False) -> None:
        super().__init__(watched_only=watched_only)
        self.room = room
        self.notice = ""  # Why the last thing tried did not work.
        self.announced = ""

    def fill(self, window: QMainWindow) -> None:
        """Take the place of the window's page."""
        # Left for Qt to replace, the old page would be deleted but its Python half kept for ever.
        if old := window.takeCentralWidget():
            old.hide()  # Or a page that has only just been put in comes up as a window of its own.
            old.deleteLater()
        window.setCentralWidget(self)
        self.refresh()
        self.show()

    def leave(self) -> None:
        """The window is moving on to another page, or closing."""

    def complain(self, notice: str) -> None:
        self.notice = notice
        self.refresh()
        self.announce(notice)

    def hint(self, box: Box, text: str = "") -> None:
        """The small line of advice, which gives way to a notice."""
        if self.notice:
            self.text("hint", box, self.notice, 21, theme().alert, bold=True)
        elif text:
            self.text("hint", box, text)

    def announce(self, text: str) -> None:
        """Have a screen reader say it."""
        self.announced = text
        if QAccessible.isActive() and not self.watched_only:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))
