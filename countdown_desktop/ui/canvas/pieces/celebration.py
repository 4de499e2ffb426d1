"""Confetti, and the banner of a short celebration. Reduced motion has neither."""

import math
from functools import lru_cache
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.canvas.pieces.lettering import write
from countdown_desktop.ui.canvas.pieces.motion import Motion
from countdown_desktop.ui.canvas.pieces.paint import inset, raised, shadow, slab, turned, use
from countdown_desktop.ui.canvas.pieces.piece import Overlay
from countdown_desktop.ui.canvas.pieces.token import paint_token
from countdown_desktop.ui.theme import theme

CELEBRATION_MS = 2000
_FLAKES = 120
_FLAKE_COLOURS = ("#ffc53d", "#ff8fc7", "#7fd6ff", "#ffffff", "#57d99a")
# The shares of a celebration that its banner takes to come and to go.
_COMING, _GOING = 0.16, 0.1


class Confetti(Overlay):
    """Confetti, thrown once from both sides as it is put down. It takes no clicks."""

    REACH = 0.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._fall = Motion(self, CELEBRATION_MS, "Linear")
        self._fall.play()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if not self._fall.running:
            return
        time, at_rest = self._fall.progress, painter.transform()
        thrown, width, height = 1 - math.exp(-7 * time), rect.width(), rect.height()
        painter.setClipRect(rect)
        painter.setOpacity(min(1, 6 * (1 - time)))
        for side, across, up, fall, spin, colour in _flakes():
            x = side + (across * thrown + 0.012 * math.sin(spin * time)) * (1 - 2 * side)
            painter.setTransform(at_rest)
            painter.translate(x * width, (0.55 - up * thrown + fall * time**1.7) * height)
            painter.rotate(40 * spin * time)
            painter.fillRect(QRectF(-6, -3, 12, 1 + 5 * abs(math.cos(spin * time))), colour)


@lru_cache(maxsize=1)
def _flakes() -> list[tuple[int, float, float, float, float, QColor]]:
    """List each flake's side, how far in and up it is thrown, how far it falls, its spin and colour."""
    chance = Random(0)
    between = chance.uniform
    return [
        (
            flake % 2,
            between(0.02, 0.52),
            between(0.1, 0.62),
            between(0.4, 0.9),
            between(-22, 22),
            QColor(colour),
        )
        for flake, colour in enumerate(chance.choices(_FLAKE_COLOURS, k=_FLAKES))
    ]


class Banner(Overlay):
    """A gold ribbon that springs up as it is put down, and is gone at the end of the celebration."""

    REACH = 44.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._token = ""
        self._life = Motion(self, CELEBRATION_MS, "Linear")
        self._life.play()

    def show_news(self, news: str, token: str) -> None:
        self._token = token
        self.setText(news)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        time = self._life.progress
        coming = min(1, time / _COMING)
        painter.setOpacity(min(1, 3 * coming, (1 - time) / _GOING))
        with turned(
            painter, rect.center(), size=1 - 0.5 * (1 - coming) ** 3 + 0.04 * math.sin(math.pi * coming)
        ):
            self.layer(painter, rect, _paint_banner, self.text(), self._token)


def _paint_banner(painter: QPainter, rect: QRectF, news: str, token: str) -> None:
    stock, height = theme().gold_stock, rect.height()
    shadow(painter, inset(rect, 10, 0), 8, 14, 12, 0.6)
    top, foot, tail = height * 0.22, height + 8, height * 0.8
    for end, inwards in ((rect.left(), 1), (rect.right(), -1)):
        corners = ((0, top), (tail, top), (tail, foot), (0, foot), (tail * 0.3, (top + foot) / 2))
        use(painter, QColor(stock.foot).darker(118), stock.side, 1.2)
        painter.drawPolygon(QPolygonF([QPointF(end + inwards * x, y) for x, y in corners]))
    face = raised(painter, inset(rect, tail * 0.6, 0), 8, stock)
    slab(painter, inset(face, 5), 5, None, stock.side, 1.2)
    room = inset(face, 20, 6)
    if token:
        side = room.height() * 0.84
        for left in (room.left(), room.right() - side):
            paint_token(painter, QRectF(left, room.top(), side, room.height()), token)
        room = inset(room, side + 10, 0)
    write(painter, room, news, height * 0.5, stock.ink, bold=True, wrap=True)
