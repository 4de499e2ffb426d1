"""Practice: choosing a person and a kind of round, and the table for playing it alone."""

from functools import partial

from countdown_desktop.host.countdown.practice import Scorer, Tally, practice_setup
from countdown_desktop.host.host import Host
from countdown_desktop.model.actions import Action, Next
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.people import People
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Navigator, Page
from countdown_desktop.ui.canvas.pieces.button import Press, Style
from countdown_desktop.ui.canvas.pieces.scenery import PrintedBoard
from countdown_desktop.ui.canvas.viewer import Viewer
from countdown_desktop.ui.countdown.emblems import compose_emblem
from countdown_desktop.ui.countdown.table import CountdownTable
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.parts.people import places
from countdown_desktop.ui.parts.people.picker import PersonPicker
from countdown_desktop.ui.theme import theme

_CARDS, _KINDS = Box(56, 134, 1168, 240), Box(56, 392, 1168, 216)
_ADVICE, _CLOCK = Box(484, 626, 484, 52), Box(984, 626, 240, 52)
_SHEET_LINES = 12


class PracticeMenu(Page):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.picker = PersonPicker(self, navigator.settings.now.practising)
        self._timed = True

    def compose(self) -> None:
        self.printed_board(sun=(0.5, 0.16))
        if self.picker.naming:
            self.picker.compose_naming()
            return
        self.say_prompt(places.PROMPT, translate("practice", "Who is practising?"), size=42)
        self.status_line(
            places.HINT, translate("practice", "Tap your name, and then what you would like to practise.")
        )
        self.picker.compose(_CARDS)
        kinds = (
            ("L", translate("practice", "Letters"), translate("practice", "Match the longest everyday word")),
            ("N", translate("practice", "Numbers"), translate("practice", "Get as close as the cards allow")),
            ("C", translate("practice", "Conundrums"), translate("practice", "Find the jumbled word")),
        )
        for (kind, label, goal), column in zip(kinds, _KINDS.row(len(kinds), 16), strict=True):
            self._compose_kind(kind, label, goal, column)
        advice = translate(
            "practice", "To play along with the television, enter its cards by hand in any round."
        )
        self.text("advice", _ADVICE, advice, 17)
        clock = translate("practice", "Clock: on") if self._timed else translate("practice", "Clock: off")
        self.button("timed", _CLOCK, clock, self._toggle_clock, "T")

    def _compose_kind(self, kind: str, label: str, goal: str, box: Box) -> None:
        person = self.picker.person
        streak = self.picker.people.best_streak(person.id if person else None, kind)
        self.well(("kind", kind), box)
        cards, button, best = box.inset(14, 12).down(76, 80, 26, gap=6)
        compose_emblem(self, kind, cards.inset(0, 2))
        self.button(kind, button, label, partial(self._begin, kind), kind, Style.PAPER, goal)
        self.text(
            ("best", kind), best, _best_streak(streak), 19, theme().gold if streak else "", bold=streak > 0
        )

    def _toggle_clock(self) -> None:
        self._timed = not self._timed
        self.refresh()

    def _begin(self, kind: str) -> None:
        who, settings = self.picker.person or self.picker.guest, self.navigator.settings
        settings.set(practising=who.id)
        try:
            self.navigator.play(practice_setup(kind, who, settings.now.rules, timed=self._timed))
        except Refusal as refusal:
            self.show_error(say(refusal.reason))


class PracticeTable(CountdownTable):
    def __init__(self, navigator: Navigator, host: Host, viewer: Viewer = Viewer.PLAYERS) -> None:
        super().__init__(navigator, host, viewer)
        self._scorer, self._people = Scorer(host.officials.referee), People(navigator.settings)
        self._whose = self.game.seats[0].id or None
        self._best_before = self._people.best_streak(self._whose, self.game.rules.rounds)

    @property
    def tally(self) -> Tally:
        return self._scorer.tally(self.game)

    @property
    def round_number(self) -> str:
        return translate("practice", "Round {number}").format(number=len(self.game.earlier) + 1)

    def compose_top(self, box: Box) -> None:
        stop, by_hand, _ = box.across(3, 4, 1, gap=12)
        self.button("leave", stop, translate("practice", "Stop practising"), self.navigator.show_practice)
        label = translate("countdown", "Enter cards by hand")
        self.button("by hand", by_hand, label, self.menu_actions()["by hand"])

    def compose_side(self, box: Box) -> None:
        board, sheet = box.down(1, 2.6, gap=16)
        so_far = self.tally
        self.put("tally", PrintedBoard, board).show_rays(0 < self._best_before < so_far.streak, (0.5, 0.3))
        streak, best, share = board.inset(18, 16).down(3, 2, 2)
        count = translate("practice", "Streak: {count}").format(count=so_far.streak)
        self.text("streak", streak, count, 38, theme().gold, bold=True)
        self.text("best streak", best, _best_streak(max(so_far.best_streak, self._best_before)))
        if so_far.maximum:
            points = translate("practice", "{points} of {maximum} possible")
            points = points.format(points=so_far.points, maximum=so_far.maximum)
        else:
            points = translate("practice", "%n point(s)", "", so_far.points)
        self.text("share", share, points, 21, bold=True)
        self.sheets.compose_sheet("sheet", sheet, 0, first=max(0, len(self.game.earlier) + 1 - _SHEET_LINES))

    def sheet_of(self, seat: int) -> Press:
        """It is always on show."""
        return None

    def seat_note(self, seat: int) -> tuple[str, bool]:
        return translate("practice", "practising"), False

    def menu_actions(self) -> dict[str, Press]:
        return super().menu_actions() | {"finish": self.navigator.show_practice}

    def on_action(self, action: Action | None) -> None:
        super().on_action(action)
        # Not while the round can still be struck or taken back at a key press.
        if isinstance(action, Next):
            self._keep_best()

    def leave(self) -> None:
        self._keep_best()
        super().leave()

    def _keep_best(self) -> None:
        if self.viewer is Viewer.PLAYERS and (best := self.tally.best_streak) > self._best_before:
            self._people.note_streak(self._whose, self.game.rules.rounds, best)


def _best_streak(count: int) -> str:
    return translate("practice", "Best streak: {count}").format(count=count)
