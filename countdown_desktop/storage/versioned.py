"""JSON files that carry a version: how they are decoded, and the small ones that are changed in place."""

import contextlib
import itertools
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from countdown_desktop.model.refusal import Reason, Refusal, because
from countdown_desktop.storage.files import read_bytes, write_bytes
from countdown_desktop.storage.locks import locked

T = TypeVar("T")

_DAMAGE = ("file_damaged", "file_too_big")


class _Versioned(msgspec.Struct):
    version: int


def decode(data: bytes | msgspec.Raw, kind: type[T], path: Path) -> T:
    try:
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Refusal("file_damaged", path=path, cause=str(error)[:200]) from error
    except RecursionError as error:
        raise Refusal("file_damaged", path=path, cause=because("nested_too_deep")) from error


def read_versioned(path: Path, kind: type[T], version: int, megabytes: int) -> T:
    data = read_bytes(path, megabytes)
    if not data.startswith(b'{"'):
        # Someone has opened it in an editor and saved it their own way.
        from countdown_desktop.storage.text_files import read_text

        with contextlib.suppress(Refusal):
            data = read_text(path, megabytes).encode()
    found = decode(data, _Versioned, path).version
    if found > version:
        raise Refusal("file_newer", path=path)
    if found < 1:
        raise Refusal("file_damaged", path=path, cause=f"version {found}")
    return decode(data, kind, path)


class SmallFile(Generic[T]):
    """A file that the app can do without. Damage sets it aside; a newer version's is left untouched."""

    def __init__(self, path: Path, kind: type[T], version: int, megabytes: int = 10) -> None:
        self.path = path
        self.trouble: Reason | None = None
        self._kind, self._version, self._megabytes = kind, version, megabytes

    def read(self) -> T:
        try:
            return self._read()
        except Refusal as refusal:
            self.trouble = refusal.reason
            return self._kind()

    def change(self, edit: Callable[[T], T]) -> T:
        """Edit what is on disk now, so that another copy of the app loses nothing."""
        with locked(self.path):
            value = edit(self._read())
            write_bytes(self.path, msgspec.json.encode(value))
        return value

    def _read(self) -> T:
        try:
            return read_versioned(self.path, self._kind, self._version, self._megabytes)
        except Refusal as refusal:
            if refusal.reason.code in _DAMAGE:
                self._set_aside(refusal)
            elif refusal.reason.code != "file_missing":
                raise
            return self._kind()

    def _set_aside(self, damage: Refusal) -> None:
        names = (self.path.with_name(f"{self.path.name}.damaged-{count}") for count in itertools.count(1))
        aside = next(name for name in names if not name.exists())
        try:
            self.path.rename(aside)
        except OSError:
            raise damage from None
        self.trouble = because("file_set_aside", name=self.path.name, path=aside)
