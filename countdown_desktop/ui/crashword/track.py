"""The peg track: a lane for each seat, with a column of tens and a column of ones."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QWidget

from countdown_desktop.model.crashword.game import CrashwordGame
from countdown_desktop.model.crashword.track import TRACK_END, pegs
from countdown_desktop.ui.canvas.box import Box
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.table.table import Table
from countdown_desktop.ui.theme import SEAT_COLOURS, theme
from countdown_desktop.ui.widgets.button import Token
from countdown_desktop.ui.widgets.lettering import write
from countdown_desktop.ui.widgets.motion import Motion
from countdown_desktop.ui.widgets.paint import inset, raised, slab, stock_of
from countdown_desktop.ui.widgets.piece import Overlay, Picture
from countdown_desktop.ui.widgets.token import paint_shape

_TENS = range(0, 101, 10)
_ROWS = len(_TENS)
_LETTER_WIDTH = 8


class PegColumn(Picture):
    """One peg and its holes. It hops from hole to hole."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.value = self._hopped_from = 0
        self._holes, self._colour = range(0), ""
        self._hop = Motion(self, 800, "InOutSine")

    def show_peg(self, holes: range, value: int, colour: str, name: str) -> None:
        if self._holes and value != self.value:
            self._hopped_from = self.value
            self._hop.play()
        if (holes, value, colour) != (self._holes, self.value, self._colour):
            self._holes, self.value, self._colour = holes, value, colour
            self.update()
        self.setAccessibleName(name)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours = theme()
        pitch = rect.height() / _ROWS
        reach = min(rect.width() * 0.46, pitch * 0.37)

        def centre(value: float) -> QPointF:
            return QPointF(rect.center().x(), rect.bottom() - (value / self._holes.step + 0.5) * pitch)

        now = self._hopped_from + (self.value - self._hopped_from) * self._hop.progress
        painter.setPen(QPen(QColor(SEAT_COLOURS[self._colour][0]), 5))
        painter.drawLine(centre(0), centre(now))
        for hole in self._holes:
            disc = inset(QRectF(centre(hole), centre(hole)), -reach)
            slab(painter, disc, reach, colours.paper, colours.ink if colours.outlines else None, 1)
            if hole != self.value:
                write(painter, inset(disc, 1), str(hole), reach * 0.9, colours.soft_ink)
        lift = abs(math.sin(math.pi * now / self._holes.step))
        peg = QRectF(0, 0, min(rect.width(), pitch), pitch * (0.94 + 0.22 * lift))
        peg.moveCenter(centre(now) - QPointF(0, lift * pitch * 0.25))
        self._paint_peg(painter, peg, round(now / self._holes.step) * self._holes.step)

    def _paint_peg(self, painter: QPainter, rect: QRectF, value: int) -> None:
        fill, ink = SEAT_COLOURS[self._colour]
        face = raised(painter, rect, rect.width() * 0.36, stock_of(fill, ink), 4)
        height = face.height()
        paint_shape(painter, face.adjusted(0, height * 0.13, 0, -height * 0.59), self._colour)
        number = face.adjusted(1, height * 0.42, -1, -height * 0.04)
        write(painter, number, str(value), height * 0.44, ink, bold=True)


class FinishLine(Overlay):
    def paint(self, painter: QPainter, rect: QRectF) -> None:
        side = rect.height() / 2
        for place in range(math.ceil(rect.width() / side)):
            painter.fillRect(QRectF(place * side, place % 2 * side, side, side), QColor(theme().ink))


def compose_track(table: Table[CrashwordGame], box: Box) -> None:
    game, colours = table.game, theme()
    goal = game.rules.winning_score
    table.panel("track", box, colours.paper)
    title, names, lanes = box.inset(8).down(26, 28, box.height - 70)
    heading = translate("crashword", "First to {score}").format(score=goal)
    table.text("track title", title, heading, 18, colours.soft_ink, bold=True)
    count = len(game.seats)
    # Where a name would not fit, the lanes carry the tokens that are on the plaques.
    named = all(len(seat.name) * _LETTER_WIDTH <= names.width / count for seat in game.seats)
    for place, (name, lane) in enumerate(zip(names.row(count, 4), lanes.row(count, 4), strict=True)):
        seat, total = game.seats[place], game.totals[place]
        if named:
            table.text(("lane name", place), name, seat.name, 18, colours.ink, bold=True)
        else:
            table.put(("lane token", place), Token, name.inset(0, 1)).show_colour(seat.colour)
        table.panel(("lane", place), lane, colours.paper_shade)
        left, right = lane.inset(1, 3).across(1, 1)
        if goal in _TENS:
            below_goal = left.down(*[1] * _ROWS)[-1 - _TENS.index(goal)].bottom
            table.put(("finish", place), FinishLine, left._replace(y=below_goal - 4, height=8))
        tens, ones = pegs(total)
        label = translate("crashword", "{name}: tens peg at {value}").format(name=seat.name, value=tens)
        table.put(("tens", place), PegColumn, left).show_peg(_TENS, tens, seat.colour, label)
        label = translate("crashword", "{name}: ones peg at {value}").format(name=seat.name, value=ones)
        table.put(("ones", place), PegColumn, right).show_peg(range(10), ones, seat.colour, label)
        if total > TRACK_END:
            top = right._replace(height=right.height / _ROWS)
            table.text(("past the end", place), top, str(total), 24, colours.ink, bold=True)
