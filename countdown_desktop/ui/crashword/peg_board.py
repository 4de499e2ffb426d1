"""The wooden peg board: a lane for each seat, with a column of tens and a column of ones."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from countdown_desktop.model.crashword.game import CrashwordGame
from countdown_desktop.model.crashword.track import Pegs, finish, pegs
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.canvas import Canvas
from countdown_desktop.ui.canvas.pieces.lettering import RIGHT, fits, write
from countdown_desktop.ui.canvas.pieces.motion import Motion
from countdown_desktop.ui.canvas.pieces.paint import (
    Colour,
    around,
    clipped,
    disc,
    downwards,
    faded,
    inset,
    shadow,
    slab,
    stroke,
    turned,
)
from countdown_desktop.ui.canvas.pieces.piece import Picture, Scenery
from countdown_desktop.ui.canvas.pieces.textures import grain
from countdown_desktop.ui.canvas.pieces.token import paint_token
from countdown_desktop.ui.crashword.materials import materials
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.table.badge import Badge
from countdown_desktop.ui.theme import SEAT_COLOURS, theme

_ROWS = 11
_MARGIN, _BANNER, _GAP = 7, 32, 3
_HEAD, _NAME = 34, 26
# The figures are printed once, beside the lanes: in each lane they would be too small to read.
_TENS_SCALE, _ONES_SCALE = 48, 19
_TENS, _ONES = 0, 1


def compose_peg_board(page: Canvas, box: Box, game: CrashwordGame, totals: Sequence[int]) -> None:
    order, score = game.seating.order, game.rules.winning_score
    badges, lanes = tuple(Badge.of(game, seat) for seat in order), _lanes(box, len(order))
    named = all(fits(badge.name, lanes[0].inset(2, 0)._replace(height=_NAME), bold=True) for badge in badges)
    goal = translate("crashword", "First to {points}").format(points=score)
    page.put("peg board", PegBoard, box).show_print(badges, goal, named)
    for seat, badge, lane in zip(order, badges, lanes, strict=True):
        page.put(("lane", seat), Lane, _holes(lane, named)).show_total(badge, totals[seat], finish(score))


def _lanes(board: Box, count: int) -> list[Box]:
    room = board.inset(_MARGIN - 3, _MARGIN)
    room = room.cut_foot(room.height - _BANNER - 4)[1].cut_foot(4)[0]
    return room.across(_TENS_SCALE, room.width - _TENS_SCALE - _ONES_SCALE, _ONES_SCALE)[1].row(count, _GAP)


def _holes(lane: Box, named: bool) -> Box:
    return lane.cut_foot(lane.height - _HEAD - _NAME * named)[1]


def _plate(holes: QRectF, column: int, row: float) -> QRectF:
    """Return the patch of wood round a hole. The ones lie between the tens, level with their own scale."""
    row += column / 2
    room = around(holes.center(), min(holes.width() - 2, 96), holes.height() - 4)
    width, pitch = room.width() / 2, room.height() / _ROWS
    plate = QRectF(room.left() + column * width, room.bottom() - (row + 1) * pitch, width, pitch)
    return inset(plate, min(2, width / 24), 1.5)


class PegBoard(Scenery):
    REACH = 24.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.badges: tuple[Badge, ...] = ()
        self._named = False

    def show_print(self, badges: tuple[Badge, ...], goal: str, named: bool) -> None:
        """Show a lane for each seat. Unless they are `named`, only its token tells whose it is."""
        self.badges, self._named = badges, named
        self.setAccessibleName(goal)
        self.repaint_for(badges, goal, named)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        wood, top = materials(), rect.adjusted(0, 0, 0, -5)
        shadow(painter, rect, 14, 13, 8, 0.75)
        slab(painter, rect, 14, wood.beech_side)
        grain(painter, top, wood.beech_grain, wood.beech, radius=14, upright=True, seed=4)
        slab(painter, top, 14, None, faded("white", 0.35), 1.2)
        _paint_banner(
            painter, QRectF(_MARGIN, _MARGIN, rect.width() - 2 * _MARGIN, _BANNER), self.accessibleName()
        )
        lanes = _lanes(Box(0, 0, rect.width(), rect.height()), len(self.badges))
        for badge, lane in zip(self.badges, lanes, strict=True):
            tint = QColor(SEAT_COLOURS[badge.colour][0])
            edge = wood.burnt if theme().outlines else faded(tint.darker(150), 0.6)
            slab(painter, QRectF(*lane), 10, faded(tint, 0.16), edge, 1.2)
            paint_token(painter, around(QPointF(lane.x + lane.width / 2, lane.y + 19), 28), badge.colour)
            if self._named:
                name = QRectF(lane.x + 2, lane.y + _HEAD, lane.width - 4, _NAME)
                write(painter, name, badge.name, 20, wood.burnt, bold=True)
        _paint_scales(painter, QRectF(*_holes(lanes[0], self._named)), lanes[-1].right)


def _paint_scales(painter: QPainter, first_lane: QRectF, right: float) -> None:
    """Write the tens to the left of the lanes and the ones to their right, level with their holes."""
    for row in range(_ROWS):
        plate, ink = _plate(first_lane, _TENS, row), materials().burnt
        tens = QRectF(first_lane.left() - _TENS_SCALE - 1, plate.top(), _TENS_SCALE - 2, plate.height())
        write(painter, tens, str(row * 10), 18, ink, bold=True, align=RIGHT)
        if row < 10:
            plate = _plate(first_lane, _ONES, row)
            write(
                painter,
                QRectF(right + 1, plate.top(), _ONES_SCALE, plate.height()),
                str(row),
                18,
                ink,
                bold=True,
            )


def _paint_banner(painter: QPainter, rect: QRectF, goal: str) -> None:
    colours, flag = theme(), 32
    with clipped(painter, rect, 7):
        painter.fillRect(rect, QColor(colours.ink))
        for left in (rect.left(), rect.right() - flag):
            _paint_chequers(painter, QRectF(left, rect.top(), flag, rect.height()), 4)
    write(painter, inset(rect, flag + 4, 1), goal, 19, colours.gold, bold=True)


def _paint_chequers(painter: QPainter, rect: QRectF, rows: int) -> None:
    columns = max(2, round(rows * rect.width() / rect.height()))
    width, height = rect.width() / columns, rect.height() / rows
    painter.fillRect(rect, QColor("white"))
    for row in range(rows):
        for column in range(row % 2, columns, 2):
            square = QRectF(rect.left() + column * width, rect.top() + row * height, width, height)
            painter.fillRect(square, QColor(theme().ink))


def _paint_holes(painter: QPainter, holes: QRectF, colour: str, standing: Pegs, goal: Pegs | None) -> None:
    """Paint the holes: dark where a peg stands, and in the seat's colour for the tens that it has passed."""
    colours, burnt = theme(), materials().burnt
    for column, step, rows in ((_TENS, 10, _ROWS), (_ONES, 1, 10)):
        for row in range(rows):
            plate, value = _plate(holes, column, row), row * step
            hole, radius = plate.center(), min(9, plate.width() / 2.6)
            wins = bool(goal and value and goal[column] == value)
            fill: Colour = colours.gold if wins else faded("white", 0.3)
            if value == standing[column]:
                fill = colours.ink
            elif column == _TENS and value < standing.tens:
                fill = SEAT_COLOURS[colour][0]
            slab(painter, plate, radius, fill, burnt if wins or colours.outlines else faded(burnt, 0.22), 1)
            if wins:
                with clipped(painter, inset(plate, 0.5), radius):
                    _paint_chequers(painter, plate.adjusted(0, plate.height() * 0.76, 0, 0), 2)
            disc(painter, hole + QPointF(0, 1), 4.6, faded("white", 0.7))
            disc(painter, hole, 4.6, downwards(around(hole, 10), "#140a02", "#5b3a17"))


class Lane(Picture):
    """A seat's holes and its two pegs, which count the points off a hole at a time."""

    REACH = 14.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.total = self._hopped_from = 0
        self.finish: Pegs | None = None
        self._colour = ""
        self._hops = Motion(self, 1000, "Linear")

    def show_total(self, badge: Badge, total: int, finish: Pegs | None) -> None:
        if self._colour and total != self.total:
            self._hopped_from = self.total
            self._hops.play()
        self.total, self.finish, self._colour = total, finish, badge.colour
        text = translate("crashword", "{name}’s pegs: {tens} and {ones}")
        self.setAccessibleName(text.format(name=badge.name, **pegs(total)._asdict()))
        self.repaint_for(total, finish, badge.colour)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        self.layer(painter, rect, _paint_holes, self._colour, pegs(self.total), self.finish)
        now = self._hopped_from + (self.total - self._hopped_from) * self._hops.progress
        below, above, share = pegs(math.floor(now)), pegs(math.ceil(now)), now % 1
        side = min(_plate(rect, _ONES, 0).width() + 3, 32)
        for column, step in ((_TENS, 10), (_ONES, 1)):
            row = (below[column] + (above[column] - below[column]) * share * share * (3 - 2 * share)) / step
            lift = math.sin(math.pi * share) * (below[column] != above[column])
            hole = _plate(rect, column, row).center()
            stroke(painter, hole, hole + QPointF(2 + 6 * lift, 3 + 7 * lift), faded("black", 0.3), side * 0.8)
            with turned(painter, hole, size=1 + 0.5 * lift):
                self.layer(painter, around(hole - QPointF(0, 4 * lift), side), paint_token, self._colour)
