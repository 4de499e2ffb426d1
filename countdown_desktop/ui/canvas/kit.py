"""A canvas with a short way to put down each of the usual things."""

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING

from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.canvas import Canvas
from countdown_desktop.ui.canvas.pieces.button import Button, HeldButton, Press, Style
from countdown_desktop.ui.canvas.pieces.caption import Caption
from countdown_desktop.ui.canvas.pieces.card import Card, CardState, Pile
from countdown_desktop.ui.canvas.pieces.lettering import CENTRE, Face
from countdown_desktop.ui.canvas.pieces.scenery import Note, Panel, PrintedBoard, Well
from countdown_desktop.ui.input.double_press import RepeatPolicy
from countdown_desktop.ui.input.keys import ENTER, InputKind, key_label
from countdown_desktop.ui.theme import theme

if TYPE_CHECKING:
    from countdown_desktop.ui.canvas.pieces.entry import Entry

WHOLE_BOARD = Box(24, 18, 1232, 680)
# Between one card and the next, when several are dealt at once.
DEALING_GAP = 70


class Kit(Canvas):
    _dealt = 0  # Cards that have left their pile in this composing.

    # Surfaces.

    def printed_board(
        self, box: Box = WHOLE_BOARD, *, golden: bool = False, sun: tuple[float, float] = (0.5, 0.4)
    ) -> None:
        self.put("printed board", PrintedBoard, box).show_rays(golden, sun)

    def well(self, name: Hashable, box: Box) -> None:
        self.put(name, Well, box).show_slots(())

    def rack(self, name: Hashable, box: Box, count: int, *, widest: float = 1.0) -> list[Box]:
        """A well with a row of slots, which it returns. A slot is at most `widest` times its height."""
        margin = min(12, box.height * 0.085)
        room = box.inset(margin + 1, margin)
        slots = room.row(count, margin * 0.7, room.height * widest)
        across, down = box.width, box.height
        shares = (((x - box.x) / across, (y - box.y) / down, w / across, h / down) for x, y, w, h in slots)
        self.put(name, Well, box).show_slots(tuple(Box(*share) for share in shares))
        return slots

    def note(self, name: Hashable, box: Box, colour: str = "") -> None:
        self.put(name, Note, box).show_colour(colour)

    def panel(self, name: Hashable, box: Box, fill: str | None, edge: str | None = None) -> None:
        self.put(name, Panel, box).show_colours(fill, edge)

    # Words.

    def text(
        self,
        name: Hashable,
        box: Box,
        text: str,
        size: float = 19,
        colour: str = "",
        *,
        bold: bool = False,
        hand: bool = False,
        spaced: bool = False,
        align: float = CENTRE,
        struck: bool = False,
    ) -> None:
        """By default it is light, for the board; handwriting is in blue pen, for paper."""
        colour = colour or (theme().pen if hand else theme().text if bold else theme().soft_text)
        self.put(name, Caption, box).show_text(text, size, colour, Face(bold, hand, spaced), align, struck)

    # Controls. The second window shows no button or entry, and its cards and piles cannot be pressed.

    def button(
        self,
        name: Hashable,
        box: Box,
        label: str,
        press: Press,
        key: str = "",
        style: Style = Style.QUIET,
        detail: str = "",
        *,
        token: str = "",
        repeats: RepeatPolicy = RepeatPolicy.ONCE,
    ) -> Button:
        """With nothing to do it is greyed out. It shows its key, and that key presses it."""
        button = self.put(name, Button, box)
        button.setVisible(not self.watched_only)
        button.on_press(press, repeats)
        button.show_label(label, key and key_label(key), style, detail, token)
        if key:
            self.bind(key, button)
        return button

    def held_button(
        self, name: Hashable, box: Box, label: str, on_hold: Callable[[bool], object], key: str, style: Style
    ) -> None:
        """`on_hold` is told True as it or its key goes down, and False as that comes up."""
        self.put(name, HeldButton, box).on_hold = on_hold
        self.button(name, box, label, lambda: None, key, style, repeats=RepeatPolicy.REPEATS)

    def main_button(self, box: Box, label: str, press: Press, detail: str = "") -> Button:
        return self.button("main", box, label, press, ENTER, Style.MAIN, detail)

    def card(
        self,
        name: Hashable,
        box: Box,
        face: str,
        state: CardState = CardState.UP,
        press: Press = None,
        label: str = "",
        *,
        dealt_from: Box | None = None,
        moved_from: Box | None = None,
    ) -> Card:
        """It glides when its place changes. A new one comes from its pile and turns over, or only moves."""
        card = self.put(name, Card, box)
        card.on_press(None if self.watched_only else press)
        card.show_face(face, state, label)
        if self.is_newly_put(name) and dealt_from:
            delay = DEALING_GAP * self._dealt
            self._dealt += 1
            self.fly(name, dealt_from, delay)
            card.turn_over(delay)
        elif self.is_newly_put(name) and moved_from:
            self.fly(name, moved_from)
        else:
            self.glide(name)
        return card

    def pile(
        self,
        name: Hashable,
        box: Box,
        label: str,
        press: Press,
        key: str = "",
        detail: str = "",
        cards: int = 3,
    ) -> Pile:
        """Each press counts, however quick."""
        pile = self.put(name, Pile, box)
        pile.on_press(None if self.watched_only else press, RepeatPolicy.REPEATS)
        pile.show_pile("" if self.watched_only else key_label(key), label, detail, cards)
        if key:
            self.bind(key, pile)
        return pile

    def entry(
        self,
        name: Hashable,
        box: Box,
        label: str,
        input_kind: InputKind = InputKind.TEXT,
        *,
        masked: bool = False,
        text: str = "",
    ) -> "Entry":
        """It begins with `text`, and keeps what is typed for as long as it lies here."""
        from countdown_desktop.ui.canvas.pieces.entry import Entry

        new = name not in self.items
        entry = self.put(name, lambda parent: Entry(parent, input_kind, masked), box)
        entry.setVisible(not self.watched_only)
        entry.setAccessibleName(label)
        if new:
            entry.setText(text)
        self.want_focus(entry)
        return entry

    def _compose_all(self) -> None:
        self._dealt = 0
        super()._compose_all()
