"""One pass over a table, in which every cell with text in it is either taken or reported."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, pairwise
from typing import Generic, NamedTuple, TypeVar

from countdown_desktop.model.refusal import Reason, Refusal, because
from countdown_desktop.storage.importing.layout import (
    LONGEST_CELL,
    Contents,
    Layout,
    bare,
    is_remark,
    propose,
)
from countdown_desktop.storage.importing.tables import Progress, Row, Table, Workbook, unwatched

T = TypeVar("T")

_MOST_EXAMPLES = 6
_LONGEST_QUOTE = 40
_TOTALS = re.compile(r"(?:grand |sub)?(?:totals?|sum)(?: \w+)?[\s:,;]+(\d[\d\s.,]*)", re.IGNORECASE)
_FIGURE = re.compile(r"\d[\d,]{0,20}")
_END: Row = (0, [])

_COMMENT, _HEADING, _TOTAL = because("import_comment"), because("import_heading"), because("import_total")
_UNTICKED, _TOO_LONG = because("import_unticked"), because("import_too_long")


class Cell(NamedTuple):
    line: int
    column: int
    text: str


class Report(NamedTuple):
    notes: Sequence[Reason]
    # To be told on one line. The first counts what was taken.
    totals: Sequence[Reason]


@dataclass
class _Left:
    """The cells that were left for one cause."""

    line: int
    count: int = 0
    examples: list[str] = field(default_factory=list)

    def first(self, code: str) -> tuple[int, Reason]:
        return self.line, because("import_example", text=quote(self.examples[0]), cause=because(code))

    def facts(self) -> dict[str, object]:
        more = ["…"] * (self.count > len(self.examples))
        examples = ", ".join([*(f"“{quote(text)}”" for text in self.examples), *more])
        return {"count": self.count, "line": self.line, "examples": examples}


class Reading:
    """Gives a reader the ticked cells. The reader hands back, with a cause, each that it does not take."""

    def __init__(
        self,
        table: Table,
        contents: Contents,
        layout: Layout | None = None,
        progress: Progress = unwatched,
        marked_lines: int = 0,
    ) -> None:
        self.table, self.contents, self.layout = table, contents, layout or propose(table, contents)
        self.unchecked = layout is None  # Nobody has seen the proposal.
        # For a preview: why each cell down to that line was left, and what some columns were taken for.
        self.causes: dict[tuple[int, int], Reason] = {}
        self.roles: dict[int, Reason] = {}
        self._progress, self._marked_lines = progress, marked_lines
        self._skipped: dict[str, _Left] = {}
        self._passed_over: dict[str, _Left] = {}
        self._unticked: set[int] = set()
        self._skipped_lines: list[tuple[int, Reason]] = []
        self._warnings: list[Reason] = []

    def rows(self) -> Iterator[list[Cell]]:
        """The ticked cells of each row that has any."""
        view, headings, ticks = self.layout
        last_line, last_column = self.table.last_line(view), len(ticks) - 1
        above: list[str] = []
        for (line, texts), below in pairwise(chain(self.table.rows(view), [_END])):
            self._progress(line / last_line)
            if is_remark((line, texts)):
                cause = _COMMENT
            elif headings:
                cause, headings = _HEADING, headings - 1
            else:
                cause = _TOTAL if below is _END and _sums_up(texts, above) else _UNTICKED
                above = texts
            cells = []
            for column, text in enumerate(texts):
                if not text:
                    continue
                if cause is not _UNTICKED or not ticks[min(column, last_column)]:
                    self.pass_over(Cell(line, column, text), cause)
                elif len(text) > LONGEST_CELL:
                    self.skip(Cell(line, column, text), _TOO_LONG)
                else:
                    cells.append(Cell(line, column, bare(text)))
            if cells:
                yield cells

    def entries(self) -> Iterator[tuple[Cell, str]]:
        """Each ticked cell that holds an entry, with the entry. The others are skipped."""
        for cell in chain.from_iterable(self.rows()):
            if isinstance(entry := self.contents.entry(cell.text), str):
                yield cell, entry
            else:
                self.skip(cell, entry)

    def skip(self, cell: Cell, cause: Reason) -> None:
        """A would-be entry, to be counted with the others of its cause. The cause has no facts."""
        self._count(self._skipped, cell, cause)

    def skip_alone(self, cells: Sequence[Cell], cause: Reason) -> None:
        """The cells of one would-be entry, to have a line of the report to themselves."""
        self._skipped_lines.append((cells[0].line, cause))
        for cell in cells:
            self._mark(cell, cause)

    def pass_over(self, cell: Cell, cause: Reason) -> None:
        """A cell that was never meant as an entry. The cause has no facts."""
        self._count(self._passed_over, cell, cause)
        if cause is _UNTICKED:
            self._unticked.add(cell.column + 1)

    def warn(self, warning: Reason) -> None:
        self._warnings.append(warning)

    def nothing_taken(self, empty: str, unusable: str) -> Refusal:
        """With the second code, and the first skipped entry's `line` and `cause`, if there was one."""
        firsts = [*self._skipped_lines[:1], *(left.first(code) for code, left in self._skipped.items())]
        if not firsts and (unticked := self._passed_over.get(_UNTICKED.code)):
            firsts = [unticked.first(_UNTICKED.code)]
        if not firsts:
            return Refusal(empty, path=self.table.name)
        line, cause = min(firsts, key=lambda first: first[0])
        return Refusal(unusable, path=self.table.name, line=line, cause=cause)

    def report(self, taken: Reason) -> Report:
        sheets = self._other_sheets()
        notes = [
            *(
                because("import_skipped", cause=because(code), **left.facts())
                for code, left in self._skipped.items()
            ),
            *(because("import_line_skipped", line=line, cause=cause) for line, cause in self._skipped_lines),
            *self._warnings,
            *(self._passed_over_note(code, left) for code, left in self._passed_over.items()),
            *(because("import_other_sheet", name=name, count=count) for name, count in sheets.items()),
        ]
        skipped = sum(left.count for left in self._skipped.values()) + len(self._skipped_lines)
        others = sum(left.count for left in self._passed_over.values()) + sum(sheets.values())
        totals = [taken, because("import_count_skipped", count=skipped)]
        for code, count in (("import_count_others", others), ("import_count_warnings", len(self._warnings))):
            if count:
                totals.append(because(code, count=count))
        return Report(notes, totals)

    def _count(self, tally: dict[str, _Left], cell: Cell, cause: Reason) -> None:
        left = tally.get(cause.code) or tally.setdefault(cause.code, _Left(cell.line))
        left.count += 1
        if left.count <= _MOST_EXAMPLES:
            left.examples.append(cell.text)
        self._mark(cell, cause)

    def _mark(self, cell: Cell, cause: Reason) -> None:
        if cell.line <= self._marked_lines:
            self.causes[cell.line, cell.column] = cause

    def _passed_over_note(self, code: str, left: _Left) -> Reason:
        if code != _UNTICKED.code:
            return because("import_passed_over", cause=because(code), **left.facts())
        if len(self._unticked) == 1:
            return because("import_column_left", column=min(self._unticked), **left.facts())
        return because("import_columns_left", columns=_spans(sorted(self._unticked)), **left.facts())

    def _other_sheets(self) -> dict[str, int]:
        sheets = self.table.sheets if isinstance(self.table, Workbook) else {}
        return {
            name: sum(len(cells) - cells.count("") for _, cells in rows)
            for name, rows in sheets.items()
            if name != self.layout.view
        }


@dataclass(frozen=True)
class Importer(Generic[T]):
    """All that the dialog and the command line need to know of one kind of table."""

    contents: Contents
    # The code of the sentence that counts what was taken, with the fact `count`.
    counted: str
    take: Callable[[Reading], Sequence[T]]

    def read(self, table: Table) -> tuple[Sequence[T], Report]:
        """By the proposed layout, with nobody to ask."""
        return self.finish(Reading(table, self.contents))

    def finish(self, reading: Reading) -> tuple[Sequence[T], Report]:
        taken = self.take(reading)
        return taken, reading.report(because(self.counted, count=len(taken)))


def quote(text: str) -> str:
    """Fit for one line of a report."""
    words = "".join(
        each if each.isprintable() or each.isspace() else "�" for each in text[:_LONGEST_QUOTE]
    ).split()
    return " ".join(words) + "…" * (len(text) > _LONGEST_QUOTE)


def _sums_up(last: list[str], above: list[str]) -> bool:
    """TOTAL is a word too, but then its count is no more than that of the word above."""
    total = _TOTALS.fullmatch(" ".join(filter(None, last)))
    return total is not None and _last_figure(total[1]) > _last_figure(" ".join(above))


def _last_figure(text: str) -> int:
    return int(("0", *_FIGURE.findall(text))[-1].replace(",", ""))


def _spans(numbers: Sequence[int]) -> str:
    """As in 1, 3–7."""
    firsts = [number for before, number in pairwise([-1, *numbers]) if number != before + 1]
    lasts = [number for number, after in pairwise([*numbers, -1]) if after != number + 1]
    spans = [
        str(first) if first == last else f"{first}–{last}" for first, last in zip(firsts, lasts, strict=True)
    ]
    return ", ".join(spans[:_MOST_EXAMPLES] + ["…"] * (len(spans) > _MOST_EXAMPLES))
