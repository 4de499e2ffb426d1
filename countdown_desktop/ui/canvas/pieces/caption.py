"""Words on the table."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.canvas.pieces.lettering import CENTRE, Face, write
from countdown_desktop.ui.canvas.pieces.paint import inset, slab
from countdown_desktop.ui.canvas.pieces.piece import Overlay, Picture
from countdown_desktop.ui.theme import theme


class Caption(Picture):
    """Plain text that shrinks or wraps to fit."""

    REACH = 5.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._style = (20.0, "", Face(), CENTRE, False)

    def show_text(self, text: str, size: float, colour: str, face: Face, align: float, struck: bool) -> None:
        self._style = (size, colour, face, align, struck)
        if self.repaint_for(text, self._style):
            self.setText(text)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        size, colour, face, align, struck = self._style
        write(
            painter, rect, self.text(), size, colour, **face._asdict(), align=align, wrap=True, struck=struck
        )


class Alarm(Overlay):
    """A red strip, for something that has gone wrong and stays wrong."""

    def show_alarm(self, text: str) -> None:
        self.setText(text)
        self.repaint_for(text)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        slab(painter, rect, 8, theme().wrong, theme().text)
        write(painter, inset(rect, 10, 1), self.text(), 18, theme().text, bold=True)
