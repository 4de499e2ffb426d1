"""One seat spells its word, by tapping the cards or by typing."""

from collections.abc import Sequence
from functools import partial
from typing import Generic, TypeVar

from countdown_desktop.model.actions import Action, EndClock
from countdown_desktop.model.countdown.actions import GiveBack, SayWords, Write
from countdown_desktop.model.countdown.rounds import Phase, Round
from countdown_desktop.model.countdown.word_rounds import WordRound
from countdown_desktop.model.lexicon import shortfall
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.button import Press
from countdown_desktop.ui.canvas.pieces.card import CardState
from countdown_desktop.ui.countdown.scenes import claiming
from countdown_desktop.ui.countdown.scenes.around_the_clock import task_prompt
from countdown_desktop.ui.countdown.scenes.scene import NO_ANSWER_KEY, SAME_KEY, Choice, Scene, paused_prompt
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.input.keys import ESCAPE
from countdown_desktop.ui.theme import theme

R = TypeVar("R", bound=Round)

# One person alone spells while the clock runs, so the dial lies where the seats would.
_DIAL, _BOARD, _RACK = Box(390, 124, 176, 176), Box(44, 306, 868, 110), Box(44, 424, 868, 110)
_ADVICE, _HINT = Box(44, 180, 330, 64), Box(660, 150, 252, 124)
_ROOM_DIAL, _ROOM_BOARD, _ROOM_RACK = (
    Box(545, 102, 190, 190),
    Box(44, 298, 1192, 146),
    Box(44, 452, 1192, 146),
)


class Entering(Scene[R], Generic[R]):
    """The speaker enters its answer."""

    @property
    def speaker(self) -> int:
        seat = self.round.speaker
        assert seat is not None, "this scene shows only while a seat has the word"
        return seat

    @property
    def alone(self) -> bool:
        return len(self.round.people) == 1 and self.round.phase is not Phase.WORKING

    @property
    def not_me(self) -> Choice | None:
        """For a seat that claimed. One that was asked has no claim to give back."""
        if self.speaker in self.round.always_asked[:1] or not (press := self.table.offer(GiveBack())):
            return None
        return Choice("not me", translate("countdown", "Not me"), press, ESCAPE)

    def sending(self, action: Action) -> Press:
        """While the clock runs, to answer stops it."""
        table = self.table
        if self.round.phase is not Phase.THINKING:
            return table.offer(action)
        return (
            (lambda: table.do(EndClock()) and table.do(action))
            if table.offer(EndClock()) and not table.paused
            else None
        )


def lay_word(scene: Scene[WordRound], box: Box, origins: Sequence[Box | None], *, live: bool) -> None:
    """The speaker's letters on the rack. A tap takes one back; one that the board lacks has no card."""
    table, round = scene.table, scene.round
    slots = table.rack("rack", box, max(len(round.letters), len(round.text)))
    # A card that is off the board cannot be held against what is spelled.
    places = range(len(round.text)) if table.game.covered else round.laid
    for at, (letter, place) in enumerate(zip(round.text, places, strict=True)):
        press = partial(take_back, scene, at) if live else None
        if place is None:
            table.panel(("no such card", at), slots[at], None, theme().alert)
            card = table.card(("lacking", at), slots[at], letter, CardState.GHOST, press, letter)
        else:
            state = CardState.DOWN if table.paused else CardState.PAPER
            card = table.card(
                ("laid", place),
                slots[at],
                letter,
                state,
                press,
                moved_from=origins[place] if origins else None,
            )
        card.leave_out_of_tab_order()


def add_letters(scene: Scene[WordRound], letters: str, place: int | None = None) -> None:
    scene.table.do(Write(scene.round.text + letters, (*_picks(scene), place)))


def take_back(scene: Scene[WordRound], at: int) -> None:
    text, picks = scene.round.text, _picks(scene)
    scene.table.do(Write(text[:at] + text[at + 1 :], picks[:at] + picks[at + 1 :]))


def take_typing(scene: Scene[WordRound]) -> Press:
    """Returns what Backspace does."""
    text = scene.round.text
    delete = partial(take_back, scene, len(text) - 1) if text else None
    scene.table.typing(partial(add_letters, scene), delete)
    return delete


def _picks(scene: Scene[WordRound]) -> tuple[int | None, ...]:
    return () if scene.table.game.covered else scene.round.laid


class Spelling(Entering[WordRound]):
    @property
    def prompt(self) -> str:
        if self.table.paused:
            return paused_prompt()
        if self.round.phase is Phase.THINKING:
            return task_prompt(self.round)
        if self.alone:
            return translate("countdown", "Time’s up! What is your word?")
        return self.named(translate("countdown", "{name}, spell your word"), self.speaker)

    @property
    def typed(self) -> Sequence[str]:
        round = self.round
        return () if self.table.game.covered else (" ".join(round.letters) if self.alone else "", *round.text)

    def compose(self) -> None:
        table, round, live = self.table, self.round, not self.table.paused
        if self.alone:
            table.clocks.dial(_DIAL)
            self._lay_cards(_BOARD, _RACK, live=live)
            self._advise(_ADVICE)
            if hint := self.hint_given:
                table.note("hint slip", _HINT)
                table.text("hint given", _HINT.inset(12, 8), hint, 26, hand=True)
                table.speak("hint given", hint)
        else:
            claiming.compose_seat_buttons(self)
            self._lay_cards(claiming.BOARD, claiming.RACK, live=live)
            self._advise(claiming.BETWEEN)
        check = self.sending(SayWords({self.speaker: round.text})) if round.text else None
        self.main(translate("countdown", "Check it"), check)
        if live:
            take_typing(self)
            self.foot(*self._choices())

    def compose_room(self) -> None:
        if self.alone:
            self.table.clocks.dial(_ROOM_DIAL)
            self._lay_cards(_ROOM_BOARD, _ROOM_RACK, live=False)
        else:
            self._lay_cards(claiming.ROOM_BOARD, claiming.ROOM_RACK, live=False)
            claiming.compose_heard_in_room(self, claiming.ROOM_ROWS)

    def _choices(self) -> list[Choice | None]:
        round, seat = self.round, self.speaker
        no_word = Choice(
            "no answer", translate("countdown", "No word"), self.sending(SayWords({seat: ""})), NO_ANSWER_KEY
        )
        if self.alone:
            return [None if round.text else no_word, self.hint_choice(seat), None]
        if round.text:
            return [self.not_me, None, None]
        same = claiming.same_answer(self, seat)
        return [self.not_me or no_word, claiming.form_choice(self), same and same._replace(key=SAME_KEY)]

    def _advise(self, box: Box) -> None:
        table, round = self.table, self.round
        if table.paused:
            table.status_line(box)
        elif (lack := shortfall(round.text, round.letters)) and not table.notice:
            table.text("hint", box, say(lack), 20, theme().alert, bold=True)
            table.speak("lack", say(lack))
        else:
            table.status_line(box, translate("countdown", "Tap the cards, or type"))

    def _lay_cards(self, board: Box, rack: Box, *, live: bool) -> None:
        table, round = self.table, self.round
        if table.game.covered:
            self.lay_puzzle(board)
            table.rack("rack", rack, len(round.letters))
            return
        slots, laid = table.rack("board", board, len(round.letters)), round.laid
        for place, letter in enumerate(round.letters):
            if place in laid:
                state, press = CardState.GHOST, partial(take_back, self, laid.index(place))
            else:
                state, press = CardState.UP, partial(add_letters, self, letter, place)
            name = ("card", place)
            table.card(name, slots[place], letter, state, press if live else None).leave_out_of_tab_order()
            if place not in laid and (on_the_rack := table.box_before(("laid", place))):
                table.fly(name, on_the_rack)
        lay_word(self, rack, slots, live=live)
