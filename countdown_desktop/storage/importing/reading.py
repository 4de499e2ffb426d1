"""One pass over a table, in which every cell with text in it is either taken or reported."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, pairwise
from typing import Generic, NamedTuple, TypeVar, cast

from countdown_desktop.model.refusal import Reason, Refusal, because
from countdown_desktop.storage.importing.cells import bare, count_words, quote, words_in
from countdown_desktop.storage.importing.layout import Contents, Layout, columns_of, propose
from countdown_desktop.storage.importing.separators import SPACE, SPACED, WHOLE_LINES
from countdown_desktop.storage.importing.tables import Progress, Table, is_remark, unwatched

T = TypeVar("T")

PASSED_OVER = "import_passed_over"  # For a cell that was never meant as an entry.

_MOST_EXAMPLES = 6
_TOTALS = re.compile(r"(?:grand |sub)?(?:totals?|sum)(?: \w+)?[\s:,;]+(\d[\d\s.,]*)", re.IGNORECASE)
_COMMENT, _TOTAL = because("import_comment"), because("import_total")
_UNTICKED, _MEANING = because("import_unticked"), because("import_meaning")
_NO_LOSS = {_MEANING.code, _COMMENT.code, _TOTAL.code}


class Cell(NamedTuple):
    line: int
    column: int
    text: str
    whole: bool = True  # Or it is one of several words in its cell.


class Report(NamedTuple):
    notes: Sequence[Reason]
    totals: Sequence[Reason]  # To be told on one line. The first counts what was taken.


@dataclass
class _Left:
    """What was left for one cause."""

    kind: str  # The code of its line of the report.
    cause: Reason
    first: Cell
    count: int = 0
    examples: list[str] = field(default_factory=list)

    def note(self) -> Reason:
        examples = ", ".join(self.examples + ["…"] * (self.count > len(self.examples)))
        return because(self.kind, cause=self.cause, count=self.count, line=self.first.line, examples=examples)


class Reading:
    """Gives a reader the ticked cells. The reader hands back, with a cause, each that it does not take."""

    def __init__(self, table: Table, layout: Layout, progress: Progress = unwatched, marked: int = 0) -> None:
        self.table, self.layout, self.columns = table, layout, columns_of(table, layout)
        # For a preview: why each cell down to the marked line was left, and what some columns were taken for.
        self.causes: dict[tuple[int, int], Reason] = {}
        self.roles: dict[int, Reason] = {}
        self.warnings: list[Reason] = []
        self.words_left = 0  # Without meanings, comments and repeats.
        self._progress, self._marked = progress, marked
        self._left: dict[object, _Left] = {}

    def rows(self) -> Iterator[list[Cell]]:
        """Yield the ticked cells of each row that has any."""
        view, ticks, meanings = self.layout.view, self.layout.ticks, self.layout.choice.meanings
        last_line, last_column = self.table.last_line(view), len(ticks) - 1
        above: list[str] = []
        for (line, texts), (next_line, _) in pairwise(chain(self.table.rows(view), [(0, above)])):
            self._progress(line / last_line)
            cause = _COMMENT if is_remark(texts) else self.layout.unticked_rows.get(line)
            cause = _TOTAL if not next_line and _sums_up(texts, above) else cause
            cells, above = [], texts
            for column, text in enumerate([" ".join(texts)] if cause and view in SPACED else texts):
                if text and not cause and ticks[min(column, last_column)]:
                    cells.append(Cell(line, column, bare(text)))
                elif text:
                    left_as = cause or (_MEANING if min(column, last_column) in meanings else _UNTICKED)
                    self.leave(Cell(line, column, text), left_as, PASSED_OVER)
            if cells:
                yield cells

    def words_of(self, cell: Cell) -> list[Cell]:
        """Split a cell into its words. Spaces part them only in a column that is full of such cells."""
        if cell.text.isalpha():
            return [cell]
        column = self.columns[min(cell.column, len(self.columns) - 1)]
        words = words_in(cell.text, at_spaces=column.phrases and self.layout.view != WHOLE_LINES)
        return [cell._replace(text=word, whole=len(words) == 1) for word in words]

    def leave(self, cell: Cell, cause: Reason, kind: str = "import_skipped") -> None:
        """Report a cell with the others of its cause, or on a line of its own if the cause has facts."""
        key, kind = (len(self._left), "import_line_skipped") if cause.facts else (cause.code, kind)
        left = self._left.get(key) or self._left.setdefault(key, _Left(kind, cause, cell))
        left.count += 1
        if left.count <= _MOST_EXAMPLES:
            left.examples.append(f"“{quote(cell.text)}”")
        if key not in _NO_LOSS and cell.line != self.layout.heading[0]:
            unusable = cell.text.isdigit() or (kind != PASSED_OVER and cell.text.isalpha())
            self.words_left += 0 if unusable else count_words(cell.text)
        if cell.line <= self._marked and cell.whole:
            self.causes[cell.line, cell.column] = cause

    def nothing_taken(self, empty: str, unusable: str) -> Refusal:
        """Refuse a table that gave nothing. If entries were left, use the second code and name a line."""
        for left in sorted(self._left.values(), key=lambda left: left.cause is _UNTICKED):
            if left.kind != PASSED_OVER or left.cause is _UNTICKED:
                example = because("import_example", text=quote(left.first.text), cause=left.cause)
                cause = left.cause if left.cause.facts else example
                return Refusal(unusable, path=self.table.name, line=left.first.line, cause=cause)
        return Refusal(empty, path=self.table.name)

    def report(self, taken: Reason) -> Report:
        skipped = [left for left in self._left.values() if left.kind != PASSED_OVER]
        passed = [left for left in self._left.values() if left.kind == PASSED_OVER]
        sheets = {name: len(cells) for name, cells in self.table.cells_beyond(self.layout.view).items()}
        notes = [*map(_Left.note, skipped), *self.warnings, *map(_Left.note, passed)]
        notes += [because("import_other_sheet", name=name, count=count) for name, count in sheets.items()]
        totals = [taken, because("import_count_skipped", count=sum(left.count for left in skipped))]
        others = sum(left.count for left in passed) + sum(sheets.values())
        counts = {"import_count_others": others, "import_count_warnings": len(self.warnings)}
        return Report(notes, totals + [because(code, count=count) for code, count in counts.items() if count])


@dataclass(frozen=True)
class Importer(Generic[T]):
    """All that the dialog and the command line need to know of one kind of table."""

    contents: Contents
    counted: str  # The code of the sentence that counts what was taken, with the fact `count`.
    take: Callable[[Reading], Sequence[T]]
    classes: Callable[[Reading], dict[str, set[int]]] = lambda _: {}  # The lines of each, in a register.

    def read(self, table: Table, columns: Sequence[range] = ()) -> tuple[Sequence[T], Report]:
        """Read a table without a dialog.

        Any doubt is refused, unless the columns are given, counted from 0.
        """
        layout = propose(table, self.contents)
        if columns:
            # To ask whole lines for a second column is to have them split at their spaces.
            if (layout.view, self.contents.separators) == (WHOLE_LINES, None) and columns != [range(1)]:
                layout = propose(table, self.contents, SPACE)
            count, start = len(layout.ticks), max(span.start for span in columns)
            if start >= count:
                raise Refusal("import_no_such_column", path=table.name, column=start + 1, count=count)
            ticks = tuple(any(at in span for span in columns) for at in range(count + 1))
            return self.finish(Reading(table, layout._replace(ticks=ticks)))
        if not (doubt := layout.choice.doubt):
            taken, report = self.finish(reading := Reading(table, layout))
            elsewhere = chain(*table.cells_beyond(layout.view).values())
            left = 0 if layout.choice.named else reading.words_left + sum(map(count_words, elsewhere))
            if left <= len(taken):
                return taken, report
            most = max(report.notes, key=lambda note: cast(int, note.facts.get("count", 0)))
            doubt = because("import_most_left", taken=len(taken), left=left, note=most)
        raise Refusal("import_needs_columns", path=table.name, doubt=doubt)

    def finish(self, reading: Reading) -> tuple[Sequence[T], Report]:
        taken = self.take(reading)
        return taken, reading.report(because(self.counted, count=len(taken)))


def _sums_up(last: Sequence[str], above: Sequence[str]) -> bool:
    """Return whether the last row is a total.

    TOTAL is a word too, but then the word above has as high a count.
    """
    total = _TOTALS.fullmatch(" ".join(filter(None, last)))
    return total is not None and _last_figure(total[1]) > _last_figure(" ".join(above))


def _last_figure(text: str) -> int:
    return int(("0", *re.findall(r"\d[\d,]{0,20}", text))[-1].replace(",", ""))
