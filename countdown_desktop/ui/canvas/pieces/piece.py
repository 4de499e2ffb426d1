"""Whatever lies on a canvas.

A piece is a widget, for the sake of the pointer, Tab and screen readers, but the canvas does the drawing.
So a shadow can fall outside its place, and it can be pressed in its place while it is still flying there.
"""

import math
from collections import defaultdict
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVarTuple, cast

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLabel, QWidget

from countdown_desktop.ui.canvas.pieces.layer import Layer
from countdown_desktop.ui.canvas.pieces.paint import inset, slab
from countdown_desktop.ui.theme import theme

if TYPE_CHECKING:
    from countdown_desktop.ui.canvas.surface import Surface

    _Widget = QWidget
else:
    _Widget = object  # PySide allows a class only one base from Qt.

Facts = TypeVarTuple("Facts")


class Piece(_Widget):
    REACH = 12.0  # How far it may paint outside its place.
    RADIUS = 10.0  # Of the ring that shows the focus.

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.surface = cast("Surface", parent)
        self.flying_at: QRectF | None = None  # In pixels, while it is on its way to its place.
        self.area = QRectF()  # Its own rectangle, in units.
        self._bounds = QRect()
        self._layers: dict[object, Layer] = defaultdict(Layer)
        self._shown: object = None
        self._changes = 0
        self.setUpdatesEnabled(False)

    @property
    def bounds(self) -> QRect:
        """All that it may paint on now, in the canvas's pixels."""
        return self._bounds if self.flying_at is None else self._with_reach(self.flying_at.toAlignedRect())

    def lie_at(self, place: QRect) -> None:
        self.area = QRectF(0, 0, place.width() / self.surface.unit, place.height() / self.surface.unit)
        self.setGeometry(place)
        self._bounds = self._with_reach(place)

    def in_units(self, point: QPointF) -> QPointF:
        """Convert a mouse event's position from pixels to units."""
        return point / self.surface.unit

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        """Paint the piece at rest, in units. It is cached until `update`, or a change of size or theme."""
        raise NotImplementedError

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        """Draw one frame. A piece that moves overrides this, and keeps what is slow to paint in layers."""
        self.draw_cached(painter, rect)

    def draw_cached(self, painter: QPainter, rect: QRectF) -> None:
        """Draw what `paint` painted."""
        layer = self._layers[None]
        layer.draw(painter, rect, self.surface.unit, self.REACH, self.paint, self._changes, shared=False)

    def layer(
        self,
        painter: QPainter,
        rect: QRectF,
        paint: Callable[[QPainter, QRectF, *Facts], None],
        *facts: *Facts,
        slot: int = 0,
    ) -> None:
        """Draw what a plain function paints from those facts, cached and shared between pieces.

        A piece keeps the latest picture of each function in each slot.
        """
        self._layers[paint, slot].draw(
            painter,
            rect,
            self.surface.unit,
            self.REACH,
            lambda own_painter, own_rect: paint(own_painter, own_rect, *facts),
            (paint, facts),
            shared=True,
        )

    def draw_focus(self, painter: QPainter, rect: QRectF) -> None:
        """Draw the focus ring: light between two dark lines, so that it shows on paper and on the table."""
        radius = min(self.RADIUS, rect.height() / 2)
        slab(painter, inset(rect, -5), radius + 5, None, theme().well, 6)
        slab(painter, inset(rect, -3.5), radius + 3.5, None, theme().focus, 3)

    def update(self) -> None:  # type: ignore[override]
        self._changes += 1
        self.surface.update(self.bounds)

    def repaint_for(self, *shown: object) -> bool:
        """Repaint if what is shown has changed, and return whether it has."""
        if changed := self._shown != shown:
            self._shown = shown
            self.update()
        return changed

    def drop_pictures(self) -> None:
        """Free the cached pictures, which are large: Python may be slow to collect a deleted piece."""
        self._layers.clear()

    def put_away(self) -> None:
        self.update()
        self.hide()
        self.drop_pictures()
        self.deleteLater()

    def _with_reach(self, place: QRect) -> QRect:
        margin = math.ceil(self.REACH * self.surface.unit * max(1, place.width() / max(1, self.width()))) + 6
        return place.adjusted(-margin, -margin, margin, margin)


class Picture(Piece, QLabel):
    """A piece that is only looked at. It is a label, so that screen readers read it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)


class Scenery(Picture):
    """A surface that other pieces lie on. It needs no name."""


class Overlay(Picture):
    """A piece that lies over others, which can still be pressed through it."""
