"""The conundrum on the table."""

from functools import partial

from PySide6.QtCore import Qt

from countdown_desktop.model.actions import Action, PushSwitch
from countdown_desktop.model.countdown.actions import GiveWords, TurnCard
from countdown_desktop.model.countdown.conundrum import CARD_LETTERS, ConundrumRound
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.countdown.rounds import Phase
from countdown_desktop.ui.canvas.box import Box
from countdown_desktop.ui.canvas.keys import ESCAPE, Key, Takes
from countdown_desktop.ui.countdown import places
from countdown_desktop.ui.countdown.answer_form import AnswerForm
from countdown_desktop.ui.countdown.filter_sheet import FilterSheet
from countdown_desktop.ui.countdown.stage import Stage
from countdown_desktop.ui.countdown.verdicts import compose_verdicts, spoken_verdicts
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.table.rulings import ruling_button
from countdown_desktop.ui.table.table import Table
from countdown_desktop.ui.theme import theme
from countdown_desktop.ui.widgets.button import Style
from countdown_desktop.ui.widgets.card import Lie
from countdown_desktop.ui.widgets.entry import Entry
from countdown_desktop.ui.widgets.lettering import LEFT

_CARD = Box(44, 344, 868, 228)
_SMALL_CARD = Box(192, 124, 580, 136)
_BACK = "COUNTDOWN"
_MOST_TRIES_SHOWN = 4


class ConundrumStage(Stage[ConundrumRound]):
    def __init__(self, table: Table[CountdownGame]) -> None:
        super().__init__(table)
        self._form = AnswerForm(self, Takes.WORD, GiveWords)
        self._pushed_by_hand = self._asking_who = False

    def compose(self) -> None:
        round = self.round
        if round.phase is Phase.READY:
            self._ready()
        elif round.phase is Phase.THINKING:
            self._thinking()
        elif round.buzzer is not None:
            self._buzzed(round.buzzer)
        elif round.phase is Phase.ANSWERING:
            self.board(places.SMALL_BOARD, self._scramble, CARD_LETTERS)
            self._form.compose(
                translate("countdown", "Read out your words, and type them in"),
                translate("countdown", "{name}, type your word"),
            )
        else:
            self._done()

    def key(self, key: Key) -> bool:
        return self.round.written and self._form.key(key)

    def push_switch(self) -> None:
        self._pushed_by_hand = True

    def on_action(self, action: Action | None) -> None:
        asks = self._pushed_by_hand and isinstance(action, PushSwitch) and action.seat is None
        self._asking_who, self._pushed_by_hand = asks and len(self._people_who_may_buzz()) > 0, False

    def on_undo(self, undone: Action) -> None:
        if isinstance(undone, GiveWords) and self.round.written:
            self._form.refill(undone.words)

    @property
    def _scramble(self) -> str:
        return self.round.card.scramble if self.round.card else ""

    def _people_who_may_buzz(self) -> list[int]:
        return sorted(set(self.people) & set(self.round.may_buzz))

    def _card(self, box: Box, letters: str, answer: str = "") -> None:
        table = self.table
        table.panel("conundrum card", box, theme().paper)
        top, bottom = box.inset(box.height * 0.05).down(1, 1, gap=box.height * 0.03)
        for place, space in enumerate(top.inset(4, 0).row(CARD_LETTERS, 8)):
            table.card(("card", place), space, letters[place], Lie.DOWN if table.paused else Lie.UP)
        table.put("filter", FilterSheet, bottom).show_answer(answer)

    def _ready(self) -> None:
        table, round = self.table, self.round
        start = self.by_a_person(round.chooser, table.offer(TurnCard()))
        if not start:
            prompt = translate("countdown", "{name} starts the clock")
        elif round.leaders:
            prompt = translate("countdown", "Sudden death! {name}, start the clock")
        else:
            prompt = translate("countdown", "The conundrum! {name}, start the clock")
        self.prompt(prompt, seat=round.chooser)
        table.clocks.dial(places.CLOCK.across(3, 1)[0], start)
        self._card(_CARD, _BACK)
        if round.written:
            note = translate(
                "countdown", "The nine letters are one word, jumbled up. Write it down to score."
            )
        else:
            note = translate(
                "countdown",
                "The nine letters are one word, jumbled up. When you see it, press your key. "
                "A wrong answer puts you out of the round.",
            )
        table.explain("conundrum", places.NOTE, note)
        table.main_button(places.BESIDE_CLOCK, translate("countdown", "Turn the card"), start)
        table.hint(places.HINT, "" if round.written else translate("countdown", "Fingers on your keys!"))

    def _thinking(self) -> None:
        table, round = self.table, self.round
        spoken = " ".join(self._scramble)
        table.clocks.dial(places.CLOCK.across(3, 1)[0])
        if round.written:
            self.board(places.BOARD, self._scramble, CARD_LETTERS)
            self._form.while_thinking(
                translate("countdown", "Find the nine-letter word"), places.BUTTONS, spoken
            )
            return
        if self._asking_who:
            self._who_buzzed()
            return
        self._card(_CARD, self._scramble)
        if table.paused:
            self.paused(places.BESIDE_CLOCK)
            return
        if round.words:
            self.prompt(
                translate("countdown", "{name} is out. Anyone else? Buzz!"), seat=list(round.words)[-1]
            )
        else:
            self.prompt(translate("countdown", "Buzz when you see the word"), spoken)
        # It has no key, as every near one is being stabbed at, and lies far from the button just clicked.
        self.stop_button(
            places.BESIDE_CLOCK._replace(x=places.NOTE.x).inset(0, 8),
            translate("countdown", "Show the answer"),
            key="",
        )
        table.hint(places.HINT, translate("countdown", "Press your key, or click your name"))

    def _who_buzzed(self) -> None:
        table, seats = self.table, self._people_who_may_buzz()
        self.prompt(translate("countdown", "Who buzzed?"))
        boxes = Box(32, 340, 900, 156).rows(len(seats), 4, 6, widest=300)
        for seat, box in zip(seats, boxes, strict=True):
            key = table.game.seats[seat].key
            table.button(
                ("who", seat), box, table.name(seat), table.offer(PushSwitch(seat)), key, Style.PAPER
            )
        table.main_button(places.MAIN, translate("countdown", "Nobody, just pausing"), self._just_pausing)

    def _just_pausing(self) -> None:
        self._asking_who = False
        self.table.refresh()

    def _buzzed(self, seat: int) -> None:
        # The card is off the board while she answers: in the box game it is in her hand.
        table = self.table
        table.clocks.dial(places.CLOCK.across(3, 1)[0])
        if table.game.seats[seat].computer and not table.paused:
            self.prompt(translate("countdown", "{name} has buzzed"), seat=seat)
            return
        entry = table.entry("buzz answer", Box(132, 348, 700, 96), table.name(seat), Takes.WORD)
        entry.setAlignment(Qt.AlignmentFlag.AlignCenter)
        entry.setReadOnly(table.paused)
        give_up, answer, more = places.BUTTONS.across(3, 4, 3, gap=16)
        if table.paused:
            self.paused(answer)
            return
        self.prompt(translate("countdown", "{name}, type the word!"), seat=seat)
        table.main_button(
            answer, translate("countdown", "That’s my answer"), partial(self._answer, seat, entry)
        )
        table.clocks.answer_time(Box(132, 452, 700, 42), more.inset(0, 8))
        table.button(
            "give up",
            give_up.inset(0, 8),
            translate("countdown", "Give up"),
            partial(table.do, GiveWords({seat: ""})),
            ESCAPE,
        )
        table.hint(places.HINT)

    def _answer(self, seat: int, entry: Entry) -> None:
        if entry.text():
            self.table.do(GiveWords({seat: entry.text()}))
        else:
            self.table.complain(translate("countdown", "Type the word, or give up"))

    def _done(self) -> None:
        table, round = self.table, self.round
        right = next((verdict.word for verdict in round.verdicts.values() if verdict.valid), "")
        answer = (round.card and round.card.answer) or right or "?" * CARD_LETTERS
        self.scorers(
            translate("countdown", "{name} has it! %n point(s)", "", max(round.scores)),
            translate("countdown", "Nobody got it"),
            answer,
            *spoken_verdicts(self),
        )
        if round.written:
            self._card(_SMALL_CARD, self._scramble, answer)
            compose_verdicts(self, Box(32, 272, 900, 256))
            self.next_button(places.NEXT)
            return
        table.clocks.dial(places.CLOCK.across(3, 1)[0])
        self._card(_CARD, self._scramble, answer)
        self.next_button(places.BESIDE_CLOCK)
        tries = [(seat, verdict) for seat, verdict in round.verdicts.items() if verdict.open_to_ruling]
        tries = tries[-_MOST_TRIES_SHOWN:]
        for (seat, verdict), row in zip(
            tries, places.NOTE.grid(len(tries), _MOST_TRIES_SHOWN, 4, 44), strict=True
        ):
            word, ruling = row.across(3, 2, gap=6)
            told = f"{'✓' if verdict.valid else '✗'} {table.name(seat)}: {verdict.word}"
            table.text(("try", seat), word, told, 18, align=LEFT)
            ruling_button(table, ("ruling", seat), ruling, verdict)
        table.hint(places.HINT)
