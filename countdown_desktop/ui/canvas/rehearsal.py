"""Paints what is new on a table a little at a time, out of sight, so that keys are read meanwhile.

The window keeps its last frame until all is ready. So a page is never seen half painted.
"""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.canvas.turn import this_turn

# A held key can change a page faster than it is painted, and must not freeze the picture.
MOST_TURNS = 25


class Rehearsal(QObject):
    def __init__(self, table: QWidget, paint_next: Callable[[], bool]) -> None:
        """`paint_next` paints one more piece, or says that none was left."""
        super().__init__(table)
        self._table, self._paint_next = table, paint_next
        self._window: QWidget | None = None
        self._turns_left = 0

    @property
    def under_way(self) -> bool:
        return self._window is not None

    def begin(self) -> None:
        if not self._window:
            self._window, self._turns_left = self._table.window(), MOST_TURNS
            self._window.installEventFilter(self)
            _ask_for_a_frame(self._window)  # Qt does not, if the window is minimised.

    def end(self) -> None:
        if self._window:
            self._window.removeEventFilter(self)
        self._window = None

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        """Qt paints a window when it gets this request. One that is resized or uncovered does not wait."""
        if event.type() != QEvent.Type.UpdateRequest:
            return False
        self._turns_left -= 1
        (turn := this_turn()).begin()
        while not (turn.used_up and self._turns_left):
            if not self._paint_next():
                self.end()
                return False
        _ask_for_a_frame(window)
        return True


def _ask_for_a_frame(window: QObject) -> None:
    request = QEvent(QEvent.Type.UpdateRequest)
    QCoreApplication.postEvent(window, request, Qt.EventPriority.LowEventPriority.value)
