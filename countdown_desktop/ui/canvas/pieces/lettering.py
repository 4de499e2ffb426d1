"""Plain text that stays in its place, whatever its script and whatever fonts the machine has."""

import re
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTextLayout

from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.paint import Colour
from countdown_desktop.ui.fonts import font, may_fall_back
from countdown_desktop.ui.theme import theme

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
SMALLEST_TEXT = 10
# The smallest text that can be read from two metres. In play, show less rather than go below it.
LEGIBLE = 18

# As shares of the size. Lines are placed by these, since a fallback font's own height can be anything.
_CAPITALS, _ONE_LINE, _LEADING = 0.72, 1.1, 1.2
# Text would rather shrink this far than break into two lines, if it stays legible.
_ONE_LINE_SHRINK = 0.85
# Where a word that is too long for any line may be broken: at a capital, or as a last resort anywhere.
_AT_A_CAPITAL = re.compile(r"(?<=[a-z]{4})(?=[A-Z])")
_ANYWHERE = re.compile(r"(?<=[!-~À-ž]{5})(?=[!-~À-ž]{3})")
_NO_SPACE = "\N{ZERO WIDTH SPACE}"
_FIGURES = re.compile(r"[\d+−%]+")


class Face(NamedTuple):
    bold: bool = False
    handwritten: bool = False
    spaced: bool = False


class Setting(NamedTuple):
    """Text as it will be written."""

    size: int
    lines: tuple[str, ...]
    font: QFont
    cut_short: bool = False
    broken: bool = False  # A line ends in the middle of a word.


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: float,
    colour: Colour,
    *,
    bold: bool = False,
    handwritten: bool = False,
    spaced: bool = False,
    align: float = CENTRE,
    wrap: bool = False,
    struck: bool = False,
    smallest: int = SMALLEST_TEXT,
) -> None:
    """Write at that size, or as much smaller as it takes to fit. Below `smallest` it is cut short instead."""
    if not text:
        return
    wanted, face = round(size * theme().text_scale), Face(bold, handwritten, spaced)
    setting = fit(text, int(rect.width()), int(rect.height()), wanted, face, wrap, smallest, legible_size())
    _draw(painter, rect, setting, QColor(colour), align, struck)


def text_width(text: str, size: float, bold: bool = False, *, handwritten: bool = False) -> float:
    return _width(text, round(size * theme().text_scale), Face(bold, handwritten))


def legible_size() -> int:
    """Return `LEGIBLE` as Larger text makes it."""
    return round(LEGIBLE * theme().text_scale)


def fits(text: str, room: Box | QRectF, *, bold: bool = False, handwritten: bool = False) -> bool:
    """Say whether the text can be written legibly and whole, on as many lines as the room has."""
    # A piece can be a little smaller than its box, once that is in whole pixels.
    width, height = room[2:] if isinstance(room, Box) else (room.width(), room.height())
    spare, size = isinstance(room, Box), legible_size()
    setting = fit(text, int(width) - spare, int(height) - spare, size, Face(bold, handwritten), True, size)
    return int(height) - spare >= size * _ONE_LINE - 0.5 and not (setting.cut_short or setting.broken)


def first_that_fits(room: Box | QRectF, *texts: str, bold: bool = False, handwritten: bool = False) -> str:
    """Return the first of the texts that is legible in the room, or an empty string."""
    return next((text for text in texts if text and fits(text, room, bold=bold, handwritten=handwritten)), "")


def trimmed(text: str, room: Box | QRectF, *, bold: bool = False) -> str:
    """Drop whole words from the end of the text until it is legible in the room."""
    words = text.split()
    shorter = (" ".join(words[:count]).rstrip(",;:") + " …" for count in range(len(words) - 1, 1, -1))
    return next((each for each in chain([text], shorter) if fits(each, room, bold=bold)), "")


def shortened(text: str, width: float, size: int, *, keep_end: bool = False) -> str:
    """Cut bold text to a width, at its end or in its middle."""
    where = Qt.TextElideMode.ElideMiddle if keep_end else Qt.TextElideMode.ElideRight
    return _metrics(size, Face(bold=True), False).elidedText(text, where, int(width)).replace(" …", "…")


@lru_cache(maxsize=1024)
def fit(
    text: str,
    width: int,
    height: int,
    size: int,
    face: Face,
    wrap: bool,
    smallest: int = SMALLEST_TEXT,
    legible: int = 0,
) -> Setting:
    figures, tall = bool(_FIGURES.fullmatch(text)), _height_of(text, face)
    smallest = min(smallest, size)
    size = max(smallest, min(size, int(height / tall)))
    one_line = size
    while one_line >= smallest and (needs := _width(text, one_line, face)) > width:
        one_line = min(one_line - 1, int(one_line * width / needs) + 1)
    if one_line >= max(smallest, max(size * _ONE_LINE_SHRINK, min(size, legible)) if wrap else 0):
        return Setting(one_line, (text,), _font(one_line, face, figures))
    for breaks in (
        () if not wrap else (_AT_A_CAPITAL,) if one_line >= smallest else (_AT_A_CAPITAL, _ANYWHERE)
    ):
        broken = breaks.sub(_NO_SPACE, text)
        for tried in range(size, max(smallest - 1, one_line), -1 - size // 20):
            most = 1 + int((height / tried - tall) / _LEADING)
            if most > 1 and (lines := _lines(broken, width, tried, face)) and len(lines) <= most:
                return Setting(tried, lines, _font(tried, face, False), broken=breaks is _ANYWHERE)
    if one_line >= smallest:
        return Setting(one_line, (text,), _font(one_line, face, figures))
    short = _metrics(smallest, face, figures).elidedText(text, Qt.TextElideMode.ElideRight, width)
    return Setting(smallest, (short,), _font(smallest, face, figures), cut_short=True)


def line_starts(rect: QRectF, setting: Setting, align: float) -> list[QPointF]:
    """Return where each line begins, on its baseline."""
    metrics, size, count = QFontMetricsF(setting.font), setting.size, len(setting.lines)
    first = rect.center().y() + size * (_CAPITALS - _LEADING * (count - 1)) / 2
    return [
        QPointF(
            rect.left() + align * (rect.width() - metrics.horizontalAdvance(line)),
            first + place * size * _LEADING,
        )
        for place, line in enumerate(setting.lines)
    ]


def _draw(painter: QPainter, rect: QRectF, setting: Setting, ink: QColor, align: float, struck: bool) -> None:
    face = setting.font
    if struck:
        face = QFont(face)
        face.setStrikeOut(True)
    painter.setFont(face)
    painter.setPen(ink)
    for start, line in zip(line_starts(rect, setting, align), setting.lines, strict=True):
        painter.drawText(start, line)


def _height_of(text: str, face: Face) -> float:
    """Return the height that one line needs, as a share of its size. Some scripts reach far up or down."""
    if not may_fall_back(text):
        return _ONE_LINE
    ink = _metrics(100, face, False).tightBoundingRect(text)
    return max(_ONE_LINE, -ink.top() / 50 - _CAPITALS, ink.bottom() / 50 + _CAPITALS)


def _lines(text: str, width: int, size: int, face: Face) -> tuple[str, ...]:
    """Wrap the text. Return no lines if a word is wider than a line."""
    layout, units, lines = (
        QTextLayout(text, _font(size, face, False)),
        text.encode("utf-16-le", "replace"),
        [],
    )
    option = layout.textOption()
    option.setWrapMode(option.WrapMode.WordWrap)
    layout.setTextOption(option)
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        if line.naturalTextWidth() > width:
            return ()
        start, end = 2 * line.textStart(), 2 * (line.textStart() + line.textLength())
        lines.append(units[start:end].decode("utf-16-le", "replace").replace(_NO_SPACE, "").strip())
    return tuple(lines)


def _width(text: str, size: int, face: Face) -> float:
    return _metrics(size, face, bool(_FIGURES.fullmatch(text))).horizontalAdvance(text)


@lru_cache(maxsize=256)
def _font(size: int, face: Face, figures: bool) -> QFont:
    made = font(size, face.bold, handwritten=face.handwritten, figures=figures)
    if face.spaced:
        made.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, size * 0.14)
    return made


@lru_cache(maxsize=256)
def _metrics(size: int, face: Face, figures: bool) -> QFontMetricsF:
    return QFontMetricsF(_font(size, face, figures))
