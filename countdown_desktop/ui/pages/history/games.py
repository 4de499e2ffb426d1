"""The list of games, and the bin, which is a list like it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLocale, QRectF
from PySide6.QtGui import QPainter

from countdown_desktop.host.statistics import places as ranked
from countdown_desktop.storage.history.past_games import SavedGame
from countdown_desktop.ui.canvas.pieces.button import Style
from countdown_desktop.ui.canvas.pieces.ledger import Cell, Column, paint_cells, spoken
from countdown_desktop.ui.canvas.pieces.rows import Rows, RowStyle
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.pages.history import places
from countdown_desktop.ui.pages.history.reading_page import HistoryReadingPage
from countdown_desktop.ui.pages.history.result_pad import ResultPad
from countdown_desktop.ui.pages.history.wording import day_and_time, outcome
from countdown_desktop.ui.parts.dialogs.ask import ask

_COLUMNS = (Column("", 1), Column("", 2.7))
_AT_A_TIME = 7
_MOST_NAMED = 64  # Characters; a longer line of players would be too small to read.


class GameList:
    BINNED: bool

    def __init__(self, page: HistoryReadingPage, look_back: Callable[[SavedGame], object]) -> None:
        self.page, self._look_back = page, look_back
        self.chosen: SavedGame | None = None
        self._place = 0

    def compose_list(self, name: str) -> SavedGame | None:
        """Put down the list, and return the chosen game: the same one as before, or the one in its place."""
        page, games = self.page, self.page.history.games(binned=self.BINNED)
        self._place = (
            games.index(self.chosen) if self.chosen in games else min(self._place, max(0, len(games) - 1))
        )
        self.chosen = saved = games[self._place] if games else None
        if saved:
            rows = page.put(("games", self.BINNED), Rows, places.BODY)
            rows.on_choose(self._choose, self.open)
            rows.show_items(name, games, RowStyle(self._paint, self._spoken, _AT_A_TIME), self._place)
            page.want_focus(rows)
            page.history.on_show = rows.on_show
        pad = page.put("result", ResultPad, places.SIDE)
        if saved and saved.summary:
            names = page.names.at_table(saved.summary.results)
            pad.show_result(page.games[saved.summary.game], saved.summary, names)
        else:
            pad.show_blank(name, _cause(saved) if saved else "")
            page.speak("cause", pad.accessibleDescription())
        return saved

    def open(self) -> None:
        if self.chosen and not self.chosen.trouble:
            self._look_back(self.chosen)

    def _choose(self, saved: SavedGame) -> None:
        self.chosen = saved
        self.page.turned()

    def _paint(self, painter: QPainter, rect: QRectF, saved: SavedGame) -> None:
        side = rect.height() - 6
        if saved.summary:
            emblem = QRectF(rect.left() - 3, rect.top() + 3, side, side)
            self.page.games[saved.summary.game].history.paint_emblem(painter, emblem)
        paint_cells(painter, rect.adjusted(side + 9, 0, 0, 0), _COLUMNS, self._cells(saved), 22)

    def _spoken(self, saved: SavedGame) -> str:
        return spoken(_COLUMNS, self._cells(saved))

    def _cells(self, saved: SavedGame) -> list[Cell]:
        when, summary = day_and_time(saved.when), saved.summary
        if saved.trouble:
            newer = translate("history", "From a newer version of the app")
            news = (
                newer
                if saved.trouble.code == "file_newer"
                else translate("history", "Damaged, or cannot be read")
            )
            return [Cell("?", bold=True, under=when), Cell(news, bold=True, under=saved.name)]
        if not summary:
            return [Cell("…", under=when), Cell(translate("history", "Reading…"))]
        names, results = self.page.names.at_table(summary.results), summary.results
        who = QLocale().createSeparatedList(
            [f"{names[seat]} ({results[seat].total})" for _, seat in ranked(results)]
        )
        if len(who) > _MOST_NAMED:
            who = translate("history", "%n player(s)", "", len(names))
        winners = [result.colour for result in results if result.won]
        token = winners[0] if len(winners) == 1 else ""
        result = Cell(
            outcome(summary, names), "pen" if winners else "ink", bool(winners), token=token, under=who
        )
        return [Cell(self.page.games[summary.game].title, bold=True, under=when), result]


class Played(GameList):
    BINNED = False

    def __init__(self, page: HistoryReadingPage, look_back: Callable[[SavedGame], object]) -> None:
        super().__init__(page, look_back)
        self._deleted: list[SavedGame] = []

    def compose(self) -> None:
        page, saved = self.page, self.compose_list(translate("history", "Games"))
        delete, undo, _ = places.BUTTONS.row(3, 12)
        if saved:
            page.button("delete", delete, translate("history", "Delete"), partial(self._delete, saved), "Del")
        else:
            advice = translate("history", "Every game you play is kept here, to look back on or carry on.")
            page.nothing_here(places.BODY, "COUNTDOWN", translate("history", "No games yet"), advice)
        self._deleted = [each for each in self._deleted if each in page.history.games(binned=True)]
        if self._deleted:
            page.button("undo", undo, translate("history", "Bring it back"), self._undo, "Ctrl+Z")
        if not saved:
            page.main_button(places.MAIN, translate("history", "Play a game"), page.navigator.go_home)
            return
        if saved.summary and not saved.summary.finished:
            label = translate("history", "Carry on")
            page.button(
                "carry on", places.ABOVE_MAIN, label, partial(page.carry_on, saved.path), "C", Style.PAPER
            )
        page.main_button(
            places.MAIN,
            translate("history", "Look back", "a button: look through a past game"),
            None if saved.trouble else self.open,
        )

    def _delete(self, saved: SavedGame) -> None:
        def delete() -> None:
            self.page.history.delete(saved)
            self._deleted.append(saved)

        self.page.attempt(delete, translate("history", "The game is in the bin."))

    def _undo(self) -> None:
        def undo() -> None:
            self.page.history.bring_back(self._deleted[-1])
            self.chosen = self._deleted.pop()

        self.page.attempt(undo, translate("history", "The game is back."))


class Bin(GameList):
    BINNED = True

    def compose(self) -> None:
        page = self.page
        if not (saved := self.compose_list(translate("history", "Bin"))):
            advice = translate("history", "A game that you delete waits here, in case you want it back.")
            page.nothing_here(places.BODY, "CRASHWORD", translate("history", "The bin is empty"), advice)
            return
        erase = translate("history", "Delete for good")
        page.button("erase", places.BUTTONS.row(3, 12)[0], erase, partial(self._erase, saved))
        back = partial(page.history.bring_back, saved), translate("history", "The game is back.")
        page.main_button(places.MAIN, translate("history", "Bring it back"), partial(page.attempt, *back))

    def _erase(self, saved: SavedGame) -> None:
        question = translate("history", "Delete the game of {day} for good? There is no way back from that.")
        # The first answer is the one that Enter gives.
        answers = translate("history", "Keep it"), translate("history", "Delete for good")
        if ask(self.page, question.format(day=day_and_time(saved.when)), *answers) == 1:
            self.page.attempt(
                partial(self.page.history.erase, saved), translate("history", "The game is gone.")
            )


def _cause(saved: SavedGame) -> str:
    # A path has no spaces to break the line at.
    return (
        say(saved.trouble).replace(str(saved.path), translate("history", "This file"))
        if saved.trouble
        else ""
    )
