"""The wooden peg board: a named lane for each seat, with a column of tens and a column of ones."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from countdown_desktop.model.crashword.game import CrashwordGame
from countdown_desktop.model.crashword.track import TRACK_END, Pegs, finish, pegs
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.canvas import Canvas
from countdown_desktop.ui.canvas.pieces.lettering import LEFT, write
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
_MARGIN, _BANNER, _GAP = 7, 28, 4
# With more lanes, the names run up the board.
_MOST_NAMED_ACROSS = 4
_HEAD, _TALL_HEAD = 56, 106
_TENS, _ONES = 0, 1


def compose_peg_board(page: Canvas, box: Box, game: CrashwordGame) -> None:
    order, score = game.seating.order, game.rules.winning_score
    goal = translate("crashword", "First to {points}").format(points=score)
    page.put("peg board", PegBoard, box).show_print(tuple(Badge.of(game, seat) for seat in order), goal)
    for seat, lane in zip(order, _lanes(box, len(order)), strict=True):
        holes = page.put(("lane", seat), Lane, lane.cut_foot(lane.height - _head(len(order)))[1])
        holes.show_total(Badge.of(game, seat), game.totals[seat], finish(score))


def _lanes(board: Box, count: int) -> list[Box]:
    room = board.inset(_MARGIN)
    return room.cut_foot(room.height - _BANNER - _GAP)[1].cut_foot(4)[0].row(count, _GAP if count < 6 else 3)


def _head(count: int) -> float:
    return _HEAD if count <= _MOST_NAMED_ACROSS else _TALL_HEAD


def _plate(holes: QRectF, column: int, row: float) -> QRectF:
    """A hole and its number share one. In a narrow lane the tens need more of the width."""
    room = around(holes.center(), min(holes.width() - 4, 128), holes.height() - 4)
    tens, pitch = room.width() * (0.5 if room.width() > 60 else 0.56), room.height() / _ROWS
    left, width = (room.left(), tens) if column == _TENS else (room.left() + tens, room.width() - tens)
    return inset(QRectF(left, room.bottom() - (row + 1) * pitch, width, pitch), min(2, width / 24), 1.5)


def _parts(plate: QRectF) -> tuple[QRectF, QPointF]:
    """The number's place and the middle of the hole. Where there is room they lie side by side."""
    if plate.width() > plate.height() * 1.08:
        hole = QPointF(plate.right() - plate.width() * 0.25, plate.center().y())
        return plate.adjusted(1, 0, -plate.width() * 0.48, 0), hole
    return plate.adjusted(0, 1, 0, -plate.height() * 0.57), plate.center() + QPointF(0, plate.height() * 0.2)


class PegBoard(Scenery):
    REACH = 24.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.badges: tuple[Badge, ...] = ()

    def show_print(self, badges: tuple[Badge, ...], goal: str) -> None:
        self.badges = badges
        self.setAccessibleName(goal)
        self.repaint_for(badges, goal)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        wood, top, count = materials(), rect.adjusted(0, 0, 0, -5), len(self.badges)
        shadow(painter, rect, 14, 13, 8, 0.75)
        slab(painter, rect, 14, wood.beech_side)
        grain(painter, top, wood.beech_grain, wood.beech, radius=14, upright=True, seed=4)
        slab(painter, top, 14, None, faded("white", 0.35), 1.2)
        _paint_banner(
            painter, QRectF(_MARGIN, _MARGIN, rect.width() - 2 * _MARGIN, _BANNER), self.accessibleName()
        )
        for badge, lane in zip(
            self.badges, _lanes(Box(0, 0, rect.width(), rect.height()), count), strict=True
        ):
            tint = QColor(SEAT_COLOURS[badge.colour][0])
            edge = wood.burnt if theme().outlines else faded(tint.darker(150), 0.6)
            slab(painter, QRectF(*lane), 10, faded(tint, 0.16), edge, 1.2)
            head = QRectF(*lane._replace(height=_head(count)))
            _paint_head(painter, head, badge, upright=count > _MOST_NAMED_ACROSS)


def _paint_banner(painter: QPainter, rect: QRectF, goal: str) -> None:
    colours, flag = theme(), 42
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


def _paint_head(painter: QPainter, head: QRectF, badge: Badge, *, upright: bool) -> None:
    burnt = materials().burnt
    if not upright:
        paint_token(painter, around(QPointF(head.center().x(), head.top() + 18), 26), badge.colour)
        badge.write_name(painter, head.adjusted(2, 32, -2, 0), 20, burnt)
        return
    paint_token(painter, around(QPointF(head.center().x(), head.bottom() - 13), 24), badge.colour)
    name = head.adjusted(0, 3, 0, -29)
    with turned(painter, name.center(), -90):
        badge.write_name(painter, around(name.center(), name.height(), name.width()), 20, burnt, LEFT)


def _paint_holes(painter: QPainter, holes: QRectF, colour: str, standing: Pegs, goal: Pegs | None) -> None:
    """The plates that hold the pegs are dark, and the tens that they have passed are in the seat's colour."""
    colours, burnt = theme(), materials().burnt
    for column, step, rows in ((_TENS, 10, _ROWS), (_ONES, 1, 10)):
        for row in range(rows):
            plate, value = _plate(holes, column, row), row * step
            (number, hole), radius = _parts(plate), min(9, plate.width() / 2.6)
            wins = bool(goal and value and goal[column] == value)
            fill: Colour = colours.gold if wins else faded("white", 0.3)
            ink = burnt
            if value == standing[column]:
                fill, ink = colours.ink, colours.text
            elif column == _TENS and value < standing.tens:
                fill, ink = SEAT_COLOURS[colour]
            slab(painter, plate, radius, fill, burnt if wins or colours.outlines else faded(burnt, 0.22), 1)
            if wins:
                with clipped(painter, inset(plate, 0.5), radius):
                    _paint_chequers(painter, plate.adjusted(0, plate.height() * 0.76, 0, 0), 2)
                disc(painter, hole, 7, fill)
            write(painter, number, str(value), max(14, number.height() * 0.46), ink, bold=True)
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
        told = translate("crashword", "{name}’s pegs: {tens} and {ones}")
        self.setAccessibleName(told.format(name=badge.name, **pegs(total)._asdict()))
        self.repaint_for(total, finish, badge.colour)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        self.layer(painter, rect, _paint_holes, self._colour, pegs(self.total), self.finish)
        now = self._hopped_from + (self.total - self._hopped_from) * self._hops.progress
        below, above, share = pegs(math.floor(now)), pegs(math.ceil(now)), now % 1
        spare = _plate(rect, _ONES, _ROWS - 1)
        side = min(spare.width() + 2, spare.height() * 0.57, 25)
        for column, step in ((_TENS, 10), (_ONES, 1)):
            row = (below[column] + (above[column] - below[column]) * share * share * (3 - 2 * share)) / step
            lift = math.sin(math.pi * share) * (below[column] != above[column])
            hole = _parts(_plate(rect, column, row))[1]
            stroke(painter, hole, hole + QPointF(2 + 6 * lift, 3 + 7 * lift), faded("black", 0.3), side * 0.8)
            with turned(painter, hole, size=1 + 0.5 * lift):
                self.layer(painter, around(hole - QPointF(0, 4 * lift), side), paint_token, self._colour)
        if self.total > TRACK_END:
            slab(painter, spare, 6, theme().ink)
            with turned(painter, spare.center(), -90):
                place = around(spare.center(), spare.height() - 2, spare.width())
                write(painter, place, str(self.total), 16, theme().gold, bold=True)
