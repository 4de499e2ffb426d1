"""The strokes that every painted object is made of."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.theme import theme

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter

SHADOW = QColor(0, 0, 0, 90)
SMALLEST_TEXT = 8
# Text would rather shrink this far than break into two lines.
_ONE_LINE_SHRINK = 0.74
# Where a word that is too long for any line may be broken: at a capital, or failing that anywhere.
_BREAKS = (re.compile(r"(?<=[a-z]{4})(?=[A-Z])"), re.compile(r"(?<=[!-~À-ž]{5})(?=[!-~À-ž]{3})"))


@contextmanager
def painting(widget: QWidget, instead: QPixmap | None = None) -> Iterator[tuple[QPainter, QRectF]]:
    with QPainter(widget if instead is None else instead) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
        # A right-to-left name must not turn round the sentence that it begins.
        painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        yield painter, QRectF(widget.rect())


def unit(widget: QWidget) -> float:
    """Pixels to one unit of the 1280 by 720 table that the widget lies on."""
    parent = widget.parentWidget()
    return float(getattr(parent, "unit", None) or (unit(parent) if parent else 1.0))


def inset(rect: QRectF, across: float, down: float | None = None) -> QRectF:
    down = across if down is None else down
    return rect.adjusted(across, down, -across, -down)


def square(rect: QRectF) -> QRectF:
    side = min(rect.width(), rect.height())
    return inset(rect, (rect.width() - side) / 2, (rect.height() - side) / 2)


def slab(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: str | QColor | None,
    edge: str | None = None,
    width: float = 1.0,
) -> None:
    """A rounded rectangle, with its edge drawn inside it."""
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(edge), width) if edge else Qt.PenStyle.NoPen)
    painter.drawRoundedRect(inset(rect, width / 2) if edge else rect, radius, radius)


def raised(
    painter: QPainter, rect: QRectF, radius: float, fill: str | QColor, edge: str | None, lift: float
) -> QRectF:
    """A slab with its shadow under it, both inside the rectangle. Returns its face."""
    face = rect.adjusted(0, 0, 0, -lift)
    slab(painter, face.translated(0, lift), radius, SHADOW)
    slab(painter, face, radius, fill, edge, max(1.0, lift / 3))
    return face


def focus_ring(painter: QPainter, widget: QWidget, rect: QRectF, radius: float) -> None:
    """Light outside and dark inside, so that it shows on paper and on the table."""
    if widget.hasFocus():
        width = max(2.0, 3 * unit(widget))
        slab(painter, inset(rect, width), radius, None, theme().well, width / 2)
        slab(painter, rect, radius, None, theme().focus, width)


def font(size: float, bold: bool = False) -> QFont:
    made = QFont()
    made.setPixelSize(max(1, round(size)))
    made.setBold(bold)
    return made


def text_width(text: str, size: float, bold: bool = False) -> float:
    return QFontMetricsF(font(size * theme().text_scale, bold)).horizontalAdvance(text)


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: float,
    colour: str,
    *,
    bold: bool = False,
    align: Qt.AlignmentFlag = CENTRE,
    wrap: bool = False,
    struck: bool = False,
) -> None:
    """Plain text at that size in pixels, or as much smaller as it takes to fit."""
    wanted = round(size * theme().text_scale)
    fitted, text = fit(text, int(rect.width()), int(rect.height()), wanted, bold, wrap)
    face = font(fitted, bold)
    face.setStrikeOut(struck)
    painter.setFont(face)
    painter.setPen(QColor(colour))
    painter.drawText(rect, align.value | _flags(wrap), text)


@lru_cache(maxsize=768)
def fit(text: str, width: int, height: int, size: int, bold: bool, wrap: bool) -> tuple[int, str]:
    """The largest size at which the text fits; below what can be read, it is cut short instead."""
    size = max(SMALLEST_TEXT, min(size, int(height / 1.1)))
    one_line = _largest(text, width, height, size, bold, False)
    if one_line and (not wrap or one_line >= size * _ONE_LINE_SHRINK):
        return one_line, text
    for breaks in _BREAKS if wrap else ():
        broken = breaks.sub("\N{ZERO WIDTH SPACE}", text)
        if wrapped := _largest(broken, width, height, size, bold, True):
            return wrapped, broken
    metrics = QFontMetricsF(font(SMALLEST_TEXT, bold))
    return SMALLEST_TEXT, metrics.elidedText(text, Qt.TextElideMode.ElideRight, width)


def _largest(text: str, width: int, height: int, size: int, bold: bool, wrap: bool) -> int | None:
    while True:
        metrics = QFontMetricsF(font(size, bold))
        needs = metrics.boundingRect(QRectF(0, 0, width, height), _flags(wrap), text)
        one_line = needs.height() < 1.8 * size
        if needs.width() <= width and (one_line or needs.height() <= height):
            return size
        if size == SMALLEST_TEXT:
            return None
        size = max(SMALLEST_TEXT, size - 1 - size // 16)


def _flags(wrap: bool) -> int:
    return Qt.TextFlag.TextDontClip.value | (Qt.TextFlag.TextWordWrap.value if wrap else 0)
