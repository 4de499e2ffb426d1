"""A picture in a dialog, painted by the same functions as the pieces on the table."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.canvas.pieces.layer import prepare


class Drawing(QWidget):
    def __init__(self, width: int, height: int, paint: Callable[[QPainter, QRectF], None]) -> None:
        super().__init__()
        self._paint = paint
        self.setFixedSize(width, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            prepare(painter)
            self._paint(painter, QRectF(self.rect()))
