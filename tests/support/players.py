"""Drives the real window as people do: with keys and clicks, on a fake clock."""

from PySide6.QtCore import QCoreApplication, QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit, QWidget

from countdown_desktop.storage.games.hosting import begin_game
from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.ui.shell.window import Window
from tests.support.fake_time import FakeTime
from tests.support.seating import setup_for


class Players:
    def __init__(self, **settings):
        self.time = FakeTime()
        self.settings = SettingsFile()
        self.settings.set(**{"muted": True, "reduced_motion": True, "language": "en"} | settings)
        self.window = Window(self.settings, self.time)
        self.window.resize(1280, 746)
        self.window.show()
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)

    def leave(self):
        self.window.close()
        self.window.deleteLater()
        self.settle()

    @property
    def page(self):
        return self.window.page

    @property
    def host(self):
        return self.window.table.host

    @property
    def game(self):
        """The whole game, secrets and all."""
        return self.host.game

    @property
    def prompt(self):
        return self.page.items["prompt"].text()

    @property
    def shown(self):
        return everything_in(self.page)

    def sit(self, game="countdown", count=2, seed=1, levels=(), **rules):
        return self.sit_at(setup_for(game, count, seed, levels, **rules))

    def sit_at(self, setup):
        self.window.sit_at(begin_game(setup, self.time))
        self.settle()
        return self

    def settle(self):
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def press(self, *keys):
        """Keys by Qt's names: "V", "Return", "Ctrl+Z"."""
        for name in keys:
            key = QKeySequence(name)[0]
            QTest.keyClick(self._focused(), key.key(), key.keyboardModifiers())
            self.settle()

    def type(self, text):
        """As on a keyboard; a line break is Enter."""
        for character in text:
            if character == "\n":
                self.press("Return")
            elif character.isascii():
                QTest.keyClicks(self._focused(), character)
            else:
                key = QKeyEvent(
                    QEvent.Type.KeyPress, Qt.Key.Key_unknown, Qt.KeyboardModifier.NoModifier, character
                )
                QApplication.sendEvent(self._focused(), key)
        self.settle()

    def click(self, item):
        """A widget, or the name that the page gave it."""
        widget = item if isinstance(item, QWidget) else self.page.items[item]
        assert widget.isVisible() and widget.isEnabled(), item
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton)
        self.settle()

    def wait(self, seconds):
        self.time.run(seconds, lambda: self.window.table.ticker.tick())
        self.settle()

    def in_dialog(self, open_it, fill_in):
        """Opens a dialog, and hands it to `fill_in`, which must close it."""
        outcome = []

        def handle():
            dialog = QApplication.activeModalWidget()
            try:
                outcome.append(fill_in(dialog))
                assert not dialog.isVisible(), "the dialog stayed open"
            except BaseException as error:
                outcome[:] = [error]
                if dialog:
                    dialog.reject()

        QTimer.singleShot(0, handle)
        open_it()
        self.window.activateWindow()
        self.settle()
        if isinstance(outcome[0], BaseException):
            raise outcome[0]
        return outcome[0]

    def choose(self, keys, label):
        """Presses keys that bring up a question, and answers it."""
        self.in_dialog(lambda: self.press(keys), lambda dialog: button(dialog, label).click())

    def _focused(self):
        return self.window.focusWidget() or self.window


def button(dialog, label):
    return next(each for each in dialog.findChildren(QAbstractButton) if each.text() == label)


def everything_in(root):
    """All the text that can be seen, hovered over or read aloud, a widget to a line."""
    lines = []
    for widget in root.findChildren(QWidget):
        if widget.isVisible():
            text = widget.displayText() if isinstance(widget, QLineEdit) else ""
            text = widget.text() if isinstance(widget, QLabel | QAbstractButton) else text
            parts = (text, widget.accessibleName(), widget.accessibleDescription(), widget.toolTip())
            lines.append(" | ".join(filter(None, parts)))
    return "\n".join(filter(None, lines))
