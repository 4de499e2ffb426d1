"""The burst that a shout of CRASH slams down on the table."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from countdown_desktop.model.letter_dice import SKULL
from countdown_desktop.ui.crashword.faces import paint_special
from countdown_desktop.ui.theme import SEAT_COLOURS, theme
from countdown_desktop.ui.widgets.lettering import write
from countdown_desktop.ui.widgets.motion import Motion
from countdown_desktop.ui.widgets.piece import Overlay
from countdown_desktop.ui.widgets.token import paint_shape

_SPIKES = (1.0, 0.9, 0.98, 0.88, 1.0, 0.94, 0.87) * 2
_VALLEY = 0.74


class Stamp(Overlay):
    """In the colour of the seat that it is about. It takes no clicks, so play goes on under it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.shout = self.news = self._colour = ""
        self._skulls = False
        self._slam = Motion(self, 650, "OutElastic")

    def show_stamp(self, shout: str, news: str, colour: str, *, skulls: bool = False) -> None:
        self._skulls = skulls
        if (shout, news, colour) != (self.shout, self.news, self._colour):
            self.shout, self.news, self._colour = shout, news, colour
            self.setText(f"{shout} {news}")
            self._slam.play()
            self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        fill, ink = SEAT_COLOURS[self._colour]
        size = min(1.06, 0.2 + 0.8 * self._slam.progress)
        painter.translate(rect.center())
        painter.rotate(-7 * self._slam.progress)
        painter.scale(size, size)
        across, down = rect.width() * 0.46, rect.height() * 0.45
        reaches = [reach for spike in _SPIKES for reach in (spike, _VALLEY)]
        turn = 2 * math.pi / len(reaches)
        burst = QPolygonF(
            [
                QPointF(across * reach * math.cos(place * turn), down * reach * math.sin(place * turn))
                for place, reach in enumerate(reaches)
            ]
        )
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 90))
        painter.drawPolygon(burst.translated(0, 8))
        painter.setPen(QPen(QColor(theme().paper), 6, j=Qt.PenJoinStyle.RoundJoin))
        painter.setBrush(QColor(fill))
        painter.drawPolygon(burst)
        paint_shape(painter, QRectF(-across, -down * 0.64, 2 * across, down * 0.2), self._colour)
        for side in (-1, 1) if self._skulls else ():
            skull = QRectF(across * (side * 0.22 - 0.1), -down * 0.64, across * 0.2, down * 0.24)
            paint_special(painter, skull, SKULL, ink)
        shout = QRectF(-across * 0.66, -down * 0.42, across * 1.32, down * 0.56)
        write(painter, shout, self.shout, down * 0.5, ink, bold=True)
        news = QRectF(-across * 0.52, down * 0.14, across * 1.04, down * 0.4)
        write(painter, news, self.news, down * 0.16, ink, bold=True, wrap=True)
