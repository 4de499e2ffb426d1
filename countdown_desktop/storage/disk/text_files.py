"""Text files and tables as people really save them."""

import codecs
import csv
import re
from collections import deque
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.disk.files import read_bytes

SEPARATORS = "\t;|,"

# UTF-32 comes first, as its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_DOCUMENTS = (b"PK\x03\x04", b"%PDF-", b"{\\rtf")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")
_ANY_SEPARATOR = re.compile(f"[{SEPARATORS}]")
_SEPARATOR_LINE = re.compile(r'\s*"?sep=(.)"?[ \t;,]*$', re.IGNORECASE | re.MULTILINE)
_QUOTED = re.compile(r'"[^"]*"')
_QUOTED_OR_OPEN = re.compile(r'"[^"]*"?')
_CHUNK = 65536
_MOST_LINES_IN_A_ROW = 20

Row = tuple[int, list[str]]


def read_text(path: Path, megabytes: int) -> str:
    """The file's text, with plain line feeds and no byte-order mark."""
    data = read_bytes(path, megabytes)
    # Joined files carry marks in the middle, and old editors end with Ctrl+Z.
    text = decoded(data).replace("\ufeff", "").rstrip("\x1a")
    if data.startswith(_DOCUMENTS) or _CONTROL.search(text):
        raise Refusal("file_not_text", path=path)
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    return text


def decoded(data: bytes) -> str:
    """In its evident encoding, or else UTF-8, or else Windows-1252."""
    if encoding := evident_encoding(data):
        return data.decode(encoding, errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def evident_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, wide Latin text shows itself by where its zero bytes fall.
    start = data[:4096]
    for encoding, width, high_bytes in (
        ("utf-32-le", 4, (1, 2, 3)),
        ("utf-32-be", 4, (0, 1, 2)),
        ("utf-16-le", 2, (1,)),
        ("utf-16-be", 2, (0,)),
    ):
        if all(start[place::width].count(0) > len(start) / width / 2 for place in high_bytes):
            return encoding
    return None


def rows(text: str) -> Iterator[Row]:
    """Each row's line number and trimmed cells, without the empty cells that end it.

    Blank rows, `sep=` lines and # comments are skipped. A row's first cell may be empty.
    """
    declared = _SEPARATOR_LINE.match(text)
    usual = declared[1] if declared else _usual_separator(text)
    lines = enumerate(_lines(text), 1)
    if declared:
        next(islice(lines, declared[0].count("\n"), None))
    ahead: deque[tuple[int, str]] = deque()
    while entry := ahead.popleft() if ahead else next(lines, None):
        number, line = entry
        if line.isalpha() and usual not in line:
            yield number, [line]
            continue
        if not line or line.lstrip().startswith("#"):
            continue
        separator = usual
        if usual not in line and not declared:
            other = _ANY_SEPARATOR.search(_QUOTED_OR_OPEN.sub("", line))
            separator = other[0] if other else usual
        if '"' in line:
            ahead.extend(islice(lines, _MOST_LINES_IN_A_ROW - 1 - len(ahead)))
            cells = _quoted_cells(line, separator, ahead)
        else:
            cells = line.split(separator)
        cells = [cell.strip() for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
        if cells and not cells[0].startswith("#"):
            yield number, cells


def _lines(text: str) -> Iterator[str]:
    """Split a piece at a time, so that a long list is never held twice."""
    start = 0
    while (end := text.find("\n", start + _CHUNK)) >= 0:
        yield from text[start:end].split("\n")
        start = end + 1
    yield from text[start:].split("\n")


def _usual_separator(text: str) -> str:
    """The one that most of the first lines have; notes hold commas, so a comma loses a tie."""
    lines = [line for line in _QUOTED.sub("", text[:_CHUNK]).split("\n") if not line.startswith("#")]
    return max(SEPARATORS, key=lambda separator: sum(separator in line for line in lines))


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
