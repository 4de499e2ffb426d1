"""JSON files that carry a version: how they are decoded, and the small ones that are changed in place."""

import contextlib
import itertools
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from countdown_desktop.model.refusal import Reason, Refusal, because
from countdown_desktop.storage.disk.files import read_bytes, with_retries, write_bytes
from countdown_desktop.storage.disk.locks import locked
from countdown_desktop.storage.disk.migrations import Migrations, migrated
from countdown_desktop.storage.disk.text_files import text_of

T = TypeVar("T")

_DAMAGE = ("file_damaged", "file_too_big")


class _Versioned(msgspec.Struct):
    version: int


def decode(data: bytes | msgspec.Raw, kind: type[T], path: Path) -> T:
    with _decoding(path):
        return msgspec.json.decode(data, type=kind)


@contextlib.contextmanager
def _decoding(path: Path) -> Iterator[None]:
    try:
        yield
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Refusal("file_damaged", path=path, cause=str(error)[:200]) from error
    except RecursionError as error:
        raise Refusal("file_damaged", path=path, cause=because("nested_too_deep")) from error


def read_versioned(
    path: Path, kind: type[T], version: int, megabytes: int, migrations: Migrations | None = None
) -> T:
    data = read_bytes(path, megabytes)
    try:
        found = msgspec.json.decode(data.decode(), type=_Versioned).version
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        # Someone may have opened it in an editor and saved it their own way.
        with contextlib.suppress(Refusal):
            data = text_of(data, path).encode()
        found = decode(data, _Versioned, path).version
    if found > version:
        raise Refusal("file_newer", path=path)
    if found < 1:
        raise Refusal("file_damaged", path=path, cause=f"version {found}")
    with _decoding(path):
        return decode(migrated(data, found, version, migrations or {}), kind, path)


@contextlib.contextmanager
def as_damage(path: Path) -> Iterator[None]:
    """Turn any refusal of a file's contents into a refusal that says the file is damaged."""
    try:
        yield
    except Refusal as refusal:
        if refusal.reason.code == "file_damaged":
            raise
        raise Refusal("file_damaged", path=path, cause=refusal.reason) from refusal


class SmallFile(Generic[T]):
    """A file that the app can do without. Damage sets it aside; a newer version's is left untouched."""

    def __init__(
        self,
        path: Path,
        kind: type[T],
        version: int,
        megabytes: int = 10,
        check: Callable[[T], None] = lambda value: None,
        migrations: Migrations | None = None,
    ) -> None:
        self.path = path
        self.trouble: Reason | None = None
        self._kind, self._version, self._megabytes, self._check = kind, version, megabytes, check
        self._migrations = migrations

    def read(self) -> T:
        try:
            return self._read()
        except Refusal as refusal:
            self.trouble = refusal.reason
        if self.trouble.code in _DAMAGE:
            # Read again under the lock: another copy of the app may have put a good file there since.
            with contextlib.suppress(Refusal), locked(self.path):
                self.trouble = None
                return self._read_or_set_aside()
        return self._kind()

    def change(self, edit: Callable[[T], T]) -> T:
        """Edit what is on disk now, so that another copy of the app loses nothing."""
        with locked(self.path):
            value = edit(self._read_or_set_aside())
            write_bytes(self.path, self._encoded(value))
        return value

    def _encoded(self, value: T) -> bytes:
        """Encode a value, refusing one that the next start would take for damage."""
        try:
            data = msgspec.json.encode(value)
            self._check(msgspec.json.decode(data, type=self._kind))
        except (msgspec.DecodeError, UnicodeEncodeError) as error:
            raise Refusal("file_unwritable", path=self.path, cause=str(error)) from error
        return data

    def _read(self) -> T:
        try:
            value = read_versioned(self.path, self._kind, self._version, self._megabytes, self._migrations)
        except Refusal as refusal:
            if refusal.reason.code == "file_missing":
                return self._kind()
            raise
        with as_damage(self.path):
            self._check(value)
        return value

    def _read_or_set_aside(self) -> T:
        try:
            return self._read()
        except Refusal as refusal:
            self.trouble = refusal.reason
            if refusal.reason.code not in _DAMAGE:
                raise
            self._set_aside(refusal)
            return self._kind()

    def _set_aside(self, damage: Refusal) -> None:
        names = (self.path.with_name(f"{self.path.name}.damaged-{count}") for count in itertools.count(1))
        aside = next(name for name in names if not name.exists())
        try:
            with_retries(self.path, lambda: self.path.rename(aside))
        except OSError:
            raise damage from None
        self.trouble = because("file_set_aside", name=self.path.name, path=aside)
