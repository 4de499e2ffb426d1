"""A page from the dictionary: what Dictionary Corner found."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.lettering import LEFT, LEGIBLE, RIGHT, text_width, write
from countdown_desktop.ui.canvas.pieces.paint import clipped, downwards, faded, inset, stroke
from countdown_desktop.ui.canvas.pieces.piece import Scenery
from countdown_desktop.ui.canvas.pieces.scenery import paint_note
from countdown_desktop.ui.theme import theme

_SPINE, _MARGIN, _HEADING = 18, 16, 28


class CornerNote(Scenery):
    REACH = 14.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._title = self._news = ""
        self.rare_word = ""  # The one that the table has asked to see.

    def show_heading(self, title: str, news: str) -> None:
        self._title, self._news = title, news
        if self.repaint_for(title, news):
            self.setText(f"{title}: {news}")

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        colours, spine = theme(), QRectF(0, 0, _SPINE, rect.height())
        paint_note(painter, rect, colours.paper_shade)
        with clipped(painter, rect, 10):
            painter.fillRect(spine, downwards(spine, faded(colours.binding, 0.85), colours.binding))
        for band in (inset(spine, 2, 14), inset(spine, 2, 19)):
            stroke(painter, band.topLeft(), band.topRight(), colours.gold, 1.4)
            stroke(painter, band.bottomLeft(), band.bottomRight(), colours.gold, 1.4)
        parts = parts_of(Box(0, 0, rect.width(), rect.height()), self._title)
        write(
            painter,
            QRectF(*parts.title),
            self._title,
            _title_size(parts.title),
            colours.binding,
            bold=True,
            align=LEFT,
        )
        write(
            painter, QRectF(*parts.news), self._news, _title_size(parts.news), colours.soft_ink, align=RIGHT
        )


class Parts(NamedTuple):
    title: Box
    news: Box
    body: Box


def parts_of(note: Box, title: str = "") -> Parts:
    room = Box(note.x + _SPINE, note.y, note.width - _SPINE, note.height).inset(_MARGIN, 6)
    height = max(_HEADING, min(room.height * 0.17, 44))
    heading, body = room.down(height, room.height - height)
    width = min(heading.width, text_width(title, _title_size(heading), True) + 4 if title else 0)
    return Parts(
        heading._replace(width=width), heading.across(width + 12, heading.width - width - 12)[1], body
    )


def _title_size(line: Box) -> float:
    return max(LEGIBLE, line.height * 0.55)
