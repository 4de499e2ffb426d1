"""A surface that scales with the window. `compose` says what lies on it now; the rest is cleared away."""

from collections.abc import Callable, Hashable
from itertools import pairwise
from typing import TypeVar, cast

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFocusEvent, QLinearGradient, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.canvas.box import HEIGHT, WIDTH, Box
from countdown_desktop.ui.canvas.keys import ENTER, SPACE, Key, key_label
from countdown_desktop.ui.theme import theme
from countdown_desktop.ui.widgets.button import Button, Pressable, Style
from countdown_desktop.ui.widgets.caption import Caption, Panel
from countdown_desktop.ui.widgets.card import Card, Lie
from countdown_desktop.ui.widgets.entry import Entry, Takes
from countdown_desktop.ui.widgets.paint import CENTRE

W = TypeVar("W", bound=QWidget)
Press = Callable[[], object] | None

# How far the table is stretched to fill a window of another shape, before margins take the rest.
_MOST_STRETCH = 1.25


class Canvas(QWidget):
    def __init__(self, *, watched_only: bool = False) -> None:
        super().__init__()
        self.unit = 1.0
        # The second window is only looked at: it shows no control, and so nothing that is typed.
        self.watched_only = watched_only
        self.items: dict[Hashable, QWidget] = {}
        self._boxes: dict[Hashable, Box] = {}
        self._keys: dict[str, Pressable] = {}
        self._focus: QWidget | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def compose(self) -> None:
        """Put down everything that shows now, from the back to the front, in the order of Tab."""
        raise NotImplementedError

    def refresh(self) -> None:
        before, focused = list(self._boxes), self.window().focusWidget()
        wanted, self._focus = self._focus, None
        self._boxes, self._keys = {}, {}
        self.compose()
        gone = [self.items.pop(name) for name in list(self.items) if name not in self._boxes]
        lost = focused is None or focused in gone or not self.isAncestorOf(focused) or not focused.isEnabled()
        if lost or self._focus is not wanted:
            (self._focus or self).setFocus()
        for item in gone:
            item.hide()
            item.deleteLater()
        if before != list(self._boxes):
            self._put_in_order()

    def put(self, name: Hashable, make: Callable[[QWidget], W], box: Box, *, control: bool = False) -> W:
        """The item of that name, made if it was not there before."""
        if name not in self.items:
            made = self.items[name] = make(self)
            if isinstance(made, Pressable):
                made.pressed.connect(self._on_press)
        item = self.items[name]
        self._boxes[name] = box
        item.setGeometry(self._pixels(box))
        item.setVisible(not (control and self.watched_only))
        return cast(W, item)

    def text(
        self,
        name: Hashable,
        box: Box,
        text: str,
        size: float = 19,
        colour: str = "",
        *,
        bold: bool = False,
        align: Qt.AlignmentFlag = CENTRE,
        struck: bool = False,
    ) -> None:
        colour = colour or (theme().text if bold else theme().soft_text)
        self.put(name, Caption, box).show_text(text, size, colour, bold, align, struck)

    def panel(self, name: Hashable, box: Box, fill: str | None, edge: str | None = None) -> None:
        self.put(name, Panel, box).show_colours(fill, edge)

    def button(
        self,
        name: Hashable,
        box: Box,
        label: str,
        press: Press,
        key: str = "",
        style: Style = Style.QUIET,
        detail: str = "",
        kind: type[Button] = Button,
    ) -> Button:
        """With nothing to do it is greyed out. It shows its key, and that key presses it."""
        button = self.put(name, kind, box, control=True)
        button.on_press(press)
        button.show_label(label, key_label(key), style, detail)
        if key:
            self.bind(key, button)
        return button

    def bind(self, key: str, item: Pressable) -> None:
        self._keys[key] = item

    def main_button(self, box: Box, label: str, press: Press, detail: str = "") -> Button:
        return self.button("main", box, label, press, ENTER, Style.MAIN, detail)

    def card(
        self, name: Hashable, box: Box, face: str, lie: Lie = Lie.UP, press: Press = None, label: str = ""
    ) -> Card:
        card = self.put(name, Card, box)
        card.on_press(None if self.watched_only else press)
        card.show_face(face, lie, label)
        return card

    def entry(
        self,
        name: Hashable,
        box: Box,
        label: str,
        takes: Takes = Takes.TEXT,
        *,
        masked: bool = False,
        text: str = "",
    ) -> Entry:
        """It begins with `text`, and keeps what is typed for as long as it lies here."""
        new = name not in self.items
        entry = self.put(name, lambda parent: Entry(parent, takes, masked), box, control=True)
        entry.setAccessibleName(label)
        if new:
            entry.setText(text)
        self._focus = self._focus or entry
        return entry

    def key(self, key: Key) -> bool:
        """Whether the key was taken here. If not, it goes on to whatever has the focus."""
        focused = self.window().focusWidget()
        if not key.down or (isinstance(focused, Entry) and _types(key, focused)):
            return False
        own = key.name in (ENTER, SPACE) and isinstance(focused, Pressable)
        pressed = cast(Pressable, focused) if own else self._keys.get(key.name)
        if pressed and not key.repeat:
            pressed.click()
        return pressed is not None

    def take_focus_back(self) -> None:
        """Play has gone on without the control that Tab reached, so Enter is the main button again."""
        if isinstance(self.window().focusWidget(), Pressable):
            (self._focus or self).setFocus()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """The table shows no focus, and Qt's own handlers would repaint all that lies on it."""

    focusOutEvent = focusInEvent

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.unit = min(self.width() / WIDTH, self.height() / HEIGHT)
        for name, box in self._boxes.items():
            self.items[name].setGeometry(self._pixels(box))

    def paintEvent(self, event: QPaintEvent) -> None:
        ground = QLinearGradient(0, 0, 0, self.height())
        ground.setColorAt(0, QColor(theme().ground_top))
        ground.setColorAt(1, QColor(theme().ground))
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), ground)

    def _on_press(self) -> None:
        if self.sender() is not self.window().focusWidget():
            self.take_focus_back()

    def _pixels(self, box: Box) -> QRect:
        across = min(self.width() / WIDTH, self.unit * _MOST_STRETCH)
        down = min(self.height() / HEIGHT, self.unit * _MOST_STRETCH)
        left, top = (self.width() - WIDTH * across) / 2, (self.height() - HEIGHT * down) / 2
        x, y = round(left + box.x * across), round(top + box.y * down)
        return QRect(x, y, round(left + box.right * across) - x, round(top + box.bottom * down) - y)

    def _put_in_order(self) -> None:
        items = [self.items[name] for name in self._boxes]
        # Restacking repaints, so only what lies too high is moved: as a rule, what is new.
        height = {child: level for level, child in enumerate(self.children())}
        for upper, lower in pairwise(reversed(items)):
            if height[lower] >= height[upper]:
                lower.stackUnder(upper)
                height[lower] = height[upper]
        stops = [item for item in items if item.focusPolicy() != Qt.FocusPolicy.NoFocus]
        for first, second in pairwise(stops):
            QWidget.setTabOrder(first, second)


def _types(key: Key, entry: Entry) -> bool:
    """Whether the key puts a character into the entry."""
    printable = bool(key.text) and key.text.isprintable()
    return printable and (entry.takes is not Takes.DIGITS or key.text.isdigit())
