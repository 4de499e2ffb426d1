"""The table in the daily puzzle: the day and its stars at the side, and nothing for the audience."""

from functools import partial
from typing import TYPE_CHECKING

from countdown_desktop.host.countdown.daily import ROUNDS, Try
from countdown_desktop.model.actions import Action, Next
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.countdown.goals import stars
from countdown_desktop.storage.countdown.practice import count_round, open_progress
from countdown_desktop.storage.history.names import Names
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.button import Press
from countdown_desktop.ui.canvas.pieces.clock import Dial
from countdown_desktop.ui.canvas.pieces.scenery import PrintedBoard
from countdown_desktop.ui.countdown.daily.scores import DailyScores, day_played, long_date, round_names
from countdown_desktop.ui.countdown.pieces.stars import Stars
from countdown_desktop.ui.countdown.practice.wording import goal_of
from countdown_desktop.ui.countdown.ways.way import Way
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.table import places
from countdown_desktop.ui.theme import theme

if TYPE_CHECKING:
    from countdown_desktop.ui.countdown.table import CountdownTable


class DailyWay(Way):
    def __init__(self, table: "CountdownTable") -> None:
        super().__init__(table)
        self._counted = sum(round.done for round in table.game.rounds)

    @property
    def onward(self) -> tuple[str, Press]:
        if self.table.game.coming:
            return super().onward
        return translate("daily", "See your stars"), self._show_scores

    def compose_side(self, box: Box) -> None:
        table, game = self.table, self.table.game
        later = translate("daily", "Later", "leave, and carry on later")
        table.button("leave", places.UNDO, later, table.navigator.show_daily)
        table.put("day", PrintedBoard, box).show_rays(False, (0.5, 0.1))
        title, day, *rows, goal = box.inset(18).down(44, 52, 96, 96, 96, 124, gap=8)
        table.text("title", title, translate("home", "Daily puzzle"), 32, theme().gold, bold=True)
        table.text("date", day, long_date(day_played(game)))
        earned = [*map(stars, game.rounds), *[0] * len(ROUNDS)]
        for place, (label, row) in enumerate(zip(round_names(), rows, strict=True)):
            table.well(("round", place), row)
            name, under = row.inset(8, 6).down(2, 3)
            table.text(("round name", place), name, label, 21, bold=place == len(game.earlier))
            table.put(("stars", place), Stars, under).show_stars(earned[place])
        if not game.round.done:
            advice = goal_of(game.round) + " " + translate("daily", "Your first answer counts.")
            table.text("goal", goal, advice, 20, theme().text)
            table.speak("goal", advice)

    def compose_for_audience(self) -> None:
        """Show only the clock, because the room may hold people who have yet to play."""
        table = self.table
        table.printed_board(places.AUDIENCE)
        table.put("dial", Dial, Box(450, 70, 380, 380))
        news = translate("daily", "{name} is playing today’s puzzle").format(name=table.name(0))
        table.text("prompt", Box(80, 480, 1120, 100), news, 44, bold=True)

    def on_action(self, action: Action | None) -> None:
        """Count each round as it is scored, and the day with the last. None can be taken back."""
        game, settings = self.table.game, self.table.navigator.settings
        if not game.round.done or self._counted == len(game.rounds):
            return
        self._counted, day = len(game.rounds), day_played(game)
        progress, who = open_progress(settings), Names(settings).today(game.seats[0])
        count_round(progress, who, game.round, day)
        if not game.coming:
            progress.change(who.id, lambda old: old.with_daily(day, sum(map(stars, game.rounds))))

    def _show_scores(self) -> None:
        table, host = self.table, self.table.host
        if not table.game.finished:
            table.do(Next())
        assert isinstance(host.game, CountdownGame)
        own = Try(Names(table.navigator.settings).today(host.game.seats[0]), host.record, host.game)
        table.navigator.turn_to(partial(DailyScores, own=own))
