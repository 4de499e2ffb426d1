"""A seat's colour, which always comes with a shape."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QTransform

from countdown_desktop.ui.canvas.pieces.paint import around, disc, faded, glow, square
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.theme import SEAT_COLOURS, theme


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
    """Paint the colour's shape, in the ink that shows on that colour."""
    box = square(rect)
    place = QTransform().translate(box.center().x(), box.center().y()).scale(box.width() / 2, box.width() / 2)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(SEAT_COLOURS[colour][1]))
    painter.drawPath(place.map(_shape(colour)))


def paint_token(painter: QPainter, rect: QRectF, colour: str) -> None:
    """Paint a domed counter with the colour's shape on it."""
    middle, radius, fill = rect.center(), square(rect).width() / 2, QColor(SEAT_COLOURS[colour][0])
    rim = max(1.0, radius / 13)
    if theme().outlines:
        disc(painter, middle, radius - rim, fill, theme().ink, 2 * rim)
        disc(painter, middle, radius - rim * 1.5, None, theme().text, rim)
    else:
        disc(painter, middle + QPointF(0, radius / 8), radius, faded("black", 0.38))
        shine = middle - QPointF(radius / 3, radius / 2)
        dome = glow(shine, radius * 1.7, fill.lighter(135), fill, fill.darker(140))
        disc(painter, middle, radius - rim / 2, dome, faded("white", 0.85), rim)
    paint_shape(painter, around(middle, radius * 0.98), colour)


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
