"""A winner's crown."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from countdown_desktop.ui.canvas.pieces.paint import disc, downwards, slab, use
from countdown_desktop.ui.theme import theme

_CROWN = ((-0.42, 0), (-0.5, -0.52), (-0.22, -0.28), (0, -0.66), (0.22, -0.28), (0.5, -0.52), (0.42, 0))


def paint_crown(painter: QPainter, foot: QPointF, width: float) -> None:
    """Paint a crown that stands on the point `foot`."""
    stock, corners = theme().gold_stock, [foot + QPointF(*corner) * width for corner in _CROWN]
    outline = QPolygonF(corners)
    use(painter, downwards(outline.boundingRect(), stock.top, stock.foot), stock.side, 1.2)
    painter.drawPolygon(outline)
    band = QRectF(corners[0] - QPointF(width * 0.02, width * 0.1), corners[-1] + QPointF(width * 0.02, 1))
    slab(painter, band, width * 0.04, QColor(stock.foot).darker(108), stock.side, 1.2)
    for point in corners[1::2]:
        disc(painter, point, width * 0.055, stock.top, stock.side, 1)
