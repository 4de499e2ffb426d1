"""Where the launcher keeps its environment and notes, and the lock that lets one launch install at a time."""

import contextlib
import hashlib
import json
import os
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from launcher.console import CannotStart, say

_LOCK = "launcher.lock"


def in_cache(checkout: Path, purpose: str) -> Path:
    """Return a folder in the user's cache that belongs to this checkout."""
    if sys.platform == "win32":
        cache = os.environ.get("LOCALAPPDATA") or "~/AppData/Local"
    elif sys.platform == "darwin":
        cache = "~/Library/Caches"
    else:
        cache = os.environ.get("XDG_CACHE_HOME") or "~/.cache"
    name = hashlib.sha256(os.fsencode(checkout)).hexdigest()[:12]
    return Path(cache).expanduser() / "countdown-desktop" / f"{purpose}-{name}"


def candidates(checkout: Path) -> list[Path]:
    """List where the environment may be: `.venv`, or the user's cache for a read-only checkout."""
    folders = [checkout / ".venv"]
    with contextlib.suppress(RuntimeError):  # A user with no home folder has no cache.
        folders.append(in_cache(checkout, "venv"))
    return folders


def writable(checkout: Path) -> Path:
    folders = candidates(checkout)
    for folder in folders:
        with contextlib.suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            (folder / _LOCK).open("a").close()
            return folder
    places = " or ".join(map(str, folders))
    raise CannotStart(f"cannot write to {places}. Copy the game to a folder of your own and start it there.")


def read_note(path: Path) -> dict[str, Any]:
    """Read a JSON note. A missing or damaged one reads as empty, so that its checks are made again."""
    try:
        note = json.loads(path.read_bytes())
    except (OSError, ValueError):
        return {}
    return note if isinstance(note, dict) else {}


def write_note(path: Path, note: dict[str, Any]) -> None:
    path.write_text(json.dumps(note, indent=2), encoding="utf-8")


def _take(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[list[int]]:
    """Hold the folder's lock. The system drops it when its holder dies, so it is never stale.

    Yield the descriptors for pip to inherit: a pip that outlives a killed launcher keeps the lock.
    """
    with (folder / _LOCK).open("a") as file:
        if not _take(file.fileno()):
            say("another launch is installing; waiting for it to finish")
            while not _take(file.fileno()):
                time.sleep(0.2)
        yield [] if sys.platform == "win32" else [file.fileno()]
