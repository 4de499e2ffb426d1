"""The history page: its tabs, and the reading of games that goes on between key presses."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QElapsedTimer, QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut, QWheelEvent
from PySide6.QtWidgets import QProgressDialog, QWidget

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.history.names import Names
from countdown_desktop.storage.history.past_games import History, Kept
from countdown_desktop.ui.canvas.box import Box
from countdown_desktop.ui.canvas.keys import ESCAPE, Key
from countdown_desktop.ui.canvas.screen import Room, Screen
from countdown_desktop.ui.dialogs.ask import ask, run
from countdown_desktop.ui.history.export import ask_path, export
from countdown_desktop.ui.history.games import Bin, Games
from countdown_desktop.ui.history.players import Players
from countdown_desktop.ui.history.review import Review
from countdown_desktop.ui.history.view import BACK, HINT, View
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.widgets.button import Style
from countdown_desktop.ui.widgets.lettering import LEFT

_SLICE_MS = 10
# Showing progress any oftener would slow the reading down.
_SHOW_EVERY_MS = 1000
_WHEEL_NOTCH = 120


class HistoryPage(Screen):
    progressed = Signal(int)
    caught_up = Signal()

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self.history, self.names = History(), Names(room.settings)
        self.changes = 0  # Counts what has been done here, so that a view can tell when to count again.
        self._tabs = (Games(self), Players(self), Bin(self))
        self._tab: View = self._tabs[0]
        self.view: View = self._tab
        self._news = ""
        self._wheel = 0
        if trouble := self.history.trouble or self.names.trouble:
            self.notice = say(trouble)

        undo = QShortcut(QKeySequence(QKeySequence.StandardKey.Undo), self)
        undo.setAutoRepeat(False)
        undo.activated.connect(self._undo)

        self._work = self.history.catch_up()
        self._since_shown = QElapsedTimer()
        self._since_shown.start()
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._read_a_slice)
        if self.history.jobs:
            self._timer.start()

    @property
    def reading(self) -> bool:
        return self._timer.isActive()

    def compose(self) -> None:
        self.printed_board(Box(8, 6, 1264, 704))
        if self.view is not self._tab:
            self.view.compose()
            return
        self.text("prompt", Box(32, 16, 300, 58), translate("history", "History"), 36, bold=True, align=LEFT)
        labels = translate("history", "Games"), translate("history", "Players"), translate("history", "Bin")
        for place, (tab, box) in enumerate(zip(self._tabs, Box(340, 20, 600, 54).row(3, 10), strict=True)):
            style = Style.PAPER if tab is self._tab else Style.QUIET
            press = partial(self._show, tab)
            button = self.button(("tab", place), box, labels[place], press, str(place + 1), style)
            if tab is self._tab:
                button.setAccessibleDescription(translate("history", "Chosen"))
        press_export = self._export if self.history.games() else None
        self.button("export", Box(1028, 20, 220, 54), translate("history", "Export CSV"), press_export, "E")
        self.button("back", BACK, translate("history", "Back"), self.room.go_home, ESCAPE)
        self.view.compose()
        progress = translate("history", "Reading the games: {percent}%").format(percent=self._percent())
        self.hint(HINT, self._news or (progress if self.reading else ""))

    def key(self, key: Key) -> bool:
        if key.down and not key.repeat:
            self._news = ""
        if key.name == "Backspace":  # A Mac's delete key.
            key = Key("Del", repeat=key.repeat, down=key.down)
        return (key.down and self.view.key(key.name)) or super().key(key)

    def wheelEvent(self, event: QWheelEvent) -> None:
        # A touchpad sends a notch in many small pieces.
        self._wheel += event.angleDelta().y()
        while abs(self._wheel) >= _WHEEL_NOTCH:
            up = self._wheel > 0
            self._wheel -= _WHEEL_NOTCH if up else -_WHEEL_NOTCH
            self.view.key("Up" if up else "Down")

    def leave(self) -> None:
        self._timer.stop()
        self.history.keep()

    def review(self, kept: Kept) -> None:
        try:
            self.view = Review(self, kept)
        except Refusal as refusal:
            self.complain(say(refusal.reason))
        else:
            self._turned()

    def leave_review(self) -> None:
        self._show(self._tab)

    def carry_on(self, kept: Kept) -> None:
        try:
            self.room.reopen(kept.path)
        except Refusal as refusal:
            ask(self, say(refusal.reason))

    def attempt(self, change: Callable[[], object], news: str) -> None:
        """Make a change, and say that it is made or why it is not."""
        self.changes += 1
        try:
            change()
        except Refusal as refusal:
            self.complain(say(refusal.reason))
        else:
            self.notice, self._news = "", news
            self.refresh()
            self.announce(news)

    def finish_reading(self, parent: QWidget) -> bool:
        """Wait for every game to be read. False if the wait was given up."""
        if self.reading:
            label, cancel = translate("history", "Reading the games…"), translate("dialogs", "Cancel")
            dialog = QProgressDialog(label, cancel, 0, 100, parent)
            dialog.setWindowTitle("Countdown Desktop")
            dialog.setValue(self._percent())
            self.progressed.connect(dialog.setValue)
            self.caught_up.connect(dialog.accept)
            run(dialog)
        return not self.reading

    def _undo(self) -> None:
        self.key(Key("Ctrl+Z"))

    def _show(self, tab: View) -> None:
        self.view = self._tab = tab
        self._turned()

    def _turned(self) -> None:
        self.notice = self._news = ""
        self.refresh()
        self.setFocus()
        self.announce(self.view.spoken)

    def _export(self) -> None:
        if (path := ask_path(self)) and self.finish_reading(self):
            news = translate("history", "Saved as {path}").format(path=path)
            if left_out := sum(kept.summary is None for kept in self.history.games()):
                news = translate("history", "Saved as {path}, without %n unreadable game(s)", "", left_out)
                news = news.format(path=path)
            self.attempt(partial(export, path, self.history, self.names), news)

    def _percent(self) -> int:
        return min(99, 100 * self.history.jobs_done // max(1, self.history.jobs))

    def _read_a_slice(self) -> None:
        before = [kept.summary or kept.trouble for kept in self.history.on_show]
        spent = QElapsedTimer()
        spent.start()
        for _ in self._work:
            if spent.hasExpired(_SLICE_MS):
                break
        else:
            self._timer.stop()
        news = before != [kept.summary or kept.trouble for kept in self.history.on_show]
        if news or not self.reading or self._since_shown.hasExpired(_SHOW_EVERY_MS):
            self._since_shown.start()
            self.refresh()
            if self.reading:
                self.progressed.emit(self._percent())
            else:
                self.caught_up.emit()
