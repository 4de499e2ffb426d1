"""Things that the household keeps by name. A name stays text: it is never part of a path."""

import hashlib
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Generic, TypeVar

import msgspec

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.rule_checks import LONGEST_NAME, is_name
from countdown_desktop.storage.disk import folders
from countdown_desktop.storage.disk.files import cause_of, read_bytes, with_retries, write_bytes
from countdown_desktop.storage.disk.migrations import Migrations, migrated

T = TypeVar("T")

# Reaches a built-in thing whose name the household was using before it was built in.
SECOND_NAME = "-bundled"

_LONGEST_LABEL = 4096
_UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)


class _Label(msgspec.Struct):
    """A file's first line, so that listing the names reads no more. The second line is the thing itself."""

    version: Annotated[int, msgspec.Meta(ge=1)]
    name: str = ""


def filed_as(name: str) -> str:
    """Return the key that a name is filed under, ignoring case and outer spaces. File names depend on it."""
    return unicodedata.normalize("NFC", name.strip().casefold())


@dataclass(frozen=True)
class NamedFiles(Generic[T]):
    folder: str
    holds: type[T]
    megabytes: int
    missing_code: str
    built_in: Collection[str]
    version: int = 1
    migrations: Migrations = field(default_factory=dict)

    def names(self) -> list[str]:
        paths = (folders.home() / self.folder).glob("*.jsonl")
        names = [label.name for path in paths if (label := _label(path)) and self._path(label.name) == path]
        return sorted(names, key=filed_as)

    def has(self, name: str) -> bool:
        try:
            return self._path(name).is_file()
        except OSError:
            return False

    def built_in_called(self, name: str) -> str | None:
        """Return the built-in thing that a name means, unless the household has its own of that name."""
        plain = filed_as(name).removesuffix(SECOND_NAME)
        return plain if plain in self.built_in and not self.has(name) else None

    def name_for(self, built_in: str) -> str:
        """Return the name that reaches a built-in thing on this computer."""
        return built_in + SECOND_NAME if self.has(built_in) else built_in

    def load(self, name: str) -> T:
        path = self._existing(name)
        label, _, contents = read_bytes(path, self.megabytes).partition(b"\n")
        try:
            found = msgspec.json.decode(label, type=_Label).version
            return msgspec.json.decode(
                migrated(contents, found, self.version, self.migrations), type=self.holds
            )
        except _UNREADABLE as error:
            raise self.damaged(name) from error

    def damaged(self, name: str) -> Refusal:
        return Refusal("kept_damaged", name=name, path=self._path(name))

    def save(self, name: str, thing: T, *, replace: bool) -> None:
        name = name.strip()
        if not is_name(name):
            raise Refusal("kept_name", longest=LONGEST_NAME)
        if self.built_in_called(name):
            raise Refusal("kept_name_built_in", name=name)
        if self.has(name):
            self._existing(name)
            if not replace:
                raise Refusal("kept_name_taken", name=name)
        write_bytes(
            self._path(name), msgspec.json.Encoder().encode_lines([_Label(self.version, name), thing])
        )

    def remove(self, name: str) -> None:
        path = self._existing(name)
        try:
            with_retries(path, path.unlink)
        except OSError as error:
            raise Refusal("file_unwritable", path=path, cause=cause_of(error)) from error

    def _path(self, name: str) -> Path:
        digest = hashlib.sha256(filed_as(name).encode(errors="surrogatepass")).hexdigest()
        return folders.home() / self.folder / f"{digest[:24]}.jsonl"

    def _existing(self, name: str) -> Path:
        """Return the named file's path. Refuse if it is missing, or from a newer version."""
        if not self.has(name):
            raise Refusal(self.missing_code, name=name)
        path = self._path(name)
        if (label := _label(path)) and label.version > self.version:
            raise Refusal("kept_newer", name=name)
        return path


def _label(path: Path) -> _Label | None:
    try:
        if not path.is_file():
            return None
        with path.open("rb") as file:
            return msgspec.json.decode(file.readline(_LONGEST_LABEL), type=_Label)
    except (OSError, *_UNREADABLE):
        return None
