"""Long work off the window's thread, with its progress and a way to cancel it."""

import sys
from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait
from typing import Any, Generic, TypeVar

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QDialog, QProgressBar, QVBoxLayout, QWidget

from countdown_desktop.solvers.giving_way import clear_the_way, give_way
from countdown_desktop.ui.canvas.listening import paint_meanwhile
from countdown_desktop.ui.canvas.turn import this_turn
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.parts.dialogs.ask import run
from countdown_desktop.ui.parts.dialogs.parts import across, button, label

T = TypeVar("T")

# It must touch no widget. It calls its argument with the share that is done, which raises after a Cancel.
Work = Callable[[Callable[[float], None]], T]

# Work that is over this soon needs no indicator.
QUIET_WAIT_MS = 300
_SLICE_MS = 10
_LOOK_EVERY_MS = 30
_STEPS = 1000

# One at a time, so that a cancelled job never shares a dictionary with the next.
# The window needs Python's lock for every event, and by default it would wait 5 ms each time.
_WORKER = ThreadPoolExecutor(1, initializer=sys.setswitchinterval, initargs=(0.0005,))


class Job(Generic[T]):
    def __init__(self, work: Work[T]) -> None:
        self.share, self._cancelled = 0.0, False
        (turn := this_turn()).begin()
        self._future = _WORKER.submit(self._run, work)
        turn.jobs.add(self._future)
        self._future.add_done_callback(turn.jobs.discard)

    def is_done(self, within_ms: int = 0) -> bool:
        if within_ms:
            clear_the_way()
        return bool(wait([self._future], within_ms / 1000).done)

    def result(self) -> T:
        """What the work returned or raised."""
        if not self._future.done():
            clear_the_way()
        return self._future.result()

    def cancel(self) -> None:
        """The work stops when it next tells its progress. Nobody waits for that."""
        self._cancelled = True
        self._future.cancel()

    def _run(self, work: Work[T]) -> T:
        give_way()
        return work(self._advance)

    def _advance(self, share: float) -> None:
        give_way()
        if self._cancelled:
            raise CancelledError
        self.share = share


class JobBar(QProgressBar):
    """Shows how far a job is, or only that it is running while it does not say."""

    finished = Signal()

    def __init__(self, doing: str) -> None:
        super().__init__(textVisible=False)
        self.setAccessibleName(doing)
        self._job: Job[Any] | None = None
        self._timer = QTimer(self, interval=_LOOK_EVERY_MS)
        self._timer.timeout.connect(self._look)

    def follow(self, job: Job[Any]) -> None:
        self._job = job
        self.setMaximum(0)
        self._timer.start()

    def _look(self) -> None:
        if self._job is None or self._job.is_done():
            self._timer.stop()
            self.finished.emit()
        elif self._job.share:
            self.setMaximum(_STEPS)
            self.setValue(round(self._job.share * _STEPS))


def while_busy(parent: QWidget, doing: str, work: Work[T], *, may_cancel: bool = True) -> T | None:
    """What the work returns or raises, or None if it is cancelled. Work that writes may not be cancelled."""
    job = Job(work)
    if _is_done_in_a_moment(job) or run(Busy(parent, doing, job, may_cancel)):
        return job.result()
    job.cancel()
    return None


def _is_done_in_a_moment(job: Job[Any]) -> bool:
    """Meanwhile the window paints, but takes no press."""
    for _ in range(QUIET_WAIT_MS // _SLICE_MS):
        if job.is_done(_SLICE_MS):
            return True
        paint_meanwhile()
    return False


class Busy(QDialog):
    def __init__(self, parent: QWidget, doing: str, job: Job[Any], may_cancel: bool) -> None:
        super().__init__(parent)
        self._may_cancel = may_cancel
        self.setWindowTitle(parent.window().windowTitle())
        self.setWindowFlag(Qt.WindowType.WindowCloseButtonHint, may_cancel)
        self.setMinimumWidth(400)
        self.bar = JobBar(doing)
        self.bar.finished.connect(self.accept)
        self.bar.follow(job)
        layout = QVBoxLayout(self)
        layout.setSpacing(12)
        layout.addWidget(label(doing))
        layout.addWidget(self.bar)
        if may_cancel:
            layout.addLayout(across(None, button(translate("dialogs", "Cancel"), self.reject)))
            # Not the button, or a second Enter meant for the dialog before would cancel.
            self.setFocus()

    def reject(self) -> None:
        if self._may_cancel:
            super().reject()
