"""Reads the games that the history's cache lacks, in slices between key presses."""

from collections.abc import Callable, Iterator
from pathlib import Path

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal

from countdown_desktop.storage.history.past_games import History, Slow
from countdown_desktop.ui.parts.dialogs.busy import Job

# Showing progress any oftener would slow the reading down.
_SHOW_EVERY_MS = 1000
_SLICE_MS = 10
# In the background, a slice and the rest after it make one frame.
_SHORT_SLICE_MS, _REST_MS = 4, 12


class Reader(QObject):
    """For a page that shows the history, and so reads it as fast as it can."""

    progressed = Signal()

    def __init__(self, parent: QObject, history: History, busy: Callable[[], bool] = bool) -> None:
        """Nothing is read while the page is `busy`."""
        super().__init__(parent)
        self._busy = busy
        self.history, self._work = history, _Slices(history.catch_up())
        self._since_shown = QElapsedTimer()
        self._since_shown.start()
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._read_a_slice)
        if history.readings:
            self._timer.start()

    @property
    def reading(self) -> bool:
        return self._timer.isActive()

    @property
    def percent(self) -> int:
        return min(99, 100 * self.history.readings_done // max(1, self.history.readings))

    def stop(self) -> None:
        self._timer.stop()
        self.history.write_cache()

    def _read_a_slice(self) -> None:
        if self._busy():
            return
        before = self._on_show()
        if self._work.do_for(_SLICE_MS):
            self._timer.stop()
        if not self.reading or before != self._on_show() or self._since_shown.hasExpired(_SHOW_EVERY_MS):
            self._since_shown.start()
            self.progressed.emit()

    def _on_show(self) -> list[object]:
        return [saved.summary or saved.trouble for saved in self.history.on_show]


class BackgroundReader(QObject):
    """For a page that has other things to do. The folder and the cache are read on another thread."""

    finished = Signal(History)

    def __init__(self, parent: QObject, but: Path | None = None, busy: Callable[[], bool] = bool) -> None:
        """Nothing is read while the page is `busy`."""
        super().__init__(parent)
        self._busy = busy
        self._opening = Job(lambda _: History(with_shares=False, but=but))
        self._work: _Slices | None = None
        self._timer = QTimer(self, interval=_REST_MS)
        self._timer.timeout.connect(self._read_a_slice)
        self._timer.start()

    @property
    def reading(self) -> bool:
        return self._timer.isActive()

    def stop(self) -> None:
        if self.reading and self._work:
            self._opening.result().write_cache()
        self._timer.stop()

    def _read_a_slice(self) -> None:
        if self._busy() or not self._opening.is_done():
            return
        self._work = self._work or _Slices(self._opening.result().catch_up())
        if self._work.do_for(_SHORT_SLICE_MS):
            self._timer.stop()
            self.finished.emit(self._opening.result())


class _Slices:
    def __init__(self, steps: Iterator[Slow | None]) -> None:
        self._steps = steps
        self._aside: Job[object] | None = None

    def do_for(self, milliseconds: int) -> bool:
        """Whether it is all done. A step that would not fit in a slice goes to another thread."""
        if self._aside and not self._aside.is_done(milliseconds):
            return False
        self._aside, spent = None, QElapsedTimer()
        spent.start()
        for slow in self._steps:
            if slow:
                self._aside = _begin(slow)
            if slow or spent.hasExpired(milliseconds):
                return False
        return True


def _begin(slow: Slow) -> Job[object]:
    return Job(lambda _: slow())
