"""The surfaces that other things lie on: the printed board, its wells and racks, and paper notes."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.paint import (
    clipped,
    downwards,
    faded,
    glow,
    hollow,
    inset,
    shadow,
    slab,
)
from countdown_desktop.ui.canvas.pieces.piece import Scenery
from countdown_desktop.ui.canvas.pieces.textures import rays
from countdown_desktop.ui.theme import theme

_BOARD_RADIUS = 22


class PrintedBoard(Scenery):
    REACH = 30.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.golden, self._sun = False, (0.5, 0.4)

    def show_rays(self, golden: bool, sun: tuple[float, float]) -> None:
        """Set the rays, which come from `sun`, given as shares of the width and the height."""
        self.golden, self._sun = golden, sun
        self.repaint_for(golden, sun)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        self.layer(painter, rect, paint_board, self.golden, self._sun)


def paint_board(painter: QPainter, rect: QRectF, golden: bool, sun: tuple[float, float]) -> None:
    colours = theme()
    middle, reach = QPointF(rect.width() * sun[0], rect.height() * sun[1]), rect.width() * 0.7
    shadow(painter, rect, _BOARD_RADIUS, 16, 11, 0.7)
    slab(painter, rect.translated(0, 5), _BOARD_RADIUS, QColor(colours.ground).darker(170))
    cloth = glow(middle, reach, colours.board_light, colours.board, colours.ground)
    if golden and not colours.outlines:
        # Gold straight on blue would look grey, so the cloth warms towards the sun.
        cloth = glow(middle, reach, "#643b00", "#562f10", "#35254f", "#1a2260", colours.ground)
    slab(painter, rect, _BOARD_RADIUS, cloth, faded("white", 1 if colours.outlines else 0.1), 1.2)
    with clipped(painter, inset(rect, 8), _BOARD_RADIUS - 7):
        rays(painter, middle, reach * 1.1, *(("#ffb81f", 0.19) if golden else ("#7fa8ff", 0.095)))
    trim = faded(colours.gold, 1 if golden else 0 if colours.outlines else 0.42)
    slab(painter, inset(rect, 7), _BOARD_RADIUS - 6, None, trim, 2.2 if golden else 1.2)


class Well(Scenery):
    """A hollow sunk into the board. With slots marked in it, it is a rack."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._slots: tuple[Box, ...] = ()

    def show_slots(self, slots: tuple[Box, ...]) -> None:
        """Set the slots, given as shares of the well's own width and height."""
        self._slots = slots
        self.repaint_for(slots)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        self.layer(painter, rect, _paint_well, self._slots)


def _paint_well(painter: QPainter, rect: QRectF, slots: tuple[Box, ...]) -> None:
    hollow(painter, rect, min(16, rect.height() / 5))
    across, down = rect.width(), rect.height()
    for slot in slots:
        place = QRectF(slot.x * across, slot.y * down, slot.width * across, slot.height * down)
        paint_slot(painter, inset(place, 1.5))


def paint_slot(painter: QPainter, rect: QRectF) -> None:
    """Paint a place where a card may lie."""
    edge = faded("white", 0.6 if theme().outlines else 0.15)
    slab(painter, rect, min(rect.width(), rect.height()) * 0.11, faded("white", 0.045), edge, 1.3)


class Note(Scenery):
    REACH = 14.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._colour = ""

    def show_colour(self, colour: str) -> None:
        self._colour = colour
        self.repaint_for(colour)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        self.layer(painter, rect, paint_note, self._colour)


def paint_note(painter: QPainter, rect: QRectF, colour: str = "") -> None:
    paper, radius = QColor(colour or theme().paper), min(10, rect.height() / 4)
    shadow(painter, rect, radius, 7, 4)
    slab(painter, rect, radius, paper if theme().outlines else downwards(rect, paper, paper.darker(103)))


class Panel(Scenery):
    """A flat patch of colour."""

    REACH = 0.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._colours: tuple[str | None, str | None] = (None, None)

    def show_colours(self, fill: str | None, edge: str | None) -> None:
        self._colours = (fill, edge)
        self.repaint_for(fill, edge)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        slab(painter, rect, min(12, rect.height() / 2), *self._colours, 2)
