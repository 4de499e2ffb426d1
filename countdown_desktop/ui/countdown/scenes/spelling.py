"""Answering with a word, by tapping the cards or by typing."""

from collections.abc import Sequence
from functools import partial

from countdown_desktop.model.actions import EndClock
from countdown_desktop.model.countdown.actions import Write
from countdown_desktop.model.countdown.letters import LettersRound
from countdown_desktop.model.countdown.word_rounds import WordRound
from countdown_desktop.model.lexicon import shortfall
from countdown_desktop.model.recap import Answer
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.keypads import keyboard
from countdown_desktop.ui.canvas.pieces.button import Press
from countdown_desktop.ui.canvas.pieces.card import CardState
from countdown_desktop.ui.countdown.fair_game import extra_letters_advice, length_needed
from countdown_desktop.ui.countdown.scenes.answering import UNDER_THE_ANSWER, Answering
from countdown_desktop.ui.countdown.scenes.heard_words import compose_heard_words, reason_for
from countdown_desktop.ui.countdown.scenes.scene import NO_ANSWER_KEY, Choice, Scene
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.input.keys import ESCAPE
from countdown_desktop.ui.theme import theme

# Each layout has a board, a rack, and the room under them.
_AT_THE_TABLE = Box(44, 128, 868, 114), Box(44, 250, 868, 114), UNDER_THE_ANSWER
_FOR_THE_AUDIENCE = Box(44, 112, 1192, 156), Box(44, 280, 1192, 156), Box(44, 448, 1192, 148)
_SECRET_RACK, _SECRET_KEYS = Box(44, 128, 868, 114), Box(74, 262, 808, 220)
# One person alone spells while the clock runs, so the dial lies above the cards.
_DIAL, _BOARD, _RACK = Box(390, 124, 176, 176), Box(44, 306, 868, 110), Box(44, 424, 868, 110)
_ADVICE, _HINT = Box(44, 180, 330, 64), Box(660, 150, 252, 124)
_AUDIENCE_DIAL, _AUDIENCE_BOARD, _AUDIENCE_RACK = (
    Box(545, 102, 190, 190),
    Box(44, 298, 1192, 146),
    Box(44, 452, 1192, 146),
)


def lay_word(
    scene: Scene[WordRound],
    box: Box,
    origins: Sequence[Box | None],
    *,
    live: bool,
    state: CardState = CardState.PAPER,
) -> None:
    """Put the typed letters on the rack. A tap takes one back; one that the board lacks has no card."""
    table, round = scene.table, scene.round
    slots = table.rack("rack", box, max(round.spaces, len(round.text)))
    for at, (letter, place) in enumerate(
        zip(round.text, _picks(scene) or range(len(round.text)), strict=True)
    ):
        press = partial(take_back, scene, at) if live else None
        if place is None:
            table.panel(("no such card", at), slots[at], None, theme().alert)
            card = table.card(("lacking", at), slots[at], letter, CardState.GHOST, press, letter)
        else:
            face = CardState.DOWN if table.paused or round.passing else state
            origin = origins[place] if origins else None
            card = table.card(("laid", place), slots[at], letter, face, press, moved_from=origin)
        card.leave_out_of_tab_order()


def add_letters(scene: Scene[WordRound], letters: str, place: int | None = None) -> None:
    scene.table.do(Write(scene.own_view.text + letters, (*_picks(scene), place)))


def take_back(scene: Scene[WordRound], at: int) -> None:
    text, picks = scene.own_view.text, _picks(scene)
    scene.table.do(Write(text[:at] + text[at + 1 :], picks[:at] + picks[at + 1 :]))


def backspace(scene: Scene[WordRound]) -> Press:
    text = scene.round.text
    return partial(take_back, scene, len(text) - 1) if text else None


def _picks(scene: Scene[WordRound]) -> tuple[int | None, ...]:
    """Return the card of each typed letter. Cards that are hidden or unknown cannot be held against it."""
    return scene.round.laid if scene.round.has_cards and not scene.table.game.covered else ()


class Spelling(Answering[WordRound]):
    def question(self) -> str:
        round, letters = self.round, isinstance(self.round, LettersRound)
        if self.alone:
            return translate("countdown", "Time’s up! What is your word?")
        if name := self.addressed:
            return translate("countdown", "{name}, what is your word?").format(name=name)
        if not round.players:
            return translate("countdown", "Who has a word?")
        if not letters:
            return (
                translate("countdown", "Has anyone else got it?")
                if round.best_said
                else translate("countdown", "What is the word?")
            )
        if round.allowance.extra_letters or not round.best_said:
            return translate("countdown", "What is the longest word?")
        return translate("countdown", "Can anyone match or beat %n letter(s)?", "", len(round.best_said))

    @property
    def typed(self) -> Sequence[str]:
        round = self.round
        return () if self.table.game.covered else (" ".join(round.letters) if self.alone else "", *round.text)

    def compose_entry(self) -> None:
        table, round, live = self.table, self.round, self.entering and not self.table.paused
        if round.passing:
            lay_word(self, _SECRET_RACK, (), live=False)
            keyboard(table, _SECRET_KEYS, round.alphabet, self._type, backspace(self))
            self._advise(self.advice_line())
        elif self.alone:
            table.clocks.dial(_DIAL)
            self._lay_cards(_BOARD, _RACK, live=live)
            self._advise(_ADVICE)
            self._compose_hint()
        else:
            self._lay_out(*_AT_THE_TABLE, live=live)
            self._advise(self.advice_line())
        self.compose_main()
        if live:
            table.typing(self._type, backspace(self))
            self._compose_foot()

    def compose_checked(self, answer: Answer) -> None:
        board, rack, _ = _AT_THE_TABLE
        self._lay_cards(board, rack, live=False)

    def compose_for_audience(self) -> None:
        if self.alone:
            self.table.clocks.dial(_AUDIENCE_DIAL)
            self._lay_cards(_AUDIENCE_BOARD, _AUDIENCE_RACK, live=False)
        else:
            self._lay_out(*_FOR_THE_AUDIENCE, live=False)

    def _lay_out(self, board: Box, rack: Box, under: Box, *, live: bool) -> None:
        if self.entering or self.round.checked:
            self._lay_cards(board, rack, live=live)
        else:
            self.lay_puzzle(board)
            under = rack._replace(height=under.bottom - rack.y)
        compose_heard_words(self, under)

    def _lay_cards(self, board: Box, rack: Box, *, live: bool) -> None:
        table, round = self.table, self.round
        state = CardState.GOLD if round.checked else CardState.PAPER
        if table.game.covered:
            self.lay_puzzle(board)
            table.rack("rack", rack, round.spaces)
        elif round.has_cards:
            lay_word(self, rack, self._lay_board(board, live=live), live=live, state=state)
        else:
            if live:
                keyboard(table, board, round.alphabet, self._type, backspace(self))
            lay_word(self, rack, (), live=live, state=state)

    def _lay_board(self, box: Box, *, live: bool) -> list[Box]:
        table, round = self.table, self.round
        slots, laid = table.rack("board", box, len(round.letters)), round.laid
        for place, letter in enumerate(round.letters):
            if place in laid:
                state, press = CardState.GHOST, partial(take_back, self, laid.index(place))
            else:
                state, press = CardState.UP, partial(add_letters, self, letter, place)
            name = ("card", place)
            table.card(name, slots[place], letter, state, press if live else None).leave_out_of_tab_order()
            if place not in laid and (on_the_rack := table.box_before(("laid", place))):
                table.fly(name, on_the_rack)
        return slots

    def _compose_foot(self) -> None:
        round = self.round
        if round.text:
            self.foot(self.start_again(), self.clear_owners(ESCAPE))
        elif isinstance(round, LettersRound) and round.checks_as_it_goes and round.best_found:
            best = translate(
                "countdown", "Stop with {word}", "a button: stop looking, and keep this word"
            ).format(word=round.best_found)
            self.foot(Choice("no answer", best, self.table.offer(EndClock()), NO_ANSWER_KEY), None)
        else:
            self.compose_empty_foot(translate("countdown", "No word"), translate("countdown", "Same word"))
        if self.alone and round.speaker is not None:
            self.foot(None, self.hint_choice(round.speaker))

    def _compose_hint(self) -> None:
        if hint := self.hint_given:
            self.table.note("hint paper", _HINT)
            self.table.text("hint given", _HINT.inset(12, 8), hint, 26, handwritten=True)
            self.table.speak("hint given", hint)

    def _advise(self, box: Box) -> None:
        table, round = self.table, self.round
        if table.paused or not self.entering:
            table.status_line(box)
        elif round.passing:
            table.status_line(box, translate("countdown", "Everyone else, look away"))
        elif round.has_cards and (lack := shortfall(round.text, round.letters)) and not table.notice:
            table.text("status line", box, say(lack), 20, theme().alert, bold=True)
            table.speak("lack", say(lack))
        elif round.checks_as_it_goes and round.unowned and not (round.text or table.notice):
            verdict = round.verdict_on(round.unowned[-1].text)
            news = f"{verdict.word} {reason_for(round, verdict)}"
            table.text(
                "status line", box, news, 24, theme().gold if verdict.valid else theme().alert, bold=True
            )
        elif (
            isinstance(round, LettersRound)
            and (needed := length_needed(table, round))
            and not (table.notice or table.cost)
        ):
            table.text("status line", box, needed, 24, theme().gold, bold=True)
            table.speak("needed", needed, aloud=True)
        else:
            table.status_line(box, self._advice())

    def _advice(self) -> str:
        round = self.round
        if round.speaker is not None and (extra := extra_letters_advice(self.table, round, round.speaker)):
            return extra
        if round.open_question and round.people and not (round.owners or round.text):
            return translate("countdown", "Say your words aloud. Then tap or type the best")
        return (
            translate("countdown", "Tap the cards, or type")
            if round.has_cards
            else translate("countdown", "Tap the letters, or type")
        )

    def _type(self, characters: str) -> None:
        seat_keys = [seat.key for seat in self.table.game.seats]
        if characters in seat_keys and self.round.open_question:
            self.table.show_error(translate("countdown", "Enter the word first. Then say whose it is"))
        elif characters in seat_keys and self.round.speaker is not None and not self.alone:
            self.table.show_error(
                self.named(translate("countdown", "It is {name}’s turn to give a word"), self.round.speaker)
            )
        else:
            add_letters(self, characters)
