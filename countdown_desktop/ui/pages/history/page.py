"""The history page and its tabs."""

from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.history.past_games import SavedGame
from countdown_desktop.ui.canvas.page import Navigator
from countdown_desktop.ui.canvas.pieces.lettering import LEFT
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.input.keys import BACKSPACE, ESCAPE, Key
from countdown_desktop.ui.pages.game_screens import Games
from countdown_desktop.ui.pages.history import places
from countdown_desktop.ui.pages.history.export import ask_path, export
from countdown_desktop.ui.pages.history.games import Bin, Played
from countdown_desktop.ui.pages.history.players import Players
from countdown_desktop.ui.pages.history.reading_page import HistoryReadingPage
from countdown_desktop.ui.pages.history.review import Review
from countdown_desktop.ui.parts.dialogs.busy import while_busy
from countdown_desktop.ui.parts.words.preparing import prepare_words

Tab = Played | Players | Bin


class HistoryPage(HistoryReadingPage):
    def __init__(self, navigator: Navigator, games: Games) -> None:
        super().__init__(navigator, games, with_shares=True)
        self._tabs: tuple[Tab, ...] = (
            Played(self, self._look_back),
            Players(self),
            Bin(self, self._look_back),
        )
        self.view: Tab | Review = self._tabs[0]
        # The Game menu has this key, and swallows it even while it has nothing to undo.
        undo = QShortcut(QKeySequence(QKeySequence.StandardKey.Undo), self, autoRepeat=False)
        undo.activated.connect(self._undo)

    def compose(self) -> None:
        self.printed_board(places.BOARD)
        if isinstance(self.view, Review):
            self.view.compose()
            return
        title, *tabs = places.TOP.across(4, 3, 3, 3, gap=10)
        self.text("prompt", title, translate("history", "History"), 38, bold=True, align=LEFT)
        labels = translate("history", "Games"), translate("history", "Players"), translate("history", "Bin")
        for place, (tab, box) in enumerate(zip(self._tabs, tabs, strict=True)):
            self.tab(
                ("tab", place), box, labels[place], partial(self._show, tab), str(place + 1), tab is self.view
            )
        self.view.compose()
        self.button("back", places.BACK, translate("history", "Back"), self.navigator.go_home, ESCAPE)
        if isinstance(self.view, Played) and self.view.chosen:
            self.button(
                "export",
                places.BUTTONS.row(3, 12)[2],
                translate("history", "Save as a spreadsheet"),
                self._export,
                "E",
            )
        self.news_line(places.STATUS_LINE)

    def key(self, key: Key) -> bool:
        if key.name == BACKSPACE:  # A Mac's delete key.
            key = key._replace(name="Del")
        return (isinstance(self.view, Review) and key.down and self.view.key(key.name)) or super().key(key)

    def _undo(self) -> None:
        self.key(Key("Ctrl+Z"))

    def _show(self, view: Tab | Review) -> None:
        self.view = view
        self.turned()

    def _look_back(self, saved: SavedGame) -> None:
        try:
            doing = translate("history", "Reading…")
            game = while_busy(self, doing, lambda _: self.names.load(saved.path))
            if game and prepare_words(self, game.rules):
                self._show(Review(self, saved, game, partial(self._show, self.view)))
        except Refusal as refusal:
            self.show_error(say(refusal.reason))

    def _export(self) -> None:
        if (path := ask_path(self)) and self.finish_reading(self):
            news = translate("history", "Saved as {path}").format(path=path)
            if left_out := sum(saved.summary is None for saved in self.history.games()):
                news = translate("history", "Saved as {path}, without %n unreadable game(s)", "", left_out)
                news = news.format(path=path)
            self.attempt(partial(export, path, self.history, self.names, self.games), news)
