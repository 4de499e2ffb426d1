"""Reads with a limit, and writes that leave either the old file or the new one."""

import contextlib
import errno
import functools
import os
import stat
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from countdown_desktop.model.refusal import Reason, Refusal, because

T = TypeVar("T")

MEGABYTE = 1024 * 1024

# Windows denies access to a file that another program has open, as virus scanners and backups briefly do.
_OPEN_FILES_ARE_DENIED = sys.platform == "win32"
_RETRY_AFTER_SECONDS = (0.005, 0.01, 0.02, 0.04, 0.08, 0.16)
_still_denied: set[Path] = set()

_DRAFT = ".countdown-desktop-{}.tmp"
# A younger draft may be another copy's, half written.
_ABANDONED_AFTER_SECONDS = 10
# The system words these in English, whatever the player's language.
_COMMON_CAUSES = {
    errno.EACCES: because("no_permission"),
    errno.EPERM: because("no_permission"),
    errno.ENOSPC: because("disk_full"),
    errno.EROFS: because("disk_read_only"),
    errno.ENOENT: because("no_such_place"),
}


def read_bytes(path: Path, megabytes: int) -> bytes:
    try:
        # A pipe or a device would be waited on for ever.
        if not stat.S_ISREG((status := path.stat()).st_mode):
            raise Refusal("not_a_file", path=path)
        if status.st_size > megabytes * MEGABYTE:
            raise Refusal("file_too_big", path=path, megabytes=megabytes)
        return with_retries(path, path.read_bytes)
    except FileNotFoundError as error:
        raise Refusal("file_missing", path=path) from error
    except (OSError, ValueError) as error:
        raise Refusal("file_unreadable", path=path, cause=cause_of(error)) from error


def write_bytes(path: Path, data: bytes, *, make_folder: bool = True) -> None:
    """Write a file in one step. Pass make_folder=False for a typed path, where a missing folder is a typo."""
    try:
        if make_folder:
            path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and not path.is_file():
            raise Refusal("not_a_file", path=path)
        _sweep_once((target := behind_links(path)).parent)
        _swap_in(target, data)
    except (OSError, ValueError) as error:
        raise Refusal("file_unwritable", path=path, cause=cause_of(error)) from error


def with_retries(path: Path, use: Callable[[], T]) -> T:
    """Read, replace, move or delete a file, waiting briefly if another program may have it open.

    A file that stays denied is not waited for again until it has been used, or every move would lag.
    """
    waits = list(_RETRY_AFTER_SECONDS) if _OPEN_FILES_ARE_DENIED and path not in _still_denied else []
    while True:
        try:
            result = use()
        except PermissionError:
            if not waits:
                _still_denied.add(path)
                raise
            time.sleep(waits.pop(0))
        else:
            _still_denied.discard(path)
            return result


def stamp_of(path: Path) -> tuple[int, int, int] | None:
    """Return a value that differs whenever the file has changed, or None if it is not there."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns


def behind_links(path: Path) -> Path:
    """Return the file that any links lead to. A rename would replace a link, and a lock guard only it."""
    return Path(os.path.realpath(path))


def _swap_in(path: Path, data: bytes) -> None:
    draft = path.parent / _DRAFT.format(os.urandom(8).hex())
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with_retries(path, lambda: draft.replace(path))
    except BaseException:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise


@functools.cache
def _sweep_once(folder: Path) -> None:
    """Clear away the drafts of copies of the app that were killed as they wrote."""
    for draft in folder.glob(_DRAFT.format("*")):
        with contextlib.suppress(OSError):
            if abs(time.time() - draft.stat().st_mtime) > _ABANDONED_AFTER_SECONDS:
                draft.unlink()


def cause_of(error: Exception) -> Reason | str:
    if isinstance(error, PermissionError) and _OPEN_FILES_ARE_DENIED:
        return because("no_permission_or_open")
    if isinstance(error, OSError) and error.errno in _COMMON_CAUSES:
        return _COMMON_CAUSES[error.errno]
    return getattr(error, "strerror", None) or str(error)
