"""A line chart on paper. Each line has its own dashes and its seat's token, so none is told by colour."""

import itertools
import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.canvas.pieces.lettering import LEFT, RIGHT, text_width, write
from countdown_desktop.ui.canvas.pieces.motion import Motion
from countdown_desktop.ui.canvas.pieces.paint import around, clipped, faded, inset, stroke, use
from countdown_desktop.ui.canvas.pieces.piece import Picture
from countdown_desktop.ui.canvas.pieces.scenery import paint_note
from countdown_desktop.ui.canvas.pieces.token import paint_token
from countdown_desktop.ui.theme import SEAT_COLOURS, theme

_MOST_RULES, _LABEL_HEIGHT = 5, 26
# Tokens along the lines, shared out among them.
_MOST_TOKENS = 16
# Dashes and gaps, as multiples of a line's width.
_DASHES = ((), (3, 1.8), (0.1, 1.8), (4, 1.8, 0.1, 1.8), (7, 2), (1.2, 3.2))
_NAME_SIZE, _WIDEST_NAME = 18, 110


class Series(NamedTuple):
    colour: str
    points: Sequence[tuple[float, float]]  # Across from 0 to 1, and the value there.
    name: str = ""  # Written at the end of the line, if there is room for every line's.


class Plot(NamedTuple):
    title: str
    series: Sequence[Series]
    ticks: Sequence[tuple[float, str]]
    description: str  # What it shows, for those who cannot see it.
    figure: str = "{value}"
    mark: float | None = None


class Chart(Picture):
    REACH = 14.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.plot = Plot("", (), (), "")
        self._race = Motion(self, 1400, "InOutSine")

    def show_plot(self, plot: Plot, *, race: bool = False) -> None:
        """Show a plot. In a race, the lines run in from the left."""
        self.plot = plot
        if self.repaint_for(plot):
            self.setAccessibleName(plot.title)
            self.setAccessibleDescription(plot.description)
            if race:
                self._race.play()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        self.layer(painter, rect, paint_note)
        heading = QRectF(18, 6, rect.width() - 36, 34)
        write(painter, heading, self.plot.title, 19, theme().ink, bold=True, align=LEFT)
        with clipped(painter, QRectF(0, 0, rect.width() * self._race.progress, rect.height())):
            self.draw_cached(painter, rect)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        colours, plot = theme(), self.plot
        series = [each for each in plot.series if each.points]
        if not series:
            write(painter, inset(rect, 40), plot.description, 18, colours.soft_ink, wrap=True)
            return
        area = rect.adjusted(56, 54, -48, -38 if plot.ticks else -22)
        names = _room_for_names(series, area)
        area.adjust(0, 0, -names, 0)
        highest = max(1, *(value for each in series for _, value in each.points))
        rules = [value for value in grid_values(highest) if value <= highest * 1.15]
        top = max(highest, rules[-1])
        # A low chart has room for only some of their figures.
        rules = rules[:: math.ceil(_LABEL_HEIGHT * len(rules) / max(1, area.height()))]

        def place(across: float, value: float) -> QPointF:
            height = area.height() * value / top
            return QPointF(area.left() + across * area.width(), area.bottom() - height)

        for value in rules:
            stroke(painter, place(0, value), place(1, value), faded(colours.paper_line, 0.4 if value else 1))
            label = QRectF(2, place(0, value).y() - 13, 44, 26)
            write(painter, label, plot.figure.format(value=value), 18, colours.soft_ink, align=RIGHT)
        for across, text in plot.ticks:
            write(painter, around(place(across, 0) + QPointF(0, 22), 84, 22), text, 14, colours.soft_ink)
        if plot.mark is not None:
            painter.setPen(QPen(QColor(colours.ink), 2, Qt.PenStyle.DashLine))
            painter.drawLine(place(plot.mark, 0), place(plot.mark, top))
        lines = [(each, [place(*point) for point in each.points]) for each in series]
        paint_lines(painter, lines)
        _paint_ends(painter, lines, area, names)


def grid_values(highest: float) -> range:
    """Return round values for the grid lines, from 0 to the highest or just above it."""
    steps = (first * 10**power for power in itertools.count() for first in (1, 2, 5))
    step = next(step for step in steps if step * _MOST_RULES >= highest)
    return range(0, step * max(1, math.ceil(highest / step)) + 1, step)


def _room_for_names(series: Sequence[Series], area: QRectF) -> float:
    """Return the width that the lines' names need, or 0 unless every name can be read whole."""
    widest = max(text_width(each.name, _NAME_SIZE, True) for each in series)
    return widest + 2 if 0 < widest <= _WIDEST_NAME and area.height() / len(series) >= _LABEL_HEIGHT else 0


def paint_lines(painter: QPainter, lines: Sequence[tuple[Series, list[QPointF]]]) -> None:
    width = 3.8 if len(lines) <= 6 else 2.6
    for (series, points), dashes in zip(lines, itertools.cycle(_DASHES)):
        fill = QColor(SEAT_COLOURS[series.colour][0])
        # The dark edge lets yellow and white show on paper.
        for ink, thickness in ((fill.darker(220), width + 1.4), (fill, width)):
            use(painter, None, ink, thickness)
            if dashes:
                pen = painter.pen()
                pen.setDashPattern([length * (width + 1.4) / thickness for length in dashes])
                painter.setPen(pen)
            painter.drawPolyline(points)
    for turn, (series, points) in enumerate(lines):
        every = math.ceil(len(points) * len(lines) / _MOST_TOKENS)
        for point in points[1 + turn % every :: every] or points:
            paint_token(painter, around(point, 17), series.colour)


def _paint_ends(
    painter: QPainter, lines: Sequence[tuple[Series, list[QPointF]]], area: QRectF, names: float
) -> None:
    """Paint each line's token in the margin, moved apart where the lines end together."""
    pitch = min(26, area.height() / len(lines))
    zigzag = pitch < 16
    ends = sorted(((points[-1], series) for series, points in lines), key=lambda end: end[0].y())
    above = -math.inf
    for place, (end, series) in enumerate(ends):
        lowest = area.bottom() - pitch * (len(ends) - 1 - place)
        above = min(max(end.y(), above + pitch), lowest)
        across = area.right() + (15 + 19 * (place % 2) if zigzag else 24)
        token = around(QPointF(across, above), min(20, 1.9 * pitch) if zigzag else pitch - 1)
        stroke(painter, end, token.center(), theme().paper_line)
        paint_token(painter, token, series.colour)
        if names:
            name = QRectF(token.right() + 5, token.top(), names, token.height())
            write(painter, name, series.name, _NAME_SIZE, theme().ink, bold=True, align=LEFT)
