"""Ruled paper: lines of cells, and a long list of them with one line chosen."""

import re
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.canvas.box import Box
from countdown_desktop.ui.canvas.screen import Screen
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.theme import theme
from countdown_desktop.ui.widgets.button import Pressable
from countdown_desktop.ui.widgets.lettering import LEFT, write
from countdown_desktop.ui.widgets.paint import inset, slab, square
from countdown_desktop.ui.widgets.token import paint_token

T = TypeVar("T")

# Such a word may go on to a second line, sooner than shrink past reading.
_LONG_WORD = re.compile(r"([A-Za-z]{15})(?=[A-Za-z]{5})")


class Cell(NamedTuple):
    text: str
    ink: str = "ink"  # A colour of the theme, by name.
    bold: bool = False
    under: str = ""  # A second, smaller line.
    token: str = ""
    struck: bool = False
    small: bool = False


class Column(NamedTuple):
    heading: str
    width: float
    align: float = LEFT
    token: str = ""


class Line(Pressable):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.cells: Sequence[Cell] = ()
        self._columns: Sequence[Column] = ()
        self._size, self._marked = 20.0, False

    def show_cells(
        self, columns: Sequence[Column], cells: Sequence[Cell], size: float, marked: bool = False
    ) -> None:
        self._columns, self.cells, self._size, self._marked = columns, cells, size, marked
        self.setAccessibleName(spoken(columns, cells))
        self.repaint_for(columns, cells, size, marked)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        colours = theme()
        if self._marked:
            edge = colours.ink if self.live else None
            slab(painter, rect, 6, colours.highlight, edge, 2)
        elif self.live and self.underMouse():
            slab(painter, rect, 6, colours.paper_shade)
        else:
            painter.setPen(QPen(QColor(colours.paper_line), 0.6))
            painter.drawLine(rect.bottomLeft() - QPointF(0, 0.5), rect.bottomRight() - QPointF(0, 0.5))
        room = Box(0, 0, rect.width(), rect.height()).inset(8, 2)
        boxes = room.across(*(column.width for column in self._columns), gap=8)
        for column, cell, box in zip(self._columns, self.cells, boxes, strict=True):
            space, size = QRectF(*box), (min(self._size, 16) if cell.small else self._size)
            if cell.token:
                side = min(space.height(), 1.45 * size)
                disc = square(QRectF(space.left(), space.top(), side, space.height()))
                paint_token(painter, disc, cell.token)
                space.setLeft(space.left() + side + 6)
            if cell.under:
                space = inset(space, 0, 2)
                foot = space.adjusted(0, space.height() * 0.56, 0, 0)
                write(painter, foot, cell.under, size * 0.75, colours.soft_ink, align=column.align)
                space.setBottom(foot.top())
            text, ink = _LONG_WORD.sub("\\1\N{ZERO WIDTH SPACE}", cell.text), getattr(colours, cell.ink)
            write(
                painter,
                space,
                text,
                size,
                ink,
                bold=cell.bold,
                align=column.align,
                wrap=True,
                struck=cell.struck,
            )


def spoken(columns: Sequence[Column], cells: Sequence[Cell]) -> str:
    parts = []
    for column, cell in zip(columns, cells, strict=True):
        if words := ", ".join(filter(None, (cell.text, cell.under))):
            parts.append(f"{column.heading}: {words}" if column.heading not in ("", cell.text) else words)
    return ". ".join(parts)


def ledger(
    page: Screen,
    name: Hashable,
    box: Box,
    columns: Sequence[Column],
    lines: Sequence[Sequence[Cell]],
    marked: Sequence[bool] = (),
) -> None:
    """A sheet with headings, on which every line shows."""
    page.panel(name, box, theme().paper)
    room = box.inset(8, 6)
    headings = [Cell(column.heading, "soft_ink", token=column.token) for column in columns]
    page.put((name, "headings"), Line, room._replace(height=30)).show_cells(columns, headings, 15)
    body = Box(room.x, room.y + 31, room.width, room.height - 31)
    for place, row in enumerate(body.grid(len(lines), max(1, len(lines)), 1, tallest=58)):
        size = min(22, row.height * 0.62)
        page.put((name, place), Line, row).show_cells(columns, lines[place], size, any(marked[place:][:1]))


class Picker(Generic[T]):
    """A list of any length. Only the page of it that shows is ever put into words."""

    LINES = 8

    def __init__(self, page: Screen, key: Callable[[T], Hashable], open_it: Callable[[], object]) -> None:
        self._page, self._key, self._open = page, key, open_it
        self._items: Sequence[T] = ()
        self.place = 0
        self.spoken = ""

    @property
    def chosen(self) -> T | None:
        return self._items[self.place] if self._items else None

    @property
    def on_show(self) -> Sequence[T]:
        first = self.place - self.place % self.LINES
        return self._items[first : first + self.LINES]

    def fill(self, items: Sequence[T], choose: Hashable = None) -> None:
        """The choice stays on its item if the list has changed around it."""
        if items is self._items and choose is None:
            return
        if choose is None and (chosen := self.chosen) is not None:
            choose = self._key(chosen)
        nearest = max(0, min(self.place, len(items) - 1))
        self.place = next((at for at, item in enumerate(items) if self._key(item) == choose), nearest)
        self._items = items

    def compose(self, box: Box, columns: Sequence[Column], cells: Callable[[T], Sequence[Cell]]) -> None:
        page, first = self._page, self.place - self.place % self.LINES
        page.panel("list", box, theme().paper)
        body, foot = box.inset(8).down(11, 1, gap=6)
        for place, (item, row) in enumerate(zip(self.on_show, body.down(*[1] * self.LINES), strict=False)):
            line, chosen = page.put(("line", place), Line, row), first + place == self.place
            line.on_press(self._open if chosen else partial(self.go_to, first + place))
            # The arrows go through the list, wherever the focus is.
            line.leave_out_of_tab_order()
            line.show_cells(columns, cells(item), 21, chosen)
            line.setAccessibleDescription(translate("history", "Chosen") if chosen else "")
            if chosen:
                self.spoken = line.accessibleName()
        count, last = len(self._items), first + len(self.on_show)
        back, where, on = foot.across(1, max(1.5, box.width / 130 - 2), 1, gap=6)
        told = translate("history", "{first} to {last} of {count}")
        page.text("where", where, told.format(first=first + 1, last=last, count=count), 16, theme().soft_ink)
        if count > self.LINES:
            earlier, later = partial(self.go_to, first - self.LINES), partial(self.go_to, last)
            page.button("page up", back, translate("history", "Previous"), earlier if first else None)
            page.button("page down", on, translate("history", "Next"), later if last < count else None)

    def key(self, name: str) -> bool:
        count = len(self._items)
        moves = {"Up": -1, "Down": 1, "PgUp": -self.LINES, "PgDown": self.LINES, "Home": -count, "End": count}
        if name in moves and count:
            self.go_to(self.place + moves[name])
        return name in moves

    def go_to(self, place: int) -> None:
        self.place = max(0, min(place, len(self._items) - 1))
        self._page.notice = ""
        self._page.refresh()
        self._page.setFocus()  # So that Enter opens what was chosen.
        self._page.announce(self.spoken)
