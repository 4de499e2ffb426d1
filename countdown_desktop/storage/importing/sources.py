"""Opens a file, or pasted text, as a table."""

from pathlib import Path

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.disk.files import MEGABYTE, read_bytes
from countdown_desktop.storage.disk.text_files import plain_lines, text_of
from countdown_desktop.storage.importing.spreadsheets import read_workbook
from countdown_desktop.storage.importing.tables import MEGABYTES, Progress, Table, Text, unwatched


def open_table(path: Path, progress: Progress = unwatched) -> Table:
    """Open a text file or a spreadsheet. Its contents say which it is, whatever its name."""
    data = read_bytes(path, MEGABYTES)
    if not data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        return _text(str(path), text_of(data, path))
    book = read_workbook(path, progress)
    return book if book.sheets else Text(str(path), "")


def pasted_table(name: str, text: str) -> Table:
    if len(text) > MEGABYTES * MEGABYTE:
        raise Refusal("file_too_big", path=name, megabytes=MEGABYTES)
    return _text(name, plain_lines(text))


def _text(name: str, text: str) -> Text:
    # A JSON list of strings is quoted CSV inside brackets.
    return Text(name, text.rstrip()[1:-1] if text.startswith('["') and text.rstrip().endswith('"]') else text)
