"""What is really written on a page: each piece of text as it reaches the painter."""

from contextlib import contextmanager
from dataclasses import dataclass
from functools import reduce
from unittest.mock import patch

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QTransform

from countdown_desktop.ui.canvas.pieces import lettering
from countdown_desktop.ui.canvas.pieces.layer import Layer
from countdown_desktop.ui.canvas.pieces.piece import Piece
from countdown_desktop.ui.canvas.pieces.rows import Rows
from countdown_desktop.ui.canvas.pieces.scenery import Note, PrintedBoard, Well
from countdown_desktop.ui.canvas.surface import Surface


@dataclass
class Writing:
    widget: Piece
    text: str
    cut_short: bool
    broken: bool  # In the middle of a word.
    colour: QColor
    pixels: float  # Its size on the screen.
    box: QRectF  # Round the ink, as the painter saw it.
    transform: QTransform  # From there to the page.


@contextmanager
def writings():
    """Whatever is painted meanwhile is painted without its text, which is listed instead."""
    found, drawing, draw_piece, draw_layer = [], [None], Surface._draw, Layer.draw

    def note_piece(surface, painter, piece, focused):
        drawing[0] = piece
        from_device = painter.worldTransform().inverted()[0]
        start = len(found)
        draw_piece(surface, painter, piece, focused)
        for each in found[start:]:
            each.transform *= from_device
        drawing[0] = None

    def note_row(rows, painter, rect, index, paint_row=Rows.paint_row):
        drawing[0], start, corner = rows, len(found), rows.viewport().mapTo(rows.surface, QPoint())
        paint_row(rows, painter, rect, index)
        for each in found[start:]:
            each.transform *= QTransform.fromTranslate(corner.x(), corner.y())
        drawing[0] = None

    def note_text(painter, rect, setting, ink, align, struck):
        # Ink that can be seen through is a letter's shadow.
        if drawing[0] is None or ink.alpha() < 255 or not "".join(setting.lines).strip():
            return
        metrics, starts = QFontMetricsF(setting.font), lettering.line_starts(rect, setting, align)
        inks = (
            metrics.tightBoundingRect(line).translated(at)
            for line, at in zip(setting.lines, starts, strict=True)
        )
        transform, text = painter.worldTransform(), " ".join(setting.lines)
        pixels = setting.size * abs(transform.determinant()) ** 0.5
        found.append(
            Writing(
                drawing[0],
                text,
                setting.cut_short,
                setting.broken,
                ink,
                pixels,
                reduce(QRectF.united, inks),
                transform,
            )
        )

    def draw_afresh(layer, painter, rect, unit, reach, paint, key, *, shared):
        if isinstance(drawing[0], PrintedBoard | Well | Note | None):
            draw_layer(layer, painter, rect, unit, reach, paint, key, shared=shared)
            return
        painter.save()
        painter.translate(rect.topLeft())
        paint(painter, QRectF(0, 0, rect.width(), rect.height()))
        painter.restore()

    with (
        patch.object(Surface, "_draw", note_piece),
        patch.object(Rows, "paint_row", note_row),
        patch.object(lettering, "_draw", note_text),
        patch.object(Layer, "draw", draw_afresh),
    ):
        yield found
