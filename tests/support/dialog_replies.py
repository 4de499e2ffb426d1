import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox, QPushButton

from countdown_desktop.ui.pages.house_rules.dialog import HouseRulesDialog
from countdown_desktop.ui.parts.dialogs.busy import Busy
from countdown_desktop.ui.parts.importing.dialog import ImportDialog
from countdown_desktop.ui.shell.games import GAMES


class Replies:
    """Answers each dialog that opens: with a path, a name, a button's text, or a function of the dialog."""

    def __init__(self):
        self.waiting, self.asked, self.unexpected = [], [], []
        self.timer = QTimer(interval=5, timeout=self._reply)
        self.timer.start()

    def __call__(self, *replies):
        self.waiting += replies

    def _reply(self):
        dialog = QApplication.activeModalWidget()
        if dialog is None or isinstance(dialog, Busy):
            return
        if isinstance(dialog, ImportDialog) and dialog.bar.isVisible():
            return  # It is still reading.
        if not self.waiting:
            self.unexpected.append(dialog.text() if isinstance(dialog, QMessageBox) else dialog.windowTitle())
            dialog.reject()
        elif callable(reply := self.waiting.pop(0)):
            reply(dialog)
        elif isinstance(dialog, QMessageBox):
            self.asked.append(dialog.text())
            next(each for each in dialog.findChildren(QPushButton) if each.text() == reply).click()
        else:
            entry = dialog.findChild(QLineEdit, "fileNameEdit" if isinstance(dialog, QFileDialog) else None)
            entry.setText(str(reply))
            dialog.accept()


@pytest.fixture
def reply(qapp):
    replies = Replies()
    yield replies
    replies.timer.stop()
    assert (replies.waiting, replies.unexpected) == ([], [])


@pytest.fixture
def shown(qtbot, reply):
    def show(dialog):
        qtbot.addWidget(dialog)
        with qtbot.waitActive(dialog):
            dialog.show()
        return dialog

    return show


@pytest.fixture
def open_rules(shown):
    return lambda rules, in_play=False: shown(HouseRulesDialog(None, GAMES, rules, in_play=in_play))
