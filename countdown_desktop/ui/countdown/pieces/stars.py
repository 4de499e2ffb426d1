"""A row of stars: gold for those that are earned, and an outline for the rest."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF
from PySide6.QtWidgets import QWidget

from countdown_desktop.model.countdown.goals import MOST_STARS
from countdown_desktop.ui.canvas.pieces.paint import around, downwards, use
from countdown_desktop.ui.canvas.pieces.piece import Picture
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.theme import theme


def stars_text(count: int) -> str:
    return translate("practice", "%n star(s)", "", count)


def paint_star(painter: QPainter, rect: QRectF, earned: bool) -> None:
    radius, gold = rect.height() / 2, theme().gold_stock
    middle = rect.center() + QPointF(0, radius / 10)
    points = [
        middle + QPointF(math.sin(angle), -math.cos(angle)) * radius * (0.5 if place % 2 else 1)
        for place, angle in enumerate(math.pi * tenth / 5 for tenth in range(10))
    ]
    if earned:
        use(painter, downwards(rect, gold.top, gold.foot), gold.side, max(1, radius / 12))
    else:
        use(painter, None, theme().card_edge, max(1, radius / 14))
    painter.drawPolygon(QPolygonF(points))


class Stars(Picture):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.earned = 0

    def show_stars(self, earned: int) -> None:
        self.earned = earned
        self.setAccessibleName(stars_text(earned))
        self.repaint_for(earned)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        side = min(rect.height(), rect.width() / MOST_STARS)
        for place in range(MOST_STARS):
            middle = rect.center() + QPointF((place - (MOST_STARS - 1) / 2) * side, 0)
            paint_star(painter, around(middle, side * 0.94), place < self.earned)
