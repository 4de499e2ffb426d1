"""A picture that is painted once for each size, and after that only copied."""

import math
from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache

from countdown_desktop.ui.theme import theme

# Pictures outlast their pieces up to this much, so that a page that was seen before is only copied.
_CACHE_KILOBYTES = 24 * 1024

Paint = Callable[[QPainter, QRectF], None]


class Layer:
    """Holds the last picture that it drew."""

    def __init__(self, *, opaque: bool = False) -> None:
        self._opaque = opaque
        self._picture = QPixmap()
        self._painted_for: object = None

    def draw(
        self,
        painter: QPainter,
        rect: QRectF,
        unit: float,
        reach: float,
        paint: Paint,
        key: object,
        *,
        shared: bool,
    ) -> None:
        """Draw the cached picture, painting it first if its key, its size or the theme has changed.

        The painter works in units, of `unit` pixels at rest. `paint` may stray `reach` beyond `rect`. If the
        picture is shared, another layer may have painted it already: the key's repr must then say all that it
        shows.
        """
        ratio, margin = painter.device().devicePixelRatioF(), math.ceil(reach * unit)
        width, height = (round(side * unit) + 2 * margin for side in (rect.width(), rect.height()))
        if (wanted := (key, width, height, unit, ratio, hash(theme()))) != self._painted_for:
            self._painted_for, self._picture = wanted, QPixmap()
            if not (shared and QPixmapCache.find(repr(wanted), self._picture)):
                self._picture = self._blank(QSize(math.ceil(width * ratio), math.ceil(height * ratio)), ratio)
                with QPainter(self._picture) as own_painter:
                    prepare(own_painter)
                    own_painter.translate(margin, margin)
                    own_painter.scale(unit, unit)
                    paint(own_painter, QRectF(0, 0, rect.width(), rect.height()))
                if shared:
                    QPixmapCache.setCacheLimit(_CACHE_KILOBYTES)
                    QPixmapCache.insert(repr(wanted), self._picture)
        in_units = painter.transform()
        painter.scale(1 / unit, 1 / unit)
        painter.drawPixmap(round(rect.x() * unit) - margin, round(rect.y() * unit) - margin, self._picture)
        painter.setTransform(in_units)

    def _blank(self, size: QSize, ratio: float) -> QPixmap:
        picture = QPixmap(size.expandedTo(QSize(1, 1)))
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.black if self._opaque else Qt.GlobalColor.transparent)
        return picture


def prepare(painter: QPainter) -> None:
    hint = QPainter.RenderHint
    painter.setRenderHints(hint.Antialiasing | hint.TextAntialiasing | hint.SmoothPixmapTransform)
    # A right-to-left name must not turn round the sentence that it begins.
    painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
