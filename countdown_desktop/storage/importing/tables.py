"""Rows of cells, from a text file, a spreadsheet or the clipboard."""

import csv
import re
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.disk.files import MEGABYTE, read_bytes
from countdown_desktop.storage.disk.text_files import plain_lines, text_of

MEGABYTES = 50

# A line number, and the line's trimmed cells without the empty ones that end it.
Row = tuple[int, list[str]]
# Is told how much of the work is done, from 0 to 1. It stops the work by raising.
Progress = Callable[[float], None]

WHOLE_LINES, DASH, SPACE = "", " - ", " "
# A file that has one of these most likely means it as a separator. Notes hold commas, so they come last.
FIRM_SEPARATORS = ("\t", ";", "|", ",")
# These are as likely to be part of a sentence.
LOOSE_SEPARATORS = (DASH, ":", SPACE)

_SPREADSHEETS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_DECLARATION = re.compile(r'\s*"?sep=([^"\n])"?[ \t;,]*$', re.IGNORECASE | re.MULTILINE)
_DASH = re.compile(r"\s[-–—]\s")
_CHUNK = 65536
_MOST_LINES_IN_A_ROW = 20


def unwatched(_share: float) -> None:
    """The progress of work that nobody watches."""


@dataclass(frozen=True)
class Text:
    """Its views are the separators at which its lines can be split."""

    name: str
    text: str

    @property
    def declared_separator(self) -> str | None:
        """Excel's `sep=;` on the first line."""
        declaration = _DECLARATION.match(self.text)
        return declaration[1] if declaration else None

    @property
    def views(self) -> Sequence[str]:
        usual = (WHOLE_LINES, *FIRM_SEPARATORS, *LOOSE_SEPARATORS)
        return list(dict.fromkeys((*usual, self.declared_separator or WHOLE_LINES)))

    def last_line(self, _separator: str) -> int:
        return self.text.count("\n") + 1

    def rows(self, separator: str) -> Iterator[Row]:
        lines = enumerate(_lines(self.text), 1)
        ahead: deque[tuple[int, str]] = deque()
        while entry := ahead.popleft() if ahead else next(lines, None):
            number, line = entry
            if separator == WHOLE_LINES or is_comment(line.lstrip(), separator.strip(SPACE)):
                cells = [line]
            elif separator == SPACE:
                cells = line.split()
            elif separator == DASH:
                cells = _DASH.split(line)
            elif '"' in line:
                ahead.extend(islice(lines, _MOST_LINES_IN_A_ROW - 1 - len(ahead)))
                cells = _quoted_cells(line, separator, ahead)
            else:
                cells = line.split(separator)
            if cells := trimmed(cells):
                yield number, cells


@dataclass(frozen=True)
class Workbook:
    """Its views are the names of the sheets that have something in them."""

    name: str
    sheets: Mapping[str, Sequence[Row]]

    @property
    def views(self) -> Sequence[str]:
        return list(self.sheets)

    def last_line(self, sheet: str) -> int:
        return self.sheets[sheet][-1][0]

    def rows(self, sheet: str) -> Iterator[Row]:
        return iter(self.sheets[sheet])


Table = Text | Workbook


def open_table(path: Path, progress: Progress = unwatched) -> Table:
    """Its contents say what kind of file it is, whatever its name."""
    data = read_bytes(path, MEGABYTES)
    if not data.startswith(_SPREADSHEETS):
        return _text(str(path), text_of(data, path))
    from countdown_desktop.storage.importing.spreadsheets import read_sheets  # Slow to import.

    sheets = read_sheets(path, progress)
    return Workbook(str(path), sheets) if sheets else Text(str(path), "")


def pasted_table(name: str, text: str) -> Table:
    """The name stands for it in messages."""
    if len(text) > MEGABYTES * MEGABYTE:
        raise Refusal("file_too_big", path=name, megabytes=MEGABYTES)
    return _text(name, plain_lines(text))


def trimmed(cells: Sequence[str]) -> list[str]:
    row = [cell.strip() for cell in cells]
    while row and not row[-1]:
        row.pop()
    return row


def is_comment(line: str, separator: str) -> bool:
    """A # that has a cell to itself heads a column of numbers. `sep=` is a remark to Excel."""
    if line.startswith("#"):
        return not (separator and line.startswith(separator, 1))
    return "=" in line[:5] and bool(_DECLARATION.match(line))


def _text(name: str, text: str) -> Text:
    # A JSON list of strings is quoted CSV inside brackets.
    if text.startswith('["') and text.rstrip().endswith('"]'):
        text = text.rstrip()[1:-1]
    return Text(name, text)


def _lines(text: str) -> Iterator[str]:
    """Split a piece at a time, so that a long list is never held twice."""
    start = 0
    while (end := text.find("\n", start + _CHUNK)) >= 0:
        yield from text[start:end].split("\n")
        start = end + 1
    yield from text[start:].split("\n")


def _quoted_cells(line: str, separator: str, ahead: deque[tuple[int, str]]) -> list[str]:
    """Takes from `ahead` the lines that a quoted cell runs on to. A stray quote takes none."""

    def source() -> Iterator[str]:
        yield line.rstrip(" ") + "\n"
        for _, later in ahead:
            yield later + "\n"

    try:
        reader = csv.reader(source(), delimiter=separator, skipinitialspace=True, strict=True)
        cells = next(reader)
    except (csv.Error, ValueError):
        return [cell.strip().strip('"') for cell in line.split(separator)]
    for _ in range(reader.line_num - 1):
        ahead.popleft()
    return cells
