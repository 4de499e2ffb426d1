import threading

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.ui.jobs import Job
from countdown_desktop.ui.parts.dialogs.busy import while_busy


@pytest.fixture
def parent(qtbot):
    qtbot.addWidget(widget := QWidget())
    return widget


def escape_then(finish):
    """Presses Escape once the indicator shows a quarter done, and gives whether it stayed open."""
    stayed = []

    def look():
        busy = QApplication.activeModalWidget()
        if busy is None or busy.bar.value() * 4 != busy.bar.maximum() or not busy.bar.maximum():
            QTimer.singleShot(5, look)
            return
        QTest.keyClick(busy, Qt.Key.Key_Escape)
        stayed.append(busy.isVisible())
        finish()

    QTimer.singleShot(0, look)
    return stayed


def test_cancel_returns_at_once_and_the_work_stops_at_its_next_step(parent):
    go_on, steps = threading.Event(), []

    def work(progress):
        for share in (0.25, 0.5):
            progress(share)
            steps.append(share)
            go_on.wait(5)

    stayed = escape_then(lambda: None)
    assert while_busy(parent, "Reading", work) is None and stayed == [False]
    go_on.set()
    assert Job(lambda progress: None).wait(5000) and steps == [0.25]


def test_work_that_writes_cannot_be_cancelled(parent):
    go_on = threading.Event()
    stayed = escape_then(go_on.set)
    assert while_busy(parent, "Saving", lambda progress: progress(0.25) or go_on.wait(5), may_cancel=False)
    assert stayed == [True]


def test_a_refusal_reaches_the_caller(parent):
    def work(progress):
        raise Refusal("disk_full")

    with pytest.raises(Refusal, match="disk_full"):
        while_busy(parent, "Reading", work)
