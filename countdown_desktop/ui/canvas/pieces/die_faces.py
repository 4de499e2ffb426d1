"""The star, the hand, the skull and the burst, painted so that no font has to have them."""

import math
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QTransform

from countdown_desktop.model.letter_dice import HAND, SKULL, STAR
from countdown_desktop.ui.canvas.pieces.paint import square
from countdown_desktop.ui.i18n import translate

_SPIKES = (1.0, 0.84, 0.96, 0.8, 1.0, 0.9, 0.82) * 2


def face_name(face: str) -> str:
    return {
        STAR: translate("crashword", "star"),
        HAND: translate("crashword", "hand"),
        SKULL: translate("crashword", "skull"),
    }.get(face, face)


def paint_special(painter: QPainter, rect: QRectF, face: str, ink: str) -> None:
    box = square(rect)
    place = QTransform().translate(box.center().x(), box.center().y())
    # Joined at a hundred times the size, since Qt flattens small curves coarsely.
    place.scale(box.width() / 200, box.width() / 200)
    painter.fillPath(place.map({STAR: _star, HAND: _hand, SKULL: _skull}[face]()), QColor(ink))


def burst(middle: QPointF, across: float, down: float) -> QPolygonF:
    reaches = [reach for spike in _SPIKES for reach in (spike, 0.62)]
    angles = (0.12 + 2 * math.pi * place / len(reaches) for place in range(len(reaches)))
    return QPolygonF(
        [
            middle + QPointF(across * math.cos(angle), down * math.sin(angle)) * reach
            for angle, reach in zip(angles, reaches, strict=True)
        ]
    )


@cache
def _star() -> QPainterPath:
    corners = [(46 if corner % 2 else 108, corner * math.pi / 5) for corner in range(10)]
    return _polygon(*((reach * math.sin(angle), 8 - reach * math.cos(angle)) for reach, angle in corners))


@cache
def _hand() -> QPainterPath:
    hand = _rounded(-48, -10, 128, 110, 46)
    for left, top in ((-48, -84), (-14, -100), (20, -88), (54, -58)):
        hand = hand.united(_rounded(left, top, 26, 50 - top, 13))
    thumb = QTransform().translate(-22, 78).rotate(-38).map(_rounded(-15, -104, 30, 110, 15))
    return hand.united(thumb)


@cache
def _skull() -> QPainterPath:
    skull = _rounded(-86, -96, 172, 150, 74).united(_rounded(-50, 20, 100, 76, 16))
    holes = (
        *(_rounded(left, -36, 48, 50, 24) for left in (-60, 12)),
        _polygon((0, 18), (13, 44), (-13, 44)),
        *(_rounded(left, 64, 9, 44, 4) for left in (-29, -4.5, 20)),
    )
    for hole in holes:
        skull = skull.subtracted(hole)
    return skull


def _rounded(x: float, y: float, width: float, height: float, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(QRectF(x, y, width, height), radius, radius, Qt.SizeMode.AbsoluteSize)
    return path


def _polygon(*corners: tuple[float, float]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
    path.closeSubpath()
    return path
