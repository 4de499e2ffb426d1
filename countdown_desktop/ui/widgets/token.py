"""A seat's colour, which always comes with a shape."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPolygonF, QTransform
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.theme import SEAT_COLOURS, theme
from countdown_desktop.ui.widgets.button import Pressable
from countdown_desktop.ui.widgets.paint import focus_ring, inset, painting, slab, square


def colour_name(colour: str) -> str:
    return {
        "yellow": translate("colours", "yellow circle"),
        "blue": translate("colours", "blue square"),
        "red": translate("colours", "red triangle"),
        "black": translate("colours", "black diamond"),
        "green": translate("colours", "green cross"),
        "pink": translate("colours", "pink heart"),
        "orange": translate("colours", "orange hexagon"),
        "purple": translate("colours", "purple moon"),
        "teal": translate("colours", "teal ring"),
        "brown": translate("colours", "brown house"),
        "lime": translate("colours", "lime bar"),
        "white": translate("colours", "white hourglass"),
    }[colour]


_CORNERS: dict[str, list[tuple[float, float]]] = {
    "blue": [(-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)],
    "red": [(0, -1.05), (1, 0.7), (-1, 0.7)],
    "black": [(0, -1.1), (0.85, 0), (0, 1.1), (-0.85, 0)],
    "green": [
        *[(-0.33, -1), (0.33, -1), (0.33, -0.33), (1, -0.33), (1, 0.33), (0.33, 0.33)],
        *[(0.33, 1), (-0.33, 1), (-0.33, 0.33), (-1, 0.33), (-1, -0.33), (-0.33, -0.33)],
    ],
    "orange": [(math.cos(side * math.pi / 3), math.sin(side * math.pi / 3)) for side in range(6)],
    "brown": [(0, -1.05), (0.85, -0.2), (0.85, 0.85), (-0.85, 0.85), (-0.85, -0.2)],
    "lime": [(-1, -0.35), (1, -0.35), (1, 0.35), (-1, 0.35)],
    "white": [(-0.8, -0.9), (0.8, -0.9), (-0.8, 0.9), (0.8, 0.9)],
}


def paint_shape(painter: QPainter, rect: QRectF, colour: str) -> None:
    """The colour's shape, in the ink that shows on that colour."""
    box = square(rect)
    place = QTransform().translate(box.center().x(), box.center().y()).scale(box.width() / 2, box.width() / 2)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(SEAT_COLOURS[colour][1]))
    painter.drawPath(place.map(_shape(colour)))


def paint_token(painter: QPainter, rect: QRectF, colour: str) -> None:
    disc = square(rect)
    slab(
        painter,
        disc,
        disc.width() / 2,
        SEAT_COLOURS[colour][0],
        theme().soft_text,
        max(1.0, disc.width() / 30),
    )
    paint_shape(painter, inset(disc, disc.width() * 0.26), colour)


def _shape(colour: str) -> QPainterPath:
    path = QPainterPath()
    if colour in _CORNERS:
        path.addPolygon(QPolygonF([QPointF(*corner) for corner in _CORNERS[colour]]))
    elif colour == "pink":
        path.moveTo(0, 1)
        path.cubicTo(-1.9, -0.3, -0.6, -1.4, 0, -0.4)
        path.cubicTo(0.6, -1.4, 1.9, -0.3, 0, 1)
    elif colour == "purple":
        path.moveTo(0.6, -0.9)
        path.cubicTo(-1.5, -1.2, -1.5, 1.2, 0.6, 0.9)
        path.cubicTo(-0.4, 0.5, -0.4, -0.5, 0.6, -0.9)
    else:
        path.addEllipse(QPointF(0, 0), 0.9, 0.9)
        if colour == "teal":
            path.addEllipse(QPointF(0, 0), 0.5, 0.5)
    return path


class Token(Pressable):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.colour = "yellow"

    def show_colour(self, colour: str) -> None:
        self.colour = colour
        self.setAccessibleName(colour_name(colour))
        self.repaint_for(colour)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (painter, rect):
            paint_token(painter, rect, self.colour)
            focus_ring(painter, self, square(rect), square(rect).width() / 2)
