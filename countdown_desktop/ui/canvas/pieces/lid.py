"""The lid of a game's box."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.canvas.pieces.button import Pressable
from countdown_desktop.ui.canvas.pieces.paint import clipped, downwards, faded, inset, shadow, slab, stroke
from countdown_desktop.ui.theme import theme

BAND = 82  # Along the foot of the picture, for words and a button.
SIDE = 16  # The front of the box.
_RADIUS = 9

# The whole top, and the part of it that is clear of the band.
Art = Callable[[QPainter, QRectF, QRectF], None]


class Lid(Pressable):
    REACH = 30.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._art: Art | None = None
        self._side = ""

    def show_art(self, title: str, art: Art, side_colour: str) -> None:
        self._art, self._side = art, side_colour
        self.setAccessibleName(title)
        self.repaint_for(art, side_colour)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        self.layer(painter, rect, _paint_lid, self._art, self._side)
        if self.hovered:
            slab(painter, inset(rect, -3), _RADIUS + 3, None, theme().gold, 3)


def _paint_lid(painter: QPainter, rect: QRectF, art: Art | None, side_colour: str) -> None:
    colours, top, side = theme(), rect.adjusted(0, 0, 0, -SIDE), QColor(side_colour)
    shadow(painter, rect, _RADIUS, 16, 12, 0.75)
    front = rect.adjusted(0, top.height() - _RADIUS, 0, 0)
    slab(painter, front, _RADIUS, downwards(front, side, side.darker(190)))
    band = top.adjusted(0, top.height() - BAND, 0, 0)
    with clipped(painter, top, _RADIUS):
        if art:
            art(painter, top, top.adjusted(0, 0, 0, -BAND))
        painter.fillRect(band, faded(side.darker(150), 0.86))
    stroke(painter, band.topLeft(), band.topRight(), faded(colours.gold, 0.85), 1.5)
    slab(painter, top, _RADIUS, None, faded("white", 1 if colours.outlines else 0.3), 1.6)
