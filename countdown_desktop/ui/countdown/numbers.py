"""The numbers round on the table."""

from functools import partial

from PySide6.QtCore import Qt

from countdown_desktop.model.actions import Action
from countdown_desktop.model.countdown.actions import Declare, PickNumber, SetTarget
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.countdown.number_cards import BOARD_NUMBERS, LARGE_CARDS, PLACES, is_large
from countdown_desktop.model.countdown.numbers import NumbersRound, read_number
from countdown_desktop.model.countdown.rounds import Phase
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.ui.canvas.box import Box
from countdown_desktop.ui.canvas.hand import Pace
from countdown_desktop.ui.canvas.keys import Key, Takes
from countdown_desktop.ui.countdown import places
from countdown_desktop.ui.countdown.answer_form import AnswerForm
from countdown_desktop.ui.countdown.stage import Stage
from countdown_desktop.ui.countdown.verdicts import compose_verdicts, spoken_verdicts
from countdown_desktop.ui.countdown.working import WorkingDesk
from countdown_desktop.ui.i18n import phrase, translate
from countdown_desktop.ui.table.table import Table
from countdown_desktop.ui.theme import theme
from countdown_desktop.ui.widgets.button import Press, Style
from countdown_desktop.ui.widgets.card import Lie
from countdown_desktop.ui.widgets.lettering import RIGHT

_CLOCK = places.CLOCK._replace(x=130)
_TARGET = Box(520, 160, 340, 160)
_SMALL_BOARD, _SMALL_TARGET = places.SMALL_BOARD.across(7, 2, gap=16)


class NumbersStage(Stage[NumbersRound]):
    def __init__(self, table: Table[CountdownGame]) -> None:
        super().__init__(table)
        self._form = AnswerForm(self, Takes.NUMBER, _declaration)
        self._desk = WorkingDesk(self)

    def compose(self) -> None:
        round = self.round
        match round.phase:
            case Phase.TARGET:
                self._setting_the_target()
            case Phase.DEALING:
                self._picking()
            case Phase.READY:
                self._puzzle(places.BOARD, _TARGET)
                self.ready(_CLOCK, ", ".join(map(str, round.cards)) + f". {self._target_name()}")
            case Phase.THINKING:
                self._puzzle(places.BOARD, _TARGET)
                self.table.clocks.dial(_CLOCK.across(3, 1)[0])
                self._form.while_thinking(translate("countdown", "Get as close as you can"), places.BUTTONS)
            case Phase.ANSWERING:
                self._puzzle(_SMALL_BOARD, _SMALL_TARGET)
                self._form.compose(
                    translate("countdown", "Say what number you made, and type it in"),
                    translate("countdown", "{name}, type the number that you made"),
                )
            case Phase.WORKING:
                self._desk.compose()
            case _:
                self.scorers(
                    translate("countdown", "{name} scores {points} with {answer}"),
                    translate("countdown", "Nobody scores this time"),
                    *spoken_verdicts(self),
                )
                self._puzzle(_SMALL_BOARD, _SMALL_TARGET)
                compose_verdicts(self, places.VERDICTS)
                self.after_the_round()

    def key(self, key: Key) -> bool:
        return self._form.key(key)

    def on_undo(self, undone: Action) -> None:
        if isinstance(undone, Declare):
            self._form.refill(undone.numbers)
        self._desk.on_undo(undone)

    def _target_name(self) -> str:
        return translate("countdown", "Target {target}").format(target=self.round.target)

    def _puzzle(self, board: Box, target: Box) -> None:
        table = self.table
        self.board(board, self.round.cards, BOARD_NUMBERS)
        if target is _TARGET:
            table.text(
                "target label", Box(target.x, 126, target.width, 32), translate("countdown", "TARGET"), 20
            )
        table.panel("target box", target, theme().well, theme().card)
        figure = "???" if self.puzzle_hidden else str(self.round.target)
        table.text("target", target.inset(10, 2), figure, target.height * 0.72, theme().gold, bold=True)

    def _explain(self, box: Box) -> None:
        note = translate(
            "countdown",
            "Make the target from six cards with + − × ÷. You need not use them all. Closest wins.",
        )
        self.table.explain("numbers", box, note)

    def _setting_the_target(self) -> None:
        table, round = self.table, self.round
        self.board(places.BOARD, (), BOARD_NUMBERS)
        self._explain(places.NOTE)
        if table.game.seats[round.placer].computer:
            self.prompt(translate("countdown", "{name} is setting a secret target"), seat=round.placer)
            return
        low, high = table.game.rules.target_range
        prompt = translate("countdown", "{name}, type a secret target from {low} to {high}")
        self.prompt(prompt, seat=round.placer, low=low, high=high)
        label = translate("countdown", "Secret target")
        entry = table.entry("secret target", Box(362, 170, 240, 120), label, Takes.NUMBER, masked=True)
        entry.setAlignment(Qt.AlignmentFlag.AlignCenter)

        def read_target() -> SetTarget:
            typed = entry.text()
            entry.clear()
            if not (target := read_number(typed)):
                raise Refusal("target_outside", low=low, high=high)
            return SetTarget(target)

        typed, drawn = places.BUTTONS.inset(90, 0).row(2, 20)
        table.main_button(
            typed, translate("countdown", "Set the target"), partial(table.attempt, read_target)
        )
        table.button(
            "draw",
            drawn,
            translate("countdown", "Pick one for me"),
            table.offer(SetTarget()),
            "D",
            Style.PAPER,
        )
        hint = translate("countdown", "No peeking! {name} chooses the cards next")
        table.hint(places.HINT, hint.format(name=table.name(round.chooser)))

    def _picking(self) -> None:
        table, round = self.table, self.round
        left, last = BOARD_NUMBERS - len(round.cards), "".join(map(str, round.cards[-1:]))
        if table.game.seats[round.chooser].computer:
            self.prompt(translate("countdown", "{name} is picking cards"), last, seat=round.chooser)
        else:
            self.prompt(translate("countdown", "{name}, pick %n card(s)", "", left), last, seat=round.chooser)

        large, *small = Box(146, 128, 672, 206).down(1, 1, 1, gap=6)
        boxes = large.row(10, 8)[:LARGE_CARDS] + [box for row in small for box in row.row(10, 8)]
        names = {True: translate("countdown", "Large"), False: translate("countdown", "Small")}
        for size, row in ((True, large), (False, small[0])):
            table.text(("size", size), Box(32, row.y, 102, row.height), names[size], 21, align=RIGHT)
        for place in PLACES:
            if place not in round.picked:
                label = f"{names[is_large(place)]} {place + 1 - LARGE_CARDS * (not is_large(place))}"
                card = table.card(("face down", place), boxes[place], "", Lie.DOWN, self._pick(place), label)
                card.leave_out_of_tab_order()  # L and S pick from the keyboard.
        if table.game.rules.target_source != "placer":
            self._explain(Box(430, 124, 502, 68))
        self.board(places.BOARD, round.cards, BOARD_NUMBERS)

        advice = []
        for (size, key), box in zip(
            ((True, "L"), (False, "S")), places.BUTTONS.inset(170, 0).row(2, 24), strict=True
        ):
            free = round.free_place(size)
            objection = None if free is None else self._objection(free)
            press = None if free is None or objection else self._pick(free)
            table.button(("pick", key), box, names[size], press, key, Style.PAPER, pace=Pace.REPEATS)
            advice += [objection] if objection else []
        self.placer_hint(*advice or [translate("countdown", "the target shows after the last card")])

    def _objection(self, place: int) -> str:
        try:
            self.round.check_pick(place)
        except Refusal as refusal:
            return phrase(refusal.reason)
        return ""

    def _pick(self, place: int) -> Press:
        return self.by_a_person(self.round.chooser, self.table.offer(PickNumber(place)))


def _declaration(texts: dict[int, str]) -> Declare:
    return Declare({seat: read_number(text) for seat, text in texts.items()})
