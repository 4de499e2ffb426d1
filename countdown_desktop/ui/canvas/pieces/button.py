"""Things to press."""

from collections.abc import Callable, Hashable
from enum import Enum, auto

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from countdown_desktop.ui.canvas.pieces.lettering import CENTRE, LEFT, LEGIBLE, fits, text_width, write
from countdown_desktop.ui.canvas.pieces.paint import Colour, around, faded, inset, raised, slab, square
from countdown_desktop.ui.canvas.pieces.piece import Piece
from countdown_desktop.ui.canvas.pieces.token import colour_name, paint_token
from countdown_desktop.ui.input.double_press import PressTarget, RepeatPolicy
from countdown_desktop.ui.input.keys import ENTER, key_label
from countdown_desktop.ui.theme import Stock, theme

Press = Callable[[], object] | None

_ENTER_SIGN = "↵"


class Pressable(Piece, QAbstractButton):
    """A piece that does something when pressed, or, given nothing to do, just lies there."""

    ACTS_GOING_DOWN = False

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.repeats = RepeatPolicy.ONCE
        self.appeared: int | None = None  # When it took on its purpose, if no press brought that about.
        self.has_other_keys = False
        self._action: Press = None
        self._purpose_going_down: Hashable = None
        self._hovered = False
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.clicked.connect(self._act)

    @property
    def live(self) -> bool:
        return self._action is not None

    @property
    def purpose(self) -> Hashable:
        """What a press does, as far as a player can tell. When this changes, it is another control."""
        return self.accessibleName() if self.live else None

    @property
    def target(self) -> PressTarget:
        return (
            PressTarget((id(self), self.purpose), self.repeats, self.appeared)
            if self.live
            else PressTarget(None)
        )

    @property
    def hovered(self) -> bool:
        return self.live and self._hovered

    def on_press(self, action: Press, repeats: RepeatPolicy = RepeatPolicy.ONCE) -> None:
        was_live, self._action, self.repeats = self.live, action, repeats
        if was_live != self.live:
            tab_stop = self.live and not self.has_other_keys
            # A click leaves the focus where it is, so Enter stays the main button.
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus if tab_stop else Qt.FocusPolicy.NoFocus)
            self.setCursor(Qt.CursorShape.PointingHandCursor if action else Qt.CursorShape.ArrowCursor)
            self.update()

    def leave_out_of_tab_order(self) -> None:
        """Take the control out of the tab order, as the keyboard reaches it by typing or by the arrows."""
        self.has_other_keys = True
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def lit(self, colour: Colour) -> QColor:
        """Return the colour darker under a press, and lighter under the pointer."""
        if self.live and self.isDown():
            return QColor(colour).darker(112)
        return QColor(colour).lighter(112) if self.hovered else QColor(colour)

    def apply_press_offset(self, painter: QPainter) -> None:
        """Shift the painter, so that a raised piece rises to the pointer and sinks under a press."""
        if self.live and (self.isDown() or self.hovered):
            unit = self.surface.unit
            painter.translate(0, round((2 if self.isDown() else -2) * unit) / unit)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.ACTS_GOING_DOWN:
            self._purpose_going_down = self.purpose
            super().mousePressEvent(event)
            self.update()
        elif event.button() == Qt.MouseButton.LeftButton:
            self.click()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        # The bell may have given it another purpose while the button was held.
        if self.purpose != self._purpose_going_down:
            self.setDown(False)
        self.update()
        super().mouseReleaseEvent(event)

    def enterEvent(self, event: QEvent) -> None:
        self._hovered = event.type() == QEvent.Type.Enter
        if self.live:
            self.update()

    leaveEvent = enterEvent

    def focusInEvent(self, event: QEvent) -> None:
        self.update()

    focusOutEvent = focusInEvent

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint nothing: the canvas draws this control."""

    def _act(self) -> None:
        if self._action:
            self._action()


class Style(Enum):
    MAIN = auto()  # Gold: the one that Enter presses, or the one of a set that is chosen.
    PAPER = auto()
    BLUE = auto()
    QUIET = auto()  # Flat, on the board or the wood.
    PEN = auto()  # Flat and filled, on paper.
    PENCIL = auto()  # Only an outline, on paper.


class Button(Pressable):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.label = self.detail = self.key = self._token = ""
        self._style = Style.PAPER

    @property
    def purpose(self) -> Hashable:
        return self.label if self.live else None

    def show_label(
        self, label: str, key: str = "", style: Style = Style.PAPER, detail: str = "", token: str = ""
    ) -> None:
        """Set what the button shows. `token` is a seat's colour, for a button that stands for the seat."""
        self.label, self.key, self._style, self.detail, self._token = label, key, style, detail, token
        self.setAccessibleName(label)
        self.setAccessibleDescription(", ".join(filter(None, (detail, key))))
        self.setEnabled(self.live)
        self.repaint_for(label, key, style, detail, token)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        flat = _stock(self._style) is None
        if not flat:
            self.apply_press_offset(painter)
        words = (self.label, self.detail, self.key, self._token)
        self.layer(painter, rect, _paint_button, self._style, self.live, flat and self.hovered, *words)


class HeldButton(Button):
    """Acts for as long as it, or its key, is held down."""

    def __init__(self, parent: QWidget) -> None:
        self.held = False
        self.on_hold: Callable[[bool], object] = lambda held: None
        super().__init__(parent)
        self.pressed.connect(self._follow_the_pointer)
        self.released.connect(self._follow_the_pointer)

    def hold(self, held: bool) -> None:
        if held != self.held:
            self.held = held
            self.on_hold(held)

    def event(self, event: QEvent) -> bool:
        # The key will come up in another window.
        if event.type() == QEvent.Type.WindowDeactivate:
            self.hold(False)
        return super().event(event)

    def _follow_the_pointer(self) -> None:
        self.hold(self.isDown())


class Token(Pressable):
    RADIUS = 99.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.colour = "yellow"

    def show_colour(self, colour: str) -> None:
        self.colour = colour
        self.setAccessibleName(colour_name(colour))
        self.repaint_for(colour)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        self.apply_press_offset(painter)
        self.layer(painter, rect, paint_token, self.colour)

    def draw_focus(self, painter: QPainter, rect: QRectF) -> None:
        super().draw_focus(painter, square(rect))


def key_cap(painter: QPainter, room: QRectF, key: str, ink: Colour, align: float = 1) -> QRectF:
    """Paint a key's name in an outline, aligned within the area, and return the place that it took."""
    height = min(room.height(), 28)
    width = min(room.width(), max(height * 1.08, text_width(key, LEGIBLE, True) + 12))
    cap = around(room.center(), width, height)
    cap.moveLeft(room.left() + align * (room.width() - width))
    slab(painter, cap, height / 4, None, ink, 1.3)
    write(painter, inset(cap, 3, 0), key, LEGIBLE, ink, bold=True)
    return cap


def _stock(style: Style) -> Stock | None:
    colours = theme()
    stocks = {
        Style.MAIN: colours.gold_stock,
        Style.PAPER: colours.paper_stock,
        Style.BLUE: colours.blue_stock,
    }
    return stocks.get(style)


def _paint_button(
    painter: QPainter,
    rect: QRectF,
    style: Style,
    live: bool,
    hovered: bool,
    label: str,
    detail: str,
    key: str,
    token: str,
) -> None:
    face, ink = _paint_body(painter, rect, style, live, hovered)
    room = inset(face, min(12, face.width() / 22), 1 if detail else 2)
    large = _stock(style) is not None
    bold = large or style is Style.PEN
    size = max(LEGIBLE, min(room.height() * (0.36 if detail else 0.5), 27 if large else 19))
    if len(label) == 1 and not (key or detail):
        size = min(room.height() * 0.68, 36)
    if token:
        side = min(room.height() - 10, 42, room.width() / 4)
        paint_token(painter, QRectF(room.left(), room.top(), side, room.height()), token)
        room.setLeft(room.left() + side + 9)
    if key and not fits(label, room.adjusted(0, 0, -text_width(key, LEGIBLE, True) - 19, 0), bold=bold):
        # The label matters more than the key. The gold button always shows its key, if only as a sign.
        key = "" if style is not Style.MAIN else _ENTER_SIGN if key == key_label(ENTER) else key
    if key:
        cap = key_cap(painter, room.adjusted(room.width() * 0.5, 0, 0, 0), key, ink)
        room.setRight(cap.left() - 7)
    align = LEFT if token else CENTRE
    if detail:
        room = inset(room, 0, max(0, room.height() / 2 - size * 1.5 * theme().text_scale))
        foot = room.adjusted(0, room.height() * 0.53, 0, 0)
        write(painter, foot, detail, LEGIBLE, ink, align=align, wrap=True)
        room.adjust(0, room.height() * 0.03, 0, -foot.height())
    write(painter, room, label, size, ink, bold=bold, align=align, wrap=True)


def _paint_body(
    painter: QPainter, rect: QRectF, style: Style, live: bool, hovered: bool
) -> tuple[QRectF, str]:
    """Paint a button's body, and return its face and the ink that shows on it."""
    colours, radius = theme(), min(10, rect.height() / 4)
    if style in (Style.PEN, Style.PENCIL):
        ink = colours.pen if live else colours.soft_ink
        filled = live and style is Style.PEN
        fill = QColor(ink).lighter(125 if hovered else 100) if filled else faded(ink, 0.12 * hovered)
        slab(painter, rect, radius, fill, ink if live else faded(ink, 0.3), 1.5)
        return rect, colours.text if filled else ink
    if not live:
        slab(painter, rect, radius, colours.well, faded(colours.card_edge, 0.25), 1.2)
        return rect, colours.faint_text
    if stock := _stock(style):
        return raised(painter, rect, radius, stock, min(5, rect.height() / 11)), stock.ink
    edge = faded(colours.card_edge, 1 if hovered or colours.outlines else 0.6)
    slab(painter, rect, radius, colours.card_back if hovered else faded(colours.ground, 0.9), edge, 1.3)
    return rect, colours.text
