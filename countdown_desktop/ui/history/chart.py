"""A line chart on paper. Each line carries its colour's shape, so that none is told by colour alone."""

import itertools
import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QWidget

from countdown_desktop.ui.theme import SEAT_COLOURS, theme
from countdown_desktop.ui.widgets.paint import CENTRE, LEFT, RIGHT, painting, slab, unit, write
from countdown_desktop.ui.widgets.token import paint_token

_MOST_RULES = 5
# Shapes along the lines, shared out among them.
_MOST_TOKENS = 24


class Series(NamedTuple):
    colour: str
    points: Sequence[tuple[float, float]]  # Across from 0 to 1, and the value there.


class Plot(NamedTuple):
    title: str
    series: Sequence[Series]
    ticks: Sequence[tuple[float, str]]
    told: str  # What it shows, for those who cannot see it.
    figure: str = "{value}"
    mark: float | None = None


class Chart(QLabel):
    """A QLabel, so that screen readers stop at it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.plot = Plot("", (), (), "")

    def show_plot(self, plot: Plot) -> None:
        if plot != self.plot:
            self.plot = plot
            self.setAccessibleName(plot.title)
            self.setAccessibleDescription(plot.told)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, colours, plot = unit(self), theme(), self.plot
        with painting(self) as (painter, rect):
            slab(painter, rect, 12 * scale, colours.paper)
            heading = QRectF(16 * scale, 6 * scale, rect.width() - 32 * scale, 32 * scale)
            write(painter, heading, plot.title, 19 * scale, colours.ink, bold=True, align=LEFT)
            area = rect.adjusted(58 * scale, 54 * scale, -46 * scale, -38 * scale)
            series = [each for each in plot.series if each.points]
            if not series:
                write(painter, area, plot.told, 18 * scale, colours.soft_ink, wrap=True)
                return
            rules = rules_for(max(value for each in series for _, value in each.points))

            def place(across: float, value: float) -> QPointF:
                height = area.height() * value / rules[-1]
                return QPointF(area.left() + across * area.width(), area.bottom() - height)

            for value in rules:
                painter.setPen(QPen(QColor(colours.paper_line), 0.5 if value else 1.5))
                painter.drawLine(place(0, value), place(1, value))
                label = QRectF(2 * scale, place(0, value).y() - 11 * scale, 44 * scale, 22 * scale)
                figure = plot.figure.format(value=value)
                write(painter, label, figure, 14 * scale, colours.soft_ink, align=RIGHT)
            for across, text in plot.ticks:
                label = QRectF(0, area.bottom() + 12 * scale, 84 * scale, 22 * scale)
                label.moveLeft(place(across, 0).x() - label.width() / 2)
                write(painter, label, text, 14 * scale, colours.soft_ink, align=CENTRE)
            if plot.mark is not None:
                painter.setPen(QPen(QColor(colours.ink), 2 * scale, Qt.PenStyle.DashLine))
                painter.drawLine(place(plot.mark, 0), place(plot.mark, rules[-1]))
            lines = [(each.colour, [place(*point) for point in each.points]) for each in series]
            _paint_lines(painter, lines, scale)
            _paint_ends(painter, lines, area, scale)


def rules_for(highest: float) -> range:
    """Round values to rule the paper at, from 0 to the highest or just above it."""
    steps = (first * 10**power for power in itertools.count() for first in (1, 2, 5))
    step = next(step for step in steps if step * _MOST_RULES >= highest)
    return range(0, step * max(1, math.ceil(highest / step)) + 1, step)


def _paint_lines(painter: QPainter, lines: Sequence[tuple[str, list[QPointF]]], scale: float) -> None:
    width = (3.6 if len(lines) <= 6 else 2.4) * scale
    for colour, points in lines:
        # The dark edge lets yellow and white show on paper.
        for ink, thickness in ((theme().ink, width + 1.3 * scale), (SEAT_COLOURS[colour][0], width)):
            painter.setPen(QPen(QColor(ink), thickness, c=Qt.PenCapStyle.RoundCap))
            for start, end in itertools.pairwise(points):
                painter.drawLine(start, end)
    for turn, (colour, points) in enumerate(lines):
        every = math.ceil(len(points) * len(lines) / _MOST_TOKENS)
        for point in points[turn % every :: every]:
            paint_token(painter, _around(point, 17 * scale), colour)


def _paint_ends(
    painter: QPainter, lines: Sequence[tuple[str, list[QPointF]]], area: QRectF, scale: float
) -> None:
    """Each line's token in the margin, moved apart where the lines end together."""
    side = min(26 * scale, area.height() / len(lines))
    ends = sorted(((points[-1], colour) for colour, points in lines), key=lambda end: end[0].y())
    above = -math.inf
    for place, (end, colour) in enumerate(ends):
        lowest = area.bottom() - side * (len(ends) - 1 - place)
        above = min(max(end.y(), above + side), lowest)
        middle = QPointF(area.right() + 27 * scale, above)
        painter.setPen(QPen(QColor(theme().soft_ink), scale, Qt.PenStyle.DotLine))
        painter.drawLine(end, middle)
        paint_token(painter, _around(middle, side), colour)


def _around(middle: QPointF, side: float) -> QRectF:
    return QRectF(middle.x() - side / 2, middle.y() - side / 2, side, side)
