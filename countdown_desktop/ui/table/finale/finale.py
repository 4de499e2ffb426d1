"""The finale's two pages: the podium and, one key away, the score sheets."""

from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from countdown_desktop.host.awards.giving import awards
from countdown_desktop.host.ladder import climber
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.history.names import Names
from countdown_desktop.storage.people import People
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.canvas import WHOLE_BOARD
from countdown_desktop.ui.canvas.pieces.button import Style
from countdown_desktop.ui.canvas.pieces.celebration import Confetti
from countdown_desktop.ui.canvas.pieces.chart import Chart
from countdown_desktop.ui.canvas.viewer import Viewer
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.input.double_press import TIME_TO_LOOK
from countdown_desktop.ui.input.keys import ESCAPE
from countdown_desktop.ui.parts.league_wording import champion_news
from countdown_desktop.ui.table import places
from countdown_desktop.ui.table.badge import Badge
from countdown_desktop.ui.table.bests import personal_bests
from countdown_desktop.ui.table.fair_game import FairGameNote
from countdown_desktop.ui.table.finale.award import Award
from countdown_desktop.ui.table.finale.evening import compose_evening, evening_at
from countdown_desktop.ui.table.finale.podium import (
    REST_ABREAST,
    compose_podium,
    compose_the_rest,
    on_the_podium,
)
from countdown_desktop.ui.table.finale.race import race
from countdown_desktop.ui.table.finale.wording import award_words, headline
from countdown_desktop.ui.theme import theme

if TYPE_CHECKING:
    from countdown_desktop.ui.table.table import Table

_HEADLINE, _UNDO = Box(156, 34, 968, 62), Box(1128, 40, 100, 34)
_MIDDLE, _AUDIENCE_MIDDLE = Box(52, 108, 1176, 496), Box(52, 108, 1176, 564)
_BUTTONS, _SHEET_BUTTONS = Box(52, 622, 1176, 52), Box(52, 548, 1176, 48)
# With more seats, the awards take the foot of the board and carry the totals.
_MOST_BESIDE = 6
_SWAP_WIDTH = 170


class Finale:
    def __init__(self, table: "Table[Any]") -> None:
        self._table = table
        self.sheets_shown = False
        self.race_shown = False  # In place of the evening.
        self._began: int | None = None
        self._fair_note = FairGameNote(table, partial(self._play_again, fair=True))

    def show_sheets(self, shown: bool = True) -> None:
        self.sheets_shown = shown
        self._table.refresh()

    def put_away(self) -> None:
        """Forget the finale, since the game is in play."""
        self.sheets_shown, self._began = False, None

    def compose(self) -> None:
        table, first = self._table, self._began is None
        if self._began is None:
            self._began = table.navigator.time.monotonic()
        if table.players_table.finale.sheets_shown:
            table.printed_board(places.AUDIENCE)
            self._compose_headline(_HEADLINE._replace(y=30, height=54), 35)
            table.compose_result()
            self._compose_buttons(_SHEET_BUTTONS, self._began)
            table.seats.compose()
        else:
            table.printed_board(WHOLE_BOARD, sun=(0.25, 0.36))
            self._compose_headline(_HEADLINE, 46)
            middle = _AUDIENCE_MIDDLE if table.viewer is Viewer.AUDIENCE else _MIDDLE
            self._compose_podium_page(self._fair_note.compose(middle))
            self._compose_buttons(_BUTTONS, self._began)
            if first or "confetti" in table.items:
                table.put("confetti", Confetti, WHOLE_BOARD)

    def _compose_headline(self, box: Box, size: float) -> None:
        table = self._table
        table.say_prompt(box, table.winning_news or headline(table.game), size=size, colour=theme().gold)

    def _compose_podium_page(self, box: Box) -> None:
        table, game = self._table, self._table.game
        count = len(game.seats)
        if crowded := count > _MOST_BESIDE:
            rows = -(-count // 4)
            top, foot = box.cut_foot(rows * 82, gap=14)
            (podium, chart), award_places = (
                top.across(1, 1, gap=28),
                foot.rows(count, 4, 8, (foot.width - 24) / 4),
            )
            compose_podium(table, podium, game)
        else:
            rows = -(-count // 2)
            left, right = box.across(1, 1, gap=28)
            below = count - len(on_the_podium(game.standings))
            podium, rest = left.cut_foot(40 * -(-below // REST_ABREAST), gap=20)
            chart, foot = right.cut_foot(min(rows * 112, 276), gap=14)
            award_places = foot.rows(count, 2, 10, (foot.width - 10) / 2)
            compose_podium(table, podium, game)
            compose_the_rest(table, rest, game)
        self._compose_chart(chart)
        given, spoken = awards(game, table.host.officials.referee, personal_bests(table)), []
        for (_, seat), place in zip(game.standings, award_places, strict=True):
            award = table.put(("award", seat), Award, place)
            total = str(game.totals[seat])
            award.show_award(Badge.of(game, seat), *award_words(given[seat]), total if crowded else "")
            points = translate("finale", "%n point(s)", "", game.totals[seat])
            spoken.append(f"{award.accessibleName()}. {points}")
        table.speak("awards", *spoken)

    def _compose_chart(self, box: Box) -> None:
        """Put down the race or, from the second game of the day, the evening, with a button to swap them."""
        table, race_shown = self._table, self._table.players_table.finale.race_shown
        if (standings := evening_at(table)) and not race_shown:
            compose_evening(table, box, standings, _SWAP_WIDTH)
            table.speak("evening", champion_news(standings), aloud=True)
        else:
            table.put("race", Chart, box).show_plot(race(table.game), race=True)
        if standings:
            label = translate("finale", "Today") if race_shown else translate("finale", "The race")
            place = Box(box.right - _SWAP_WIDTH - 10, box.y + 6, _SWAP_WIDTH, 35)
            table.button("swap chart", place, label, self._swap_chart, "T", Style.PENCIL)

    def _swap_chart(self) -> None:
        self.race_shown = not self.race_shown
        self._table.refresh()

    def _compose_buttons(self, box: Box, began: int) -> None:
        table = self._table
        home, sheets, paper, league, again = box.across(16, 22, 17, 24, 27, gap=14)
        table.button("home", home, translate("finale", "Home"), table.navigator.go_home, "H")
        label = (
            translate("finale", "The podium") if self.sheets_shown else translate("finale", "Score sheets")
        )
        turn = table.button("sheets", sheets, label, partial(self.show_sheets, not self.sheets_shown), "S")
        if self.sheets_shown:
            table.bind(ESCAPE, turn)
        table.button(
            "print", paper, translate("finale", "Print"), partial(table.navigator.print_out, table.game), "P"
        )
        self._compose_ranking_button(league)
        main = table.main_button(again, translate("finale", "Play again"), self._play_again)
        # Enter has moved the whole game on, so this lets the winner be seen first.
        main.appeared = began + TIME_TO_LOOK
        table.undo_button(_UNDO)

    def _compose_ranking_button(self, box: Box) -> None:
        """Lead to where this game counts: the ladder after a game against one computer, or the league."""
        table, game, navigator = self._table, self._table.game, self._table.navigator
        seat = climber(game)
        if seat is None or not (person := People(navigator.settings).get(game.seats[seat].id)):
            table.button("league", box, translate("home", "Family league"), navigator.show_league, "L")
            return
        label, style = translate("finale", "Robot ladder"), Style.QUIET
        if list(game.winners) == [seat]:
            label, style = translate("finale", "Climb the ladder"), Style.BLUE
        table.button("ladder", box, label, partial(navigator.show_ladder, person), "L", style)

    def _play_again(self, *, fair: bool = False) -> None:
        table, game = self._table, self._table.game
        names, order = Names(table.navigator.settings), game.seating.order
        seats = tuple(names.today(game.seats[seat]) for seat in order)
        rules = replace(game.rules, fair_game=fair or game.rules.fair_game)
        if fair:
            People(table.navigator.settings).choose_fair_game(seats, True)
        try:
            table.navigator.play(
                replace(game.setup, seats=seats, rules=rules, youngest=order.index(game.setup.youngest))
            )
        except Refusal as refusal:
            table.ask(say(refusal.reason))
