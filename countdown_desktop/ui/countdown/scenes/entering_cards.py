"""Real cards, or the television's, typed or tapped straight onto the board."""

from collections.abc import Sequence
from functools import partial

from countdown_desktop.model.actions import Action, StartClock
from countdown_desktop.model.countdown.actions import EnterLetters, EnterNumbers, TurnCard, Write
from countdown_desktop.model.countdown.conundrum import ConundrumRound
from countdown_desktop.model.countdown.number_cards import SMALL_CARDS
from countdown_desktop.model.countdown.numbers import NumbersRound
from countdown_desktop.model.countdown.typed_numbers import CARD_END, TypedNumbers
from countdown_desktop.model.countdown.word_rounds import WordRound
from countdown_desktop.model.house_rules import BOX_CONUNDRUM
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.keypads import keyboard, number_pad
from countdown_desktop.ui.canvas.pieces.button import Style
from countdown_desktop.ui.canvas.pieces.lettering import LEFT
from countdown_desktop.ui.countdown.places import ADVICE, AT_THE_TABLE, FOR_THE_AUDIENCE
from countdown_desktop.ui.countdown.puzzle import lay_cards, lay_numbers
from countdown_desktop.ui.countdown.scenes.scene import NO_ANSWER_KEY, Choice, Scene
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.input.double_press import RepeatPolicy
from countdown_desktop.ui.input.keys import InputKind
from countdown_desktop.ui.table.places import FOOT

_LETTER_KEYS = Box(74, 150, 808, 232)
_NUMBERS, _NUMBER_KEYS = Box(44, 128, 868, 124), Box(124, 276, 708, 200)


def _enter_and_start(scene: Scene[WordRound] | Scene[NumbersRound], cards: Action) -> None:
    if scene.table.do(cards):
        scene.table.do(TurnCard() if isinstance(scene.round, ConundrumRound) else StartClock())


class EnteringLetters(Scene[WordRound]):
    @property
    def prompt(self) -> str:
        round = self.round
        if isinstance(round, ConundrumRound):
            return translate("countdown", "The conundrum! Start the clock as the card turns")
        if not round.people or self.is_computer(round.chooser):
            return translate("countdown", "Enter the letters as they come")
        return self.named(
            translate("countdown", "{name} chooses. Enter the letters as they come"), round.chooser
        )

    @property
    def typed(self) -> Sequence[str]:
        return list(self.round.text)

    def compose(self) -> None:
        table, round = self.table, self.round
        delete = table.offer(Write(round.text[:-1])) if round.text else None
        self._lay_board(AT_THE_TABLE.board)
        table.typing(self._type, delete)
        keyboard(table, _LETTER_KEYS, round.alphabet, self._type, delete)
        optional = round.cards_are_optional and not round.text
        if not optional:
            advice = translate("countdown", "Type the letters, or tap them")
        elif isinstance(round, ConundrumRound):
            advice = translate("countdown", "No need to type it: you can all say who is right")
        else:
            advice = translate("countdown", "Without them, the app only checks that a word is real")
        table.status_line(FOOT, advice, align=LEFT)
        label = translate("countdown", "Start without them") if optional else ""
        if isinstance(round, ConundrumRound) or not label:
            label = translate("countdown", "Start the clock")
        self.main(label, partial(_enter_and_start, self, EnterLetters(round.text)))

    def compose_for_audience(self) -> None:
        self._lay_board(FOR_THE_AUDIENCE.board._replace(y=270))

    def _lay_board(self, box: Box) -> None:
        round = self.round
        spaces = max(BOX_CONUNDRUM, len(round.text)) if isinstance(round, ConundrumRound) else round.spaces
        lay_cards(self.table, box, round.text, spaces)

    def _type(self, characters: str) -> None:
        self.table.do(Write(self.round.text + characters))


class EnteringNumbers(Scene[NumbersRound]):
    @property
    def _entered(self) -> TypedNumbers:
        return TypedNumbers(self.round.text, self.round.rules)

    @property
    def prompt(self) -> str:
        round = self.round
        if self._entered.at_the_target:
            return translate("countdown", "Enter the target")
        if not round.people or self.is_computer(round.chooser):
            return translate("countdown", "Enter the six cards as they come")
        return self.named(
            translate("countdown", "{name} chooses. Enter the six cards as they come"), round.chooser
        )

    @property
    def typed(self) -> Sequence[str]:
        return [*map(str, self._entered.cards), str(self._entered.target or "")]

    def compose(self) -> None:
        table, typed = self.table, self._entered
        delete = table.offer(Write(typed.deleted())) if typed.text else None
        self._lay_board(_NUMBERS)
        table.typing(self._type, delete, InputKind.NUMBER)
        if typed.at_the_target:
            number_pad(table, _NUMBER_KEYS, self._type, delete)
            table.status_line(
                ADVICE,
                "" if typed.cards else translate("countdown", "Without the cards, sums are checked on paper"),
            )
            start = typed.target and partial(_enter_and_start, self, EnterNumbers(typed.cards, typed.target))
            self.main(translate("countdown", "Start the clock"), start or None)
            return
        self._compose_box_cards()
        table.status_line(ADVICE, translate("countdown", "Tap each card, or type it and press Space"))
        begun = typed.text[-1:].isdecimal()
        self.main(translate("countdown", "Next card"), partial(self._type, CARD_END) if begun else None)
        skip = table.offer(Write(typed.without_cards())) if self.round.cards_are_optional else None
        self.foot(
            Choice("take back", translate("countdown", "Take one back"), delete),
            Choice(
                "no cards",
                translate("countdown", "Only the target", "a button: type the target, and not the cards"),
                skip,
                NO_ANSWER_KEY,
            )
            if skip
            else None,
        )

    def compose_for_audience(self) -> None:
        self._lay_board(FOR_THE_AUDIENCE.board._replace(y=270))

    def _lay_board(self, box: Box) -> None:
        lay_numbers(self.table, box, self._entered.cards, self._entered.target)

    def _compose_box_cards(self) -> None:
        """Put down a button for each card that the box has."""
        rows = sorted(set(self.round.rules.large_cards)), sorted(set(SMALL_CARDS))
        for cards, row in zip(rows, _NUMBER_KEYS._replace(x=44, width=868).down(1, 1, gap=16), strict=True):
            for card, box in zip(cards, row.row(len(cards), 8, widest=130), strict=True):
                press = self.table.offer(Write(self._entered.tapped(card)))
                button = self.table.button(
                    ("box card", card), box, str(card), press, style=Style.PAPER, repeats=RepeatPolicy.REPEATS
                )
                button.leave_out_of_tab_order()

    def _type(self, characters: str) -> None:
        self.table.do(Write(self._entered.typed(characters)))
