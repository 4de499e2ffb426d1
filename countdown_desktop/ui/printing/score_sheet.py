"""One seat's score sheet, blank or filled, for either game."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QLineF, QRectF

from countdown_desktop.model.countdown.conundrum import CARD_LETTERS
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.lexicon import is_letters
from countdown_desktop.model.recap import Answer, RoundKind
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.printing.page import (
    CENTRE,
    GREY,
    RIGHT,
    TOP_LEFT,
    TOP_RIGHT,
    WIDTH,
    Drawing,
    Page,
    page_of,
    paginate,
    side_by_side,
)
from countdown_desktop.ui.printing.wording import game_title, kind_name, scoring

# Heights are in rows; a page has room for any preset's game.
ROWS_A_PAGE = 19
_NUMBERS_ROWS = 1.8
_TOLD_TURN_ROWS = 1.35  # What happened in a turn can take a second line to tell.
_TALLEST_ROW = 56
_TOP, _FOOT, _CAPTION = 64, 48, 12

# The left edge and the width of each column.
_ANSWER, _TARGET, _ROUND, _TOTAL = (90, 272), (370, 48), (426, 44), (476, 44)
_WORD = (90, 328)  # Crashword has no target.


@dataclass(frozen=True)
class Row:
    number: int
    kind: RoundKind
    answer: Answer | None = None
    target: int | None = None
    points: int | None = None
    total: int | None = None
    caption: str = ""


@dataclass(frozen=True, kw_only=True)
class Sheet:
    game_name: str
    rules: HouseRules
    rows: Sequence[Row]
    name: str = ""
    note: str = ""
    total: int | None = None  # None on a blank sheet.
    final: bool = True

    def drawings(self) -> list[Drawing]:
        pages = paginate(self.rows, ROWS_A_PAGE, _height)
        return [partial(self._draw, pages, number) for number in range(1, len(pages) + 1)]

    def _draw(self, pages: list[list[Row]], number: int, page: Page) -> None:
        note = side_by_side(self.note, page_of(number, len(pages)))
        page.heading(game_title(self.game_name), note, self.name)
        self._column_heads(page)
        fullest = max(1, *(sum(map(_height, rows)) for rows in pages))
        unit, top = min(_TALLEST_ROW, (page.height - _TOP - _FOOT) / fullest), float(_TOP)
        for row in pages[number - 1]:
            self._row(page, row, top, unit)
            top += unit * _height(row)
        foot = page.height - _FOOT + 4
        page.text(QRectF(0, foot, 355, _FOOT - 4), scoring(self.game_name, self.rules), 8, ink=GREY)
        if number == len(pages):
            self._final_score(page, top + 4)

    def _column_heads(self, page: Page) -> None:
        heads = {_TOTAL: translate("printing", "Total")}
        if self.game_name == "crashword":
            heads |= {_WORD: translate("printing", "Word"), _ROUND: translate("printing", "Points")}
        else:
            heads |= {_TARGET: translate("printing", "Target"), _ROUND: translate("printing", "Round")}
        for column, head in sorted(heads.items()):
            page.text(_cell(column, _TOP - 15, 13), head, 9, CENTRE, bold=True)

    def _row(self, page: Page, row: Row, top: float, unit: float) -> None:
        gap = unit * 0.18 if self.total is None else _CAPTION
        line = unit - gap
        whole = unit * _height(row) - gap if row.kind == "numbers" else line
        page.text(QRectF(0, top, 25, line), str(row.number), 12, bold=True)
        page.text(QRectF(27, top, 59, line), kind_name(row.kind), 9, ink=GREY)
        if row.kind == "numbers":
            _working(page, row.answer, _cell(_ANSWER, top, whole))
            _figure(page, _cell(_TARGET, top, line), row.target)
        elif row.kind == "turn":
            _word(page, row.answer, _cell(_WORD, top, line), 0)
        else:
            spaces = self.rules.board_letters if row.kind == "letters" else CARD_LETTERS
            _word(page, row.answer, _cell(_ANSWER, top, line), spaces)
        _figure(page, _cell(_ROUND, top, line), row.points)
        _figure(page, _cell(_TOTAL, top, line), row.total)
        marks = _marks(row.answer)
        under = QRectF(_ANSWER[0], top + whole + 0.5, WIDTH - _ANSWER[0], unit * _height(row) - whole - 2)
        page.text(under.adjusted(0, 0, -100 if marks else 0, 0), row.caption, 7.5, TOP_LEFT, ink=GREY)
        page.text(under.adjusted(under.width() - 96, 0, 0, 0), marks, 7.5, TOP_RIGHT, bold=True)

    def _final_score(self, page: Page, top: float) -> None:
        label = translate("printing", "Final score") if self.final else translate("printing", "Score so far")
        page.text(QRectF(362, top, 107, 34), label, 13, RIGHT, bold=True)
        _figure(page, _cell(_TOTAL, top, 34), self.total, weight=2.2)


def _height(row: Row) -> float:
    if row.kind == "turn" and row.caption:
        return _TOLD_TURN_ROWS
    return _NUMBERS_ROWS if row.kind == "numbers" else 1


def _cell(column: tuple[int, int], top: float, height: float) -> QRectF:
    return QRectF(column[0], top, column[1], height)


def _figure(page: Page, place: QRectF, figure: int | None, weight: float = 1) -> None:
    page.box(place, weight)
    if figure is not None:
        page.text(place.adjusted(3, 0, -3, 0), str(figure).replace("-", "−"), 14, CENTRE, bold=True)


def _word(page: Page, answer: Answer | None, place: QRectF, spaces: int) -> None:
    word = answer.text if answer else ""
    if spaces and (not word or (is_letters(word) and len(word) <= spaces)):
        page.spaces(place, spaces, word)
        written = place.adjusted(0, 0, -place.width() * (1 - len(word) / spaces), 0)
    else:
        page.box(place, 0.7, GREY)
        page.text(place.adjusted(5, 0, -5, 0), word, 15, CENTRE, bold=True)
        spare = max(0, place.width() / 2 - 7 * len(word) - 8)
        written = place.adjusted(spare, 0, -spare, 0)
    _strike_if_wrong(page, answer, written)


def _working(page: Page, answer: Answer | None, place: QRectF) -> None:
    working, own = place.adjusted(0, 0, -66, 0), place.adjusted(place.width() - 60, 0, 0, 0)
    page.labelled_box(working, translate("printing", "working"), 0.7, GREY)
    page.labelled_box(own, translate("printing", "my number"))
    if answer:
        page.text(working.adjusted(6, 11, -6, -2), "; ".join(answer.working.splitlines()), 12)
        page.text(own.adjusted(3, 11, -3, -2), answer.text, 15, CENTRE, bold=True)
        _strike_if_wrong(page, answer, own.adjusted(0, 11, 0, -2))


def _strike_if_wrong(page: Page, answer: Answer | None, place: QRectF) -> None:
    if answer and answer.text and not answer.valid:
        middle = place.center().y()
        page.line(QLineF(place.left() + 4, middle, place.right() - 4, middle), 1.2)


def _marks(answer: Answer | None) -> str:
    return side_by_side(
        translate("printing", "table’s ruling") if answer and answer.ruled else "",
        translate("printing", "amended") if answer and answer.amended else "",
    )
