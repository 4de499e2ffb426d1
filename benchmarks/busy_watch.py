"""Times each turn of the window's event loop, for busy_time.py."""

import importlib
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from countdown_desktop.ui.shell.window import MainWindow

TOP = Path(__file__).parents[1]
sys.path.append(str(TOP))

# Long enough for the paint that follows a change, and for a frame of what it sets moving.
_GLANCE = 20
# More than the guard against double presses.
_BETWEEN_KEYS = 400


def support(name: str) -> Any:
    """By name, since the tests carry no types."""
    return importlib.import_module(f"tests.support.{name}")


class Stretch(NamedTuple):
    milliseconds: float
    after: str


class Watch:
    """A timer asks for a turn every millisecond. A key would wait as long as it does."""

    def __init__(self, window: MainWindow) -> None:
        self.window = window
        self.time: Any = window.time
        self.stretches: list[Stretch] = []
        self.waits: list[Stretch] = []  # From each act to the frame that shows it.
        self._waited: float | None = None
        self._begin("")
        self._timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._turn)
        self._timer.start()

    def do(self, what: str, act: Callable[[], object], rest: int = _GLANCE) -> None:
        """The scene's own work until now is left out. Whatever it changes is painted before the next."""
        self._begin(what)
        self._waited = 0
        act()
        _run_for(rest)
        while self.window.painting:
            _run_for(1)

    def rest(self, what: str, milliseconds: int) -> None:
        self.do(what, lambda: None, milliseconds)

    def until(self, what: str, done: Callable[[], bool]) -> None:
        while not done():
            self.rest(what, _GLANCE)

    def skip(self, what: str, milliseconds: int) -> None:
        """Moves the game's clock on. Other threads get as much of that time as they can use."""
        assert self.window.table
        for _ in range(milliseconds // _GLANCE):
            if not self._others_are_working():
                break
            self.rest(what, _GLANCE)
        self.time.now += milliseconds
        self.do(what, self.window.table.ticker.tick, 3)

    def press(self, where: str, *keys: str) -> None:
        for name in keys:
            self.time.now += _BETWEEN_KEYS
            front = QApplication.activeModalWidget() or self.window
            key = partial(QTest.keyClick, front.focusWidget() or front, Qt.Key[f"Key_{name}"])
            self.do(f"{name} in {where}", key)

    def dialog(self, what: str, open_it: Callable[[], object], use: Callable[[Any], object]) -> None:
        seen: list[QWidget] = []

        def inside() -> None:
            if dialog := QApplication.activeModalWidget():
                looking.stop()
                _run_for(300)
                try:
                    use(dialog)
                    seen.append(dialog)
                finally:
                    self._begin(f"closing {what}")
                    dialog.close()

        looking = QTimer(interval=_GLANCE)
        looking.timeout.connect(inside)
        looking.start()
        self.do(f"opening {what}", open_it)
        assert seen, f"{what} was not seen through"

    def _others_are_working(self) -> bool:
        before = time.process_time() - time.thread_time()
        time.sleep(0.005)
        return time.process_time() - time.thread_time() - before > 0.0002

    def _begin(self, what: str) -> None:
        self._after, self._processor, self._elapsed = what, time.process_time(), time.perf_counter()

    def _turn(self) -> None:
        """Any thread may hold Python's lock, so all count; but two at once are not counted twice."""
        spent = 1000 * min(time.process_time() - self._processor, time.perf_counter() - self._elapsed)
        self.stretches.append(Stretch(spent, self._after))
        if self._waited is not None:
            self._waited += spent
            if not self.window.painting:
                self.waits.append(Stretch(self._waited, self._after))
                self._waited = None
        self._begin(self._after)


def _run_for(milliseconds: int) -> None:
    """Begun from inside the loop, so that a slow first turn does not use the time up."""
    loop = QEventLoop()
    QTimer.singleShot(0, loop, lambda: QTimer.singleShot(milliseconds, loop, loop.quit))
    loop.exec()
