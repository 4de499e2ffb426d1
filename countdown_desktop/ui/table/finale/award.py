"""A seat's award, on a paper note."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.lettering import LEFT, RIGHT, text_width, write
from countdown_desktop.ui.canvas.pieces.paint import around
from countdown_desktop.ui.canvas.pieces.piece import Picture
from countdown_desktop.ui.canvas.pieces.scenery import paint_note
from countdown_desktop.ui.canvas.pieces.token import paint_token
from countdown_desktop.ui.table.badge import Badge
from countdown_desktop.ui.theme import theme

_TALLEST_WRITING = 98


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
        colours, height = theme(), min(_TALLEST_WRITING, rect.height() - 4)
        paint_note(painter, rect)
        room = Box(12, (rect.height() - height) / 2, rect.width() - 24, height)
        name, title, detail = (QRectF(*line) for line in room.down(1.04, 1, 1.1))
        side = name.height() - 2
        paint_token(
            painter, around(QPointF(name.left() + side / 2, name.center().y()), side), self.seat.colour
        )
        name.adjust(side + 8, 0, 0, 0)
        if self._total:
            write(painter, name, self._total, 22, colours.pen, bold=True, align=RIGHT)
            name.adjust(0, 0, -text_width(self._total, 22, True) - 6, 0)
        self.seat.write_name(painter, name, 22, colours.ink, LEFT)
        write(painter, title, self.title, 18, colours.soft_ink, align=LEFT)
        write(painter, detail, self.detail, 27, colours.pen, bold=True, align=LEFT)
