"""The household's scores for a day, as one who has played it sees them."""

from datetime import date

from PySide6.QtCore import QDate, QLocale, QRectF
from PySide6.QtGui import QPainter

from countdown_desktop.host.countdown.daily import Try, ranked
from countdown_desktop.model.game import Game
from countdown_desktop.model.recap import RoundRecap
from countdown_desktop.storage.countdown.daily import DailyTries
from countdown_desktop.storage.people import People
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Navigator, Page
from countdown_desktop.ui.canvas.pieces.ledger import Cell, Column, paint_cells, spoken, written
from countdown_desktop.ui.canvas.pieces.lettering import CENTRE
from countdown_desktop.ui.canvas.pieces.rows import Rows, RowStyle
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.input.keys import ESCAPE
from countdown_desktop.ui.parts.people import places
from countdown_desktop.ui.theme import theme

_HEADINGS, _ROWS, _WAITING = Box(78, 134, 1124, 30), Box(56, 166, 1168, 404), Box(56, 576, 1168, 42)
_FEWEST_ROWS, _MOST_ROWS, _MOST_NAMED = 4, 6, 4
_SCROLL_BAR = 22


def long_date(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.LongFormat)


def day_played(game: Game) -> date:
    assert game.setup.daily, "only the daily puzzle has a day"
    return date.fromisoformat(game.setup.daily.day)


class DailyScores(Page):
    def __init__(self, navigator: Navigator, own: Try) -> None:
        """Their own try counts even if it could not be saved."""
        super().__init__(navigator)
        today = DailyTries(navigator.settings, day_played(own.game), own.game.rules.dictionary)
        self._own, self.places = own, ranked((today.tries | {own.who.id: own}).values())
        self._chosen = next(at for at, (_, each) in enumerate(self.places) if each is own)
        self.notice = say(today.trouble) if today.trouble else ""

    def compose(self) -> None:
        self.printed_board(sun=(0.5, 0.16))
        self.say_prompt(places.PROMPT, self._headline(), size=42, colour=theme().gold)
        self.status_line(places.HINT, long_date(day_played(self._own.game)))
        columns, count = _columns(), len(self.places)
        headings = _HEADINGS._replace(width=_HEADINGS.width - _SCROLL_BAR * (count > _MOST_ROWS))
        for column, box in zip(
            columns, headings.across(*(each.width for each in columns), gap=8), strict=True
        ):
            if column.heading:
                self.text(("heading", column.heading), box, column.heading, bold=True, align=column.align)
        rows, at_a_time = self.put("scores", Rows, _ROWS), min(max(count, _FEWEST_ROWS), _MOST_ROWS)
        rows.on_choose(self._choose)
        style = RowStyle(_paint_row, lambda line: spoken(columns, _cells(*line)), at_a_time)
        rows.show_items(translate("daily", "Today’s scores"), self.places, style, self._chosen)
        self.want_focus(rows)
        played = {each.who.id for _, each in self.places}
        waiting = [person.name for person in People(self.navigator.settings).all if person.id not in played]
        self.text("waiting", _WAITING, _still_to_play(waiting), 21)
        home = translate("finale", "Home")
        if waiting:
            self.button("home", places.BACK, home, self.navigator.go_home, ESCAPE)
            self.main_button(places.MAIN, translate("daily", "Next player"), self.navigator.show_daily)
        else:
            self.bind(ESCAPE, self.main_button(places.MAIN, home, self.navigator.go_home))

    def _choose(self, line: tuple[int, Try]) -> None:
        self._chosen = self.places.index(line)
        self.refresh()

    def _headline(self) -> str:
        top = [each for place, each in self.places if place == 1]
        if len(self.places) == 1:
            text = translate("daily", "{name} scores {points} today")
        elif len(top) == 1:
            text = translate("daily", "{name} is top today with {points}")
        else:
            text = translate("daily", "It is level at the top, with {points}")
        return text.format(name=top[0].who.name, points=top[0].game.totals[0])


def _still_to_play(names: list[str]) -> str:
    if not names:
        return translate("daily", "There is a new puzzle tomorrow.")
    if len(names) > _MOST_NAMED:
        return translate("daily", "%n more still to play", "", len(names))
    return translate("daily", "Still to play: {names}").format(names=QLocale().createSeparatedList(names))


def _columns() -> list[Column]:
    return [
        Column("", 1, CENTRE),
        Column("", 7.5),
        Column(translate("daily", "Letters"), 5.5),
        Column(translate("daily", "Numbers"), 5),
        Column(translate("daily", "Conundrum"), 5.5),
        Column(translate("table", "Total"), 2.2, CENTRE),
    ]


def _cells(place: int, each: Try) -> list[Cell]:
    return [
        Cell(str(place), bold=True),
        Cell(each.who.name, bold=True, token=each.who.colour),
        *map(_answer_cell, each.game.recap(), each.seconds),
        Cell(str(each.game.totals[0]), bold=True),
    ]


def _answer_cell(round: RoundRecap, seconds: int | None) -> Cell:
    answer = round.answers[0]
    if not (answer and answer.text):
        return written("")
    late = translate("daily", "after the bell")
    notes = (
        f"+{round.scores[0]}",
        translate("daily", "in {seconds} s").format(seconds=seconds) if seconds else late,
        translate("daily", "hint", "the answer was found with one") if answer.hinted else "",
    )
    return written(answer.text)._replace(struck=not answer.valid, under=" · ".join(filter(None, notes)))


def _paint_row(painter: QPainter, rect: QRectF, line: tuple[int, Try]) -> None:
    paint_cells(painter, rect, _columns(), _cells(*line), min(28, rect.height() * 0.42))
