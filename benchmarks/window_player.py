"""Plays the app of the current folder from inside its process, and prints how long each press waited.

It knows only keys and menus, so that it can play an earlier release too. `window_speed.py` runs it.
"""

import json
import os
import resource
import sys
from collections.abc import Callable, Iterator
from functools import partial
from time import perf_counter

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from countdown_desktop.cli import main

# The picture is finished when nothing has been painted for so long. It also outlasts a doubled press.
QUIET_MS = 400
# Someone reads home for this long before the first press.
FIRST_LOOK_MS = 1500
PAGES = (
    "New Countdown",
    "New Crashword",
    "Practice",
    "Daily puzzle",
    "Board for",
    "History",
    "Family league",
)
DIALOGS = ("House rules", "Words and", "Settings", "Print", "How to play", "Look up", "About")
# In a game, the first of these that does anything is pressed. So nobody ever has an answer.
MOVES = ("Down", "Return", "F", "2")
MOST_MOVES = 32

# What is timed under that name, or not at all if it has none.
Press = tuple[str, Callable[[], object]]


class Player(QObject):
    def __init__(self, script: Callable[["Player"], Iterator[Press]]) -> None:
        super().__init__()
        self.waits: list[tuple[str, float]] = []
        self.painted = False
        self._presses, self._name, self._pressed, self._done = script(self), "", 0.0, 0.0
        self._quiet = QTimer(self, singleShot=True)
        self._quiet.timeout.connect(lambda: QTimer.singleShot(0, self._next))
        self._quiet.start(FIRST_LOOK_MS)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.UpdateRequest, QEvent.Type.Show):
            self.painted = True
            QTimer.singleShot(0, self._stamp)
        return False

    def _next(self) -> None:
        if self._name and self.painted:
            self.waits.append((self._name, 1000 * (self._done - self._pressed)))
        if not (press := next(self._presses, None)):
            print(
                json.dumps(
                    {"waits": self.waits, "memory": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss}
                )
            )
            sys.stdout.flush()
            os._exit(0)
        self._watch_windows()
        QTimer.singleShot(0, self._stamp)
        self._name, self._pressed, self.painted = press[0], perf_counter(), False
        press[1]()

    def _stamp(self) -> None:
        self._done = perf_counter()
        self.painted |= self._watch_windows()
        self._quiet.start(QUIET_MS)

    def _watch_windows(self) -> bool:
        """Watch each window's frames, and return whether a window is new."""
        new = [
            each for each in QApplication.topLevelWidgets() if each.isVisible() and not each.property("seen")
        ]
        for window in new:
            window.setProperty("seen", True)
            window.installEventFilter(self)
        return bool(new)


def key(name: str) -> Callable[[], None]:
    keys = QKeySequence(name)[0]  # type: ignore[index]
    return lambda: QTest.keyClick(QApplication.focusWindow(), keys.key(), keys.keyboardModifiers())


def menu(label: str) -> None:
    actions = (each for window in QApplication.topLevelWidgets() for each in window.findChildren(QAction))
    next(each for each in actions if each.text().replace("&", "").startswith(label)).trigger()


def pages(_: Player) -> Iterator[Press]:
    for visit in ("first", "again", "again"):
        for label in PAGES:
            yield f"page {visit}: {label}", partial(menu, label)
            yield "page again: Home", partial(menu, "Home")


def dialogs(_: Player) -> Iterator[Press]:
    for label in DIALOGS * 2:
        yield f"dialog: {label}", partial(menu, label)
        yield "", _close_the_dialog


def game(player: Player) -> Iterator[Press]:
    """Play the remembered table's game to the podium."""
    yield "game: opening the table", key("Return")
    for _ in range(MOST_MOVES):
        for name in MOVES:
            if _shows("The race"):
                return
            yield f"game: {name}", key(name)
            if player.painted:
                break
    yield "", key("Ctrl+F")
    yield "game: the podium", key("Return")


def _close_the_dialog() -> None:
    if dialog := QApplication.activeModalWidget():
        dialog.close()


def _shows(name: str) -> bool:
    labels = (each for window in QApplication.topLevelWidgets() for each in window.findChildren(QLabel))
    return any(each.isVisible() and each.accessibleName() == name for each in labels)


def _play_and_run(*_: object) -> int:
    QApplication.setCursorFlashTime(0)  # A blinking caret would never let the picture finish.
    player = Player({"pages": pages, "dialogs": dialogs, "game": game}[sys.argv[1]])
    player.setParent(QApplication.instance())
    return _run()


if __name__ == "__main__":
    _run, QApplication.exec = QApplication.exec, _play_and_run  # type: ignore[method-assign]
    main([])
