"""The page that every printout is drawn on: boxes, lines, and text that always fits its place."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from countdown_desktop.ui.fonts import may_fall_back, print_font
from countdown_desktop.ui.i18n import translate

# A page is always this wide and at least this high, in units of about a point. So the paper changes
# how much room a row gets, but never which page it is on.
WIDTH = 520
LEAST_HEIGHT = 678
HEADING = 54
_FOOT = 12

BLACK, GREY, PALE = QColor(0, 0, 0), QColor(85, 85, 85), QColor(150, 150, 150)
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignAbsolute
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignAbsolute
TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignAbsolute
TOP_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignAbsolute
CENTRE = Qt.AlignmentFlag.AlignCenter

# Text is set at one size and scaled, so that a screen, a PDF and a printer all measure it alike.
_FONT_PIXELS = 48
# Below this size, a word that is still too long is broken.
_SMALL_PRINT = 5

Item = TypeVar("Item")


@dataclass(frozen=True)
class PrintedPage:
    painter: QPainter
    height: float
    title: str = ""  # The person's own, for the whole printout.

    def text(
        self,
        place: QRectF,
        text: str,
        size: float,
        align: Qt.AlignmentFlag = LEFT,
        *,
        bold: bool = False,
        handwritten: bool = False,
        ink: QColor = BLACK,
    ) -> None:
        """Print plain text, wrapped and shrunk until it fits the place."""
        if not text:
            return
        face = print_font(_FONT_PIXELS, bold, handwritten=handwritten)
        metrics, spill = QFontMetricsF(face), _spill(text)
        while True:
            scale = size / _FONT_PIXELS
            room = QRectF(spill, 0, place.width() / scale - 2 * spill, place.height() / scale)
            wrap = Qt.TextFlag.TextWordWrap if size >= _SMALL_PRINT else Qt.TextFlag.TextWrapAnywhere
            flags = align.value | wrap.value | Qt.TextFlag.TextDontClip.value
            needed = metrics.boundingRect(room, flags, text)
            if needed.width() <= room.width() and needed.height() <= room.height():
                break
            size *= 0.93
        with self.inside(place, scale):
            self.painter.setFont(face)
            self.painter.setPen(ink)
            self.painter.drawText(room, flags, text)

    def box(self, place: QRectF, weight: float = 1, ink: QColor = BLACK, *, radius: float = 3) -> None:
        self.painter.setPen(QPen(ink, weight))
        self.painter.drawRoundedRect(place, radius, radius)

    def line(self, line: QLineF, weight: float = 0.6, ink: QColor = BLACK, *, dashed: bool = False) -> None:
        self.painter.setPen(QPen(ink, weight, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine))
        self.painter.drawLine(line)

    def labelled_box(self, place: QRectF, label: str, weight: float = 1, ink: QColor = BLACK) -> None:
        self.box(place, weight, ink)
        self.text(QRectF(place.left() + 4, place.top() + 2, place.width() - 8, 9), label, 7, ink=GREY)

    def spaces(self, place: QRectF, count: int, letters: str = "") -> None:
        """Print a row of spaces for a word, a letter to each."""
        self.box(place, 0.7, GREY, radius=1)
        cells = columns(place, count)
        for cell in cells[1:]:
            self.line(QLineF(cell.topLeft(), cell.bottomLeft()), 0.6, GREY)
        for cell, letter in zip(cells, letters, strict=False):
            self.text(cell, letter, 19, CENTRE, handwritten=True)

    def heading(self, name: str, note: str = "", person: str | None = None) -> None:
        """Print the page's heading. An empty `person` leaves a line to write one's name on."""
        self.text(QRectF(0, 0, WIDTH if person is None else 225, 34), name, 27, bold=True)
        if person is not None:
            self.text(QRectF(230, 12, 52, 18), translate("printing", "Name"), 10, RIGHT)
            self.line(QLineF(288, 30, WIDTH, 30))
            self.text(QRectF(291, 2, WIDTH - 291, 27), person, 19, handwritten=True)
        noted = min(width_of(note, 9), WIDTH * 0.6 if self.title else WIDTH)
        self.text(QRectF(0, 34, WIDTH - noted - 12, 16), self.title, 12.5, bold=True)
        self.text(QRectF(WIDTH - noted if self.title else 0, 35, noted, 15), note, 9)

    @contextmanager
    def inside(self, place: QRectF, scale: float) -> Iterator[None]:
        self.painter.save()
        try:
            self.painter.translate(place.topLeft())
            self.painter.scale(scale, scale)
            yield
        finally:
            self.painter.restore()


Drawing = Callable[[PrintedPage], None]


def draw_in(painter: QPainter, area: QRectF, drawing: Drawing, title: str, foot: str) -> None:
    """Draw a page as large as the area allows."""
    # The thickest outline must not spill over the edge.
    area = area.adjusted(1.5, 1.5, -1.5, -1.5)
    scale = min(area.width() / WIDTH, area.height() / (LEAST_HEIGHT + _FOOT))
    page = PrintedPage(painter, area.height() / scale - _FOOT, title)
    with page.inside(area.translated((area.width() - WIDTH * scale) / 2, 0), scale):
        page.text(QRectF(0, page.height + 2, WIDTH, _FOOT - 2), foot, 8, ink=GREY)
        drawing(page)


def width_of(text: str, size: float, *, bold: bool = False) -> float:
    """Return the width that the text needs on one line."""
    advance = QFontMetricsF(print_font(_FONT_PIXELS, bold)).horizontalAdvance(text)
    return (advance + 2 * _spill(text)) * size / _FONT_PIXELS + 2


def height_of(text: str, size: float, width: float, *, bold: bool = False) -> float:
    """Measure the height that the text needs when it is wrapped to that width."""
    scale, metrics = size / _FONT_PIXELS, QFontMetricsF(print_font(_FONT_PIXELS, bold))
    room = QRectF(0, 0, width / scale - 2 * _spill(text), LEAST_HEIGHT / scale)
    return metrics.boundingRect(room, Qt.TextFlag.TextWordWrap.value, text).height() * scale


def _spill(text: str) -> float:
    """Return the margin for a fallback font's made-up bold, which Qt's measurements leave out."""
    return _FONT_PIXELS / 8 if may_fall_back(text) else 0


def columns(place: QRectF, count: int, gap: float = 0) -> list[QRectF]:
    step = (place.width() + gap) / count
    return [QRectF(place.left() + at * step, place.top(), step - gap, place.height()) for at in range(count)]


def paginate(items: Sequence[Item], room: float, size: Callable[[Item], float]) -> list[list[Item]]:
    """Split the items into pages, in order, as many to a page as fit. No items make one empty page."""
    pages: list[list[Item]] = [[]]
    for item in items:
        if pages[-1] and sum(map(size, pages[-1])) + size(item) > room:
            pages.append([])
        pages[-1].append(item)
    return pages


def page_of(number: int, pages: int) -> str:
    if pages == 1:
        return ""
    return translate("printing", "Page {number} of {pages}").format(number=number, pages=pages)


def side_by_side(*notes: str) -> str:
    """Join notes with spaces alone, since beside a number a dot reads as times and a dash as minus."""
    return "      ".join(filter(None, notes))
