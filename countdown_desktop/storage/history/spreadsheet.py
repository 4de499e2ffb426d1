"""A table for a spreadsheet, in which text stays text."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Sequence
from datetime import datetime
from pathlib import Path

from countdown_desktop.storage.disk.files import write_bytes

Cell = str | int | datetime | None


def write_csv(path: Path, rows: Iterable[Sequence[Cell]], separator: str = ",") -> None:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_written(cell) for cell in row] for row in rows)
    # Without the byte-order mark, Excel does not read it as UTF-8.
    write_bytes(path, text.getvalue().encode("utf-8-sig", errors="replace"), make_folder=False)


def _written(cell: Cell) -> str | int:
    if isinstance(cell, datetime):
        return f"{cell:%Y-%m-%d %H:%M}"
    if isinstance(cell, str):
        return f"'{cell}" if _would_be_worked_out(cell) else cell
    return "" if cell is None else cell


def _would_be_worked_out(text: str) -> bool:
    """Return whether a spreadsheet would take it for a formula, a number, a date or a truth value."""
    plain = unicodedata.normalize("NFKC", text)
    seen = "".join(each for each in plain if unicodedata.category(each) not in ("Cf", "Cc")).strip()
    figures = any(map(str.isdigit, seen)) and not any(map(str.isalpha, seen.upper().replace("E", "")))
    return seen.startswith(("=", "+", "-", "@")) or figures or seen.upper() in ("TRUE", "FALSE")
