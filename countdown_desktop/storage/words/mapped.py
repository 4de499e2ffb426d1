"""Opens a large bundled file so that only the pages in use are ever read."""

import mmap
from pathlib import Path

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.disk.files import cause_of


def mapped(path: Path) -> mmap.mmap:
    try:
        with path.open("rb") as file:
            return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    except (OSError, ValueError) as error:
        raise Refusal("file_unreadable", path=path, cause=cause_of(error)) from error
