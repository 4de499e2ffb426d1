"""The paper pad: a line for each round, and a column of points for each seat."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QTransform, QWheelEvent
from PySide6.QtWidgets import QWidget

from countdown_desktop.model.seats import Seat
from countdown_desktop.ui.canvas.pieces.lettering import LEFT, LEGIBLE, fits, text_width, write
from countdown_desktop.ui.canvas.pieces.motion import Motion
from countdown_desktop.ui.canvas.pieces.paint import (
    clipped,
    downwards,
    faded,
    inset,
    shadow,
    slab,
    stroke,
    turned,
)
from countdown_desktop.ui.canvas.pieces.piece import Picture
from countdown_desktop.ui.canvas.pieces.token import paint_token
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.theme import theme

TILT = 1.0  # In degrees, about its middle.
BAND = 36  # The height of its printed heading.
_MOST_LINES = 15
_TALLEST_LINE = 50
_NUMBER, _NARROWEST_NOTE = 30, 60


class PadLine(NamedTuple):
    note: str = ""  # The word that won, or the target.
    points: tuple[str, ...] = ()  # For each column. Empty until the round is scored.


class _Page(NamedTuple):
    seats: tuple[Seat, ...]
    first: int
    lines: tuple[PadLine, ...]
    totals: tuple[int, ...]
    total_label: str


def window_on(current: int, count: int, room: int) -> range:
    """Return as many lines as there is room for, with the current one among them."""
    first = max(0, min(current - room // 2, count - room))
    return range(first, min(count, first + room))


def paint_pad(painter: QPainter, rect: QRectF, title: str) -> None:
    """Paint a blank pad, lying a little askew. Write on it inside `turned(painter, rect.center(), TILT)`."""
    colours = theme()
    with turned(painter, rect.center(), TILT):
        shadow(painter, rect, 4, 12, 9, 0.7)
        for under, shade in ((4, 128), (2, 113)):
            slab(painter, rect.translated(under * 0.7, under), 4, QColor(colours.paper).darker(shade))
        slab(painter, rect, 4, downwards(rect, colours.paper_stock.top, colours.paper, colours.paper))
        band = QRectF(0, 0, rect.width(), BAND)
        slab(painter, band, 4, downwards(band, colours.pen, colours.card_back))
        write(painter, inset(band, 10, 0), title, LEGIBLE, colours.text, bold=True, spaced=True)


def untilted(point: QPointF, pad: QRectF) -> QPointF:
    """Return where a point on the pad was before the tilt."""
    return QTransform().rotate(-TILT).map(point - pad.center()) + pad.center()


class Pad(Picture):
    REACH = 28.0
    pressed = Signal(int)  # The column that was clicked, anywhere from its token to its total.
    line_pressed = Signal(int)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.lines: Sequence[PadLine] = ()
        self.most_lines = _MOST_LINES  # On show at a time.
        self._title, self._middle = "", 0
        self._page = self._before = _Page((), 0, (), (), "")
        self._slot = 0  # The page before keeps its picture in the other one.
        self._current: int | None = None
        self._writing = Motion(self, 700, "Linear")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, False)

    def show_scores(
        self,
        title: str,
        seats: Sequence[Seat],
        lines: Sequence[PadLine],
        current: int | None,
        totals: Sequence[int],
    ) -> None:
        """Show seats, points and totals, each in the order of the columns. What is new is written in."""
        if not self.repaint_for(title, tuple(seats), tuple(lines), current, tuple(totals)):
            return
        before, self._title, self.lines = self._page, title, lines
        if current != self._current or not before.lines:
            self._middle = len(lines) if current is None else current
        self._current = current
        self._page = _Page(tuple(seats), 0, (), tuple(totals), translate("table", "Total"))
        self._turn_to(self._middle)
        if self._page != before:
            self._before, self._slot = before, 1 - self._slot
            if before.lines not in ((), self._page.lines) and before.first == self._page.first:
                self._writing.play()
        self.setAccessibleName(title)
        self.setAccessibleDescription(". ".join(_spoken(seats, lines)))

    def column(self, index: int) -> QRectF:
        """Return where a seat's column is, before the tilt."""
        cell = _cells(_rows(self.area, self._page)[-1], len(self._page.seats))[index + 1]
        return QRectF(QPointF(cell.left(), BAND), cell.bottomRight())

    def line(self, index: int) -> QRectF:
        """Return where a line that shows is, before the tilt."""
        return _rows(self.area, self._page)[index - self._page.first]

    def cell_for_points(self, column: int) -> QRectF:
        """Return where a column's next points go: on the current line if it shows, or on the total."""
        rows, at = _rows(self.area, self._page), (self._current or 0) - self._page.first
        return _cells(rows[at if 0 <= at < len(rows) else -1], len(self._page.seats))[column + 1]

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        self.layer(painter, rect, paint_pad, self._title)
        page = self._page
        if self._current is not None and 0 <= self._current - page.first < len(page.lines):
            with turned(painter, rect.center(), TILT):
                slab(painter, self.line(self._current), 4, theme().highlight)
        if not self._writing.running:
            self.layer(painter, rect, _paint_page, page, slot=self._slot)
            return
        written = inset(rect, -self.REACH)
        written.setWidth(written.width() * self._writing.progress)
        with clipped(painter, written):
            self.layer(painter, rect, _paint_page, page, slot=self._slot)
        with clipped(painter, inset(rect, -self.REACH).adjusted(written.width(), 0, 0, 0)):
            self.layer(painter, rect, _paint_page, self._before, slot=1 - self._slot)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        point = untilted(self.in_units(event.position()), self.area)
        for index in range(len(self._page.seats)):
            if self.column(index).contains(point):
                self.pressed.emit(index)
        for index in range(self._page.first, self._page.first + len(self._page.lines)):
            if self.line(index).contains(point):
                self.line_pressed.emit(index)
                return

    def wheelEvent(self, event: QWheelEvent) -> None:
        if turn := event.angleDelta().y():
            self._turn_to(self._page.first + self.most_lines // 2 + (-1 if turn > 0 else 1))
            self.update()

    def _turn_to(self, middle: int) -> None:
        self._middle, shown = middle, window_on(middle, len(self.lines), self.most_lines)
        self._page = self._page._replace(first=shown.start, lines=tuple(self.lines[shown.start : shown.stop]))


def _spoken(seats: Sequence[Seat], lines: Sequence[PadLine]) -> list[str]:
    spoken = []
    for number, line in enumerate(lines, 1):
        if line.points:
            points = (f"{seat.name} {each}" for seat, each in zip(seats, line.points, strict=True) if each)
            spoken.append(", ".join(filter(None, (str(number), line.note, *points))))
    return spoken


def _rows(rect: QRectF, page: _Page) -> list[QRectF]:
    """Return a row for each line, and a last one for the totals."""
    top, foot = BAND + 36, 42
    height = min(_TALLEST_LINE, (rect.height() - top - foot) / max(1, len(page.lines)))
    rows = [QRectF(5, top + place * height, rect.width() - 10, height) for place in range(len(page.lines))]
    return [*rows, QRectF(5, top + len(rows) * height, rect.width() - 10, foot - 4)]


def _cells(row: QRectF, seats: int) -> list[QRectF]:
    """Return the note's cell, which has no width at a crowded table, and then each seat's."""
    room = row.width() - _NUMBER
    width = text_width("100", LEGIBLE, True) + (12 if seats <= 2 else 1)
    width = width if room - seats * width >= _NARROWEST_NOTE else room / seats
    note = QRectF(row.left() + _NUMBER, row.top(), room - seats * width, row.height())
    return [note, *(QRectF(note.right() + at * width, row.top(), width, row.height()) for at in range(seats))]


def _paint_page(painter: QPainter, rect: QRectF, page: _Page) -> None:
    colours, (*rows, foot) = theme(), _rows(rect, page)
    rule, seats = faded(colours.paper_line, 1 if colours.outlines else 0.45), len(page.seats)
    with turned(painter, rect.center(), TILT):
        for index, (row, line) in enumerate(zip(rows, page.lines, strict=True), page.first):
            stroke(painter, row.bottomLeft() + QPointF(5, 0), row.bottomRight() - QPointF(5, 0), rule, 0.8)
            note, *cells = _cells(row, seats)
            _paint_note(painter, note, index + 1, line.note)
            for cell, points in zip(cells, line.points, strict=False):
                ink = colours.soft_ink if points == "0" else colours.pen
                write(painter, inset(cell, 1, 0), "–" if points == "0" else points, 22, ink, handwritten=True)
        note, *cells = _cells(foot, seats)
        label = QRectF(QPointF(12, foot.top()), note.bottomRight())
        if fits(page.total_label, label, bold=True):
            write(painter, label, page.total_label, LEGIBLE, colours.ink, bold=True, align=LEFT)
        for seat, total, cell in zip(page.seats, page.totals, cells, strict=True):
            stroke(painter, QPointF(cell.left(), BAND + 8), cell.bottomLeft() - QPointF(0, 5), rule, 0.6)
            paint_token(painter, QRectF(cell.left() + 2, BAND + 7, cell.width() - 4, 24), seat.colour)
            write(painter, cell, str(total), min(20, cell.width() * 0.64), colours.ink, bold=True)


def _paint_note(painter: QPainter, cell: QRectF, number: int, note: str) -> None:
    """Write a line's number and its note. A long note takes the number's place; a longer one is left out."""
    colours, one_line = theme(), inset(cell, 2, max(0, cell.height() / 2 - 16))
    with_number = one_line.adjusted(-_NUMBER + 2, 0, 0, 0)
    room = next(
        (room for room in (one_line, with_number) if note and fits(note, room, handwritten=True)), None
    )
    if room is not with_number:
        place = QRectF(cell.left() - _NUMBER, cell.top(), _NUMBER, cell.height())
        write(painter, place, str(number), LEGIBLE, colours.soft_ink)
    if room:
        write(painter, room, note, 20, colours.pen, handwritten=True, align=LEFT)
