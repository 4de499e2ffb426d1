"""Loads what a game will need while the first page is on show, a little between one key and the next."""

import gc
import pkgutil
from collections.abc import Iterator
from importlib import import_module

from PySide6 import QtWidgets
from PySide6.QtCore import QObject, QTimer

from countdown_desktop.ui.games import SCREENS
from countdown_desktop.ui.shell.window import Window

# From the bottom up, so that no module has many others still to import.
_PACKAGES = (
    "model",
    "model.countdown",
    "model.crashword",
    "solvers",
    "opponents",
    "host",
    "storage.words",
    "storage.games",
    "storage.history",
    "ui.widgets",
    "ui.dialogs",
    "ui.people",
    "ui.finale",
    "ui.table",
)


class Warming(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._steps = _steps(window)
        self._timer = QTimer(self, interval=1)
        self._timer.timeout.connect(self._step)
        self._timer.start()

    def _step(self) -> None:
        if not next(self._steps, False):
            self._timer.stop()


def _steps(window: Window) -> Iterator[bool]:
    # PySide makes its classes on first use, but all at once when it meets one of Qt's private objects.
    for name in dir(QtWidgets):
        getattr(QtWidgets, name)
        yield True
    for package in _PACKAGES:
        found = import_module(f"countdown_desktop.{package}")
        for module in pkgutil.iter_modules(found.__path__, f"{found.__name__}."):
            import_module(module.name)
            # All that is loaded stays for good, and to search it for garbage would take 60 ms each time.
            gc.freeze()
            yield True
    for name in ("filelock", "countdown_desktop.ui.setup.page"):
        import_module(name)
        yield True
    for screens in SCREENS.values():
        screens.part("opening")
        yield True
    gc.freeze()
    window.sounds.warm_up()
