"""The dial, its switch, and the bar that shows a seat's answer time."""

from collections.abc import Hashable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QConicalGradient, QPainter, QPen, QPolygonF, QTransform
from PySide6.QtWidgets import QWidget

from countdown_desktop.model.clock import Clock
from countdown_desktop.ui.canvas.pieces.button import Pressable
from countdown_desktop.ui.canvas.pieces.lettering import LEGIBLE, RIGHT, fits, write
from countdown_desktop.ui.canvas.pieces.motion import Motion
from countdown_desktop.ui.canvas.pieces.paint import (
    around,
    disc,
    downwards,
    faded,
    glow,
    hollow,
    inset,
    shadow,
    slab,
    spread,
    square,
    stroke,
    use,
)
from countdown_desktop.ui.canvas.pieces.piece import Picture
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.theme import theme

LAST_SECONDS = 10
_LAMPS = 30
# The dial is painted with a radius of 100 round the origin.
_MIDDLE, _FACE, _LAMP_RING = QPointF(0, 0), 77, 85.5
_HAND = ((0, -72), (5, 0), (0, 12), (-5, 0))


class ClockFace(Picture):
    """Any piece that shows a clock. A table keeps each one that lies on it up to date."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.clock = Clock(length=-1)

    @property
    def gone(self) -> float:
        """The share of the time that has run. Without motion it moves once a second."""
        clock = self.clock
        elapsed = clock.elapsed if theme().motion else clock.length - clock.seconds_left * 1000
        return max(0, elapsed / clock.length) if clock.length else 0.0

    @property
    def figure(self) -> str:
        return str(self.clock.seconds_left) if self.clock.length else "∞"

    def show_clock(self, clock: Clock) -> None:
        before, self.clock = self.clock, clock
        if (before.length, before.seconds_left) != (clock.length, clock.seconds_left):
            left = translate("table", "%n second(s) left", "", clock.seconds_left)
            self.setAccessibleName(left if clock.length else translate("table", "No time limit"))
        self.repaint_for(self.gone, self.figure, clock.switch)


class Dial(ClockFace):
    """The clock's dial. Its hand sweeps half a turn, however long the clock is, and lights the lamps."""

    REACH = 34.0
    marked = 0.0  # The first share of the time, which is coloured before the hand gets there.

    def show_mark(self, marked: float) -> None:
        if marked != self.marked:
            self.marked = marked
            self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        self.layer(painter, rect, _paint_case, self.marked)
        _paint_time(painter, rect, self.gone, self.figure)


def paint_dial(painter: QPainter, rect: QRectF, gone: float, figure: str = "") -> None:
    """Paint a whole dial, for a picture that does not move."""
    painter.save()
    _paint_case(painter, rect)
    painter.restore()
    _paint_time(painter, rect, gone, figure)


def _centre(painter: QPainter, rect: QRectF) -> None:
    painter.translate(rect.center())
    painter.scale(square(rect).width() / 200, square(rect).width() / 200)


def _at(degrees: float, reach: float) -> QPointF:
    return QTransform().rotate(degrees).map(QPointF(0, -reach))


def _paint_case(painter: QPainter, rect: QRectF, marked: float = 0) -> None:
    colours, side = theme(), square(rect).width()
    shadow(painter, square(rect), side / 2, min(18, side / 17), min(13, side / 24), 0.65)
    _centre(painter, rect)
    if colours.outlines:
        disc(painter, _MIDDLE, 98, colours.card_back, colours.text, 4)
        disc(painter, _MIDDLE, _FACE, colours.paper)
    else:
        steel = ("#f4f7ff", "#8592b0", "#e6ebf7", "#6f7c9c", "#f4f7ff")
        # Only the rings that show, as a conical gradient is slow.
        for radius, width, turn in ((97.25, 5.5, 60), (94, 3, 150)):
            painter.setPen(QPen(spread(QConicalGradient(_MIDDLE, turn), *steel), width))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(_MIDDLE, radius, radius)
        disc(painter, _MIDDLE, 93.5, downwards(around(_MIDDLE, 188), "#081434", "#17357d"))
        disc(painter, _MIDDLE, _FACE + 1.2, faded("black", 0.45))
        disc(painter, _MIDDLE, _FACE, glow(QPointF(0, -14), 96, "white", colours.paper, "#ddd3b8"))
    if marked:
        use(painter, faded(colours.pen, 0.35))
        painter.drawPie(around(_MIDDLE, 2 * _FACE), 90 * 16, -round(180 * 16 * marked))
    for lamp in range(2 * _LAMPS):
        unlit = faded(colours.card_edge, 0.55 if lamp <= _LAMPS else 0.16)
        disc(painter, _at(lamp * 180 / _LAMPS, _LAMP_RING), 2.3, unlit)


def _paint_time(painter: QPainter, rect: QRectF, gone: float, figure: str) -> None:
    colours = theme()
    painter.save()
    _centre(painter, rect)
    use(painter, colours.gold if colours.outlines else glow(_MIDDLE, _FACE, "#ffe9a8", colours.gold))
    painter.drawPie(around(_MIDDLE, 2 * _FACE), 90 * 16, -round(180 * 16 * gone))
    halo = glow(QPointF(0, -_LAMP_RING), 7.5, colours.gold, faded(colours.gold, 0.4), faded(colours.gold, 0))
    painter.save()
    for _ in range(int(gone * _LAMPS) + 1 if gone else 0):
        disc(painter, QPointF(0, -_LAMP_RING), 7.5, halo)
        disc(painter, QPointF(0, -_LAMP_RING), 2.5, "#fff6d6")
        painter.rotate(180 / _LAMPS)
    painter.restore()
    for mark in range(12):
        quarter = mark % 3 == 0
        if mark != 9 or not figure:  # Beside the figure, it would read as a minus sign.
            ends = (_at(mark * 30, _FACE - 4), _at(mark * 30, _FACE - (14 if quarter else 9)))
            stroke(painter, *ends, colours.ink, 2.8 if quarter else 1.5)
    write(painter, QRectF(-71, -24, 57, 48), figure, 40, colours.ink, bold=True)
    hand = QTransform().rotate(180 * gone).map(QPolygonF([QPointF(*corner) for corner in _HAND]))
    for drop, colour in ((2.5, faded("black", 0.28)), (0, faded(colours.card, 1))):
        use(painter, colour)
        painter.drawPolygon(hand.translated(0, drop))
    disc(painter, _MIDDLE, 8, glow(QPointF(-2.5, -3), 12, "white", "#6f7c9c"), faded(colours.ink, 0.5), 0.6)
    painter.restore()


class AnswerTime(ClockFace):
    REACH = 3.0

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours = theme()
        figure = rect.adjusted(rect.width() - rect.height() * 1.4, 0, 0, 0)
        write(painter, figure, self.figure, rect.height() * 0.8, colours.gold, bold=True, align=RIGHT)
        groove = inset(rect.adjusted(0, 0, -figure.width() - 4, 0), 0, rect.height() * 0.22)
        hollow(painter, groove, groove.height() / 2)
        bar = inset(groove, 3)
        bar.setWidth(bar.width() * (1 - self.gone))
        slab(painter, bar, bar.height() / 2, downwards(bar, colours.gold_stock.top, colours.gold_stock.foot))


class ClockSwitch(Pressable):
    ACTS_GOING_DOWN = True

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.on = False
        self._slide = Motion(self, 110)

    @property
    def purpose(self) -> Hashable:
        return self.on if self.live else None

    def show_on(self, on: bool) -> None:
        if on != self.on and self.accessibleName():
            self._slide.play()
        self.on = on
        name = translate("table", "Clock switch: on") if on else translate("table", "Clock switch: pause")
        self.setAccessibleName(name)
        self.repaint_for(on, name)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        self.layer(
            painter, rect, _paint_switch, self.on, translate("table", "ON"), translate("table", "PAUSE")
        )
        track = _track(rect)
        radius, down = track.width() * 0.43, 1 - self._slide.progress if self.on else self._slide.progress
        knob = QPointF(track.center().x(), track.top() + track.width() / 2)
        knob += QPointF(0, down * (track.height() - track.width()))
        disc(painter, knob + QPointF(0, radius / 6), radius, faded("black", 0.4))
        disc(painter, knob, radius, downwards(around(knob, 2 * radius), "white", self.lit("#b9c2d8")))


def _track(rect: QRectF) -> QRectF:
    height = rect.height() * 0.56
    return around(rect.center(), min(rect.width(), height * 0.53), height)


def _paint_switch(painter: QPainter, rect: QRectF, on: bool, above: str, below: str) -> None:
    colours, track = theme(), _track(rect)
    room = QRectF(0, 0, rect.width(), track.top() - 2)
    labelled = fits(above, room, bold=True) and fits(below, room, bold=True)
    for label, top, lit in ((above, rect.top(), on), (below, track.bottom() + 2, not on)):
        place, ink = room.translated(0, top), colours.text if lit else colours.soft_text
        if labelled:
            write(painter, place, label, max(LEGIBLE, rect.height() / 10), ink, bold=True)
    hollow(painter, track, track.width() / 2)
    slot = inset(track, track.width() / 8)
    slab(painter, slot, slot.width() / 2, colours.switch_on if on else colours.switch_off)
