"""One writer at a time. The system holds each lock, so a crash leaves none behind."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.disk.files import behind_links, cause_of


class Lock:
    def __init__(self, path: Path) -> None:
        # Imported here: it takes longer to load than the whole home screen.
        from filelock import FileLock  # noqa: PLC0415

        self._path = path
        target = behind_links(path)
        self._lock = FileLock(target.parent / f".{target.name}.lock")
        self._taken: os.stat_result | None = None

    @property
    def held(self) -> bool:
        """Whether the lock still holds. Once its file is deleted or replaced, it keeps nobody out."""
        try:
            return self._taken is not None and os.path.samestat(self._taken, self._status())
        except OSError:
            return False

    def take(self, wait_seconds: float = 0) -> None:
        if self.held:
            return
        self.release()
        try:
            self._lock.acquire(timeout=wait_seconds)
            self._taken = self._status()
        except TimeoutError as error:
            raise Refusal("file_in_use", path=self._path) from error
        except (OSError, NotImplementedError) as error:
            raise Refusal("file_unwritable", path=self._path, cause=cause_of(error)) from error

    def release(self) -> None:
        self._taken = None
        self._lock.release(force=True)

    def _status(self) -> os.stat_result:
        return Path(self._lock.lock_file).stat()


@contextlib.contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold a file's lock while it is read, changed and written back."""
    lock = Lock(path)
    lock.take(wait_seconds=2)
    try:
        yield
    finally:
        lock.release()
