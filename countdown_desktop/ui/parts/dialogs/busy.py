"""Waiting for a job, with its progress and a way to cancel it."""

from typing import Any, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QProgressBar, QVBoxLayout, QWidget

from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.jobs import Job, Work
from countdown_desktop.ui.parts.dialogs.ask import run
from countdown_desktop.ui.parts.dialogs.parts import across, button, label

T = TypeVar("T")

# Work that is over this soon needs no indicator.
QUIET_WAIT_MS = 300


class JobBar(QProgressBar):
    """Shows how far a job is, or only that it is running while it does not say."""

    def __init__(self, doing: str) -> None:
        super().__init__(textVisible=False)
        self.setAccessibleName(doing)

    def follow(self, job: Job[Any]) -> None:
        self._show_progress(job.percent)
        job.progressed.connect(self._show_progress)

    def _show_progress(self, percent: int) -> None:
        self.setMaximum(100 if percent else 0)
        self.setValue(percent)


def while_busy(parent: QWidget, doing: str, work: Work[T], *, may_cancel: bool = True) -> T | None:
    """Run the work and return its result, or None if it is cancelled. Work that writes may not be."""
    job = Job(work)
    if job.wait(QUIET_WAIT_MS) or run(Busy(parent, doing, job, may_cancel)):
        return job.result()
    job.cancel()
    return None


class Busy(QDialog):
    def __init__(self, parent: QWidget, doing: str, job: Job[Any], may_cancel: bool) -> None:
        super().__init__(parent)
        self._may_cancel = may_cancel
        self.setWindowTitle(parent.window().windowTitle())
        self.setWindowFlag(Qt.WindowType.WindowCloseButtonHint, may_cancel)
        self.setMinimumWidth(400)
        self.bar = JobBar(doing)
        job.finished.connect(self.accept)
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
