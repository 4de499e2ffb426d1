"""Each player's record, a chart of it over time, and renaming."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QLineEdit

from countdown_desktop.host.statistics import Player, Tally, players_of, thinned
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.history.names import Change
from countdown_desktop.ui.canvas.box import Box
from countdown_desktop.ui.dialogs.ask import ask
from countdown_desktop.ui.dialogs.form import Form
from countdown_desktop.ui.history.ledger import Cell, Column, Picker, ledger, spoken
from countdown_desktop.ui.history.results import NOTHING, day, percent
from countdown_desktop.ui.history.view import BODY, BUTTONS, MAIN, View
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.widgets.chart import Chart, Plot, Series
from countdown_desktop.ui.widgets.lettering import CENTRE

if TYPE_CHECKING:
    from countdown_desktop.ui.history.page import HistoryPage

_GAME_COLOURS = {"countdown": "blue", "crashword": "red"}
_MOST_POINTS = 40
_SPOKEN_POINTS = 10


class Players(View):
    def __init__(self, page: "HistoryPage") -> None:
        super().__init__(page)
        self.picker: Picker[Player] = Picker(page, lambda player: player.id, lambda: None)
        self._charts_points = False
        self._counted: object = None

    def key(self, name: str) -> bool:
        return self.picker.key(name)

    def compose(self) -> None:
        page = self.page
        if self._counted != (now := (page.history.jobs_done, page.changes)):
            self._counted = now
            self._count()
        if not (player := self.picker.chosen):
            self.nothing_here(
                "COUNTDOWN",
                translate("history", "No players yet"),
                translate("history", "Play a game, and everyone’s wins and best words will be here."),
            )
            return
        left, right = BODY.across(1, 2.3, gap=20)
        self.picker.compose(left, [Column("", 1)], _cells)
        figures, chart = right.down(1, 2.15, gap=14)
        self._compose_figures(figures, player)
        page.put("chart", Chart, chart).show_plot(_over_time(player, self._charts_points))

        rename, undo = BUTTONS.across(1, 2, gap=12)
        page.button("rename", rename, translate("history", "Rename"), partial(self._rename, player), "F2")
        if change := page.names.last_change(player.id):
            label = (
                translate("history", "Separate {name} again")
                if change.joined
                else translate("history", "Change back to {name}")
            )
            page.button("undo", undo, label.format(name=change.was), partial(self._undo, change), "Ctrl+Z")
        other = (
            translate("history", "Chart the share")
            if self._charts_points
            else translate("history", "Chart the points")
        )
        page.main_button(MAIN, other, self._switch_chart)

    def _count(self, choose: str | None = None) -> None:
        self.picker.fill(players_of(self.page.history.summaries(), self.page.names.who), choose)

    def _compose_figures(self, box: Box, player: Player) -> None:
        columns = [
            Column("", 3.1),
            Column(translate("history", "Games"), 1.3, CENTRE),
            Column(translate("history", "Wins"), 1.3, CENTRE),
            Column(translate("history", "Average"), 1.6, CENTRE),
            Column(translate("history", "Highest"), 1.5, CENTRE),
            Column(translate("history", "Best word"), 3, CENTRE),
            Column(translate("history", "Of maximum"), 2.1, CENTRE),
        ]
        lines = [
            [Cell(game.title(), bold=True, token=colour), *_figures(player.tally(game))]
            for game, colour in _GAME_COLOURS.items()
        ]
        ledger(self.page, "figures", box, columns, lines)
        self.spoken = ". ".join([player.name, *(spoken(columns, line) for line in lines)])
        self.picker.spoken = self.spoken

    def _switch_chart(self) -> None:
        self._charts_points = not self._charts_points
        self.page.refresh()
        chart = self.page.items["chart"]
        self.page.announce(f"{chart.accessibleName()}. {chart.accessibleDescription()}")

    def _rename(self, player: Player) -> None:
        page = self.page
        advice = translate("history", "All of {name}’s games will show the new name.")
        form = Form(page, translate("history", "Rename"), advice.format(name=player.name))
        box = QLineEdit(player.name)
        box.selectAll()
        form.rows.addRow(translate("history", "New name"), box)
        box.setFocus()

        def submit() -> None:
            name = box.text().strip()
            other = page.names.holder(name, player.id, page.history.summaries())
            if other and self._is_the_same(form, player, name):
                everything = [*page.history.games(), *page.history.games(binned=True)]
                games = [kept.summary for kept in everything if kept.summary]
                page.names.join(player.id, player.name, other, name, games)
                self._count(other)
            else:
                page.names.rename(player.id, player.name, name, page.history.summaries())

        if form.fill_in(submit):
            page.attempt(self._check_saved, translate("history", "The name is changed."))

    def _is_the_same(self, form: Form, player: Player, name: str) -> bool:
        question = translate(
            "history",
            "Another player is called {other}. Is {name} the same person? Their games would be put together.",
        ).format(name=player.name, other=name)
        same = ask(form, question, translate("history", "Put them together")) is not None
        # Any game that is still unread may show that they are two people.
        return same and self.page.finish_reading(form)

    def _undo(self, change: Change) -> None:
        def undo() -> None:
            self.page.names.take_back(change, self.page.history.summaries())
            self._check_saved()

        self.page.attempt(undo, translate("history", "{name} is back.").format(name=change.was))

    def _check_saved(self) -> None:
        trouble = self.page.room.settings.trouble
        if trouble and trouble.code != "file_set_aside":
            raise Refusal.of(trouble)


def _cells(player: Player) -> list[Cell]:
    tally = player.tally()
    notes = [
        translate("history", "%n game(s)", "", tally.games),
        translate("history", "%n win(s)", "", tally.wins),
        translate("history", "computer") if player.latest.computer else "",
    ]
    return [Cell(player.name, bold=True, under=" · ".join(filter(None, notes)))]


def _figures(tally: Tally) -> list[Cell]:
    return [
        Cell(str(tally.games)),
        Cell(str(tally.wins)),
        Cell(NOTHING if tally.average is None else QLocale().toString(tally.average, "f", 1)),
        Cell(NOTHING if tally.best_total is None else str(tally.best_total)),
        Cell(tally.best_word or NOTHING, "pen", bold=True),
        Cell(percent(tally.share)),
    ]


def _over_time(player: Player, points: bool) -> Plot:
    """The games lie evenly along it in the order they were played."""
    played, last = player.played, len(player.played) - 1
    title = (
        translate("history", "{name}: points, game by game")
        if points
        else translate("history", "{name}: share of the maximum, game by game")
    )
    figure = "{value}" if points else translate("history", "{value}%")
    series, told = [], []
    for game, colour in _GAME_COLOURS.items():
        values = [
            (place / last if last else 0.5, result.total if points else 100 * (result.share or 0))
            for place, (summary, result) in enumerate(played)
            if summary.game == game and (points or result.share is not None)
        ]
        if values:
            series.append(Series(colour, thinned(values, _MOST_POINTS)))
            figures = ", ".join(figure.format(value=round(y)) for _, y in thinned(values, _SPOKEN_POINTS))
            line = translate("history", "{game}, from the first game to the latest: {figures}")
            told.append(line.format(game=game.title(), figures=figures))
    marks = sorted({0, last // 2, last}) if played else []
    ticks = [(place / last if last else 0.5, day(played[place][0].started)) for place in marks]
    nothing = (
        translate("history", "No share is known for these games.")
        if played
        else translate("history", "Finish a game to begin this chart.")
    )
    return Plot(title.format(name=player.name), series, ticks, ". ".join(told) or nothing, figure)
