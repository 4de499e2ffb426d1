"""The conundrum once the clock has been stopped: who buzzed, spelling the word, and the private look."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from countdown_desktop.model.actions import PushSwitch
from countdown_desktop.model.countdown.actions import GiveWords, Look, Looked
from countdown_desktop.model.countdown.conundrum import ConundrumRound
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.keypads import keyboard
from countdown_desktop.ui.canvas.pieces.button import Style, Token
from countdown_desktop.ui.canvas.pieces.lettering import LEFT
from countdown_desktop.ui.canvas.viewer import Viewer
from countdown_desktop.ui.countdown.pieces.conundrum_card import FilterWindow
from countdown_desktop.ui.countdown.places import ADVICE, AT_THE_TABLE, FOR_THE_AUDIENCE
from countdown_desktop.ui.countdown.scenes.around_the_clock import Thinking
from countdown_desktop.ui.countdown.scenes.scene import Choice, Scene, paused_prompt
from countdown_desktop.ui.countdown.scenes.spelling import add_letters, backspace, lay_word
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.table.places import FOOT, MAIN
from countdown_desktop.ui.table.table import Table

_RACK, _TIME, _MORE_TIME = Box(44, 128, 868, 118), Box(44, 256, 666, 42), Box(724, 256, 188, 42)
_DIAL, _KEYS = Box(52, 314, 172, 172), Box(300, 310, 612, 180)
_WINDOW, _HOLD = Box(150, 396, 290, 76), Box(480, 392, 330, 84)
_LOOK_KEY, _WRONG_KEY = "Down", "N"


class WhoBuzzed(Thinking):
    """Asks who buzzed, after the switch was pushed by hand. The audience sees a pause."""

    def __init__(self, table: Table[CountdownGame]) -> None:
        super().__init__(table)
        self._just_pausing = False

    @property
    def _asking(self) -> bool:
        return not (self._just_pausing or self.table.viewer is Viewer.AUDIENCE)

    @property
    def prompt(self) -> str:
        return translate("countdown", "Who buzzed?") if self._asking else super().prompt

    def compose(self) -> None:
        if not self._asking:
            super().compose()
            return
        table, round = self.table, cast(ConundrumRound, self.round)
        table.clocks.dial(AT_THE_TABLE.for_conundrum.dial)
        seats = [seat for seat in table.game.seating.order if seat in round.may_buzz and seat in round.people]
        area = Box(44, 380, 868, 150).inset(0, 30 if len(seats) <= 4 else 0)
        for seat, box in zip(seats, area.rows(len(seats), 4, 8, widest=300), strict=True):
            who, press = table.game.seats[seat], table.offer(PushSwitch(seat))
            label = self.short_name(seat, box.width * 0.52)
            table.button(
                ("who", seat), box, label, press, who.key, Style.PAPER, token=who.colour
            ).setAccessibleName(who.name)
        table.status_line(FOOT, align=LEFT)
        table.main_button(MAIN, translate("countdown", "Nobody, just pausing"), self._pause)

    def _pause(self) -> None:
        self._just_pausing = True
        self.table.refresh()


class _AfterTheBuzz(Scene[ConundrumRound]):
    """A scene with the card off the board: in the box's game it is in the buzzer's hand."""

    @property
    def buzzer(self) -> int:
        assert self.round.buzzer is not None
        return self.round.buzzer

    def lay_dial_and_token(self, dial: Box, token: Box) -> None:
        self.table.clocks.dial(dial)
        side = min(token.width, token.height) * 0.55
        self.table.put("buzzer", Token, token.centred(side, side)).show_colour(
            self.table.game.seats[self.buzzer].colour
        )


class Buzzed(_AfterTheBuzz):
    @property
    def prompt(self) -> str:
        if self.table.paused:
            return paused_prompt()
        if self.is_computer(self.buzzer):
            return self.named(translate("countdown", "{name} has buzzed"), self.buzzer)
        return self.named(translate("countdown", "{name}, spell the word!"), self.buzzer)

    @property
    def typed(self) -> Sequence[str]:
        return () if self.table.paused else list(self.round.text)

    def compose(self) -> None:
        table, round, seat = self.table, self.round, self.buzzer
        if self.is_computer(seat):
            self.lay_dial_and_token(AT_THE_TABLE.dial, AT_THE_TABLE.left)
            lay_word(self, AT_THE_TABLE.board, (), live=False)
            table.status_line(FOOT, align=LEFT)
            if table.paused:
                table.carry_on(MAIN)
            return
        lay_word(self, _RACK, (), live=not table.paused)
        table.clocks.answer_time(_TIME, _MORE_TIME)
        table.clocks.dial(_DIAL)
        self.main(
            translate("countdown", "That’s my answer"),
            table.offer(GiveWords({seat: round.text})) if round.text else None,
        )
        table.status_line(ADVICE, "" if table.paused else self.hint_given)
        if table.paused:
            return
        table.typing(partial(add_letters, self), backspace(self))
        keyboard(table, _KEYS, table.game.alphabet, partial(add_letters, self), backspace(self))
        look = Choice(
            "look", translate("countdown", "Look through the filter"), table.offer(Look()), _LOOK_KEY
        )
        give_up = Choice("give up", translate("countdown", "Give up"), table.offer(GiveWords({seat: ""})))
        self.foot(give_up, look if look.press else None)

    def compose_for_audience(self) -> None:
        self.lay_dial_and_token(FOR_THE_AUDIENCE.dial._replace(height=280), FOR_THE_AUDIENCE.left)
        self.table.clocks.answer_time(Box(240, 390, 800, 44))
        lay_word(self, FOR_THE_AUDIENCE.board, (), live=False)


class TableDecides(_AfterTheBuzz):
    """Asks the table whether the buzzer is right, since the card is a real one that nobody typed in."""

    @property
    def prompt(self) -> str:
        if self.table.paused:
            return paused_prompt()
        return self.named(translate("countdown", "{name}, say the word!"), self.buzzer)

    def compose(self) -> None:
        table = self.table
        self.lay_dial_and_token(AT_THE_TABLE.dial, AT_THE_TABLE.left)
        question = self.named(translate("countdown", "Was {name} right?"), self.buzzer)
        table.text("question", AT_THE_TABLE.board.cut_foot(44)[0], question, 44, bold=True)
        table.speak("question", question)
        table.status_line(ADVICE)
        self.main(translate("countdown", "Yes, give the points"), table.offer(Looked(True)))
        if not table.paused:
            wrong = table.offer(Looked(False))
            self.foot(None, Choice("wrong", translate("countdown", "No, play on"), wrong, _WRONG_KEY))

    def compose_for_audience(self) -> None:
        self.lay_dial_and_token(FOR_THE_AUDIENCE.dial, FOR_THE_AUDIENCE.left)


class Looking(_AfterTheBuzz):
    def __init__(self, table: Table[CountdownGame]) -> None:
        super().__init__(table)
        self._holding = self._has_looked = False

    @property
    def prompt(self) -> str:
        if self.table.paused:
            return paused_prompt()
        if self.table.viewer is Viewer.AUDIENCE:
            return self.named(translate("countdown", "{name} is looking through the filter"), self.buzzer)
        if self._has_looked and not self._holding:
            return self.named(translate("countdown", "{name}, were you right?"), self.buzzer)
        return self.named(translate("countdown", "Look away, everyone but {name}!"), self.buzzer)

    def compose(self) -> None:
        table = self.table
        self._holding &= not table.paused
        self.lay_dial_and_token(AT_THE_TABLE.for_conundrum.dial, AT_THE_TABLE.for_conundrum.left)
        table.put("filter", FilterWindow, _WINDOW).show_answer(self._answer if self._holding else "")
        table.status_line(
            ADVICE, translate("countdown", "Have your word in mind, then look. Keep the answer to yourself")
        )
        right, wrong = (table.offer(Looked(each)) if self._has_looked else None for each in (True, False))
        self.main(translate("countdown", "I was right"), right)
        if not table.paused:
            table.held_button(
                "hold",
                _HOLD,
                translate("countdown", "Hold to look"),
                self._hold,
                _LOOK_KEY,
                Style.PAPER if self._has_looked else Style.MAIN,
            )
            self.foot(None, Choice("wrong", translate("countdown", "I was wrong"), wrong, _WRONG_KEY))

    def compose_for_audience(self) -> None:
        self.lay_dial_and_token(FOR_THE_AUDIENCE.dial, FOR_THE_AUDIENCE.left)
        self.table.put("filter", FilterWindow, FOR_THE_AUDIENCE.board.inset(300, 16)).show_answer("")

    @property
    def _answer(self) -> str:
        """The conundrum's answer. This is the only place where the table reads more than the room's view."""
        round = cast(CountdownGame, self.table.host.game.view(self.buzzer)).round
        return round.card.answer if isinstance(round, ConundrumRound) and round.card else ""

    def _hold(self, held: bool) -> None:
        self._holding, self._has_looked = held, True
        self.table.refresh()
