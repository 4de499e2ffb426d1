"""Reads the games that the history's cache lacks, a few at a time between key presses."""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal

from countdown_desktop.storage.history.past_games import History, Slow
from countdown_desktop.ui.jobs import Job

# Showing progress any oftener would slow the reading down.
_SHOW_EVERY_MS = 1000
_READ_FOR_MS = 10
_BACKGROUND_REST_MS = 20


class HistoryReader(QObject):
    """Reads on the window's thread, since pages show and change the history meanwhile."""

    progressed = Signal()
    finished = Signal(History)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.reading = False
        self._history: History | None = None
        self._steps: Iterator[Slow | None] = iter(())
        self._job: Job[object] | None = None
        self._since_shown = QElapsedTimer()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._read_some)

    @property
    def percent(self) -> int:
        history = self._history
        return min(99, 100 * history.readings_done // max(1, history.readings)) if history else 0

    def read(self, history: History) -> None:
        """Read what an open history lacks, as fast as it can be read."""
        self._history, self._steps, self.reading = history, history.catch_up(), bool(history.readings)
        self._since_shown.start()
        if self.reading:
            self._timer.start()
        else:
            self.finished.emit(history)

    def read_in_background(self, but: Path | None = None) -> None:
        """Open the history and read its results, with rests, for a page that has other things to do."""
        self.reading = True
        self._timer.setInterval(_BACKGROUND_REST_MS)
        self._job = Job(lambda _: History(with_shares=False, but=but))
        self._job.finished.connect(self._carry_on)

    def stop(self) -> None:
        self.reading = False
        self._timer.stop()
        if self._job:
            self._job.cancel()
        if self._history:
            self._history.write_cache()

    def _carry_on(self) -> None:
        if self._history:
            self._timer.start()
        elif self._job and isinstance(history := self._job.result(), History):
            self.read(history)

    def _read_some(self) -> None:
        before = self._on_show()
        self._take_steps()
        if not self.reading or before != self._on_show() or self._since_shown.hasExpired(_SHOW_EVERY_MS):
            self._since_shown.start()
            self.progressed.emit()
        if not self.reading:
            self.finished.emit(self._history)

    def _take_steps(self) -> None:
        spent = QElapsedTimer()
        spent.start()
        for slow in self._steps:
            if slow:
                return self._hand_over(slow)
            if spent.hasExpired(_READ_FOR_MS):
                return self._timer.start()
        self.reading = False
        return None

    def _hand_over(self, slow: Slow) -> None:
        self._job = Job(lambda _: slow())
        self._job.finished.connect(self._carry_on)

    def _on_show(self) -> list[object]:
        return [saved.summary or saved.trouble for saved in self._history.on_show] if self._history else []
