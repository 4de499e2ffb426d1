"""One seat's score sheet, blank or filled. Each game gives the rows, and draws their answers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QLineF, QRectF

from countdown_desktop.model.recap import Answer
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.parts.printouts.page import (
    CENTRE,
    GREY,
    RIGHT,
    TOP_LEFT,
    TOP_RIGHT,
    WIDTH,
    PrintedPage,
    page_of,
    paginate,
    side_by_side,
    width_of,
)
from countdown_desktop.ui.parts.printouts.printout import Handout

# Heights are in rows; a page has room for any preset's game.
ROWS_A_PAGE = 19
_TALLEST_ROW = 56
_TOP, _FOOT, _CAPTION = 66, 44, 12

# A left edge and a width.
Column = tuple[int, int]
ANSWER, POINTS, _TOTAL = (90, 328), (426, 44), (476, 44)


@dataclass(frozen=True, kw_only=True)
class Row:
    number: str
    label: str
    # Is given the row's first line in the ANSWER column, and the height that it may take.
    draw_answer: Callable[[PrintedPage, QRectF, float], None]
    height: float = 1
    caption_height: float = 0  # Of that, what a long caption takes.
    answer: Answer | None = None
    points: int | None = None
    total: int | None = None
    caption: str = ""


@dataclass(frozen=True, kw_only=True)
class Sheet:
    game_title: str
    column_heads: Mapping[Column, str]
    scoring: Sequence[str]
    rows: Sequence[Row]
    name: str = ""
    note: str = ""
    total: int | None = None  # None on a blank sheet.
    final: bool = True

    def handout(self) -> Handout:
        pages = paginate(self.rows, ROWS_A_PAGE, lambda row: row.height)
        return [partial(self._draw, pages, number) for number in range(1, len(pages) + 1)]

    def _draw(self, pages: list[list[Row]], number: int, page: PrintedPage) -> None:
        page.heading(self.game_title, side_by_side(self.note, page_of(number, len(pages))), self.name)
        for column, head in {**self.column_heads, _TOTAL: translate("printing", "Total")}.items():
            page.text(cell(column, _TOP - 15, 13), head, 9, CENTRE, bold=True)
        fullest = max(1, *(sum(row.height for row in rows) for rows in pages))
        unit, top = min(_TALLEST_ROW, (page.height - _TOP - _FOOT) / fullest), float(_TOP)
        for row in pages[number - 1]:
            self._row(page, row, top, unit)
            top += unit * row.height
        page.text(QRectF(0, page.height - _FOOT + 2, 355, _FOOT - 4), "\n".join(self.scoring), 8, ink=GREY)
        if number == len(pages):
            self._final_score(page, top + 4)

    def _row(self, page: PrintedPage, row: Row, top: float, unit: float) -> None:
        line = unit - (unit * 0.18 if self.total is None else _CAPTION)
        tallest = line + unit * (row.height - row.caption_height - 1)
        page.text(QRectF(0, top, 25, line), row.number, 12, bold=True)
        page.text(QRectF(27, top, 59, line), row.label, 9, ink=GREY)
        row.draw_answer(page, cell(ANSWER, top, line), tallest)
        figure(page, cell(POINTS, top, line), row.points)
        figure(page, cell(_TOTAL, top, line), row.total)
        under = QRectF(ANSWER[0], top + tallest + 1, WIDTH - ANSWER[0], unit * row.height - tallest - 1.5)
        marks = _marks(row)
        marked = width_of(marks, 7.5, bold=True) + 8 if marks else 0
        page.text(under.adjusted(0, 0, -marked, 0), row.caption, 7.5, TOP_LEFT, ink=GREY)
        page.text(under, marks, 7.5, TOP_RIGHT, bold=True)

    def _final_score(self, page: PrintedPage, top: float) -> None:
        label = translate("printing", "Final score") if self.final else translate("printing", "Score so far")
        page.text(QRectF(362, top, 107, 34), label, 13, RIGHT, bold=True)
        figure(page, cell(_TOTAL, top, 34), self.total, weight=2.2)


def cell(column: Column, top: float, height: float) -> QRectF:
    return QRectF(column[0], top, column[1], height)


def figure(page: PrintedPage, place: QRectF, number: int | None, weight: float = 1) -> None:
    page.box(place, weight)
    if number is not None:
        page.text(place.adjusted(3, 0, -3, 0), str(number).replace("-", "−"), 17, CENTRE, handwritten=True)


def remark(page: PrintedPage, place: QRectF, text: str) -> None:
    """Print a remark in a box, where an answer would stand."""
    page.box(place, 0.7, GREY)
    page.text(place.adjusted(5, 0, -5, 0), text, 10, CENTRE, ink=GREY)


def word_box(page: PrintedPage, place: QRectF, answer: Answer | None) -> None:
    word = answer.text if answer else ""
    page.box(place, 0.7, GREY)
    page.text(place.adjusted(5, 0, -5, 0), word, 18, CENTRE, handwritten=True)
    spare = max(0, place.width() / 2 - 7 * len(word) - 8)
    strike_if_wrong(page, place.adjusted(spare, 0, -spare, 0), answer)


def strike_if_wrong(page: PrintedPage, place: QRectF, answer: Answer | None) -> None:
    if answer and answer.text and not answer.valid:
        middle = place.center().y()
        page.line(QLineF(place.left() + 4, middle, place.right() - 4, middle), 1.2)


def _marks(row: Row) -> str:
    if not (answer := row.answer):
        return ""
    marks = {
        translate("printing", "+ %n extra", "what a fair game adds", answer.extra): bool(answer.extra),
        translate("printing", "own target"): answer.own_target is not None,
        translate("printing", "with a hint"): answer.hinted,
        translate("printing", "spelling fixed"): answer.mended,
        translate("printing", "you all decided"): answer.ruled,
        translate("printing", "corrected"): answer.amended,
    }
    return ", ".join(mark for mark, applies in marks.items() if applies)
