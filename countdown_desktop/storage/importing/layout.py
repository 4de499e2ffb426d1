"""Proposes which rows and columns of a table to take. docs/importing.md states the rule."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from countdown_desktop.model.refusal import Reason, because
from countdown_desktop.storage.importing.cells import bare, is_phrase, is_prose, is_title, quote, words_in
from countdown_desktop.storage.importing.separators import FIRST_WORD, LOOSE, SPACE, SPACED, separator_of
from countdown_desktop.storage.importing.tables import Row, Table, Text, is_remark

SAMPLE_ROWS, MOST_COLUMNS, LONGEST_CELL = 1000, 40, 200
HEADING, HIDDEN = because("import_heading"), because("import_hidden")
MEANINGS = re.compile(r"(meaning|d[eé]finition|translation|clue|hint)s?|bedeutung|definición")

_MOST_TITLES, _LONGEST_LINE = 10, 2000

Holds = Callable[[str], bool]  # Whether some text is a usable entry.


class Column:
    """One column of a table's first ticked rows."""

    def __init__(self, heading: str, cells: list[str], width: int) -> None:
        self.heading, self.cells, self.filled = heading, cells, [cell for cell in cells if cell]
        # Phrases are the rule in it, and not an odd cell.
        fewest = 1 if len(cells) == 1 and width <= 2 else max(2, len(self.filled) / 2)
        self.phrases = sum(map(is_phrase, self.filled)) >= fewest
        # It says the same few things over and over, such as noun and verb.
        self.repeats = len(set(self.filled)) < 0.7 * len(self.filled)

    def words(self) -> Iterator[str]:
        return (word for cell in self.filled for word in words_in(cell, at_spaces=self.phrases))

    def doubt(self, code: str, place: int) -> Reason:
        return because(code, column=place + 1, text=quote(self.filled[0]))


class Choice(NamedTuple):
    taken: Collection[int]
    meanings: Collection[int] = ()
    named: bool = False  # A heading says which to take.
    doubt: Reason | None = None


class Contents(NamedTuple):
    """What one kind of table holds."""

    holds: Holds
    is_heading: Callable[[str], object]
    choose: Callable[[Sequence[Column], str], Choice]  # Is also given the view.
    is_title: Callable[[str], object] = is_title
    separators: Collection[str] | None = None  # If only some may part its cells.


class Layout(NamedTuple):
    view: str  # A separator, or a sheet.
    ticks: tuple[bool, ...] = (True,)  # For each column. The last stands for any beyond it.
    unticked_rows: Mapping[int, Reason] = {}  # Why, by line.
    heading: Row = (0, [])
    choice: Choice = Choice(())  # What was proposed, whatever has been ticked since.


def propose(table: Table, contents: Contents, view: str | None = None) -> Layout:
    """Find the separator or the sheet, unless it is given, then the heading and titles, then the columns."""
    if view is None:
        view = _separator(table, contents) if isinstance(table, Text) else _sheet(table, contents)
    hidden = {} if isinstance(table, Text) else dict.fromkeys(table.hidden_rows.get(view, ()), HIDDEN)
    rows = _sample(table, view, hidden)
    titles = [line for line, cells in rows if contents.is_title(_as_line(cells, view))]
    heading = _heading(rows, titles, contents, spaced=view in SPACED)
    left = [line for line, cells in rows if line <= heading[0] or (cells == heading[1] and cells[1:])]
    left += titles if len({*left, *titles}) < len(rows) else []
    unticked = hidden | dict.fromkeys(left, HEADING)
    columns = columns_of(table, Layout(view, unticked_rows=unticked, heading=heading))
    choice = contents.choose(columns, view)
    # With no heading, the last tick must not leave out the columns that the sample was too narrow for.
    taken = {*choice.taken} if heading[0] else {*choice.taken, MOST_COLUMNS - 1}
    ticks = tuple(at in taken for at in range(len(columns)))
    return Layout(view, ticks, unticked, heading, choice)


def columns_of(table: Table, layout: Layout) -> list[Column]:
    """Return the columns of the first ticked rows. A heading that is alone in its row names none."""
    rows = [cells for _, cells in _sample(table, layout.view, layout.unticked_rows)]
    headings = list(map(_label, layout.heading[1])) if sum(map(bool, layout.heading[1])) > 1 else []
    width = max(1, len(headings), *map(len, rows))
    places = range(max(width, len(layout.ticks)))
    return [Column(_at(headings, at), [bare(_at(cells, at)) for cells in rows], width) for at in places]


def choose_words(columns: Sequence[Column], view: str, holds: Holds, name: re.Pattern[str]) -> Choice:
    """Take every column with a word in it, unless a heading has the name or the column holds meanings."""
    usable = [at for at, column in enumerate(columns) if any(map(holds, column.words()))]
    if named := [at for at in usable if name.fullmatch(columns[at].heading)]:
        # The last heading of its row stands over the rest of the row too.
        last = not any(column.heading for column in columns[named[-1] + 1 :])
        usable = named + [at for at in usable if last and at > named[-1]]
    meanings = [at for at in usable if at not in named and _holds_meanings(columns[at], view)]
    taken = [at for at in usable if at not in meanings] or usable or [0]
    loose = view in LOOSE or (view == SPACE and _are_sentences(columns))
    beyond = max(meanings) if meanings and max(meanings) > taken[0] else len(columns)
    unsure = [at for at in taken[1:] if loose or columns[at].phrases or at > beyond]
    if taken == meanings == [0] and columns[0].phrases:
        unsure = taken
    doubts = (columns[at].doubt("import_words_or_meanings", at) for at in unsure if at not in named)
    return Choice(taken, set(usable).difference(taken), bool(named), next(doubts, None))


def _holds_meanings(column: Column, view: str) -> bool:
    prose = view == FIRST_WORD or 3 * sum(map(is_prose, column.filled)) >= len(column.filled)
    return bool(MEANINGS.fullmatch(column.heading)) or (prose if column.phrases else column.repeats)


def _are_sentences(columns: Sequence[Column]) -> bool:
    rows = [" ".join(cells) for cells in zip(*(column.cells for column in columns), strict=True)]
    return sum(map(is_prose, rows)) >= max(2, len(rows) / 2)


def _separator(table: Text, contents: Contents) -> str:
    lines = [bare(cells[0][:_LONGEST_LINE]) for _, cells in _sample(table, table.views[0])]
    return table.declared_separator or separator_of(lines, contents.separators)


def _sheet(table: Table, contents: Contents) -> str:
    """Find the first sheet with entries in most rows, since a cover or some notes may come before it."""
    for sheet in table.views:
        rows = _sample(table, sheet)
        if 2 * sum(any(contents.holds(bare(cell)) for cell in cells) for _, cells in rows) > len(rows) > 1:
            return sheet
    return table.views[0]


def _heading(rows: Sequence[Row], titles: Collection[int], contents: Contents, *, spaced: bool) -> Row:
    """Find the widest early row that has a heading that we know, or else is text on top of figures."""
    found: list[tuple[bool, int, int, Row]] = []
    for at, (line, cells) in enumerate(rows[:_MOST_TITLES]):
        above = [row for number, row in rows[:at] if number not in titles]
        below, texts = [row for _, row in rows[at + 1 :]], [cell for cell in cells if cell]
        known = [text for text in texts if contents.is_heading(_label(text))]
        # A cell that the next row has too, such as Student, is no heading.
        repeated = len(known) == 1 < len(texts) and any(known[0] in row for row in above[-1:] + below[:1])
        named = bool(known) and not repeated
        if named and contents.holds(known[0]):
            # WORD and ANSWER are words too. They head nothing below other words, or among a row of them.
            widest = max((sum(map(bool, row)) for row in above if any(map(contents.holds, row))), default=0)
            apart = bool(below) and (texts[0] in known or known[0].istitle() > below[0][-1].istitle())
            named = widest < len(texts) and (2 * len(known) >= len(texts) + spaced or (apart and not spaced))
        if named or (len(texts) > 1 and _heads_figures(cells, above, below)):
            found.append((bool(known), len(texts), -line, (line, cells)))
    return max(found)[-1] if found else (0, [])


def _heads_figures(cells: list[str], above: list[list[str]], below: list[list[str]]) -> bool:
    def figures(rows: list[list[str]], at: int) -> int:
        return sum(_at(row, at).lstrip("-")[:1].isdigit() for row in rows)

    tops = (at for at, cell in enumerate(cells) if cell and not figures([*above, cells], at))
    return any(figures(below, at) > max(1, 0.7 * len(below)) for at in tops)


def _sample(table: Table, view: str, without: Collection[int] = ()) -> list[Row]:
    rows = (row for row in table.rows(view) if row[0] not in without and not is_remark(row[1]))
    return [(line, cells[:MOST_COLUMNS]) for line, cells in islice(rows, SAMPLE_ROWS)]


def _as_line(cells: Sequence[str], view: str) -> str:
    return (" " if view in SPACED else "\t").join(filter(None, cells))[:_LONGEST_LINE]


def _at(cells: Sequence[str], place: int) -> str:
    return cells[place][:LONGEST_CELL] if place < len(cells) else ""


def _label(cell: str) -> str:
    return " ".join(bare(cell).casefold().replace("_", " ").split()).rstrip(": ")
