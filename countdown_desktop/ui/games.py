"""The registry of games in the window. Shared pages reach a game's own screens only through it."""

from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any

from countdown_desktop.model.refusal import QT_TRANSLATE_NOOP

if TYPE_CHECKING:
    from countdown_desktop.host.host import Host
    from countdown_desktop.ui.canvas.page import Navigator, Page
    from countdown_desktop.ui.table.table import Table


@dataclass(frozen=True)
class GameScreens:
    title: str  # Never translated.
    colour: str  # Of its line in a chart.
    package: str
    new_game: str  # Its line in the File menu.
    shortcut: str

    def part(self, module: str) -> Any:
        """One of the game's modules, imported when first wanted. The page that asks says what it holds."""
        return import_module(f"{self.package}.{module}")


SCREENS = {
    "countdown": GameScreens(
        "Countdown",
        "blue",
        "countdown_desktop.ui.countdown",
        QT_TRANSLATE_NOOP("menus", "New &Countdown…"),
        "Ctrl+N",
    ),
    "crashword": GameScreens(
        "Crashword",
        "green",
        "countdown_desktop.ui.crashword",
        QT_TRANSLATE_NOOP("menus", "New Crash&word…"),
        "Ctrl+Shift+N",
    ),
}


def table_for(navigator: "Navigator", host: "Host") -> "Table[Any]":
    """A game's `opening` module names its TABLE and, for playing alone, PRACTICE_TABLE and DAILY_TABLE."""
    setup = host.game.setup
    tables = SCREENS[setup.game].part("opening")
    kind: type[Table[Any]] = (
        tables.DAILY_TABLE if setup.daily else tables.PRACTICE_TABLE if setup.practice else tables.TABLE
    )
    return kind(navigator, host)


def starter_for(navigator: "Navigator") -> "Page":
    """The board for a whole room. Only Countdown has puzzles that need no turns."""
    page: Page = SCREENS["countdown"].part("starter.page").Starter(navigator)
    return page
