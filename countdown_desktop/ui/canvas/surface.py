"""A table top that scales with the window. `compose` says what lies on it now; the rest is cleared away."""

from collections.abc import Callable, Hashable
from itertools import pairwise
from typing import TypeVar, cast

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.box import HEIGHT, WIDTH, Box
from countdown_desktop.ui.canvas.pieces.layer import Layer, prepare
from countdown_desktop.ui.canvas.pieces.motion import Flight
from countdown_desktop.ui.canvas.pieces.piece import Piece
from countdown_desktop.ui.canvas.pieces.textures import paint_table

P = TypeVar("P", bound=Piece)

# How far the table is stretched to fill a window of another shape, before margins take the rest.
_MOST_STRETCH = 1.25


class Surface(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.unit = 1.0  # Pixels to one unit of the table.
        self.items: dict[Hashable, Piece] = {}
        self.boxes: dict[Hashable, Box] = {}
        self._before: dict[Hashable, Box] = {}
        self._flights: dict[Hashable, Flight] = {}
        self._wood = Layer(opaque=True)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def compose(self) -> None:
        """Put down everything that shows now, from the back to the front, in the order of Tab."""
        raise NotImplementedError

    def refresh(self) -> None:
        self._before, self.boxes = self.boxes, {}
        self._compose_all()
        for name in [name for name in self.items if name not in self.boxes]:
            self._take_away(name)
        if list(self._before) != list(self.boxes):
            self._put_in_order()

    def put(self, name: Hashable, make: Callable[[QWidget], P], box: Box) -> P:
        """Put down the piece of that name, made if it was not there before or was of another kind."""
        if isinstance(make, type) and name in self.items and not isinstance(self.items[name], make):
            self._take_away(name)
            self._before.pop(name, None)
        new = name not in self.items
        item = self.items[name] = make(self) if new else self.items[name]
        self.boxes[name] = box
        if (place := self._pixels(box)) != item.geometry() or new:
            self._land(name)
            if not new:
                item.update()
            item.lie_at(place)
            item.update()
        if new:
            item.show()
        return cast(P, item)

    def take_over_from(self, old: "Surface") -> None:
        """Take over the size and the wood of the page before, and free its pictures."""
        self._wood, self.unit = old._wood, old.unit
        self.setGeometry(old.geometry())
        for item in old.items.values():
            item.drop_pictures()

    def box_before(self, name: Hashable) -> Box | None:
        """Return where that piece lay before this composing, if it was there."""
        return self._before.get(name)

    def is_newly_put(self, name: Hashable) -> bool:
        """Say whether this composing brings the piece. A page that has just opened has nothing new."""
        return bool(self._before) and name not in self._before

    def fly(self, name: Hashable, start: Box, delay: int = 0) -> None:
        """Fly a piece that has just been put from `start` to its place. It is hidden for the delay."""
        self._land(name)
        self._flights[name] = flight = Flight(self.items[name], QRectF(self._pixels(start)))
        flight.play(delay)

    def glide(self, name: Hashable) -> None:
        """Slide a piece that has just been put from where it lay before."""
        if (start := self.box_before(name)) and start != self.boxes[name]:
            self.fly(name, start)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.unit = min(self.width() / WIDTH, self.height() / HEIGHT)
        for name, box in self.boxes.items():
            self._land(name)
            self.items[name].lie_at(self._pixels(box))

    def paintEvent(self, event: QPaintEvent) -> None:
        region, unit, focused = event.region(), self.unit, self.window().focusWidget()
        waiting = [name for name, flight in self._flights.items() if flight.waiting]
        pieces = [self.items[name] for name in self.boxes if name not in waiting]
        with QPainter(self) as painter:
            prepare(painter)
            painter.save()
            painter.scale(unit, unit)
            top = QRectF(0, 0, self.width() / unit, self.height() / unit)
            self._wood.draw(painter, top, unit, 0, paint_table, None, shared=False)
            painter.restore()
            for piece in sorted(pieces, key=lambda piece: piece.flying_at is not None):
                if region.intersects(piece.bounds) and not piece.isHidden():
                    self._draw(painter, piece, focused)

    def _draw(self, painter: QPainter, piece: Piece, focused: QWidget | None) -> None:
        place, area = piece.flying_at or QRectF(piece.geometry()), piece.area
        if area.isEmpty():
            return
        painter.save()
        painter.translate(place.topLeft())
        painter.scale(place.width() / area.width(), place.height() / area.height())
        piece.draw(painter, area)
        if piece is focused:
            piece.draw_focus(painter, area)
        painter.restore()

    def _compose_all(self) -> None:
        self.compose()

    def _take_away(self, name: Hashable) -> None:
        self._land(name)
        self.items.pop(name).put_away()

    def _land(self, name: Hashable) -> None:
        if flight := self._flights.pop(name, None):
            flight.stop()

    def _pixels(self, box: Box) -> QRect:
        across = min(self.width() / WIDTH, self.unit * _MOST_STRETCH)
        down = min(self.height() / HEIGHT, self.unit * _MOST_STRETCH)
        left, top = (self.width() - WIDTH * across) / 2, (self.height() - HEIGHT * down) / 2
        x, y = round(left + box.x * across), round(top + box.y * down)
        # Boxes of one size get pixels of one size, so that they can share a picture.
        return QRect(x, y, round(box.width * across), round(box.height * down))

    def _put_in_order(self) -> None:
        items = [self.items[name] for name in self.boxes]
        # Restacking repaints, so only what lies too high is moved: as a rule, what is new.
        height = {child: level for level, child in enumerate(self.children())}
        for upper, lower in pairwise(reversed(items)):
            if height[lower] >= height[upper]:
                lower.stackUnder(upper)
                height[lower] = height[upper]
