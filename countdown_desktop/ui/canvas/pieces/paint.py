"""The strokes that every painted thing is made of. Lengths are in the units of the table."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QGradient,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QRadialGradient,
    QRegion,
)

from countdown_desktop.ui.theme import Stock, theme

Colour = str | QColor
Fill = Colour | QGradient | QBrush | None

# A shadow is made small and stretched, which blurs it. This many of its pixels lie across its soft edge.
_SHADOW_STEPS = 7
_LARGE = 150


def inset(rect: QRectF, across: float, down: float | None = None) -> QRectF:
    down = across if down is None else down
    return rect.adjusted(across, down, -across, -down)


def square(rect: QRectF) -> QRectF:
    side = min(rect.width(), rect.height())
    return around(rect.center(), side)


def around(middle: QPointF, width: float, height: float | None = None) -> QRectF:
    height = width if height is None else height
    return QRectF(middle.x() - width / 2, middle.y() - height / 2, width, height)


def faded(colour: Colour, opacity: float) -> QColor:
    made = QColor(colour)
    made.setAlphaF(opacity)
    return made


def downwards(rect: QRectF, *colours: Colour) -> QGradient:
    """Return a gradient of the colours from the top of the rectangle to its foot."""
    return spread(QLinearGradient(0, rect.top(), 0, rect.bottom()), *colours)


def glow(middle: QPointF, radius: float, *colours: Colour) -> QGradient:
    """Return a gradient of the colours from the middle outwards."""
    return spread(QRadialGradient(middle, radius), *colours)


def spread(gradient: QGradient, *colours: Colour) -> QGradient:
    for place, colour in enumerate(colours):
        gradient.setColorAt(place / (len(colours) - 1), QColor(colour))
    return gradient


def use(painter: QPainter, fill: Fill, edge: Colour | None = None, width: float = 1.0) -> None:
    """Set the brush and the pen, for a shape that is drawn next."""
    painter.setBrush(QColor(fill) if isinstance(fill, str) else fill or Qt.BrushStyle.NoBrush)
    if edge:
        painter.setPen(QPen(QColor(edge), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    else:
        painter.setPen(Qt.PenStyle.NoPen)


def slab(
    painter: QPainter, rect: QRectF, radius: float, fill: Fill, edge: Colour | None = None, width: float = 1.0
) -> None:
    """Paint a rounded rectangle, with its edge drawn inside it."""
    use(painter, fill, edge, width)
    margin = width / 2 if edge else 0
    painter.drawRoundedRect(inset(rect, margin), radius - margin, radius - margin)


def disc(
    painter: QPainter,
    middle: QPointF,
    radius: float,
    fill: Fill,
    edge: Colour | None = None,
    width: float = 1,
) -> None:
    use(painter, fill, edge, width)
    painter.drawEllipse(middle, radius, radius)


def stroke(painter: QPainter, start: QPointF, end: QPointF, colour: Colour, width: float = 1.0) -> None:
    use(painter, None, colour, width)
    painter.drawLine(start, end)


def shadow(
    painter: QPainter, rect: QRectF, radius: float, blur: float = 6, drop: float = 4, strength: float = 0.5
) -> None:
    """Paint the shadow under an opaque rounded rectangle.

    It reaches `blur` beyond the sides, and `drop` more at the foot.
    """
    if theme().outlines:
        return
    area, step = inset(rect, -blur).translated(0, drop), 2 * blur / _SHADOW_STEPS
    picture = _shadow(round(area.width() / step), round(area.height() / step), round(radius / step), strength)
    painter.save()
    if min(rect.width(), rect.height()) > _LARGE:
        # Most of it would be painted only to be covered.
        hidden = QRegion(inset(rect, radius * 0.3 + 2).toRect())
        painter.setClipRegion(QRegion(area.toAlignedRect()) - hidden, Qt.ClipOperation.IntersectClip)
    painter.drawImage(area, picture)
    painter.restore()


@lru_cache(maxsize=48)
def _shadow(width: int, height: int, radius: int, strength: float) -> QImage:
    picture = QImage(max(1, width), max(1, height), QImage.Format.Format_ARGB32_Premultiplied)
    picture.fill(0)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        covered = 0.0
        for step in range(1, _SHADOW_STEPS):
            share = step / (_SHADOW_STEPS - 1)
            wanted = strength * share * share * (3 - 2 * share)
            corner = max(1, radius + _SHADOW_STEPS / 2 - step)
            more = faded("black", (wanted - covered) / (1 - covered))
            slab(painter, inset(QRectF(picture.rect()), step), corner, more)
            covered = wanted
    return picture


def stock_of(colour: Colour, ink: str) -> Stock:
    """Return the shades of card stock in any colour, such as a seat's."""
    shade = QColor(colour)
    if theme().outlines:
        return Stock(shade.name(), shade.name(), theme().text, ink)
    return Stock(shade.lighter(112).name(), shade.darker(106).name(), shade.darker(165).name(), ink)


def raised(painter: QPainter, rect: QRectF, radius: float, stock: Stock, thickness: float = 5) -> QRectF:
    """Paint a thing with thickness, such as a card, and its shadow. Return its face."""
    face = rect.adjusted(0, 0, 0, -thickness)
    shadow(painter, rect, radius, 2 + thickness, thickness * 0.7)
    slab(painter, face.translated(0, thickness), radius, stock.side)
    slab(painter, face, radius, downwards(face, stock.top, stock.foot))
    slab(painter, face, radius, None, stock.side if theme().outlines else faded("white", 0.34), 1.3)
    return face


def hollow(painter: QPainter, rect: QRectF, radius: float, floor: Colour = "") -> None:
    """Paint a well sunk into whatever lies under it: dark at the top, with light on its lower lip."""
    floor = QColor(floor or theme().well)
    if theme().outlines:
        slab(painter, rect, radius, floor, theme().card_edge, 1.5)
        return
    slab(painter, rect.translated(0, 1.5), radius, faded("white", 0.2))
    lip = QRectF(rect.left(), rect.top(), 1, min(26, rect.height() / 2))
    slab(painter, rect, radius, downwards(lip, floor.darker(250), floor))


@contextmanager
def turned(painter: QPainter, middle: QPointF, degrees: float = 0, size: float = 1) -> Iterator[None]:
    """Turn and scale, about that point, whatever is painted inside the `with`."""
    painter.save()
    try:
        painter.translate(middle)
        painter.rotate(degrees)
        painter.scale(size, size)
        painter.translate(-middle)
        yield
    finally:
        painter.restore()


@contextmanager
def clipped(painter: QPainter, rect: QRectF, radius: float = 0) -> Iterator[None]:
    """Clip to a rounded rectangle whatever is painted inside the `with`."""
    painter.save()
    try:
        outline = QPainterPath()
        outline.addRoundedRect(rect, radius, radius)
        painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
        yield
    finally:
        painter.restore()
