"""One turn of the window's event loop: how long it has lasted, and that other threads wait for its end."""

from functools import cache
from time import perf_counter

from PySide6.QtCore import SIGNAL, SLOT, QObject, QTimer

from countdown_desktop.solvers.giving_way import claim_the_way, clear_the_way

# In seconds. Work that can wait is not begun after this much of a turn.
SLICE = 0.012
# In milliseconds. Clearing up after a page or a dialog waits until what follows has been painted.
TIDY_AFTER = 250


class _Turn:
    def __init__(self) -> None:
        self.jobs: set[object] = set()  # Those that are waiting or running on another thread.
        self._began: float | None = None
        self._timer = QTimer(singleShot=True, interval=0)
        self._timer.timeout.connect(self._end)

    def begin(self) -> None:
        """Unless it has begun. It ends by itself when the loop has had time for its timers."""
        if self._began is None:
            self._began = perf_counter()
            self._timer.start()
            claim_the_way()

    @property
    def used_up(self) -> bool:
        return self._began is not None and perf_counter() - self._began > SLICE

    def _end(self) -> None:
        self._began = None
        clear_the_way()


this_turn = cache(_Turn)


def throw_away(widget: QObject) -> None:
    """Like `deleteLater`, it waits for the caller to finish, even through a dialog. Then it waits on."""
    timer, sign = QTimer(widget, singleShot=True, interval=TIDY_AFTER), QObject(widget)
    timer.timeout.connect(widget.deleteLater)
    QObject.connect(sign, SIGNAL("destroyed()"), timer, SLOT("start()"))
    sign.deleteLater()
