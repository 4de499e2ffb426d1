"""What is really written on a page: each piece of text as it reaches the painter."""

from contextlib import contextmanager
from dataclasses import dataclass
from unittest.mock import patch

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QTransform
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.widgets import paint
from countdown_desktop.ui.widgets.layer import Layer


@dataclass
class Writing:
    widget: QWidget
    text: str
    cut_short: bool
    colour: QColor
    size: int
    box: QRectF  # Round the letters, as the painter saw it.
    transform: QTransform  # From there to the widget.


@contextmanager
def writings():
    """Whatever is painted meanwhile is painted without its text, which is listed instead."""
    found, asked, fit = [], [], paint.fit

    def noting_fit(text, *room):
        asked[:] = [text]
        return fit(text, *room)

    class Recorder(QPainter):
        def __init__(self, widget):
            super().__init__(widget)
            self.widget = widget

        def drawText(self, rect, flags, text):
            if not asked[0].strip():
                return
            metrics = QFontMetricsF(self.font())
            box = metrics.boundingRect(rect, flags, text)
            box.adjust(0, metrics.ascent() - metrics.capHeight(), 0, -metrics.descent())
            cut = text.replace("\N{ZERO WIDTH SPACE}", "") != asked[0].replace("\N{ZERO WIDTH SPACE}", "")
            size, colour = self.font().pixelSize(), self.pen().color()
            found.append(Writing(self.widget, asked[0], cut, colour, size, box, self.worldTransform()))

    def draw_afresh(layer, widget, painter, paint_it, *facts):
        painter.save()
        paint_it(painter, QRectF(widget.rect()), *facts)
        painter.restore()

    with (
        patch.object(paint, "QPainter", Recorder),
        patch.object(paint, "fit", noting_fit),
        patch.object(Layer, "draw", draw_afresh),
    ):
        yield found
