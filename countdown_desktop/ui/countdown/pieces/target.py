"""The target, in lit segments behind glass."""

from functools import cache
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.canvas.pieces.lettering import LEGIBLE, legible_size, write
from countdown_desktop.ui.canvas.pieces.motion import Motion
from countdown_desktop.ui.canvas.pieces.paint import around, downwards, faded, inset, shadow, slab, use
from countdown_desktop.ui.canvas.pieces.piece import Picture
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.theme import theme

DARK, MASKED = " ", "-"
_FEWEST_DIGITS = 3
_SPINS = 14

# Each segment runs between two corners of a digit that is 1 wide and 2 high.
_SEGMENTS = {
    "a": (0, 0, 1, 0),
    "b": (1, 0, 1, 1),
    "c": (1, 1, 1, 2),
    "d": (0, 2, 1, 2),
    "e": (0, 1, 0, 2),
    "f": (0, 0, 0, 1),
    "g": (0, 1, 1, 1),
}
_DIGITS = ("abcdef", "bc", "abged", "abgcd", "fgbc", "afgcd", "afgedc", "abc", "abcdefg", "abfgcd")
_LIT = {DARK: "", MASKED: "g"} | {str(digit): lit for digit, lit in enumerate(_DIGITS)}
_THICKNESS, _PITCH, _LEAN = 0.15, 1.72, -0.07


class TargetDisplay(Picture):
    REACH = 18.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.figure = self._title = ""
        self._spin = Motion(self, 900, "Linear")

    def show_target(self, target: int | None, title: str = "") -> None:
        """Show a target, or None for a hidden one. A title says whose it is, if it is not everyone's."""
        self._title = title
        if target is None:
            self._show(MASKED * _FEWEST_DIGITS, translate("countdown", "The target is hidden"))
        else:
            name = translate("countdown", "Target {target}").format(target=target)
            self._show(str(target), f"{title}: {name}" if title else name)

    def show_masked(self, count: int) -> None:
        """Show a bar for each digit that has been typed."""
        name = translate("countdown", "Secret target: %n digit(s) typed", "", count)
        self._show((MASKED * count).ljust(_FEWEST_DIGITS, DARK), name)

    def spin(self) -> None:
        """Make the digits whirl, and come to rest one by one."""
        self._spin.play()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        figure = self.figure.rjust(_FEWEST_DIGITS, DARK)
        self.layer(painter, rect, _paint_case, self._title or translate("countdown", "TARGET"))
        if not self._spin.running:
            self.layer(painter, rect, _paint_figure, figure)
            return
        settled, whirl = int(self._spin.progress * len(figure)), Random(int(self._spin.progress * _SPINS))
        _paint_figure(
            painter, rect, figure[:settled] + "".join(str(whirl.randrange(10)) for _ in figure[settled:])
        )

    def _show(self, figure: str, name: str) -> None:
        self.figure = figure
        self.setAccessibleName(name)
        self.repaint_for(figure, self._title)


def _glass(rect: QRectF) -> QRectF:
    rim = rect.height() * 0.075
    return rect.adjusted(rim, max(legible_size() * 1.1 + 3, rect.height() * 0.24), -rim, -rim)


def _paint_case(painter: QPainter, rect: QRectF, title: str) -> None:
    colours, glass, radius = theme(), _glass(rect), rect.height() * 0.11
    shadow(painter, rect, radius, 9, 7, 0.65)
    if colours.outlines:
        slab(painter, rect, radius, colours.paper)
    else:
        slab(painter, rect, radius, downwards(rect, "#f4f7ff", "#c3cce0", "#8592b0"), "#f4f7ff", 1.4)
    heading = QRectF(glass.left(), 2, glass.width(), glass.top() - 2)
    write(painter, heading, title, max(LEGIBLE, heading.height() * 0.56), colours.ink, bold=True)
    slab(painter, glass, radius * 0.6, downwards(glass, "black", colours.well), "#39456b", 1.5)
    if not colours.outlines:
        shine = inset(glass, 3).adjusted(0, 0, 0, -glass.height() * 0.55)
        slab(painter, shine, radius * 0.5, downwards(shine, faded("white", 0.12), faded("white", 0.01)))


def _paint_figure(painter: QPainter, rect: QRectF, figure: str) -> None:
    colours, glass = theme(), _glass(rect)
    size = min(glass.height() / 2.95, glass.width() / (len(figure) * _PITCH + 0.3))
    digits = around(QPointF(0, 0), len(figure) * _PITCH, 2)
    painter.save()
    painter.translate(glass.center())
    painter.scale(size, size)
    painter.shear(_LEAN, 0)
    painter.translate(digits.topLeft() + QPointF((_PITCH - 1) / 2, 0))
    for digit in figure:
        for name, ends in _SEGMENTS.items():
            if name in _LIT[digit]:
                use(painter, colours.gold, None if colours.outlines else faded(colours.gold, 0.22), 0.15)
            else:
                use(painter, faded(colours.gold, 0 if colours.outlines else 0.07))
            painter.drawPolygon(_segment(*ends))
        painter.translate(_PITCH, 0)
    painter.restore()


@cache
def _segment(left: float, top: float, right: float, foot: float) -> QPolygonF:
    start, end = QPointF(left, top), QPointF(right, foot)
    along, across = (end - start) * _THICKNESS, QPointF(foot - top, right - left) * _THICKNESS
    start, end = start + along * 0.2, end - along * 0.2
    return QPolygonF(
        [
            start,
            start + along + across,
            end - along + across,
            end,
            end - along - across,
            start + along - across,
        ]
    )
