"""The faces of the five computers: tin heads in a seat's colour, each with its own outline and eyes."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.canvas.pieces.paint import around, disc, downwards, slab, square, stroke, use
from countdown_desktop.ui.canvas.pieces.piece import Picture
from countdown_desktop.ui.canvas.pieces.token import paint_shape
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.theme import SEAT_COLOURS, theme

_STEEL, _SCREEN, _LAMP = "#c9d1de", "#101828", "#8ff7e2"


class _Head(NamedTuple):
    """The shape of a robot's head. Lengths are hundredths of the picture's side."""

    width: float
    height: float
    corner: float
    eye: tuple[float, float]  # Its width and height.
    eyes: tuple[float, ...]  # How far each lies from the middle.


_HEADS = (
    _Head(66, 64, 30, (13, 13), (-12, 12)),
    _Head(72, 66, 8, (11, 11), (-14, 14)),
    _Head(60, 74, 16, (7, 14), (-10, 10)),
    _Head(80, 66, 22, (17, 7), (-15, 15)),
    _Head(82, 74, 12, (9, 12), (-19, 0, 19)),
)


def paint_robot(painter: QPainter, rect: QRectF, level: int, colour: str) -> None:
    """Paint the computer of that level, with an aerial for each level and the seat's shape on its chin."""
    box, head, fill = square(rect), _HEADS[level - 1], QColor(SEAT_COLOURS[colour][0])
    painter.save()
    painter.translate(box.center().x(), box.top())
    painter.scale(box.width() / 100, box.height() / 100)
    tin = QRectF(-head.width / 2, 98 - head.height, head.width, head.height)
    for place in range(level):
        across = place - (level - 1) / 2
        tip = QPointF(across * 17, tin.top() - 17 + 2 * abs(across))
        stroke(painter, QPointF(across * 11, tin.top() + 8), tip, _STEEL, 3.5)
        disc(painter, tip, 5.5, theme().gold, _SCREEN, 1.5)
    slab(painter, around(tin.center(), head.width + 16, 22), 5, _STEEL, _SCREEN, 1.5)
    slab(painter, tin, head.corner, downwards(tin, fill.lighter(125), fill), _STEEL, 3)
    screen = QRectF(tin.left() + 8, tin.top() + 12, tin.width() - 16, tin.height() - 38)
    slab(painter, screen, min(head.corner, 12), _SCREEN)
    for across in head.eyes:
        eye = around(QPointF(across, screen.center().y() - 4), *head.eye)
        slab(painter, eye, min(head.corner / 4, *(side / 2 for side in head.eye)), _LAMP)
    use(painter, None, _LAMP, 2.5)
    painter.drawArc(QRectF(-8, screen.bottom() - 13, 16, 9), 200 * 16, 140 * 16)
    paint_shape(painter, around(QPointF(0, tin.bottom() - 14), 16), colour)
    painter.restore()


class Robot(Picture):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._level, self._colour = 1, "yellow"

    def show_robot(self, level: int, colour: str) -> None:
        self._level, self._colour = level, colour
        self.setAccessibleName(translate("ladder", "A robot"))
        self.repaint_for(level, colour)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        paint_robot(painter, rect, self._level, self._colour)
