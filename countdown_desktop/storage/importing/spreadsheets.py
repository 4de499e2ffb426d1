"""Reads .xlsx, .xls and .ods in a process of its own.

A small file can describe a vast sheet. The library sets aside memory for every cell of it, cannot be
interrupted, and ends the process when memory runs out.
"""

import contextlib
import os
import re
import sys
import time
import zipfile
from collections.abc import Iterator
from html import unescape
from itertools import islice
from pathlib import Path
from typing import Any

from countdown_desktop.model.refusal import Reason, Refusal, because
from countdown_desktop.storage.disk.child import WAIT_SECONDS, child_doing
from countdown_desktop.storage.disk.files import MEGABYTE
from countdown_desktop.storage.importing.tables import MEGABYTES, Progress, Row, Workbook, trimmed

# From the first filled row and column of a sheet to the last.
MOST_CELLS = 10_000_000
MOST_SECONDS = 120

_MOST_MEMORY = 1500 * MEGABYTE
# Rows come over a few at a time, so that unpacking them never holds up the window.
_BATCH = 2000

# A sheet's name, some of its rows, and how much of the workbook has been read.
_Batch = tuple[str, list[Row], float]


def read_workbook(path: Path, progress: Progress) -> Workbook:
    """Read the rows of each sheet that has any, with the hidden sheets last."""
    sheets: dict[str, list[Row]] = {}
    share, deadline = 0.0, time.monotonic() + MOST_SECONDS
    with child_doing(_send_sheets, path) as ours:
        while time.monotonic() < deadline:
            progress(share)
            try:
                message = ours.poll(WAIT_SECONDS) and ours.recv()
            except (EOFError, OSError):
                break  # The reader has run out of memory.
            match message:
                case Reason() as reason:
                    raise Refusal.of(reason)
                case dict() as hidden_rows:
                    return Workbook(str(path), sheets, hidden_rows)
                case name, rows, share:
                    sheets.setdefault(name, []).extend(rows)
    raise Refusal.of(_too_large(path))


def _send_sheets(path: Path, pipe: Any) -> None:
    """Send the batches and then the hidden rows, or a reason."""
    _confine()
    try:
        for batch in _batches(path):
            pipe.send(batch)
        pipe.send(_hidden_rows(path) if zipfile.is_zipfile(path) else {})
    except Refusal as refusal:
        pipe.send(refusal.reason)
    except BaseException as error:  # A panic in the library is no Exception.
        vast = isinstance(error, MemoryError) or "limit exceeded" in str(error)
        pipe.send(_too_large(path) if vast else because("spreadsheet_unreadable", path=path))


def _confine() -> None:
    """Limit this process's memory where the system can, and keep its crash messages off the screen."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    if sys.platform != "win32":
        import resource  # noqa: PLC0415

        for limit, most in ((resource.RLIMIT_DATA, _MOST_MEMORY), (resource.RLIMIT_CORE, 0)):
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(limit, (most, most))


def _batches(path: Path) -> Iterator[_Batch]:
    # Only the child process needs it.
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum  # noqa: PLC0415

    room = MEGABYTES * MEGABYTE
    too_much = Refusal("spreadsheet_unpacks_too_big", path=path, megabytes=MEGABYTES)
    if zipfile.is_zipfile(path) and _unpacked_size(path) > room:
        raise too_much
    # Left to find the kind of file for itself, the library hides why it could not read an .ods.
    with path.open("rb") as file:
        book = CalamineWorkbook.from_object(path if path.suffix == ".ods" else file)
    listed = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    listed.sort(key=lambda sheet: sheet.visible != SheetVisibleEnum.Visible)
    for place, about in enumerate(listed):
        sheet = book.get_sheet_by_name(about.name)
        if sheet.height * sheet.width > MOST_CELLS:
            raise Refusal.of(_too_large(path))
        rows = _rows(sheet.to_python(), sheet.start[0] if sheet.start else 0)
        while batch := list(islice(rows, _BATCH)):
            # One stored text can stand in many cells. An empty cell counts as its separator would.
            room -= sum(len(cell) + 1 for _, cells in batch for cell in cells)
            if room < 0:
                raise too_much
            yield about.name, batch, (place + batch[-1][0] / (sheet.total_height + 1)) / len(listed)


def _unpacked_size(path: Path) -> int:
    """Add up the parts that are read; pictures are not."""
    with zipfile.ZipFile(path) as parts:
        return sum(part.file_size for part in parts.infolist() if part.filename.endswith(".xml"))


def _hidden_rows(path: Path) -> dict[str, list[int]]:
    """Find the rows of an .xlsx or .ods that are hidden or filtered out, which the library does not tell."""
    hidden: dict[str, list[int]] = {}
    with zipfile.ZipFile(path) as parts:

        def tags(part: str, *names: str) -> Iterator[dict[str, str]]:
            if part in parts.namelist():
                for tag in re.finditer(
                    rf"<(?:\w+:)?(?:{'|'.join(names)})(?![-:\w])[^>]*".encode(), parts.read(part)
                ):
                    yield {
                        name: unescape(value)
                        for name, value in re.findall(r'([\w-]+)="(.*?)"', tag[0].decode())
                    }

        places = {
            each.get("Id"): each.get("Target", "")
            for each in tags("xl/_rels/workbook.xml.rels", "Relationship")
        }
        for sheet in tags("xl/workbook.xml", "sheet"):
            rows = tags("xl/" + places.get(sheet.get("id"), "").removeprefix("/xl/"), "row")
            hidden[sheet.get("name", "")] = [
                int(row.get("r", 0)) for row in rows if row.get("hidden") in ("1", "true")
            ]
        for tag in tags("content.xml", "table", "table-row"):
            if "name" in tag:
                lines, line = hidden.setdefault(tag["name"], []), 1
                continue
            first, line = line, line + int(tag.get("number-rows-repeated", 1))
            lines += range(first, line) if tag.get("visibility") in ("collapse", "filter") else ()
    return hidden


def _rows(values: list[list[Any]], top: int) -> Iterator[Row]:
    """Yield the filled rows by their numbers. Columns count from the first that is filled."""
    for line, row in enumerate(values, top + 1):
        if cells := trimmed([_as_shown(value) for value in row]):
            yield line, cells


def _as_shown(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    # A spreadsheet turns the typed words true and false into values.
    return str(value).lower() if isinstance(value, bool) else str(value)


def _too_large(path: Path) -> Reason:
    return because("spreadsheet_too_large", path=path, millions=MOST_CELLS // 1_000_000)
