"""The scenes before a numbers round's clock: the secret target, and picking the cards."""

from collections.abc import Sequence
from functools import partial

from countdown_desktop.model.countdown.actions import PickNumber, PickNumbers, SetTarget
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.countdown.number_cards import BOARD_NUMBERS, LARGE_CARDS, PLACES, is_large
from countdown_desktop.model.countdown.numbers import NumbersRound
from countdown_desktop.model.refusal import Reason, Refusal
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.keypads import number_pad
from countdown_desktop.ui.canvas.pieces.button import Press, Style
from countdown_desktop.ui.canvas.pieces.card import CardState
from countdown_desktop.ui.canvas.pieces.lettering import LEFT, LEGIBLE, legible_size
from countdown_desktop.ui.canvas.viewer import Viewer
from countdown_desktop.ui.countdown.places import AT_THE_TABLE, FOR_THE_AUDIENCE
from countdown_desktop.ui.countdown.puzzle import lay_number_cards, lay_target
from countdown_desktop.ui.countdown.scenes.around_the_clock import first_use_note
from countdown_desktop.ui.countdown.scenes.scene import Scene
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.input.double_press import RepeatPolicy
from countdown_desktop.ui.input.keys import InputKind, Key
from countdown_desktop.ui.table.places import AUDIENCE_MIDDLE, FOOT, MAIN
from countdown_desktop.ui.table.table import Table

_DISPLAY, _PAD = Box(64, 140, 470, 262), Box(580, 140, 312, 380)
_UNDER_DISPLAY = Box(64, 424, 470, 96)
_MOST_BARS = 6

_FACE_DOWN, _SIZES = Box(44, 128, 868, 186), Box(44, 322, 868, 34)
_ADVICE, _COUNTS = Box(44, 364, 868, 38), Box(44, 541, 868, 57)
_SIZE_KEYS = {True: "L", False: "S"}


class SettingTarget(Scene[NumbersRound]):
    def __init__(self, table: Table[CountdownGame]) -> None:
        super().__init__(table)
        self._typed = ""  # A secret, so it is in no log and no widget.

    @property
    def prompt(self) -> str:
        placer, (low, high) = self.round.placer, self.round.rules.target_range
        if self.is_computer(placer) or self.table.viewer is Viewer.AUDIENCE:
            return self.named(translate("countdown", "{name} is setting a secret target"), placer)
        text = translate("countdown", "{name}, set a secret target from {low} to {high}")
        return self.named(text, placer, low=low, high=high)

    def compose(self) -> None:
        table, round, draw = self.table, self.round, self.table.offer(SetTarget())
        if not draw:
            lay_target(table, _DISPLAY._replace(x=243, y=190), None)
            table.status_line(FOOT, align=LEFT)
            return
        display = lay_target(table, _DISPLAY if table.is_new(round.KIND) else _DISPLAY._replace(y=195), None)
        display.show_masked(min(len(self._typed), _MOST_BARS))
        table.speak("typed", display.accessibleName() if self._typed else "")
        table.explain(round.KIND, _UNDER_DISPLAY, first_use_note(round))
        delete = partial(self._set_typed, self._typed[:-1]) if self._typed else None
        table.typing(self._add, delete, InputKind.NUMBER)
        number_pad(table, _PAD, self._add, delete)

        advice, beside = FOOT.across(3, 2, gap=12)
        label = translate("countdown", "Pick one for me")
        if self._typed:
            table.button("draw", beside, label, draw, "D")
            table.main_button(MAIN, translate("countdown", "Set the target"), self._send)
        else:
            table.button("draw", MAIN, label, draw, "D", Style.MAIN)
        peeking = self.named(translate("countdown", "No peeking, {name}!"), round.chooser)
        table.status_line(advice if self._typed else FOOT, peeking, align=LEFT)

    def compose_for_audience(self) -> None:
        lay_target(self.table, AUDIENCE_MIDDLE.inset(240, 30), None)

    def _add(self, characters: str) -> None:
        self._set_typed(self._typed + characters)

    def _set_typed(self, typed: str) -> None:
        self._typed, self.table.notice = typed, ""
        self.table.refresh()

    def _send(self) -> None:
        typed, self._typed = self._typed, ""
        self.table.attempt(lambda: SetTarget(self.round.read_target(typed)))


class Picking(Scene[NumbersRound]):
    @property
    def prompt(self) -> str:
        chooser, left = self.round.chooser, BOARD_NUMBERS - len(self.round.cards)
        if not self.round.players:
            more = translate("countdown", "Pick %n more card(s)", "", left)
            return more if self.round.cards else translate("countdown", "How many large cards?")
        if self.is_computer(chooser):
            return self.named(translate("countdown", "{name} is picking the cards"), chooser)
        if self.round.cards:
            return self.named(translate("countdown", "{name}, pick %n more card(s)", "", left), chooser)
        return self.named(translate("countdown", "{name}, how many large cards?"), chooser)

    @property
    def spoken(self) -> Sequence[str]:
        return list(map(str, self.round.cards))

    def compose(self) -> None:
        table = self.table
        self._lay_out(_FACE_DOWN, AT_THE_TABLE.board)
        objections = self.compose_sizes([box.centred(170, 34) for box in _blocks(_SIZES)])
        if not self.is_computer(self.round.chooser):
            self.compose_counts(_COUNTS)
            objections.append(translate("countdown", "Choose below, or tap the cards one by one"))
        table.status_line(_ADVICE, next(iter(objections), ""))

    def compose_sizes(self, boxes: Sequence[Box]) -> list[str]:
        """Put down the buttons for one large card and one small, and return why either is dead."""
        table, objections = self.table, []
        for (size, key), box in zip(_SIZE_KEYS.items(), boxes, strict=True):
            free = self.round.free_place(size)
            objection = None if free is None else self._objection(free)
            press = None if free is None or objection else table.offer(PickNumber(free))
            table.button(("pick", key), box, _size(size), press, key, repeats=RepeatPolicy.REPEATS)
            objections += [say(objection)] if objection else []
        return objections

    def compose_counts(self, row: Box) -> None:
        """Put down a button for each number of large cards."""
        for large, box in enumerate(row.row(LARGE_CARDS + 1, 10)):
            label = translate("countdown", "%n large", "number cards", large)
            small = translate("countdown", "%n small", "number cards", BOARD_NUMBERS - large)
            small = small if legible_size() == LEGIBLE else ""  # Larger text has room for one line.
            self.table.button(("large", large), box, label, self._fill(large), str(large), Style.PAPER, small)

    def compose_for_audience(self) -> None:
        self._lay_out(Box(44, 126, 1192, 230), FOR_THE_AUDIENCE.board)

    def key(self, key: Key) -> bool:
        """Pick so many large cards by a digit, from the number pad too, or say why not."""
        digit = key.name.removeprefix("Num+")
        if digit not in map(str, range(LARGE_CARDS + 1)) or not self.table.offer(PickNumbers(0)):
            return False
        if not key.repeat:
            self.table.do(PickNumbers(int(digit)))
        return True

    def _lay_out(self, spread: Box, board: Box) -> None:
        table, round, boxes = self.table, self.round, []
        for large, block, count in zip(
            _SIZE_KEYS, _blocks(spread), (LARGE_CARDS, len(PLACES) - LARGE_CARDS), strict=True
        ):
            table.well(("face-down cards", large), block)
            boxes += block.inset(9).rows(count, count // 2, 6)
        for place in PLACES:
            if place not in round.picked:
                label = f"{_size(is_large(place))} {place + 1 - LARGE_CARDS * (not is_large(place))}"
                press = table.offer(PickNumber(place))
                card = table.card(("face down", place), boxes[place], "", CardState.DOWN, press, label)
                card.leave_out_of_tab_order()  # L and S pick from the keyboard.
        piles = [boxes[place] for place in round.picked]
        lay_number_cards(table, board, round.cards, piles=piles)

    def _fill(self, large: int) -> Press:
        try:
            self.round.places_for(large)
        except Refusal:
            return None
        return self.table.offer(PickNumbers(large))

    def _objection(self, place: int) -> Reason | None:
        try:
            self.round.check_pick(place)
        except Refusal as refusal:
            return refusal.reason
        return None


def _blocks(row: Box) -> list[Box]:
    """Split a row between the large cards and the small."""
    return row.across(2, 7.6, gap=14)


def _size(large: bool) -> str:
    return translate("countdown", "Large") if large else translate("countdown", "Small")
