"""Things that the household keeps by name. A name stays text: it is never part of a path."""

import hashlib
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.rule_checks import LONGEST_NAME, is_name
from countdown_desktop.storage import folders
from countdown_desktop.storage.files import cause_of, read_bytes, write_bytes

T = TypeVar("T")

VERSION = 1
_LONGEST_LABEL = 4096
_UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)


class _Label(msgspec.Struct):
    """A file's first line, so that listing a shelf reads no more. The second line is the thing itself."""

    version: int
    name: str = ""


def name_key(name: str) -> str:
    """Names are the same whatever their case and surrounding space."""
    return unicodedata.normalize("NFC", name.strip().casefold())


@dataclass(frozen=True)
class Shelf(Generic[T]):
    folder: str
    holds: type[T]
    megabytes: int
    missing_code: str
    built_in: Collection[str]

    def names(self) -> list[str]:
        paths = (folders.home() / self.folder).glob("*.jsonl")
        names = [label.name for path in paths if (label := _label(path)) and self._path(label.name) == path]
        return sorted(names, key=name_key)

    def has(self, name: str) -> bool:
        try:
            return self._path(name).is_file()
        except OSError:
            return False

    def load(self, name: str) -> T:
        path = self._existing(name)
        _, _, contents = read_bytes(path, self.megabytes).partition(b"\n")
        try:
            return msgspec.json.decode(contents, type=self.holds)
        except _UNREADABLE as error:
            raise self.damaged(name) from error

    def damaged(self, name: str) -> Refusal:
        return Refusal("shelf_damaged", name=name, path=self._path(name))

    def save(self, name: str, thing: T, *, replace: bool) -> None:
        name = name.strip()
        if not is_name(name):
            raise Refusal("shelf_name", longest=LONGEST_NAME)
        if name_key(name) in self.built_in:
            raise Refusal("shelf_name_built_in", name=name)
        if self.has(name):
            self._existing(name)
            if not replace:
                raise Refusal("shelf_name_taken", name=name)
        write_bytes(self._path(name), msgspec.json.Encoder().encode_lines([_Label(VERSION, name), thing]))

    def remove(self, name: str) -> None:
        path = self._existing(name)
        try:
            path.unlink()
        except OSError as error:
            raise Refusal("file_unwritable", path=path, cause=cause_of(error)) from error

    def _path(self, name: str) -> Path:
        digest = hashlib.sha256(name_key(name).encode(errors="surrogatepass")).hexdigest()
        return folders.home() / self.folder / f"{digest[:24]}.jsonl"

    def _existing(self, name: str) -> Path:
        """The file, if it is there and this version may touch it."""
        if not self.has(name):
            raise Refusal(self.missing_code, name=name)
        path = self._path(name)
        if (label := _label(path)) and label.version > VERSION:
            raise Refusal("shelf_newer", name=name)
        return path


def _label(path: Path) -> _Label | None:
    try:
        if not path.is_file():
            return None
        with path.open("rb") as file:
            return msgspec.json.decode(file.readline(_LONGEST_LABEL), type=_Label)
    except (OSError, *_UNREADABLE):
        return None
