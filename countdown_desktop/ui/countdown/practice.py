"""Practice: choosing a kind of round, and the table for playing it alone."""

from functools import partial

from countdown_desktop.host.practice import Tally, practice_setup, tally
from countdown_desktop.model.actions import Action
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.ui.canvas.box import Box
from countdown_desktop.ui.canvas.keys import ESCAPE
from countdown_desktop.ui.canvas.screen import Room, Screen
from countdown_desktop.ui.countdown.table import CountdownTable
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.theme import theme
from countdown_desktop.ui.widgets.button import Press, Style
from countdown_desktop.ui.widgets.card import Lie
from countdown_desktop.ui.widgets.scenery import PrintedBoard

_EMBLEMS = {"L": "ABC", "N": ("25", "7", "4"), "C": "???"}


class PracticeMenu(Screen):
    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._timed = True

    def compose(self) -> None:
        self.printed_board()
        self.text(
            "prompt",
            Box(32, 40, 1216, 70),
            translate("practice", "What would you like to practise?"),
            36,
            bold=True,
        )
        kinds = (
            ("L", translate("practice", "Letters"), translate("practice", "Match the longest everyday word")),
            ("N", translate("practice", "Numbers"), translate("practice", "Get as close as the cards allow")),
            ("C", translate("practice", "Conundrums"), translate("practice", "Find the nine-letter word")),
        )
        for (kind, label, goal), column in zip(kinds, Box(90, 140, 1100, 360).row(3, 24), strict=True):
            self.panel(("kind", kind), column, theme().well, theme().card)
            cards, aim, button, best = column.inset(20).down(5, 3, 4, 2, gap=10)
            for place, box in enumerate(cards.row(3, 8)):
                self.card(("emblem", kind, place), box, _EMBLEMS[kind][place], Lie.UP)
            self.text(("goal", kind), aim, goal)
            self.button(kind, button, label, partial(self._begin, kind), kind, Style.PAPER)
            streak = self.room.settings.now.best_streaks.get(kind, 0)
            self.text(
                ("best", kind), best, translate("practice", "Best streak: {count}").format(count=streak)
            )
        clock = translate("practice", "Clock: on") if self._timed else translate("practice", "Clock: off")
        self.button("timed", Box(490, 524, 300, 56), clock, self._toggle_clock, "T")
        self.button("back", Box(44, 632, 140, 52), translate("setup", "Back"), self.room.go_home, ESCAPE)
        advice = translate(
            "practice", "To play along with the television, enter its cards by hand in any round."
        )
        self.hint(Box(198, 596, 884, 60), advice)

    def _toggle_clock(self) -> None:
        self._timed = not self._timed
        self.refresh()

    def _begin(self, kind: str) -> None:
        name, rules = translate("practice", "Player"), self.room.settings.now.rules
        try:
            self.room.play(practice_setup(kind, name, rules, timed=self._timed))
        except Refusal as refusal:
            self.complain(say(refusal.reason))


class PracticeTable(CountdownTable):
    @property
    def tally(self) -> Tally:
        return tally(self.game, self.host.officials.referee)

    @property
    def round_number(self) -> str:
        return translate("practice", "Round {number}").format(number=len(self.game.rounds))

    def compose_top(self, box: Box) -> None:
        stop, by_hand, _ = box.across(3, 4, 1, gap=12)
        self.button("leave", stop, translate("practice", "Stop practising"), self.room.show_practice)
        label = translate("countdown", "Enter cards by hand")
        self.button("by hand", by_hand, label, self.menu_actions()["by hand"])

    def compose_side(self, box: Box) -> None:
        board, sheet = box.down(1, 2.6, gap=16)
        so_far, colours = self.tally, theme()
        self.put("tally", PrintedBoard, board).show_rays(False, (0.5, 0.3))
        streak, best, share = board.inset(18, 16).down(3, 2, 2)
        count = translate("practice", "Streak: {count}").format(count=so_far.streak)
        self.text("streak", streak, count, 38, colours.gold, bold=True)
        self.text(
            "best streak",
            best,
            translate("practice", "Best streak: {count}").format(count=self._best(so_far)),
        )
        points = translate("practice", "{points} of {maximum} possible")
        self.text("share", share, points.format(points=so_far.points, maximum=so_far.maximum), 21, bold=True)
        self.sheets.compose_sheet("sheet", sheet, 0)

    def sheet_of(self, seat: int) -> Press:
        """It is always on show."""
        return None

    def seat_note(self, seat: int) -> tuple[str, bool]:
        return translate("practice", "practising"), False

    def menu_actions(self) -> dict[str, Press]:
        return super().menu_actions() | {"finish": self.room.show_practice}

    def on_action(self, action: Action | None) -> None:
        super().on_action(action)
        # Not while the round can still be struck or taken back at a key press.
        if not (self.game.round.done or self.game.timer.running):
            self._keep_best()

    def leave(self) -> None:
        self._keep_best()
        super().leave()

    def _best(self, so_far: Tally) -> int:
        return max(so_far.best_streak, self.room.settings.now.best_streaks.get(self.game.rules.rounds, 0))

    def _keep_best(self) -> None:
        kept = self.room.settings.now.best_streaks
        if not self.watched_only and (best := self._best(self.tally)) > kept.get(self.game.rules.rounds, 0):
            self.room.settings.set(best_streaks=kept | {self.game.rules.rounds: best})
