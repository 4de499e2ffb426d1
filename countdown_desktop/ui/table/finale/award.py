"""A seat's award, on a slip of paper."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.canvas.pieces.lettering import LEFT, RIGHT, text_width, write
from countdown_desktop.ui.canvas.pieces.paint import around
from countdown_desktop.ui.canvas.pieces.piece import Picture
from countdown_desktop.ui.canvas.pieces.scenery import paint_slip
from countdown_desktop.ui.canvas.pieces.token import paint_token
from countdown_desktop.ui.table.badge import Badge
from countdown_desktop.ui.theme import theme

_TALLEST_WRITING = 92


class Award(Picture):
    REACH = 14.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.seat, self.title, self.detail, self._total = Badge(), "", "", ""

    def show_award(self, seat: Badge, title: str, detail: str, total: str) -> None:
        """Show a seat's award. `total` is empty if it stands elsewhere."""
        self.seat, self.title, self.detail, self._total = seat, title, detail, total
        self.setAccessibleName(f"{seat.name}: {title}, {detail}")
        self.setAccessibleDescription(total)
        self.repaint_for(seat, title, detail, total)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        colours, side = theme(), min(52, rect.height() * 0.52)
        paint_slip(painter, rect)
        paint_token(painter, around(QPointF(12 + side / 2, rect.center().y()), side), self.seat.colour)
        height = min(_TALLEST_WRITING, rect.height() - 6)
        room = QRectF(side + 24, (rect.height() - height) / 2, rect.width() - side - 34, height)
        name = room.adjusted(0, 0, 0, -height * 0.66)
        title = room.adjusted(0, height * 0.33, 0, -height * 0.39)
        if self._total:
            write(painter, name, self._total, 22, colours.pen, bold=True, align=RIGHT)
            name.adjust(0, 0, -text_width(self._total, 22, True) - 6, 0)
        self.seat.write_name(painter, name, 20, colours.ink, LEFT)
        write(painter, title, self.title, 18, colours.soft_ink, align=LEFT)
        detail = room.adjusted(0, height * 0.6, 0, 0)
        write(painter, detail, self.detail, 27, colours.pen, bold=True, align=LEFT)
