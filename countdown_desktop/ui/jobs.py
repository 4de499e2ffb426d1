"""Background work: a function that runs on the worker thread, and signals to the window's thread."""

import sys
from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

T = TypeVar("T")

# It must touch no widget. It calls its argument with the share that is done, which raises after a cancel.
Work = Callable[[Callable[[float], None]], T]

# One at a time, so that a cancelled job never shares a dictionary with the next.
# The window needs Python's lock for every event, and by default it would wait 5 ms each time.
_WORKER = ThreadPoolExecutor(1, initializer=sys.setswitchinterval, initargs=(0.0005,))
# These live until they have signalled, whether or not their maker keeps them.
_unfinished: set["Job[Any]"] = set()


class Job(QObject, Generic[T]):
    """Work that starts at once on the worker thread. `finished` comes later, and never after `cancel`."""

    progressed = Signal(int)  # In per cent.
    finished = Signal()
    _ended = Signal()

    def __init__(self, work: Work[T]) -> None:
        super().__init__()
        self.percent, self._cancelled = 0, False
        self._ended.connect(self._finish, Qt.ConnectionType.QueuedConnection)
        _unfinished.add(self)
        self._future = _WORKER.submit(work, self._advance)
        self._future.add_done_callback(lambda _: self._ended.emit())

    def wait(self, milliseconds: int) -> bool:
        """Block for at most so long, and return whether the work is over."""
        return bool(wait([self._future], milliseconds / 1000).done)

    def result(self) -> T:
        """Return what the work returned, or raise what it raised. Blocks until it is over."""
        return self._future.result()

    def cancel(self) -> None:
        """Stop the work when it next reports its progress, without waiting for that."""
        self._cancelled = True
        self._future.cancel()

    def _advance(self, share: float) -> None:
        if self._cancelled:
            raise CancelledError
        if (percent := round(100 * share)) != self.percent:
            self.percent = percent
            self.progressed.emit(percent)

    def _finish(self) -> None:
        _unfinished.discard(self)
        if not self._cancelled:
            self.finished.emit()


def end_jobs() -> None:
    """Cancel every job and wait for the one in hand, so that none outlives Qt."""
    for job in list(_unfinished):
        job.cancel()
    _WORKER.submit(lambda: None).result()
