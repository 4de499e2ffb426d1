"""The league's page: the table, and beside it the chosen person against each of the others."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale

from countdown_desktop.host.league import (
    HeadToHead,
    Period,
    Standing,
    champions,
    everyone_in,
    in_the_league,
    league,
    most_improved,
    safe_date,
)
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Navigator
from countdown_desktop.ui.canvas.pieces.lettering import LEFT, first_that_fits
from countdown_desktop.ui.canvas.pieces.rows import Rows, RowStyle
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.input.keys import ESCAPE
from countdown_desktop.ui.pages.game_screens import Games
from countdown_desktop.ui.pages.history.reading_page import HistoryReadingPage
from countdown_desktop.ui.pages.league.printed import league_tables
from countdown_desktop.ui.pages.league.rows import (
    describe_head_to_head,
    paint_head_to_head,
    paint_standing,
)
from countdown_desktop.ui.parts.league_wording import champion_news, describe_standing, how_points_go
from countdown_desktop.ui.parts.printouts.dialog import print_tables
from countdown_desktop.ui.theme import theme

_TOP, _BODY = Box(52, 36, 1176, 56), Box(52, 104, 1176, 480)
_STATUS_LINE, _FOOT = Box(52, 586, 1176, 38), Box(52, 626, 1176, 50)
_FEWEST_ROWS, _MOST_ROWS = 4, 6
_IMPROVED_HEIGHT = 96


class LeaguePage(HistoryReadingPage):
    def __init__(self, navigator: Navigator, games: Games, game: Path | None = None) -> None:
        """Open the league. Back goes to that saved game, or else home."""
        super().__init__(navigator, games, with_shares=False)
        self._back = partial(self.carry_on, game) if game else navigator.go_home
        self._now = safe_date(navigator.time.wall() // 1000)
        self._asked_for: Period | None = None
        self._game = self._chosen = ""
        self._counted: object = None
        self.period = Period.MONTH
        self.standings: list[Standing] = []
        self._records: list[HeadToHead] = []

    def compose(self) -> None:
        if self._counted != (wanted := (self.edition, self._asked_for, self._game)):
            self._counted = wanted
            self._count()
        self.printed_board(sun=(0.3, 0.2))
        title, *tabs = _TOP.across(10, 4, 4, 4, 4, gap=10)
        self.text(
            "prompt", title, translate("league", "Family league"), 42, theme().gold, bold=True, align=LEFT
        )
        labels = (
            translate("league", "Today"),
            translate("league", "This month"),
            translate("league", "This year"),
            translate("league", "All time"),
        )
        for key, period, label, box in zip("T123", Period, labels, tabs, strict=True):
            self.tab(
                ("period", period),
                box.inset(0, 3),
                label,
                partial(self._choose_period, period),
                key,
                period is self.period,
            )
        if self.standings:
            self._compose_tables()
        else:
            news = translate("league", "No games yet in {period}").format(period=self._period_name())
            if self.period in (Period.TODAY, Period.ALL_TIME):
                today = self.period is Period.TODAY
                news = (
                    translate("league", "No games yet today")
                    if today
                    else translate("league", "No games yet")
                )
            advice = translate("league", "Every game that two or more of you finish counts here.")
            self.nothing_here(_BODY, "COUNTDOWN", news, advice)
        headline = self._headline()
        self.news_line(
            _STATUS_LINE,
            headline and (first_that_fits(_STATUS_LINE, f"{headline}. {how_points_go()}") or headline),
        )
        back, printing, _, games = _FOOT.across(160, 200, 240, 540, gap=12)
        self.button("back", back, translate("league", "Back"), self._back, ESCAPE)
        press = self._print if self.standings else None
        self.button("print", printing, translate("printing", "Print…"), press, "P")
        choices = {"": translate("league", "Both games")} | {
            game: screens.title for game, screens in self.games.items()
        }
        for (game, label), box in zip(choices.items(), games.row(len(choices), 8), strict=True):
            self.tab(("game", game), box, label, partial(self._choose_game, game), "", game == self._game)

    def _count(self) -> None:
        """Rank the period that was asked for, or else the shortest that has something to show."""
        games = [each for each in self.history.summaries() if self._game in ("", each.game)]
        for period in [self._asked_for] if self._asked_for else Period:
            span, today = period.span(self._now), period is Period.TODAY
            these = [each for each in games if each.started in span and in_the_league(each)]
            # Guests and teams have their day, but no lasting record.
            people = everyone_in(these, self.names.who) if today else self.people.all
            self.period, self.standings = period, league(these, people, self.names.who)
            if self.standings and (len(these) > 1 or not today):
                break

    def _compose_tables(self) -> None:
        table, side = _BODY.across(13, 10, gap=20)
        place = next(
            (place for place, each in enumerate(self.standings) if each.person.id == self._chosen), 0
        )
        chosen, at_a_time = self.standings[place], min(max(len(self.standings), _FEWEST_ROWS), _MOST_ROWS)
        rows = self.put("league", Rows, table)
        rows.on_choose(self._choose_person)
        style = RowStyle(paint_standing, describe_standing, at_a_time)
        rows.show_items(translate("league", "Family league"), self.standings, style, place)
        self.want_focus(rows)

        if improvement := self._improvement():
            side, note = side.cut_foot(_IMPROVED_HEIGHT, gap=10)
            self.note("improved paper", note, theme().highlight)
            title, words = note.inset(14, 6).down(2, 3)
            self.text(
                "most improved", title, translate("league", "Most improved"), 22, theme().pen, bold=True
            )
            self.text("improved", words, improvement, 19, theme().ink)
        heading, side = side.down(62, side.height - 62, gap=6)
        against = translate("league", "{name}, head to head").format(name=chosen.person.name)
        title, about = heading.down(3, 2)
        self.text("against", title, against, 26, bold=True)
        self.text("about", about, translate("league", "How often each has finished ahead of the other"), 18)
        if (records := chosen.against(self.standings)) != self._records:
            self._records = records
        style = RowStyle(
            partial(paint_head_to_head, chosen.person),
            describe_head_to_head,
            max(_FEWEST_ROWS, at_a_time - 1),
        )
        self.put("head to head", Rows, side).show_items(against, self._records, style)

    def _headline(self) -> str:
        if not self.standings:
            return ""
        if self.period is Period.TODAY:
            return champion_news(self.standings)
        if len(top := champions(self.standings)) > 1:
            return self._period_name()
        return translate("league", "{period}: {name} is top").format(
            period=self._period_name(), name=top[0].name
        )

    def _improvement(self) -> str:
        if not (best := most_improved(self.standings)):
            return ""
        news = translate("league", "{name}: words in {game} have grown from {before} to {after} letters")
        before, after = (QLocale().toString(length, "f", 1) for length in (best.before, best.after))
        return news.format(
            name=best.person.name, game=self.games[best.game].title, before=before, after=after
        )

    def _period_name(self) -> str:
        today = QDateTime.fromSecsSinceEpoch(self._now).date()
        month = f"{QLocale().standaloneMonthName(today.month())} {today.year()}"
        day = QDateTime.fromSecsSinceEpoch(Period.TODAY.span(self._now).start).date()
        names = {Period.TODAY: QLocale().toString(day), Period.MONTH: month, Period.YEAR: str(today.year())}
        return names.get(self.period, translate("league", "All time"))

    def _print(self) -> None:
        title = (
            f"{self.games[self._game].title}: {self._period_name()}" if self._game else self._period_name()
        )
        heading = self._headline() if self.period is Period.TODAY else translate("league", "Family league")
        print_tables(self, heading, league_tables(title, self.standings, self._improvement()))

    def _choose_period(self, period: Period) -> None:
        self._asked_for = period
        self.turned()
        self.announce(self._headline())

    def _choose_game(self, game: str) -> None:
        self._game, self._asked_for = game, self.period
        self.turned()
        self.announce(self._headline())

    def _choose_person(self, standing: Standing) -> None:
        self._chosen = standing.person.id
        self.turned()
