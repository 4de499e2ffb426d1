from PySide6.QtCore import QEventLoop, QObject, QTimer
from shiboken6 import isValid

from countdown_desktop.ui.canvas import turn


def test_what_is_thrown_away_outlasts_a_dialog_that_its_caller_opens_next(qtbot, monkeypatch):
    monkeypatch.setattr(turn, "TIDY_AFTER", 0)
    page, there = QObject(), []

    def caller():
        turn.throw_away(page)
        dialog = QEventLoop()
        QTimer.singleShot(50, dialog.quit)
        dialog.exec()
        there.append(isValid(page))

    QTimer.singleShot(0, caller)
    qtbot.waitUntil(lambda: bool(there) and not isValid(page))
    assert there == [True]
