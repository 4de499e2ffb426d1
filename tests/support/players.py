"""Drives the real window as people do: with keys and clicks, on a fake clock."""

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit, QWidget

from countdown_desktop.storage.games.hosting import begin_game
from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.ui.input.double_press import PressTarget, RepeatPolicy
from countdown_desktop.ui.input.keys import Key
from countdown_desktop.ui.shell.window import MainWindow
from tests.support.fake_time import FakeTime
from tests.support.seating import setup_for

# What a careful player leaves before pressing the same key or spot again, and takes to see a change.
BEAT = 400
_NEAR = 12


class Players:
    """They are careful but brisk: the clock moves only for the beats that they leave.

    With `gap_ms`, each press comes just that long after the one before, whatever it lands on.
    """

    def __init__(self, **settings):
        self.time = FakeTime()
        self.settings = SettingsFile()
        self.settings.set(**{"muted": True, "reduced_motion": True, "language": "en"} | settings)
        self.window = MainWindow(self.settings, self.time)
        self.window.resize(1280, 746)
        self.window.show()
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)
        self.presses = 0  # Keys and clicks so far, typing included.
        self._last = (None, None, 0)  # The key or the spot, what it meant, and when.

    def leave(self):
        if self.window.table:
            self.host.save_trouble = None  # Or the window would ask, and nobody answer.
        self.settings._unsaved.clear()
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

    @property
    def said(self):
        """The latest that a screen reader was given."""
        return self.page.announcer.said

    def sit(self, game="countdown", count=2, seed=1, levels=(), **rules):
        return self.sit_at(setup_for(game, count, seed, levels, **rules))

    def sit_at(self, setup):
        self.window.sit_at(begin_game(setup, self.time))
        self.settle()
        return self

    def settle(self):
        QCoreApplication.processEvents()
        QCoreApplication.processEvents()  # For what the first turn posted, such as a repaint.
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def press(self, *keys, gap_ms=None):
        """Keys by Qt's names: "V", "Return", "Ctrl+Z"."""
        for name in keys:
            self._press(name, gap_ms)

    def type(self, text):
        """As on a keyboard; a line break is Enter."""
        for character in text:
            if character == "\n":
                self.press("Return")
                continue
            name = "Space" if character == " " else character.upper()
            self._pace(name, self._meaning_of(Key(name, character)), None)
            if character.isascii():
                QTest.keyClicks(self._focused(), character)
            else:
                key = QKeyEvent(QEvent.Type.KeyPress, ord(name[0]), Qt.KeyboardModifier.NoModifier, character)
                QApplication.sendEvent(self._focused(), key)
        self.settle()

    def compose(self, text):
        """As a dead key and its letter do, or an input method."""
        event = QInputMethodEvent()
        event.setCommitString(text)
        assert self._focused().testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        QApplication.sendEvent(self._focused(), event)
        self.settle()

    def click(self, *items, gap_ms=None):
        """Each is a widget, or the name that the page gave it."""
        for item in items:
            widget = item if isinstance(item, QWidget) else self.page.items[item]
            assert widget.isVisible() and widget.isEnabled(), item
            self.click_at(self.middle_of(widget), gap_ms)

    def middle_of(self, item):
        """On the screen."""
        widget = item if isinstance(item, QWidget) else self.page.items[item]
        return widget.mapToGlobal(widget.rect().center())

    def click_at(self, point, gap_ms=None):
        """On whatever lies at that point of the screen by then."""
        under = self._under(point)
        spot = (
            QRect(under.mapToGlobal(QPoint()), under.size())
            if isinstance(under, QAbstractButton)
            else QRect()
        )
        spot |= QRect(point, point).adjusted(-_NEAR, -_NEAR, _NEAR, _NEAR)
        same = isinstance(self._last[0], QRect) and self._last[0].contains(point)
        self._pace(self._last[0] if same else spot, getattr(under, "target", None), gap_ms)
        self._last = (spot, *self._last[1:])
        widget, left = self._under(point), Qt.MouseButton.LeftButton
        if widget.focusPolicy() & Qt.FocusPolicy.ClickFocus:
            widget.setFocus()
        # Not QTest's clicks, which carry times of their own.
        for kind, held in (
            (QEvent.Type.MouseButtonPress, left),
            (QEvent.Type.MouseButtonRelease, Qt.NoButton),
        ):
            event = QMouseEvent(kind, widget.mapFromGlobal(point), point, left, held, Qt.NoModifier)
            QApplication.sendEvent(widget, event)
        self.settle()

    def wait(self, seconds):
        table = self.window.table
        self.time.run(seconds, table.ticker.tick if table else getattr(self.page, "tick", lambda: None))
        self.settle()

    def rows_of(self, name):
        """Every row of a list on the page, as a screen reader has it."""
        model = self.page.items[name].model()
        return [model.index(row).data(Qt.ItemDataRole.AccessibleTextRole) for row in range(model.rowCount())]

    def wait_for(self, reader):
        """Until it has read the history, or the dictionary."""
        while reader.reading:
            self.settle()
        self.settle()

    def in_dialog(self, open_it, fill_in):
        """Opens a dialog, and hands it to `fill_in`, which must close it."""
        outcome = []

        def handle():
            if not (dialog := QApplication.activeModalWidget()):
                return
            watch.stop()
            try:
                dialog.activateWindow()
                QCoreApplication.processEvents()
                outcome.append(fill_in(dialog))
                assert not dialog.isVisible(), "the dialog stayed open"
            except BaseException as error:
                outcome[:] = [error]
                dialog.reject()

        watch = QTimer(interval=0, timeout=handle)
        watch.start()
        try:
            open_it()
        finally:
            watch.stop()
        self.window.activateWindow()
        self.settle()
        assert outcome, "no dialog opened"
        if isinstance(outcome[0], BaseException):
            raise outcome[0]
        return outcome[0]

    def choose(self, keys, label):
        """Presses keys that bring up a question, and answers it."""
        self.in_dialog(lambda: self.press(keys), lambda dialog: button(dialog, label).click())

    def pick(self, label):
        """From the menu that has popped up."""
        menu = QApplication.activePopupWidget()
        action = next(each for each in menu.actions() if each.text() == label)
        menu.close()
        action.trigger()
        self.window.activateWindow()
        self.settle()

    def rule(self, label, by="change a ruling"):
        """Choose a ruling, by way of the one control or of a tap on an answer."""
        self.click(by)
        self.pick(label)

    def _press(self, name, gap_ms):
        self._pace(name, self._meaning_of(key_named(name)), gap_ms)
        key = QKeySequence(name)[0]
        QTest.keyClick(self._focused(), key.key(), key.keyboardModifiers())
        self.settle()

    def _meaning_of(self, key):
        if key.name.startswith("Ctrl+") or key.name == "F11":
            return PressTarget(None, RepeatPolicy.REPEATS if key.name == "Ctrl+Z" else RepeatPolicy.ONCE)
        return self.page.keys.target_of(key) if self._front() is self.window else None

    def _pace(self, source, meaning, gap_ms):
        last_source, last_meaning, last_time = self._last
        if gap_ms is not None:
            due = last_time + gap_ms
        else:
            again = meaning and meaning.repeats is not RepeatPolicy.ONCE and meaning == last_meaning
            due = last_time + BEAT if source == last_source and not again else 0
            if meaning and meaning.repeats is RepeatPolicy.ONCE and meaning.appeared:
                due = max(due, meaning.appeared + BEAT)
        if due > self.time.now:
            self.wait((due - self.time.now) / 1000)
        self.presses += 1
        self._last = (source, meaning, self.time.now)

    def _front(self):
        return QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window

    def _under(self, point):
        # Kept, because PySide forgets a popup's children along with the popup.
        front = self._kept = self._front()
        return front.childAt(front.mapFromGlobal(point)) or front

    def _focused(self):
        front = self._kept = self._front()
        return front.focusWidget() or front


def key_named(name):
    return Key(name, name.lower() if len(name) == 1 else " " if name == "Space" else "")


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
