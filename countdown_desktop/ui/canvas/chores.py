"""Work that nobody is waiting for yet, done a step at a time between one key and the next."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer

from countdown_desktop.ui.canvas.listening import unheard

_DONE = object()


class Chores(QObject):
    def __init__(self, parent: QObject, steps: Iterator[object]) -> None:
        """Each turn of the event loop takes one step, until there are no more or the parent is gone."""
        super().__init__(parent)
        self._steps = steps
        self._timer = QTimer(self, interval=1)
        self._timer.timeout.connect(self._step)
        self._timer.start()

    @property
    def done(self) -> bool:
        return not self._timer.isActive()

    def _step(self) -> None:
        with unheard():
            if next(self._steps, _DONE) is _DONE:
                self._timer.stop()
