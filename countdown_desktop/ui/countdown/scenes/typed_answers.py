"""Answers typed into boxes: everyone's in one form, or each in secret as the laptop goes round."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt

from countdown_desktop.model.actions import Action
from countdown_desktop.model.countdown.actions import Declare, SayWords
from countdown_desktop.model.countdown.numbers import NumbersRound
from countdown_desktop.model.countdown.rounds import Round
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.keypads import keyboard, number_pad
from countdown_desktop.ui.canvas.pieces.button import Style, Token
from countdown_desktop.ui.canvas.pieces.entry import Entry
from countdown_desktop.ui.canvas.pieces.lettering import LEFT, shortened
from countdown_desktop.ui.canvas.viewer import Viewer
from countdown_desktop.ui.countdown.places import ADVICE
from countdown_desktop.ui.countdown.scenes import claiming
from countdown_desktop.ui.countdown.scenes.answer_rows import after_name, row_boxes, start_row, write_name
from countdown_desktop.ui.countdown.scenes.scene import NO_ANSWER_KEY, SEND_KEY, Choice, Scene
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.input.keys import ENTER, InputKind, Key
from countdown_desktop.ui.table.places import MAIN, ROOM_MIDDLE

_PUZZLE, _ROWS = Box(44, 128, 868, 104), Box(44, 242, 868, 250)
_SECRET, _KEYS = Box(178, 140, 600, 92), Box(74, 262, 808, 220)


class _Typing(Scene[Round]):
    @property
    def _takes(self) -> InputKind:
        return InputKind.NUMBER if isinstance(self.round, NumbersRound) else InputKind.WORD

    def _answers(self, typed: Mapping[int, str]) -> Action:
        return Declare(typed=dict(typed)) if isinstance(self.round, NumbersRound) else SayWords(dict(typed))


class AnswerForm(_Typing):
    @property
    def prompt(self) -> str:
        if isinstance(self.round, NumbersRound):
            return translate("countdown", "Say your numbers, and type them in")
        return translate("countdown", "Read out your words, and type them in")

    @property
    def _seats(self) -> list[int]:
        return [seat for seat in claiming.people_in_order(self) if seat in self.round.people_waiting]

    def compose(self) -> None:
        table, seats = self.table, self._seats
        self.lay_puzzle(_PUZZLE)
        for seat, row in zip(seats, row_boxes(_ROWS, len(seats), 64), strict=True):
            whose, box = row.across(1, 2, gap=4)
            write_name(self, seat, start_row(self, seat, whose, ()))
            new = ("answer", seat) not in table.items
            entry = table.entry(("answer", seat), box, table.name(seat), self._takes)
            if new:
                entry.textChanged.connect(table.composed)  # The second window follows.
        table.status_line(
            ADVICE, translate("countdown", "Enter goes to the next row  ·  An empty row is no answer")
        )
        table.button("main", MAIN, translate("countdown", "Check them"), self._send, SEND_KEY, Style.MAIN)
        one_by_one = partial(table.navigator.settings.set, answer_form=False)
        self.foot(None, Choice("no form", translate("countdown", "Enter only the best"), one_by_one))

    def compose_room(self) -> None:
        table, seats, entries = self.table, self._seats, self._entries()
        self.lay_puzzle(claiming.ROOM_BOARD)
        area = claiming.ROOM_RACK._replace(height=claiming.ROOM_ROWS.bottom - claiming.ROOM_RACK.y)
        for seat, row in zip(seats, row_boxes(area, len(seats), 84, 44), strict=True):
            rest = after_name(self, seat, start_row(self, seat, row, ()), row)
            typed = entries[seat].text() if seat in entries else ""
            text = shortened(typed.upper() if self._takes is InputKind.WORD else typed, rest.width, 14)
            table.text(("row answer", seat), rest, text, row.height * 0.6, hand=True, align=LEFT)

    def key(self, key: Key) -> bool:
        entries, focused = list(self._entries().values()), self.table.window().focusWidget()
        if not isinstance(focused, Entry) or focused not in entries or key.name not in (ENTER, "Down", "Up"):
            return False
        place = entries.index(focused) + (-1 if key.name == "Up" else 1)
        if key.repeat:
            return True
        if 0 <= place < len(entries):
            entries[place].setFocus()
            entries[place].selectAll()
        elif key.name == ENTER:
            self._send()
        return True

    def on_undo(self, undone: Action) -> None:
        typed = (
            undone.words
            if isinstance(undone, SayWords)
            else undone.typed
            if isinstance(undone, Declare)
            else {}
        )
        for seat, entry in self._entries().items():
            entry.setText(typed.get(seat, entry.text()))

    def _entries(self) -> dict[int, Entry]:
        boxes = {seat: self.table.players_table.items.get(("answer", seat)) for seat in self._seats}
        return {seat: box for seat, box in boxes.items() if isinstance(box, Entry)}

    def _send(self) -> None:
        table, entries = self.table, self._entries()
        for seat, entry in entries.items():
            if objection := table.host.objection(self._answers({seat: entry.text()})):
                table.show_error(f"{table.name(seat)}: {say(objection)}")
                entry.setFocus()
                return
        table.do(self._answers({seat: entry.text() for seat, entry in entries.items()}))


class PassingTheLaptop(_Typing):
    @property
    def _seat(self) -> int:
        return self.round.people_waiting[0]

    @property
    def prompt(self) -> str:
        if self.table.viewer is Viewer.AUDIENCE:
            text = translate("countdown", "{name} has the laptop")
        elif isinstance(self.round, NumbersRound):
            text = translate("countdown", "{name}, type the number that you made")
        else:
            text = translate("countdown", "{name}, type your word")
        return self.named(text, self._seat)

    def compose(self) -> None:
        table, seat = self.table, self._seat
        entry = table.entry(("answer", seat), _SECRET, table.name(seat), self._takes, masked=True)
        entry.setAlignment(Qt.AlignmentFlag.AlignCenter)
        if self._takes is InputKind.NUMBER:
            number_pad(table, _KEYS.inset(140, 20), entry.insert, entry.backspace)
        else:
            keyboard(table, _KEYS, table.game.alphabet, entry.insert, entry.backspace)
        table.status_line(ADVICE, translate("countdown", "Everyone else, look away"))
        self.main(translate("countdown", "Done, pass it on"), partial(self._send, entry))
        none = table.offer(self._answers({seat: ""}))
        self.foot(Choice("no answer", translate("countdown", "No answer"), none, NO_ANSWER_KEY), None)

    def compose_room(self) -> None:
        table = self.table
        self.lay_puzzle(claiming.ROOM_BOARD)
        token = ROOM_MIDDLE.cut_foot(290)[1].centred(220, 220)
        table.put("has the laptop", Token, token).show_colour(table.game.seats[self._seat].colour)

    def _send(self, entry: Entry) -> None:
        if entry.text().strip():
            self.table.do(self._answers({self._seat: entry.text()}))
        else:
            self.table.show_error(translate("countdown", "Type your answer, or press “No answer”"))
