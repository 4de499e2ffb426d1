"""A page that has the history open, and goes on reading it between key presses."""

from collections.abc import Callable
from pathlib import Path
from typing import cast

from PySide6.QtWidgets import QApplication, QProgressDialog, QWidget

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.history.names import Names
from countdown_desktop.storage.history.past_games import History
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Navigator, Page
from countdown_desktop.ui.canvas.pieces.button import Press, Style
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.pages.game_screens import Games
from countdown_desktop.ui.parts.dialogs.ask import ask, run
from countdown_desktop.ui.parts.dialogs.busy import while_busy
from countdown_desktop.ui.parts.history_reader import HistoryReader
from countdown_desktop.ui.parts.people.household import people_of


class HistoryReadingPage(Page):
    def __init__(self, navigator: Navigator, games: Games, *, with_shares: bool) -> None:
        super().__init__(navigator)
        self.games = games
        self.people = people_of(self, navigator.settings)
        doing, window = translate("history", "Reading the games…"), QApplication.activeWindow() or self
        history = while_busy(window, doing, lambda _: History(with_shares=with_shares), may_cancel=False)
        self.history, self.names = cast(History, history), Names(navigator.settings)
        self.news = ""  # What has just been done.
        self._changes = 0
        if trouble := self.history.trouble or self.names.trouble:
            self.notice = say(trouble)
        self.reader = HistoryReader(self)
        self.reader.progressed.connect(self.refresh)
        self.reader.read(self.history)

    @property
    def reading(self) -> bool:
        return self.reader.reading

    @property
    def edition(self) -> tuple[int, int]:
        """A value that changes whenever figures need counting again."""
        return self.history.readings_done, self._changes

    def leave(self) -> None:
        self.reader.stop()

    def tab(self, name: object, box: Box, label: str, press: Press, key: str, chosen: bool) -> None:
        button = self.button(name, box, label, press, key, Style.PAPER if chosen else Style.QUIET)
        if chosen:
            button.setAccessibleDescription(translate("history", "Chosen"))

    def news_line(self, box: Box, advice: str = "") -> None:
        progress = translate("history", "Reading the games: {percent}%").format(percent=self.reader.percent)
        self.status_line(box, self.news or (progress if self.reading else advice))

    def nothing_here(self, box: Box, cards: str, news: str, advice: str) -> None:
        rack, heading, words = box.centred(min(box.width, 820), 290).down(5, 3, 3.5, gap=10)
        for place, slot in enumerate(self.rack("empty rack", rack, len(cards))):
            self.card(("empty card", place), slot, cards[place])
        self.text("nothing", heading, news, 36, bold=True)
        self.text("advice", words, advice, 23)
        self.speak("nothing", news, advice)

    def attempt(self, change: Callable[[], object], news: str) -> None:
        """Make a change, and say that it is made or why it is not."""
        self._changes += 1
        try:
            change()
        except Refusal as refusal:
            self.show_error(say(refusal.reason))
        else:
            self.notice, self.news = "", news
            self.refresh()
            self.announce(news)

    def carry_on(self, game: Path) -> None:
        try:
            self.navigator.reopen(game)
        except Refusal as refusal:
            ask(self, say(refusal.reason))

    def turned(self) -> None:
        """Clear the news and refresh, after a move to another view or line."""
        self.notice = self.news = ""
        self.refresh()

    def finish_reading(self, parent: QWidget) -> bool:
        """Wait for every game to be read. False if the wait was given up."""
        if self.reading:
            label, cancel = translate("history", "Reading the games…"), translate("dialogs", "Cancel")
            dialog = QProgressDialog(label, cancel, 0, 100, parent)
            dialog.setWindowTitle("Countdown Desktop")
            dialog.setValue(self.reader.percent)
            following = self.reader.progressed.connect(
                lambda: dialog.setValue(self.reader.percent) if self.reading else dialog.accept()
            )
            run(dialog)
            self.reader.progressed.disconnect(following)
        return not self.reading
