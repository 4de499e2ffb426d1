"""The dial, its switch, and the bar that shows a seat's answer time."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from countdown_desktop.model.clock import Clock
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.theme import theme
from countdown_desktop.ui.widgets.button import Pressable
from countdown_desktop.ui.widgets.layer import Layer
from countdown_desktop.ui.widgets.motion import Motion
from countdown_desktop.ui.widgets.paint import (
    SHADOW,
    focus_ring,
    inset,
    painting,
    slab,
    square,
    unit,
    write,
)

LAST_SECONDS = 10
_LAMPS = 30


class ClockFace(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.clock = Clock(length=-1)

    @property
    def gone(self) -> float:
        """The share of the time that has run. Without motion it moves once a second."""
        clock = self.clock
        elapsed = clock.elapsed if theme().motion else clock.length - clock.seconds_left * 1000
        return elapsed / clock.length if clock.length else 0.0

    @property
    def figure(self) -> str:
        return str(self.clock.seconds_left) if self.clock.length else "∞"

    def show_clock(self, clock: Clock) -> None:
        before, self.clock = self.clock, clock
        if (before.length, before.seconds_left) != (clock.length, clock.seconds_left):
            left = translate("table", "%n second(s) left", "", clock.seconds_left)
            self.setAccessibleName(left if clock.length else translate("table", "No time limit"))
        if before != clock:
            self.update()


class Dial(ClockFace):
    """The hand sweeps half a turn, however long the clock is, and lights the lamps as it passes."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._case, self._marks = Layer(), Layer()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, lit = theme(), int(self.gone * _LAMPS)
        with painting(self) as (painter, rect):
            self._case.draw(self, painter, _paint_case, lit)
            painter.save()
            _centre(painter, rect)
            painter.setBrush(QColor(colours.gold))
            painter.drawPie(QRectF(-84, -84, 168, 168), 90 * 16, -round(180 * 16 * self.gone))
            painter.restore()
            hurry = self.clock.length > 0 and self.clock.seconds_left <= LAST_SECONDS
            self._marks.draw(self, painter, _paint_marks, self.figure, hurry)
            _centre(painter, rect)
            painter.rotate(180 * self.gone)
            slab(painter, QRectF(-3, -79, 6, 79), 3, colours.card)
            painter.drawEllipse(QPointF(0, 0), 9, 9)


def _centre(painter: QPainter, rect: QRectF) -> None:
    """From here on, the dial has a radius of 100 round the origin."""
    face = square(rect)
    painter.translate(face.center())
    painter.scale(face.width() / 208, face.width() / 208)
    painter.setPen(Qt.PenStyle.NoPen)


def _paint_case(painter: QPainter, rect: QRectF, lit: int) -> None:
    colours = theme()
    _centre(painter, rect)
    for colour, drop, radius in ((SHADOW, 4, 100), (colours.card, 0, 100), (colours.paper, 0, 87)):
        painter.setBrush(QColor(colour))
        painter.drawEllipse(QPointF(0, drop), radius, radius)
    for lamp in range(_LAMPS):
        painter.rotate(180 / _LAMPS)
        painter.setBrush(QColor(colours.gold if lamp < lit else colours.card_back))
        painter.drawEllipse(QPointF(0, -93.5), 3, 3)


def _paint_marks(painter: QPainter, rect: QRectF, figure: str, hurry: bool) -> None:
    colours = theme()
    _centre(painter, rect)
    write(painter, QRectF(-78, -26, 66, 52), figure, 42, colours.wrong if hurry else colours.ink, bold=True)
    for mark in range(12):
        quarter = mark % 3 == 0
        painter.setPen(QPen(QColor(colours.ink), 4 if quarter else 2))
        if mark != 9:  # Beside the figure, it would read as a minus sign.
            painter.drawLine(QPointF(0, -82), QPointF(0, -73 if quarter else -75))
        painter.rotate(30)


class AnswerTime(ClockFace):
    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme()
        with painting(self) as (painter, rect):
            figure = rect.adjusted(rect.width() - rect.height() * 1.6, 0, 0, 0)
            write(painter, figure, self.figure, rect.height() * 0.8, colours.gold, bold=True)
            bar = inset(rect.adjusted(0, 0, -figure.width(), 0), 0, rect.height() * 0.28)
            slab(painter, bar, bar.height() / 2, colours.well, colours.card_edge)
            bar.setWidth(bar.width() * (1 - self.gone))
            slab(painter, bar, bar.height() / 2, colours.gold)


class ClockSwitch(Pressable):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.on = False
        self._slide = Motion(self, 110)

    def show_on(self, on: bool) -> None:
        if on != self.on and self.isVisible():
            self._slide.play()
        self.on = on
        name = translate("table", "Clock switch: on") if on else translate("table", "Clock switch: pause")
        self.setAccessibleName(name)
        self.repaint_for(on)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme()
        with painting(self) as (painter, rect):
            label, size = rect.height() * 0.2, 14 * unit(self)
            top, bottom = (
                rect.adjusted(0, 0, 0, label - rect.height()),
                rect.adjusted(0, rect.height() - label, 0, 0),
            )
            write(painter, top, translate("table", "ON"), size, colours.soft_text, bold=True)
            write(painter, bottom, translate("table", "PAUSE"), size, colours.soft_text, bold=True)
            width = (rect.height() - 2 * label) * 0.54
            track = inset(rect, (rect.width() - width) / 2, label)
            fill = self.lit(colours.switch_on if self.on else colours.switch_off)
            slab(painter, track, width / 2, fill)
            down = 1 - self._slide.progress if self.on else self._slide.progress
            knob = QRectF(track.left(), track.top() + down * (track.height() - width), width, width)
            slab(painter, inset(knob, width * 0.11), width / 2, colours.text)
            focus_ring(painter, self, rect, 8 * unit(self))
