"""Reads with a limit, and writes that leave either the old file or the new one."""

import contextlib
import os
import stat
from pathlib import Path

from countdown_desktop.model.refusal import Refusal

MEGABYTE = 1024 * 1024


def read_bytes(path: Path, megabytes: int) -> bytes:
    try:
        # A pipe or a device would be waited on for ever.
        if not stat.S_ISREG((status := path.stat()).st_mode):
            raise Refusal("not_a_file", path=path)
        if status.st_size > megabytes * MEGABYTE:
            raise Refusal("file_too_big", path=path, megabytes=megabytes)
        return path.read_bytes()
    except FileNotFoundError as error:
        raise Refusal("file_missing", path=path) from error
    except (OSError, ValueError) as error:
        raise Refusal("file_unreadable", path=path, cause=cause_of(error)) from error


def write_bytes(path: Path, data: bytes, *, make_folder: bool = True) -> None:
    """Pass make_folder=False for a path that the user typed, where a missing folder is a slip."""
    draft = path.parent / f".{os.urandom(8).hex()}.tmp"
    try:
        if make_folder:
            path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and not path.is_file():
            raise Refusal("not_a_file", path=path)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except (OSError, ValueError) as error:
        with contextlib.suppress(OSError, ValueError):
            draft.unlink()
        raise Refusal("file_unwritable", path=path, cause=cause_of(error)) from error


def cause_of(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
