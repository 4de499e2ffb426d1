"""The sand timer. It is flipped to start, and laid on its side for a pause."""

import math
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF
from PySide6.QtWidgets import QWidget

from countdown_desktop.model.clock import Clock, Switch
from countdown_desktop.ui.canvas.pieces.button import Pressable, key_cap
from countdown_desktop.ui.canvas.pieces.clock import LAST_SECONDS, AnswerTime
from countdown_desktop.ui.canvas.pieces.lettering import write
from countdown_desktop.ui.canvas.pieces.motion import Motion
from countdown_desktop.ui.canvas.pieces.paint import (
    around,
    downwards,
    faded,
    inset,
    shadow,
    slab,
    stroke,
    turned,
    use,
)
from countdown_desktop.ui.canvas.pieces.piece import Scenery
from countdown_desktop.ui.crashword.die import draw_roughly
from countdown_desktop.ui.crashword.materials import materials
from countdown_desktop.ui.theme import theme

# The glass is painted round the origin, at its waist, and reaches this far up and down.
_BULB, _WIDEST, _NECK, _CAP = 100, 52, 3.2, 13
_HEIGHT, _WIDTH = 2 * (_BULB + _CAP), 2 * (_WIDEST + 19)
_FULL = 76  # How high the sand stands in the upper bulb.
_SLOPE = 0.42  # Of the heap.
_FIGURE, _KEY = 62, 28


def _half_width(height: float) -> float:
    share = min(1, abs(height) / (_BULB * 0.74))
    belly = 1 - 0.1 * max(0, abs(height) / _BULB - 0.74) ** 2 / 0.26**2
    return _NECK + (_WIDEST - _NECK) * share * share * (3 - 2 * share) * belly


# How much sand lies below each height of the upper bulb.
_HELD = list(accumulate(_half_width(height) for height in range(_FULL)))


class SandTimer(AnswerTime, Scenery):
    """The glass and its seconds. It shows whichever clock is running, so the answer time too."""

    REACH = 30.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._turned_from = 0.0  # In degrees.
        self._turn = Motion(self, 340, "InOutSine")

    def show_clock(self, clock: Clock) -> None:
        before = self.clock
        super().show_clock(clock)
        if before.length < 0:
            return
        if before.paused != clock.paused and (before.running or clock.running):
            self._turned_from = 90 * before.paused
            self._turn.play()
        elif clock.running and (not before.running or clock.elapsed < before.elapsed):
            self._turned_from = -180
            self._turn.play()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        clock, colours = self.clock, theme()
        glass = rect.adjusted(0, 0, 0, -_FIGURE - _KEY)
        angle = self._turned_from + (90 * clock.paused - self._turned_from) * self._turn.progress
        # It shrinks as it tips, to stay clear of its neighbours.
        size = 1 - (1 - glass.width() / glass.height()) * min(1, 1.4 * abs(math.sin(math.radians(angle))))
        if self._turn.running:
            draw_roughly(painter, inset(rect, -self.REACH))
        with turned(painter, glass.center(), angle, size):
            if not self._turn.running:
                self.layer(painter, glass, _paint_back, angle == 0)
            painter.save()
            _centre(painter, glass)
            self._paint_sand(painter, angle)
            painter.restore()
            self.layer(painter, glass, _paint_front)
        if clock.switch is not Switch.ENDED:
            hurry = clock.running and clock.length and clock.seconds_left <= LAST_SECONDS
            figure = QRectF(0, glass.bottom() + 4, rect.width(), _FIGURE - 4)
            write(painter, figure, self.figure, 52, colours.gold if hurry else colours.text, bold=True)

    def _paint_sand(self, painter: QPainter, angle: float) -> None:
        wood, clock = materials(), self.clock
        gone = self.gone if clock.running or clock.paused else 1
        use(painter, downwards(QRectF(0, -_BULB, 1, 2 * _BULB), wood.sand_light, wood.sand, wood.sand))
        if angle == 90:
            for end, share in ((-1, 1 - gone), (1, gone)):
                painter.drawPolygon(_lying_sand(end, share))
            return
        level = next((height for height, held in enumerate(_HELD) if held >= (1 - gone) * _HELD[-1]), _FULL)
        if gone < 1:
            painter.drawPolygon(_outline([-level * step / 12 for step in range(13)]))
        if gone > 0:
            painter.drawPolygon(_heap(gone))
        if clock.running and not self._turn.running and clock.length:
            stroke(painter, QPointF(0, 0), QPointF(0, _BULB - 2), wood.sand, 1.8)
            for grain in range(6 * theme().motion):
                fallen = (clock.elapsed / 520 + grain / 6) % 1
                spot = QPointF((grain % 3 - 1) * 1.6 * fallen, fallen**1.5 * _peak(gone))
                painter.fillRect(around(spot, 1.8), QColor(wood.sand_light))


def _centre(painter: QPainter, rect: QRectF) -> None:
    scale = min(rect.height() / _HEIGHT, rect.width() / _WIDTH)
    painter.translate(rect.center())
    painter.scale(scale, scale)


def _outline(heights: list[float], margin: float = -1.5) -> QPolygonF:
    right = [QPointF(_half_width(height) + margin, height) for height in heights]
    return QPolygonF([*right, *(QPointF(-point.x(), point.y()) for point in reversed(right))])


def _peak(gone: float) -> float:
    return _BULB - 50 * math.pow(gone, 0.75)


def _heap(gone: float) -> QPolygonF:
    peak = _peak(gone)
    heights = (peak + (_BULB - peak) * step / 10 for step in range(11))
    right = [QPointF(min((height - peak) / _SLOPE, _half_width(height) - 1.5), height) for height in heights]
    return QPolygonF([*right, *(QPointF(-point.x(), point.y()) for point in reversed(right))])


def _lying_sand(end: int, share: float) -> QPolygonF:
    level = _WIDEST - 2 - 38 * share**0.7
    heights = [end * _BULB * step / 25 for step in range(26)]
    floor = [QPointF(max(level, _half_width(height) - 1.5), height) for height in heights]
    return QPolygonF([*floor, QPointF(level, heights[-1]), QPointF(level, 0)])


def _glass() -> QPolygonF:
    return _outline([_BULB * step / 30 for step in range(-30, 31)], 0)


def _paint_back(painter: QPainter, rect: QRectF, standing: bool) -> None:
    _centre(painter, rect)
    if standing:
        shadow(painter, QRectF(-_WIDTH / 2, _BULB, _WIDTH, _CAP), 6, 9, 6, 0.8)
    use(painter, faded("white", 0 if theme().outlines else 0.15))
    painter.drawPolygon(_glass())


def _paint_front(painter: QPainter, rect: QRectF) -> None:
    wood = materials()
    _centre(painter, rect)
    use(painter, None, faded("white", 1 if theme().outlines else 0.7), 1.7)
    painter.drawPolygon(_glass())
    for end in (-1, 1):
        use(painter, None, faded("white", 0.5), 3.4)
        heights = (end * height for height in range(54, 92, 4))
        painter.drawPolyline([QPointF(end * (_half_width(height) - 9), height) for height in heights])
        post = around(QPointF(end * (_WIDEST + 10), 0), 6, 2 * _BULB)
        slab(painter, post, 2, wood.beech_side)
        slab(painter, post.adjusted(0.6, 0, -2, 0), 2, wood.beech_grain)
        slab(
            painter,
            around(post.center(), 10, 14),
            5,
            downwards(around(post.center(), 14), wood.beech, wood.beech_side),
        )
    for end in (-1, 1):
        cap = around(QPointF(0, end * (_BULB + _CAP / 2)), _WIDTH, _CAP)
        slab(painter, cap, 5.5, downwards(cap, wood.beech, wood.beech_grain, wood.beech_side))


class TimerHandle(Pressable):
    """Lies over the timer, takes its clicks, and shows its key."""

    REACH = 2.0
    ACTS_GOING_DOWN = True

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._key = ""

    def show_purpose(self, purpose: str, key: str) -> None:
        self._key = key
        self.setAccessibleName(purpose)
        self.setAccessibleDescription(key)
        self.repaint_for(key)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        self.layer(
            painter, rect.adjusted(0, rect.height() - _KEY + 2, 0, 0), _paint_key, self._key, self.hovered
        )


def _paint_key(painter: QPainter, rect: QRectF, key: str, hovered: bool) -> None:
    key_cap(painter, rect, key, theme().gold if hovered else theme().on_wood, 0.5)
