"""A surface with controls and their keys, and a short way to put down each of the usual pieces."""

from collections.abc import Callable, Hashable
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.key_map import KeyMap, Typist
from countdown_desktop.ui.canvas.pieces.button import Button, HeldButton, Press, Pressable, Style
from countdown_desktop.ui.canvas.pieces.caption import Caption
from countdown_desktop.ui.canvas.pieces.card import Card, CardState, Pile
from countdown_desktop.ui.canvas.pieces.entry import Entry
from countdown_desktop.ui.canvas.pieces.lettering import CENTRE, Face
from countdown_desktop.ui.canvas.pieces.scenery import Note, Panel, PrintedBoard, Well
from countdown_desktop.ui.canvas.surface import Surface
from countdown_desktop.ui.canvas.viewer import Viewer
from countdown_desktop.ui.input.double_press import PressTarget, RepeatPolicy
from countdown_desktop.ui.input.keys import ENTER, InputKind, Key, key_label
from countdown_desktop.ui.theme import theme

WHOLE_BOARD = Box(24, 18, 1232, 680)
# Between one card and the next, when several are dealt at once.
DEALING_GAP = 70


class Canvas(Surface):
    composed = Signal()

    def __init__(self, viewer: Viewer = Viewer.PLAYERS) -> None:
        super().__init__()
        self.viewer = viewer
        self.keys = KeyMap(self)
        self._stops: list[QWidget] = []
        self._dealt = 0  # Cards that have left their pile in this composing.

    # Keys.

    def key(self, key: Key) -> bool:
        """Act on a key, and return whether it was taken. If not, it goes on to whatever has the focus."""
        return self.keys.take(key)

    def bind(self, key: str, item: Pressable) -> None:
        self.keys.bound[key] = item

    def reserve(self, key: str, target: PressTarget, press: Press) -> None:
        """Put a key, such as a seat's, before typing and the focus. With no `press` it does nothing."""
        self.keys.reserved[key] = (target, press)

    def typing(
        self, add: Callable[[str], object], delete: Press, input_kind: InputKind = InputKind.WORD
    ) -> None:
        """Send characters to `add` though no text box has the focus, from dead keys and input methods too.

        Backspace is `delete`, which is None while nothing has been typed.
        """
        self.keys.speller = Typist(input_kind, delete is not None, add, delete)

    def want_focus(self, item: QWidget) -> None:
        """Give the first item that asks the focus, when it appears or when nothing else has it."""
        self.keys.focus = self.keys.focus or item

    # Surfaces.

    def printed_board(
        self, box: Box = WHOLE_BOARD, *, golden: bool = False, sun: tuple[float, float] = (0.5, 0.4)
    ) -> None:
        self.put("printed board", PrintedBoard, box).show_rays(golden, sun)

    def well(self, name: Hashable, box: Box) -> None:
        self.put(name, Well, box).show_slots(())

    def rack(self, name: Hashable, box: Box, count: int, *, widest: float = 1.0) -> list[Box]:
        """Put down a well, and return its row of slots. A slot is at most `widest` times its height."""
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
        handwritten: bool = False,
        spaced: bool = False,
        align: float = CENTRE,
        struck: bool = False,
    ) -> None:
        """Put down words: by default light, for the board, or handwritten in blue pen, for paper."""
        colour = colour or (theme().pen if handwritten else theme().text if bold else theme().soft_text)
        self.put(name, Caption, box).show_text(
            text, size, colour, Face(bold, handwritten, spaced), align, struck
        )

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
        """Put down a button that shows its key. With no `press` it is greyed out."""
        button = self.put(name, Button, box)
        button.setVisible(self.viewer is Viewer.PLAYERS)
        button.on_press(press, repeats)
        button.show_label(label, key and key_label(key), style, detail, token)
        if key:
            self.bind(key, button)
        return button

    def held_button(
        self, name: Hashable, box: Box, label: str, on_hold: Callable[[bool], object], key: str, style: Style
    ) -> None:
        """Put down a button that tells `on_hold` True as it goes down, and False as it comes up."""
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
        """Put down a card. It glides to a new place; a new card may fly from a pile and turn over."""
        card = self.put(name, Card, box)
        card.on_press(None if self.viewer is Viewer.AUDIENCE else press)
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
        """Put down a pile of cards. Each press on it counts, however quick."""
        pile = self.put(name, Pile, box)
        pile.on_press(None if self.viewer is Viewer.AUDIENCE else press, RepeatPolicy.REPEATS)
        pile.show_pile("" if self.viewer is Viewer.AUDIENCE else key_label(key), label, detail, cards)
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
    ) -> Entry:
        """Put down a text box, which begins with `text` and keeps what is typed while it lies here."""
        new = name not in self.items
        entry = self.put(name, lambda parent: Entry(parent, input_kind, masked), box)
        entry.setVisible(self.viewer is Viewer.PLAYERS)
        entry.setAccessibleName(label)
        if new:
            entry.setText(text)
        self.want_focus(entry)
        return entry

    # Refreshing.

    def refresh(self) -> None:
        super().refresh()
        stops: list[QWidget] = [
            item for name in self.boxes if (item := self.items[name]).focusPolicy() != Qt.FocusPolicy.NoFocus
        ]
        if stops != self._stops:
            self._stops = stops
            for first, second in pairwise(stops):
                QWidget.setTabOrder(first, second)
        # A dead key is put together with its letter only for a widget that asks for that.
        composing = self.viewer is Viewer.AUDIENCE or self.keys.speller is not None
        for each in (self, *(stop for stop in stops if isinstance(stop, Pressable))):
            if each.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled) != composing:
                each.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, composing)
        self.composed.emit()

    def refresh_unprompted(self, now: int) -> None:
        """Refresh after a change that no press made, and briefly ignore presses on new controls."""
        purposes = {name: item.purpose for name, item in self.items.items() if isinstance(item, Pressable)}
        self.refresh()
        for name, item in self.items.items():
            if isinstance(item, Pressable) and item.purpose != purposes.get(name):
                item.appeared = max(now, item.appeared or now)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Begin at the first control or the last. Qt would begin at whichever has lain here longest."""
        stops = [stop for stop in self._stops if stop.isEnabled() and stop.isVisible()]
        if not (self.hasFocus() and stops):
            return super().focusNextPrevChild(forwards)
        stops[0 if forwards else -1].setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Do nothing: the table shows no focus, and Qt's own handler would repaint all on it."""

    focusOutEvent = focusInEvent

    def _compose_all(self) -> None:
        focused, wanted = self.window().focusWidget(), self.keys.focus
        self.keys, self._dealt = KeyMap(self), 0
        super()._compose_all()
        staying: list[Hashable] = [self, *(self.items[name] for name in self.boxes)]
        for name in self.boxes:
            if name not in self._before and isinstance(item := self.items[name], Pressable):
                item.pressed.connect(self._on_press)
        lost = focused not in staying or (isinstance(focused, Pressable) and not focused.live)
        if lost or self.keys.focus is not wanted:
            (self.keys.focus or self).setFocus()

    def _on_press(self) -> None:
        if self.sender() is not self.window().focusWidget():
            self.keys.take_focus_back()
