"""A page from the dictionary: what Dictionary Corner found."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.lettering import LEFT, RIGHT, text_width, write
from countdown_desktop.ui.canvas.pieces.paint import clipped, downwards, faded, inset, stroke
from countdown_desktop.ui.canvas.pieces.piece import Scenery
from countdown_desktop.ui.canvas.pieces.scenery import paint_slip
from countdown_desktop.ui.theme import theme

_SPINE, _MARGIN = 18, 16


class CornerNote(Scenery):
    REACH = 14.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._title = self._news = ""

    def show_heading(self, title: str, news: str) -> None:
        self._title, self._news = title, news
        if self.repaint_for(title, news):
            self.setText(f"{title}: {news}")

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        colours, spine = theme(), QRectF(0, 0, _SPINE, rect.height())
        paint_slip(painter, rect, colours.paper_shade)
        with clipped(painter, rect, 10):
            painter.fillRect(spine, downwards(spine, faded(colours.binding, 0.85), colours.binding))
        for band in (inset(spine, 2, 14), inset(spine, 2, 19)):
            stroke(painter, band.topLeft(), band.topRight(), colours.gold, 1.4)
            stroke(painter, band.bottomLeft(), band.bottomRight(), colours.gold, 1.4)
        heading = QRectF(*parts_of(Box(0, 0, rect.width(), rect.height())).heading)
        size, title = heading.height() * 0.55, self._title.upper()
        title_width = min(heading.width() * 0.45, text_width(title, size, True) + len(title) * size * 0.18)
        place = heading.adjusted(0, 0, title_width - heading.width(), 0)
        write(painter, place, title, size, colours.binding, bold=True, spaced=True, align=LEFT)
        place = heading.adjusted(title_width + 8, 0, 0, 0)
        write(painter, place, self._news, size * 1.15, colours.soft_ink, align=RIGHT, wrap=True)


class Parts(NamedTuple):
    heading: Box
    body: Box


def parts_of(slip: Box) -> Parts:
    room = Box(slip.x + _SPINE, slip.y, slip.width - _SPINE, slip.height).inset(_MARGIN, 7)
    height = max(26, room.height * 0.17)
    return Parts(*room.down(height, room.height - height))
