"""The letters round on the table."""

from countdown_desktop.model.actions import Action
from countdown_desktop.model.countdown.actions import CallLetter, GiveWords
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.countdown.letters import LettersRound
from countdown_desktop.model.countdown.rounds import Phase
from countdown_desktop.ui.canvas.box import Box
from countdown_desktop.ui.canvas.keys import Key, Takes
from countdown_desktop.ui.countdown import places
from countdown_desktop.ui.countdown.answer_form import AnswerForm
from countdown_desktop.ui.countdown.stage import Stage
from countdown_desktop.ui.countdown.verdicts import compose_verdicts, spoken_verdicts
from countdown_desktop.ui.i18n import phrase, say, translate
from countdown_desktop.ui.table.table import Table
from countdown_desktop.ui.widgets.card import Lie
from countdown_desktop.ui.widgets.lettering import LEFT

_PILES = {True: "V", False: "C"}


class LettersStage(Stage[LettersRound]):
    def __init__(self, table: Table[CountdownGame]) -> None:
        super().__init__(table)
        self._form = AnswerForm(self, Takes.WORD, GiveWords)

    def compose(self) -> None:
        round, spaces = self.round, self.table.game.rules.board_letters
        if round.phase in (Phase.ANSWERING, Phase.DONE):
            self.board(places.SMALL_BOARD, round.cards, spaces)
        else:
            self.board(places.BOARD, round.cards, spaces)
        if round.phase in (Phase.DEALING, Phase.READY):
            note = translate(
                "countdown",
                "Pick letters until the board is full. Then everyone hunts for the longest word. "
                "Each card can be used only once.",
            )
            self.table.explain("letters", places.NOTE, note)
        match round.phase:
            case Phase.DEALING:
                self._dealing()
            case Phase.READY:
                self.ready(places.CLOCK, " ".join(round.cards))
            case Phase.THINKING:
                self.table.clocks.dial(places.CLOCK.across(3, 1)[0])
                self._form.while_thinking(
                    translate("countdown", "Find the longest word you can"), places.BUTTONS
                )
            case Phase.ANSWERING:
                self._form.compose(
                    translate("countdown", "Read out your words, and type them in"),
                    translate("countdown", "{name}, type your word"),
                )
            case _:
                self.scorers(
                    translate("countdown", "{name} scores {points} with {answer}"),
                    translate("countdown", "Nobody scores this time"),
                    *spoken_verdicts(self),
                )
                compose_verdicts(self, places.VERDICTS)
                self.after_the_round()

    def key(self, key: Key) -> bool:
        if self.round.phase is Phase.DEALING and key.down:
            for vowel, name in _PILES.items():
                if key.name == name and (objection := self.table.host.objection(CallLetter(vowel))):
                    self.table.complain(say(objection))
        return self._form.key(key)

    def on_undo(self, undone: Action) -> None:
        if isinstance(undone, GiveWords):
            self._form.refill(undone.words)

    def _dealing(self) -> None:
        table, round, piles = self.table, self.round, self.table.game.piles
        if table.game.seats[round.chooser].computer:
            self.prompt(
                translate("countdown", "{name} is choosing letters"), *round.cards, seat=round.chooser
            )
        else:
            self.prompt(
                translate("countdown", "{name}, vowel or consonant?"), *round.cards, seat=round.chooser
            )
        table.clocks.dial(places.CLOCK.across(3, 1)[0])

        advice = self._still_needed()
        labels = {True: translate("countdown", "Vowel"), False: translate("countdown", "Consonant")}
        boxes = Box(668, 160, 250, 140).row(2, 14)
        for (vowel, key), box in zip(_PILES.items(), boxes, strict=True):
            objection = table.host.objection(CallLetter(vowel))
            press = None if objection else self.by_a_person(round.chooser, table.offer(CallLetter(vowel)))
            left = translate("countdown", "%n card(s) left", "", len(piles.pile(vowel).cards))
            table.pile(("pile", key), box, labels[vowel], press, key, left)
            if objection:
                advice = [phrase(objection)]
        self.placer_hint(*advice)

        discards = translate("countdown", "%n discard(s)", "", len(piles.discards))
        table.card(
            "discards", Box(800, 508, 44, 58), "", Lie.DOWN if piles.discards else Lie.SPACE, label=discards
        )
        table.text("discard count", Box(850, 508, 72, 58), discards, 15, align=LEFT)

    def _still_needed(self) -> list[str]:
        vowels, consonants = self.round.still_needs(True), self.round.still_needs(False)
        needs = [
            translate("countdown", "at least %n more vowel(s)", "", vowels) if vowels else "",
            translate("countdown", "at least %n more consonant(s)", "", consonants) if consonants else "",
        ]
        return list(filter(None, needs))
