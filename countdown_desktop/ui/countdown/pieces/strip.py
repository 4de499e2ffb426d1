"""The rounds along the top of the board."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.canvas.pieces.lettering import LEGIBLE, write
from countdown_desktop.ui.canvas.pieces.pad import window_on
from countdown_desktop.ui.canvas.pieces.paint import around, disc, faded
from countdown_desktop.ui.canvas.pieces.piece import Picture
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.theme import theme


class RoundStrip(Picture):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._order, self._current = "", 0

    def show_rounds(self, order: str, current: int) -> None:
        self._order, self._current = order, current
        self.setAccessibleName(translate("countdown", "Order of rounds"))
        self.setAccessibleDescription(" ".join(order))
        self.repaint_for(order, current)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        colours, pitch = theme(), min(rect.height(), 31)
        for place, index in enumerate(window_on(self._current, len(self._order), int(rect.width() / pitch))):
            middle = QPointF((place + 0.5) * pitch, rect.center().y())
            if index == self._current:
                radius, fill, ink = pitch * 0.5, faded(colours.gold, 1), colours.ink
            elif index < self._current:
                radius, fill, ink = pitch * 0.43, faded(colours.card, 1), colours.text
            else:
                radius, fill, ink = pitch * 0.43, faded("black", 0.28), colours.soft_text
            disc(painter, middle, radius, fill)
            write(painter, around(middle, pitch), self._order[index], LEGIBLE, ink, bold=True)
