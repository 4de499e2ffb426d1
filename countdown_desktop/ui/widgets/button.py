"""Things to press."""

from collections.abc import Callable
from enum import Enum, auto

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from countdown_desktop.ui.theme import theme
from countdown_desktop.ui.widgets.paint import (
    focus_ring,
    inset,
    painting,
    raised,
    slab,
    text_width,
    unit,
    write,
)


class Pressable(QAbstractButton):
    """A painted object that does something when pressed, or, given nothing to do, just lies there."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self._shown: object = None
        self.on_press(None)
        self.clicked.connect(self._act)

    @property
    def live(self) -> bool:
        return self._action is not None

    def on_press(self, action: Callable[[], object] | None) -> None:
        self._action = action
        # A click leaves the focus where it is, so Enter stays the main button.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if action else Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor if action else Qt.CursorShape.ArrowCursor)

    def leave_out_of_tab_order(self) -> None:
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def lit(self, colour: str) -> QColor:
        """The colour as the pointer changes it."""
        if self.live and self.isDown():
            return QColor(colour).darker(112)
        return QColor(colour).lighter(108) if self.live and self.underMouse() else QColor(colour)

    def repaint_for(self, *shown: object) -> None:
        """Repaint only if what is shown has changed."""
        if self._shown != (shown, self.live):
            self._shown = (shown, self.live)
            self.update()

    def _act(self) -> None:
        if self._action:
            self._action()


class Style(Enum):
    MAIN = auto()
    PAPER = auto()
    QUIET = auto()


class Button(Pressable):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.label = self.detail = self._key = ""
        self._style = Style.PAPER

    def show_label(self, label: str, key: str = "", style: Style = Style.PAPER, detail: str = "") -> None:
        self.label, self._key, self._style, self.detail = label, key, style, detail
        self.setAccessibleName(label)
        self.setAccessibleDescription(", ".join(filter(None, (detail, key))))
        self.setEnabled(self.live)
        self.repaint_for(label, key, style, detail)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (painter, rect):
            self.paint_button(painter, rect)

    def paint_button(self, painter: QPainter, rect: QRectF) -> None:
        colours, scale = theme(), unit(self)
        radius = 10 * scale
        if not self.live:
            face, ink = rect, colours.soft_text
            slab(painter, face, radius, colours.ground, colours.panel, 2 * scale)
        elif self._style is Style.QUIET:
            face, ink = rect, colours.text
            slab(painter, face, radius, self.lit(colours.panel), colours.card_edge, scale)
        else:
            fill = colours.gold if self._style is Style.MAIN else colours.paper
            face, ink = raised(painter, rect, radius, self.lit(fill), None, 4 * scale), colours.ink
        self._paint_words(painter, inset(face, min(14 * scale, face.width() / 14), 2 * scale), ink)
        focus_ring(painter, self, face, radius)

    def _paint_words(self, painter: QPainter, room: QRectF, ink: str) -> None:
        scale = unit(self)
        size = min(
            room.height() * (0.38 if self.detail else 0.46),
            (19 if self._style is Style.QUIET else 27) * scale,
        )
        size = max(size, 14 * scale)
        if self._key:
            key_size = max(12 * scale, size * 0.6)
            width = min(room.width() / 3, text_width(self._key, key_size, True) + key_size * 1.1)
            height = min(room.height() - 2 * scale, key_size * 1.9)
            cap = QRectF(room.right() - width, room.center().y() - height / 2, width, height)
            slab(painter, cap, 5 * scale, None, ink, 1.3 * scale)
            write(painter, inset(cap, 2 * scale, 0), self._key, key_size, ink, bold=True)
            room = room.adjusted(0, 0, -width - 8 * scale, 0)
        if self.detail:
            split = room.height() * 0.6
            write(
                painter,
                room.adjusted(0, split, 0, -2 * scale),
                self.detail,
                max(size * 0.62, 13 * scale),
                ink,
                wrap=True,
            )
            room = room.adjusted(0, room.height() * 0.04, 0, split - room.height())
        write(painter, room, self.label, size, ink, bold=self._style is not Style.QUIET, wrap=True)
