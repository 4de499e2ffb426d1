"""Any titled tables on paper, such as the teams of a class."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from math import ceil

from PySide6.QtCore import QLineF, QRectF

from countdown_desktop.ui.parts.printouts.colours import BELOW_BANNER, BLUE, banner
from countdown_desktop.ui.parts.printouts.page import (
    BLACK,
    LEAST_HEIGHT,
    LEFT,
    PALE,
    RIGHT,
    WIDTH,
    PrintedPage,
    page_of,
    side_by_side,
    width_of,
)
from countdown_desktop.ui.parts.printouts.printout import Printout

_SIZE, _LINE, _PADDING, _GAP = 12, 16, 12, 12
_TITLE, _HEADINGS = 34, 26
_BODY_HEIGHT = LEAST_HEIGHT - BELOW_BANNER
_TALLEST_ROW = _BODY_HEIGHT - _TITLE - _HEADINGS
# Wrapped text does not fill its lines to the end.
_RAGGED = 0.85


@dataclass(frozen=True)
class TitledTable:
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str | int]]

    @cached_property
    def figures(self) -> list[bool]:
        """Whether each column is of numbers."""
        return [any(isinstance(row[place], int) for row in self.rows) for place in range(len(self.headings))]

    @cached_property
    def widths(self) -> list[float]:
        """The columns' widths. Narrow ones get what they need, and wide ones share the rest.

        What is left over goes to the columns of text.
        """
        needs = [
            _GAP + max([width_of(heading, 9, bold=True), *(_width(row[place]) for row in self.rows)])
            for place, heading in enumerate(self.headings)
        ]
        air = min(max(0, WIDTH - sum(needs)) / len(needs), 2 * _GAP)
        widths, left = [0.0] * len(needs), float(WIDTH + _GAP)
        for done, place in enumerate(
            sorted(range(len(needs)), key=lambda at: (not self.figures[at], needs[at]))
        ):
            to_go = len(needs) - done
            widths[place] = left if to_go == 1 else min(needs[place] + air, left / to_go)
            left -= widths[place]
        return widths

    def height_of(self, row: Sequence[str | int]) -> float:
        shares = [_width(cell) / (width - _GAP) for cell, width in zip(row, self.widths, strict=True)]
        lines = 1 if max(shares) <= 1.01 else ceil(max(shares) / _RAGGED)
        return min(lines * _LINE + _PADDING, _TALLEST_ROW)


# As many of a table's rows as are on one page.
_Part = tuple[TitledTable, list[Sequence[str | int]]]


def titled_tables(name: str, tables: Sequence[TitledTable]) -> Printout:
    """Make a printout of tables, one after another. One that runs on repeats its title and headings."""
    pages: list[list[_Part]] = [[]]
    used = 0.0
    for table in tables:
        for row in table.rows:
            height, carries_on = table.height_of(row), bool(pages[-1]) and pages[-1][-1][0] is table
            if used + height + (0 if carries_on else _TITLE + _HEADINGS) > _BODY_HEIGHT:
                pages.append([])
                used, carries_on = 0, False
            if not carries_on:
                pages[-1].append((table, []))
                used += _TITLE + _HEADINGS
            pages[-1][-1][1].append(row)
            used += height
    drawings = [partial(_draw, name, parts, page_of(at, len(pages))) for at, parts in enumerate(pages, 1)]
    return Printout(name, [drawings], colour=True)


def _width(cell: str | int) -> float:
    return width_of(str(cell), _SIZE, bold=True)


def _draw(name: str, parts: Sequence[_Part], which_page: str, page: PrintedPage) -> None:
    top = banner(page, side_by_side(page.title, which_page), name)
    for table, rows in parts:
        page.text(QRectF(0, top + 12, WIDTH, _TITLE - 12), table.title, 16, bold=True, ink=BLUE)
        top += _TITLE
        for row in (table.headings, *rows):
            heads = row is table.headings
            height, left = _HEADINGS if heads else table.height_of(row), 0.0
            for place, (cell, width) in enumerate(zip(row, table.widths, strict=True)):
                room, size = QRectF(left, top + 1, width - _GAP, height - 2), 9 if heads else _SIZE
                page.text(
                    room, str(cell), size, RIGHT if table.figures[place] else LEFT, bold=heads or not place
                )
                left += width
            top += height
            page.line(QLineF(0, top, WIDTH, top), ink=BLACK if heads else PALE)
