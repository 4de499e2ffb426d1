"""A first proposal of where a table's entries are. The person can change all of it in the preview."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from countdown_desktop.model.refusal import Reason
from countdown_desktop.storage.importing.tables import (
    FIRM_SEPARATORS,
    LOOSE_SEPARATORS,
    SPACE,
    WHOLE_LINES,
    Row,
    Table,
    Text,
    Workbook,
    is_comment,
)

SAMPLE_ROWS = 500
MOST_COLUMNS = 20
MOST_HEADING_ROWS = 10
LONGEST_CELL = 200

_MOSTLY = 0.7
_NUMBERING = re.compile(r"\d{1,6}[.)]\s*(?=\D)|[-–•*·]\s+")
_OPENING_QUOTES, _CLOSING_QUOTES = "\"'“‘„«", "\"'”’“»"


class Sample(NamedTuple):
    """A table's first rows without its comments, all of one width."""

    headings: list[str]  # Of the last heading row, as labels; empty where there is none.
    rows: list[list[str]]

    def column(self, place: int) -> list[str]:
        """The cells that have something in them."""
        return [row[place] for row in self.rows if row[place]]


def entry_columns(sample: Sample, contents: "Contents") -> set[int]:
    """The columns headed as entries; or all, if each is full of entries; or else the first that is."""
    places = range(len(sample.headings))
    headed = {place for place in places if sample.headings[place] in contents.headings}
    if headed := {place for place in headed if _different(sample.column(place), contents)}:
        # One heading can stand over the rest of the row.
        beyond = places[max(headed) + 1 :]
        unheaded = not any(sample.headings[place] for place in beyond)
        return headed | _full(sample, beyond if unheaded else (), contents)
    counts = [_different(sample.column(place), contents) for place in places]
    first = next((place for place in places if counts[place] >= _MOSTLY * max(counts)), 0)
    beside = sample._replace(rows=[row for row in sample.rows if contents.holds(row[first])])
    filled = {place for place in places if beside.column(place)}
    return filled if filled and _full(beside, filled, contents) == filled else {first}


@dataclass(frozen=True)
class Contents:
    """What the cells of one kind of table hold."""

    # The entry that a cell's text gives, or why it gives none.
    entry: Callable[[str], str | Reason]
    # In lower case. One of the first makes its row a heading. The others can be entries, so it takes two.
    headings: Collection[str] = ()
    other_headings: Collection[str] = ()
    loose_separators: Sequence[str] = LOOSE_SEPARATORS
    columns: Callable[[Sample, "Contents"], set[int]] = entry_columns

    def holds(self, text: str) -> bool:
        return 0 < len(text) <= LONGEST_CELL and isinstance(self.entry(bare(text)), str)


class Layout(NamedTuple):
    view: str  # A separator, or a sheet.
    heading_rows: int
    # Whether each column is taken. The last stands for any beyond it.
    ticks: tuple[bool, ...]


def propose(table: Table, contents: Contents, view: str | None = None) -> Layout:
    if view is None:
        view = _separator(table, contents) if isinstance(table, Text) else _sheet(table, contents)
    heading_rows = _count_heading_rows(_opening(table, view), contents, spaced=view == SPACE)
    sample = sample_of(table, view, heading_rows)
    ticked = contents.columns(sample, contents)
    return Layout(view, heading_rows, tuple(place in ticked for place in range(len(sample.headings))))


def sample_of(table: Table, view: str, heading_rows: int, width: int = 1) -> Sample:
    rows = _opening(table, view, width)
    # Split at spaces, the words of a title do not stand over their columns.
    if 0 < heading_rows <= len(rows) and view != SPACE:
        return Sample([_label(cell) for cell in rows[heading_rows - 1]], rows[heading_rows:])
    return Sample([""] * (len(rows[0]) if rows else width), rows[heading_rows:])


def is_remark(row: Row) -> bool:
    """Whether a row that has been split is a comment."""
    _, cells = row
    return is_comment(cells[0], "") and (cells[0] != "#" or len(cells) == 1)


def bare(text: str) -> str:
    """A cell without the number or bullet before it, and the quotation marks round it."""
    if text.isalpha():
        return text
    if numbering := _NUMBERING.match(text):
        text = text[numbering.end() :]
    quoted = len(text) > 2 and text[0] in _OPENING_QUOTES and text[-1] in _CLOSING_QUOTES
    return text[1:-1].strip() if quoted else text


def _opening(table: Table, view: str, width: int = 1) -> list[list[str]]:
    filled = (row[1][:MOST_COLUMNS] for row in table.rows(view) if not is_remark(row))
    rows = list(islice(filled, SAMPLE_ROWS))
    width = max([width, *map(len, rows)])
    return [row + [""] * (width - len(row)) for row in rows]


def _separator(table: Text, contents: Contents) -> str:
    """The firm one of most lines, or of the best column, unless a loose one gives twice the entries."""
    if declared := table.declared_separator:
        return declared
    separators = (WHOLE_LINES, *FIRM_SEPARATORS, *contents.loose_separators)
    rows = {separator: _opening(table, separator) for separator in separators}

    def merit(separator: str) -> tuple[bool, int, int]:
        columns = zip(*rows[separator], strict=True)
        entries = max((sum(map(contents.holds, column)) for column in columns), default=0)
        splits = sum(any(row[1:]) for row in rows[separator])
        return 2 * splits > len(rows[separator]), entries, splits

    def different(separator: str) -> int:
        columns = zip(*rows[separator], strict=True)
        below = ([cell for cell in column if _label(cell) not in contents.headings] for column in columns)
        return max((_different(cells, contents) for cells in below), default=0)

    firm = max((WHOLE_LINES, *FIRM_SEPARATORS), key=merit)
    loose = {separator: different(separator) for separator in contents.loose_separators}
    enough = max(2 * different(firm), _MOSTLY * max(loose.values(), default=0))
    return next((separator for separator, entries in loose.items() if entries > enough), firm)


def _sheet(table: Workbook, contents: Contents) -> str:
    """The first with entries in most rows of a column, since a cover or some notes may come before it."""
    for sheet in table.views:
        rows = _opening(table, sheet)
        if any(2 * _different(column, contents) > len(rows) for column in zip(*rows, strict=True)):
            return sheet
    return table.views[0]


def _count_heading_rows(rows: list[list[str]], contents: Contents, *, spaced: bool) -> int:
    """Down to the row that names the columns, with any titles above it."""
    count, found = 0, False
    for place, row in enumerate(rows[:MOST_HEADING_ROWS]):
        above, below = rows[count:place], rows[place + 1 :]
        labels = [_label(cell) for cell in row if cell]
        known = [label for label in labels if label in contents.headings or label in contents.other_headings]
        sure = any(label in contents.headings for label in known)
        mostly_known = (sure or len(known) > 1) and 2 * len(known) >= len(labels)
        # A definition split at its spaces, or a table of one row, may just have WORD in it.
        named = mostly_known or (sure and bool(below) and not spaced)
        if named and _on_top(len(labels), above, below, contents):
            count, found = place + 1, True
        elif not found and _heads_figures(row, above, below):
            count = place + 1
    return count


def _on_top(width: int, above: list[list[str]], below: list[list[str]], contents: Contents) -> bool:
    """Whether the rows above a heading of this width can be titles. Among entries, WORD is just another."""
    widths = [sum(map(bool, row)) for row in above if any(map(contents.holds, row))]
    return not widths or (bool(below) and (max(widths) < width or width == 1 < min(widths)))


def _heads_figures(row: list[str], above: list[list[str]], below: list[list[str]]) -> bool:
    """Text on top of a column of figures is its heading, in whatever language."""
    for place, cell in enumerate(row):
        if cell and not any(_is_figure(each[place]) for each in (*above, row)):
            figures = sum(_is_figure(later[place]) for later in below)
            if sum(map(bool, row)) > 1 and figures > max(1, _MOSTLY * len(below)):
                return True
    return False


def _is_figure(cell: str) -> bool:
    return cell.lstrip("-")[:1].isdigit()


def _label(cell: str) -> str:
    return bare(cell).casefold().rstrip(": ")


def _different(cells: Iterable[str], contents: Contents) -> int:
    return sum(map(contents.holds, set(cells)))


def _full(sample: Sample, places: Iterable[int], contents: Contents) -> set[int]:
    """Those that hold entries: not figures or definitions, nor labels such as noun over and over."""
    columns = {place: sample.column(place) for place in places}
    return {place for place, cells in columns.items() if _different(cells, contents) > _MOSTLY * len(cells)}
