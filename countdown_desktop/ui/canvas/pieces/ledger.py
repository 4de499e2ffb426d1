"""Ruled paper: lines of cells under their headings."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.canvas import Canvas
from countdown_desktop.ui.canvas.pieces.lettering import LEFT, write
from countdown_desktop.ui.canvas.pieces.paint import faded, inset, slab, stroke
from countdown_desktop.ui.canvas.pieces.piece import Picture
from countdown_desktop.ui.canvas.pieces.token import paint_token
from countdown_desktop.ui.theme import theme

HEADINGS, MARGIN = 26, 6
_TALLEST_LINE = 54


class Cell(NamedTuple):
    text: str
    ink: str = "ink"  # A colour of the theme, by name.
    bold: bool = False
    handwritten: bool = False
    small: bool = False
    struck: bool = False
    token: str = ""
    under: str = ""  # A second, smaller line.


class Column(NamedTuple):
    heading: str
    width: float
    align: float = LEFT


def written(text: str) -> Cell:
    """Return a cell written in blue pen, or a dash if there is nothing to write."""
    return Cell(text, "pen", handwritten=True) if text else Cell("–", "soft_ink", handwritten=True)


def paint_cells(
    painter: QPainter, rect: QRectF, columns: Sequence[Column], cells: Sequence[Cell], size: float
) -> None:
    boxes = Box(rect.x(), rect.y(), rect.width(), rect.height()).across(
        *(each.width for each in columns), gap=8
    )
    for column, cell, box in zip(columns, cells, boxes, strict=True):
        space = QRectF(*box)
        if cell.token:
            side = min(space.height() - 2, 1.6 * size)
            paint_token(painter, QRectF(space.left(), space.top(), side, space.height()), cell.token)
            space.setLeft(space.left() + side + 8)
        if cell.under:
            foot = space.adjusted(0, space.height() * 0.57, 0, 0)
            write(painter, foot, cell.under, size * 0.7, theme().ink, align=column.align)
            space.setBottom(foot.top())
        scale, ink = 1.15 if cell.handwritten else 0.76 if cell.small else 1, getattr(theme(), cell.ink)
        style = {"bold": cell.bold, "handwritten": cell.handwritten, "struck": cell.struck}
        write(painter, space, cell.text, max(14, size * scale), ink, align=column.align, wrap=True, **style)


def spoken(columns: Sequence[Column], cells: Sequence[Cell]) -> str:
    parts = []
    for column, cell in zip(columns, cells, strict=True):
        if words := ", ".join(filter(None, (cell.text, cell.under))):
            parts.append(f"{column.heading}: {words}" if column.heading not in ("", cell.text) else words)
    return ". ".join(parts)


def paint_rule(painter: QPainter, line: QRectF, marked: bool) -> None:
    """Paint the line under some cells, or the highlighter over them."""
    colours = theme()
    if marked:
        slab(painter, inset(line, 0, 1), 6, colours.highlight)
    else:
        edge = inset(line, 6, 0.5)
        stroke(painter, edge.bottomLeft(), edge.bottomRight(), faded(colours.paper_line, 0.45), 0.8)


class Line(Picture):
    REACH = 2.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.cells: Sequence[Cell] = ()
        self._columns: Sequence[Column] = ()
        self._marked = False

    def show_cells(self, columns: Sequence[Column], cells: Sequence[Cell], marked: bool = False) -> None:
        self._columns, self.cells, self._marked = columns, cells, marked
        self.setAccessibleName(spoken(columns, cells))
        self.repaint_for(columns, cells, marked)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        paint_rule(painter, rect, self._marked)
        paint_cells(painter, inset(rect, 10, 1), self._columns, self.cells, min(22, rect.height() * 0.6))


def ledger(
    page: Canvas,
    name: Hashable,
    box: Box,
    columns: Sequence[Column],
    lines: Sequence[Sequence[Cell]],
    marked: Sequence[bool] = (),
) -> None:
    """Lay out a table on a note, with every line in sight. Its items are (name, place)."""
    page.note(name, box)
    room = box.inset(8, MARGIN)
    headings, body = room.down(HEADINGS, room.height - HEADINGS)
    page.put((name, "headings"), Line, headings).show_cells(
        columns, [Cell(each.heading, "soft_ink") for each in columns]
    )
    for place, row in enumerate(body.grid(len(lines), max(1, len(lines)), 0, _TALLEST_LINE)):
        page.put((name, place), Line, row).show_cells(columns, lines[place], any(marked[place:][:1]))
