"""One person's progress: a chart of their levels, and what they have played."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from countdown_desktop.host.countdown.progress import day_of
from countdown_desktop.model.seats import Seat
from countdown_desktop.storage.countdown.practice import open_progress
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Navigator, Page
from countdown_desktop.ui.canvas.pieces.chart import Chart, Plot, Series
from countdown_desktop.ui.canvas.pieces.ledger import Cell, Column, ledger
from countdown_desktop.ui.canvas.pieces.lettering import CENTRE
from countdown_desktop.ui.countdown.daily.weeks import FourWeeks, streak_text
from countdown_desktop.ui.countdown.practice.wording import kind_names, level_number
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.input.keys import ESCAPE
from countdown_desktop.ui.parts.people import places
from countdown_desktop.ui.theme import theme

_CHART, _FIGURES = Box(56, 140, 640, 468), Box(716, 140, 508, 190)
_STREAK, _WEEKS = Box(716, 340, 508, 38), Box(716, 382, 508, 226)
_TOKENS = {"L": "blue", "N": "green", "C": "purple"}
_MOST_DAYS, _MOST_TICKS = 60, 5


class ProgressPage(Page):
    def __init__(self, navigator: Navigator, who: Seat) -> None:
        super().__init__(navigator)
        file = open_progress(navigator.settings)
        self._who, self._progress = who, file.of(who.id)
        self.notice = say(file.trouble) if file.trouble else ""

    def compose(self) -> None:
        progress, today = self._progress, day_of(self.navigator.time.wall() // 1000)
        self.printed_board(sun=(0.5, 0.16))
        prompt = translate("practice", "How {name} is getting on").format(name=self._who.name)
        self.say_prompt(places.PROMPT, prompt, size=42)
        advice = translate(
            "practice", "Practice and the daily puzzle both count. Stars from lessons: {count}"
        )
        self.status_line(places.STATUS_LINE, advice.format(count=sum(progress.lessons.values())))
        self.put("chart", Chart, _CHART).show_plot(self._plot(), race=True)
        columns = (
            Column("", 2.3),
            Column(translate("practice", "Level"), 1, CENTRE),
            Column(translate("practice", "Goals reached"), 2, CENTRE),
        )
        ledger(self, "figures", _FIGURES, columns, list(map(self._figures, _TOKENS)))
        streak, title = progress.streak(today), translate("home", "Daily puzzle")
        title += f": {streak_text(streak)}" if streak else ""
        self.text("streak", _STREAK, title, 24, theme().gold, bold=True)
        self.put("weeks", FourWeeks, _WEEKS).show_weeks(today, progress.daily)
        back = self.navigator.show_practice
        self.bind(ESCAPE, self.main_button(places.MAIN, translate("practice", "Back to practice"), back))

    def _figures(self, kind: str) -> list[Cell]:
        skill, level = self._progress.skill(kind), self._progress.level(kind, child=self._who.child)
        goals = translate("practice", "{count} of {total}").format(count=skill.goals, total=skill.rounds)
        name = Cell(kind_names()[kind], bold=True, token=_TOKENS[kind])
        return [name, Cell(str(level_number(level)), bold=True), Cell(goals)]

    def _plot(self) -> Plot:
        """Plot the latest days that were played, evenly spaced, after the level that they started from."""
        levels = {kind: self._progress.skill(kind).levels for kind in _TOKENS}
        days = sorted({day for each in levels.values() for day in each})[-_MOST_DAYS:]
        across = {day: (place + 1) / len(days) for place, day in enumerate(days)}
        series, spoken = [], []
        for kind, by_day in levels.items():
            if shown := sorted((across[day], level) for day, level in by_day.items() if day in across):
                start = self._progress.level_before(kind, days[0], child=self._who.child)
                if min(by_day) >= days[0]:
                    # A newcomer's level is a guess, so a first day below it is no fall.
                    start = min(start, shown[0][1])
                points = [(place, level_number(level)) for place, level in ((0, start), *shown)]
                series.append(Series(_TOKENS[kind], points))
                text = translate("practice", "{kind}: from level {first} to level {last}.")
                spoken.append(text.format(kind=kind_names()[kind], first=points[0][1], last=points[-1][1]))
        ticks = [(across[day], _short_date(day)) for day in days[:: -(len(days) // _MOST_TICKS + 1)]]
        empty = translate("practice", "Practise a few rounds, and watch your level grow here.")
        return Plot(translate("practice", "Your level, day by day"), series, ticks, " ".join(spoken) or empty)


def _short_date(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), "d MMM")
