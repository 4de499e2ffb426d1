"""The list of games, and the bin, which is a list like it."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale

from countdown_desktop.host.statistics import places
from countdown_desktop.storage.history.past_games import Kept
from countdown_desktop.ui.canvas.box import Box
from countdown_desktop.ui.dialogs.ask import ask
from countdown_desktop.ui.history.ledger import Cell, Column, Picker
from countdown_desktop.ui.history.results import day_and_time, outcome, standings
from countdown_desktop.ui.history.view import BODY, BUTTONS, MAIN, View
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.theme import theme

if TYPE_CHECKING:
    from countdown_desktop.ui.history.page import HistoryPage

_COLUMNS = (Column("", 1), Column("", 2.9))
_MOST_NAMED = 70  # Characters; a longer line of players would be too small to read.


class GameList(View):
    BINNED: bool

    def __init__(self, page: "HistoryPage") -> None:
        super().__init__(page)
        self.picker: Picker[Kept] = Picker(page, lambda kept: kept, self.open)

    def key(self, name: str) -> bool:
        return self.picker.key(name)

    def open(self) -> None:
        if kept := self.picker.chosen:
            self.page.review(kept)

    def compose_list(self) -> Kept | None:
        self.picker.fill(self.page.history.games(binned=self.BINNED))
        self.page.history.on_show = self.picker.on_show
        if kept := self.picker.chosen:
            left, right = BODY.across(2, 1, gap=20)
            self.picker.compose(left, _COLUMNS, self._cells)
            self._compose_chosen(right, kept)
            self.spoken = self.picker.spoken
        return kept

    def _compose_chosen(self, box: Box, kept: Kept) -> None:
        page = self.page
        if kept.summary:
            standings(page, box, kept.summary, page.names.at_table(kept.summary.results), in_full=False)
            return
        page.panel("standings", box, theme().paper)
        if kept.trouble:
            # A path has no spaces to break the line at.
            cause = say(kept.trouble).replace(str(kept.path), translate("history", "This file"))
            page.text("cause", box.inset(18), cause, 20, theme().wrong)
            self.picker.spoken += f". {cause}"

    def _cells(self, kept: Kept) -> list[Cell]:
        when, summary = day_and_time(kept.when), kept.summary
        if kept.trouble:
            newer = kept.trouble.code == "file_newer"
            news = (
                translate("history", "From a newer version of the app")
                if newer
                else translate("history", "Damaged, or cannot be read")
            )
            return [Cell("?", bold=True, under=when), Cell(news, "wrong", bold=True, under=kept.name)]
        if not summary:
            return [Cell("…", under=when), Cell(translate("history", "Reading…"), "soft_ink")]
        names = self.page.names.at_table(summary.results)
        scores = [f"{names[seat]} ({summary.results[seat].total})" for _, seat in places(summary.results)]
        who = QLocale().createSeparatedList(scores)
        if len(who) > _MOST_NAMED:
            who = translate("history", "%n player(s)", "", len(names))
        result = Cell(outcome(summary, names), "pen" if summary.finished else "ink", summary.finished, who)
        return [Cell(summary.game.title(), bold=True, under=when), result]


class Games(GameList):
    BINNED = False

    def __init__(self, page: "HistoryPage") -> None:
        super().__init__(page)
        self._deleted: list[Kept] = []

    def compose(self) -> None:
        page, kept = self.page, self.compose_list()
        delete, undo, middle = BUTTONS.row(3, 12)
        if kept:
            page.button("delete", delete, translate("history", "Delete"), partial(self._delete, kept), "Del")
        else:
            self.nothing_here(
                "COUNTDOWN",
                translate("history", "No games yet"),
                translate("history", "Every game you play is kept here, to look back on or carry on."),
            )
        self._deleted = [each for each in self._deleted if each in page.history.games(binned=True)]
        if self._deleted:
            page.button("undo", undo, translate("history", "Bring it back"), self._undo, "Ctrl+Z")
        if not kept:
            page.main_button(MAIN, translate("history", "Play a game"), page.room.go_home)
            return
        if kept.summary and not kept.summary.finished:
            page.button(
                "carry on", middle, translate("history", "Carry on"), partial(page.carry_on, kept), "C"
            )
        page.main_button(MAIN, translate("history", "Look back"), None if kept.trouble else self.open)

    def _delete(self, kept: Kept) -> None:
        def delete() -> None:
            self.page.history.delete(kept)
            self._deleted.append(kept)

        self.page.attempt(delete, translate("history", "The game is in the bin."))

    def _undo(self) -> None:
        def undo() -> None:
            self.page.history.bring_back(self._deleted[-1])
            self.picker.fill(self.page.history.games(), self._deleted.pop())

        self.page.attempt(undo, translate("history", "The game is back."))


class Bin(GameList):
    BINNED = True

    def compose(self) -> None:
        page = self.page
        if not (kept := self.compose_list()):
            self.nothing_here(
                "CRASHWORD",
                translate("history", "The bin is empty"),
                translate("history", "A game that you delete waits here, in case you want it back."),
            )
            return
        erase = translate("history", "Delete for good")
        page.button("erase", BUTTONS.row(3, 12)[0], erase, partial(self._erase, kept))
        bring_back = partial(page.history.bring_back, kept)
        page.main_button(
            MAIN,
            translate("history", "Bring it back"),
            partial(page.attempt, bring_back, translate("history", "The game is back.")),
        )

    def _erase(self, kept: Kept) -> None:
        question = translate("history", "Delete the game of {day} for good? There is no way back from that.")
        # The first answer is the one that Enter gives.
        answers = translate("history", "Keep it"), translate("history", "Delete for good")
        if ask(self.page, question.format(day=day_and_time(kept.when)), *answers) == 1:
            self.page.attempt(
                partial(self.page.history.erase, kept), translate("history", "The game is gone.")
            )
