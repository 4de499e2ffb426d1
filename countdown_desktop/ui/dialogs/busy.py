"""Long work off the window's thread, behind a busy indicator."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog, QProgressBar, QVBoxLayout, QWidget

from countdown_desktop.ui.dialogs.ask import run
from countdown_desktop.ui.dialogs.parts import label

T = TypeVar("T")

# Work that is over this soon needs no indicator.
_MOMENT_MS = 100


def while_busy(parent: QWidget, doing: str, work: Callable[[], T]) -> T:
    """What the work returns or raises. It must touch no widget."""
    with ThreadPoolExecutor(1) as worker:
        job = worker.submit(work)
        if not wait([job], _MOMENT_MS / 1000).done:
            run(Busy(parent, doing, job))
        return job.result()


class Busy(QDialog):
    def __init__(self, parent: QWidget, doing: str, job: Future[Any]) -> None:
        super().__init__(parent)
        self._job = job
        self.setWindowTitle(parent.window().windowTitle())
        self.setWindowFlag(Qt.WindowType.WindowCloseButtonHint, False)
        self.setMinimumWidth(400)
        bar = QProgressBar(maximum=0, textVisible=False)
        bar.setAccessibleName(doing)
        layout = QVBoxLayout(self)
        layout.addWidget(label(doing))
        layout.addWidget(bar)
        timer = QTimer(self, interval=_MOMENT_MS)
        timer.timeout.connect(self.reject)
        timer.start()

    def reject(self) -> None:
        """Nothing closes it before the work is done."""
        if self._job.done():
            super().reject()
