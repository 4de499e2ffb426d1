"""Reads a word list as people keep one, and counts what it leaves out."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, pairwise
from pathlib import Path
from typing import NamedTuple

from countdown_desktop.model.lexicon import LONGEST_ENTRY, Lexicon, fold, is_letters
from countdown_desktop.model.refusal import Reason, Refusal, because
from countdown_desktop.storage.disk.text_files import Row, read_text, rows

MEGABYTES = 50

_SAMPLE_ROWS = 500
_SAMPLE_COLUMNS = 30
_OPENING_ROWS = 10
_LONGEST_QUOTE = 40
# Above this share of lower-case entries, a capital is taken to mean something.
_MOSTLY_LOWER = 0.6
_HEADINGS = {"word", "words", "headword", "lemma", "spelling", "spellings", "wordlist", "word list"}
_OTHER_HEADINGS = {
    *("count", "frequency", "freq", "rank", "length", "level", "score", "points", "number", "no", "id"),
    *("definition", "meaning", "translation", "example", "part of speech", "pos", "type", "note", "notes"),
}
_TOTALS = {"total", "totals", "total words", "grand total", "subtotal", "sum"}
_HUNSPELL_FLAGS = re.compile(r"/| \w\w:")
_TERM = re.compile(r"[^\W\d_][^\s\d]*(/\S*)?")

_END: Row = (0, [])


@dataclass
class Skipped:
    """The entries that were left out for one cause, and the first of them."""

    line: int
    example: str
    count: int = 0


class ListReport(NamedTuple):
    words: int
    skipped: dict[str, Skipped]
    warnings: tuple[Reason, ...]

    def summary(self) -> Iterator[Reason]:
        """What to tell the user: what was skipped, the warnings, and last the totals."""
        for code, kind in self.skipped.items():
            yield because(
                "list_skipped", cause=because(code), count=kind.count, example=kind.example, line=kind.line
            )
        yield from self.warnings
        yield because(
            "list_totals", words=self.words, skipped=sum(kind.count for kind in self.skipped.values())
        )


class _Layout(NamedTuple):
    heading_rows: int
    # None for every cell.
    column: int | None
    spaced: bool = False
    warning: Reason | None = None

    def entries(self, cells: list[str]) -> list[str]:
        if self.spaced:
            cells = " ".join(cells).split()
        return cells if self.column is None else cells[self.column : self.column + 1]


def read_word_list(
    path: Path, known: Lexicon, *, keep_capitalised: bool = False
) -> tuple[set[str], ListReport]:
    """The folded words. In a lower-case list, an entry with capitals is a name unless `known` has it."""
    text = read_text(path, MEGABYTES)
    later = rows(text)
    sample = list(islice(later, _SAMPLE_ROWS))
    hunspell = _is_hunspell([cells for _, cells in sample])
    layout = _Layout(1, 0) if hunspell else _layout([cells for _, cells in sample])
    skipped: dict[str, Skipped] = {}

    def skip(code: str, line: int, entry: str) -> None:
        if code not in skipped:
            skipped[code] = Skipped(line, " ".join(entry[:_LONGEST_QUOTE].split()))
        skipped[code].count += 1

    for line, cells in sample[: layout.heading_rows]:
        skip("list_heading", line, ", ".join(cells))
    words: set[str] = set()
    capitalised: dict[str, tuple[int, str]] = {}
    above: list[str] = []
    for (line, cells), below in pairwise(chain(sample[layout.heading_rows :], later, [_END])):
        if below is _END and _is_total(cells, above, islice(rows(text), layout.heading_rows, None)):
            skip("list_heading", line, ", ".join(filter(None, cells)))
            break
        above = cells
        for cell in filter(None, layout.entries(cells)):
            entry = _HUNSPELL_FLAGS.split(cell)[0] if hunspell else cell
            word = fold(entry)
            if not is_letters(word):
                skip("list_not_letters", line, entry)
            elif len(word) > LONGEST_ENTRY:
                skip("list_too_long", line, entry)
            elif word in words or word in capitalised:
                skip("list_repeated", line, entry)
                if entry.islower():
                    words.add(word)
                    capitalised.pop(word, None)
            elif entry.islower():
                words.add(word)
            else:
                capitalised[word] = (line, entry)

    capitals_matter = not keep_capitalised and len(words) > _MOSTLY_LOWER * (len(words) + len(capitalised))
    for word, (line, entry) in capitalised.items():
        if capitals_matter and word not in known:
            skip("list_capitalised", line, entry)
        else:
            words.add(word)
    if not words:
        raise Refusal("list_empty", path=path)
    warning = because("list_stems_only") if hunspell else layout.warning
    return words, ListReport(len(words), skipped, (warning,) if warning else ())


def _is_hunspell(table: list[list[str]]) -> bool:
    """A count, and then entries such as walk/DGS."""
    return bool(table) and table[0][0].isdecimal() and any(re.search(r"\w/\w", row[0]) for row in table[1:])


def _layout(table: list[list[str]]) -> _Layout:
    """By the heading, if one says where the words are."""
    for index, row in enumerate(table[:_OPENING_ROWS]):
        headed = [column for column, cell in enumerate(row) if _label(cell) in _HEADINGS]
        # With nothing below it, only its other cells can show a row to be a header.
        alone = index == len(table) - 1
        if not headed or (alone and not {*map(_label, filter(None, row))} <= _HEADINGS | _OTHER_HEADINGS):
            continue
        below = _guess_layout(table[index + 1 :])
        if len(row) == 1 and index <= _count_titles(table):
            return below._replace(heading_rows=index + 1 + below.heading_rows)
        # Among rows of words, WORD is just another.
        if len(row) > 1 and (
            below.column is not None or all(len(above) < len(row) for above in table[:index])
        ):
            return _Layout(index + 1, headed[0])
    return _guess_layout(table)


def _guess_layout(table: list[list[str]]) -> _Layout:
    spaced = sum(len(row) == 1 and " " in row[0] for row in table) > 0.8 * len(table)
    titles = 0 if spaced else _count_titles(table)
    body = [" ".join(row).split() for row in table] if spaced else table[titles:]
    width = min(max(map(len, body), default=0), _SAMPLE_COLUMNS)
    columns = [[row[at] for row in body if at < len(row) and row[at]] for at in range(width)]
    filled = [at for at, cells in enumerate(columns) if cells]
    wordy = [at for at in filled if _holds_words(columns[at])]
    if len(filled) < 2:
        return _Layout(titles, None, spaced)
    if wordy == filled:
        return _Layout(titles, None, spaced, because("list_every_column") if len(body) > 1 else None)
    column = (wordy or filled)[0]
    # A row of text above a column of figures is its heading, in whatever language.
    headed_figures = any(
        len(cells) > 2 and cells[0] in body[0] and cells[0].isalpha() and all(map(_is_figure, cells[1:]))
        for cells in columns
    )
    return _Layout(titles + headed_figures, column, spaced, because("list_one_column", column=column + 1))


def _label(cell: str) -> str:
    return cell.lower().rstrip(": ")


def _is_total(last: list[str], above: list[str], table: Iterable[Row]) -> bool:
    """Whether the last row sums up the table. TOTAL is a word too, so it must stand out, or add up."""
    parts = _parts(last)
    labels, figures = [part for part in parts if not _is_figure(part)], [*filter(_is_figure, parts)]
    if not figures or _label(" ".join(labels)) not in _TOTALS:
        return False
    neighbours = [part for part in _parts(above) if not _is_figure(part)]
    if not neighbours or not any(map(_is_figure, _parts(above))):
        return True
    if labels[0].endswith(":") or _case(labels[0]) != _case(neighbours[0]) or len(parts) > len(_parts(above)):
        return True
    ends = [_whole(_parts(cells)[-1]) for _, cells in table]
    return len(ends) > 2 and ends[-1] == sum(ends[:-1])


def _parts(cells: list[str]) -> list[str]:
    return " ".join(cells).split()


def _case(text: str) -> tuple[bool, bool]:
    return text.islower(), text.isupper()


def _whole(figure: str) -> int:
    digits = figure.replace(",", "")[:_LONGEST_QUOTE]
    return int(digits) if digits.isdecimal() else 0


def _count_titles(table: list[list[str]]) -> int:
    """The opening rows that have no word in any cell."""
    firsts = (at for at, row in enumerate(table[:_OPENING_ROWS]) if any(map(_TERM.fullmatch, row)))
    return next(firsts, 0)


def _holds_words(cells: Sequence[str]) -> bool:
    """Not figures or definitions, nor a few labels such as noun and verb over and over."""
    terms = [cell for cell in cells if _TERM.fullmatch(cell)]
    return len(terms) > 0.7 * len(cells) and len(set(terms)) > 0.7 * len(terms)


def _is_figure(cell: str) -> bool:
    return cell.lstrip("-")[:1].isdigit()
