"""The end of the daily puzzle: someone's stars, their last four weeks, and the household's day."""

from datetime import date

from PySide6.QtCore import QDate, QLocale, QRectF
from PySide6.QtGui import QPainter

from countdown_desktop.host.countdown.daily import ROUNDS, Try, ranked
from countdown_desktop.model.countdown.goals import MOST_STARS
from countdown_desktop.model.game import Game
from countdown_desktop.model.recap import RoundRecap
from countdown_desktop.storage.countdown.daily import DailyTries
from countdown_desktop.storage.countdown.practice import open_progress
from countdown_desktop.storage.people import People
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Navigator, Page
from countdown_desktop.ui.canvas.pieces.ledger import Cell, Column, paint_cells, spoken, written
from countdown_desktop.ui.canvas.pieces.lettering import CENTRE, LEFT
from countdown_desktop.ui.canvas.pieces.rows import Rows, RowStyle
from countdown_desktop.ui.countdown.daily.weeks import FourWeeks, streak_text
from countdown_desktop.ui.countdown.pieces.stars import Stars
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.input.keys import ESCAPE
from countdown_desktop.ui.parts.people import places
from countdown_desktop.ui.theme import theme

_BODY, _WAITING = Box(56, 136, 1168, 476), Box(232, 626, 696, 52)
_ROW, _MOST_ROWS, _MOST_NAMED = 68, 3, 4


def long_date(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.LongFormat)


def day_played(game: Game) -> date:
    assert game.setup.daily, "only the daily puzzle has a day"
    return date.fromisoformat(game.setup.daily.day)


def round_names() -> list[str]:
    return [translate("daily", "Letters"), translate("daily", "Numbers"), translate("daily", "Conundrum")]


class DailyScores(Page):
    def __init__(self, navigator: Navigator, own: Try) -> None:
        """Rank the day's tries. The player's own counts even if it could not be saved."""
        super().__init__(navigator)
        self._day = day_played(own.game)
        today = DailyTries(navigator.settings, self._day, own.game.rules.dictionary)
        self._own, self.places = own, ranked((today.tries | {own.who.id: own}).values())
        self._chosen = next(at for at, (_, each) in enumerate(self.places) if each is own)
        self._progress = open_progress(navigator.settings)
        if trouble := today.trouble or self._progress.trouble:
            self.notice = say(trouble)

    def compose(self) -> None:
        shown = self.places[self._chosen][1]
        self.printed_board(golden=min(shown.stars) == MOST_STARS, sun=(0.5, 0.16))
        headline = translate("daily", "{name} has %n star(s) today", "", sum(shown.stars))
        if not any(shown.stars):
            headline = translate("daily", "Good try, {name}! Come back tomorrow")
        self.say_prompt(places.PROMPT, headline.format(name=shown.who.name), size=42, colour=theme().gold)
        self.status_line(places.STATUS_LINE, long_date(self._day))
        at_a_time = min(len(self.places), _MOST_ROWS)
        top, list_box = _BODY.cut_foot(_ROW * at_a_time + 16, gap=12)
        self._compose_own(top, shown)
        rows = self.put("scores", Rows, list_box)
        rows.on_choose(self._choose)
        style = RowStyle(_paint_row, lambda line: spoken(_columns(), _cells(*line)), at_a_time)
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

    def _compose_own(self, box: Box, shown: Try) -> None:
        """Put down the chosen person's stars for each round, their streak, and their four weeks."""
        progress = self._progress.of(shown.who.id).with_daily(self._day, sum(shown.stars))
        left, weeks = box.across(1, 1.15, gap=16)
        self.well("own stars", left)
        *rows, streak = left.inset(28, 10).down(*[1] * (len(ROUNDS) + 1), gap=4)
        for place, (name, count, row) in enumerate(zip(round_names(), shown.stars, rows, strict=True)):
            label, beside = row.across(1, 1)
            self.text(("round", place), label, name, 30, bold=True, align=LEFT)
            self.put(("stars", place), Stars, beside).show_stars(count)
        days = streak_text(progress.streak(self._day))
        self.text("streak", streak, days, 32, theme().gold, bold=True)
        self.speak("streak", days)
        self.put("weeks", FourWeeks, weeks).show_weeks(self._day, progress.daily)

    def _choose(self, line: tuple[int, Try]) -> None:
        self._chosen = self.places.index(line)
        self.refresh()


def _still_to_play(names: list[str]) -> str:
    if not names:
        return translate("daily", "There is a new puzzle tomorrow.")
    if len(names) > _MOST_NAMED:
        return translate("daily", "%n more still to play", "", len(names))
    return translate("daily", "Still to play: {names}").format(names=QLocale().createSeparatedList(names))


def _columns() -> list[Column]:
    rounds = (Column(name, width) for name, width in zip(round_names(), (5.5, 5, 5.5), strict=True))
    return [Column("", 1, CENTRE), Column("", 7), *rounds, Column("", 3, CENTRE)]


def _cells(place: int, each: Try) -> list[Cell]:
    childs = each.game.setup.daily and each.game.setup.daily.child
    puzzle = translate("daily", "child’s puzzle") if childs else ""
    points = translate("practice", "%n point(s)", "", each.game.totals[0])
    return [
        Cell(str(place), bold=True),
        Cell(each.who.name, bold=True, token=each.who.colour, under=puzzle),
        *map(_answer_cell, each.game.recap(), each.seconds),
        Cell(f"★ {sum(each.stars)}", bold=True, under=points),
    ]


def _answer_cell(round: RoundRecap, seconds: int | None) -> Cell:
    answer = round.answers[0]
    if not (answer and answer.text):
        return Cell("–")
    late = translate("daily", "after the bell")
    notes = (
        translate("daily", "in {seconds} s").format(seconds=seconds) if seconds else late,
        translate("daily", "hint", "the answer was found with one") if answer.hinted else "",
    )
    return written(answer.text)._replace(struck=not answer.valid, under=" · ".join(filter(None, notes)))


def _paint_row(painter: QPainter, rect: QRectF, line: tuple[int, Try]) -> None:
    paint_cells(painter, rect, _columns(), _cells(*line), min(28, rect.height() * 0.44))
