"""One writer at a time. The system holds each lock, so a crash leaves none behind."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.disk.files import behind_links, cause_of


class Lock:
    def __init__(self, path: Path) -> None:
        # Imported here: it takes longer to load than the whole home screen.
        from filelock import FileLock

        self._path = path
        target = behind_links(path)
        self._lock = FileLock(target.parent / f".{target.name}.lock")

    @property
    def held(self) -> bool:
        return self._lock.is_locked

    def take(self, wait_seconds: float = 0) -> None:
        try:
            self._lock.acquire(timeout=wait_seconds)
        except TimeoutError as error:
            raise Refusal("file_in_use", path=self._path) from error
        except (OSError, NotImplementedError) as error:
            raise Refusal("file_unwritable", path=self._path, cause=cause_of(error)) from error

    def release(self) -> None:
        self._lock.release(force=True)


@contextlib.contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold a file's lock while it is read, changed and written back."""
    lock = Lock(path)
    lock.take(wait_seconds=2)
    try:
        yield
    finally:
        lock.release()
