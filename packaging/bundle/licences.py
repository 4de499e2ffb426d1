"""Gathers the licence of every file in the self-contained app, and stops the build if one has none."""

import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatch
from importlib import metadata
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
_PARTS = Path(__file__).resolve().parent / "licence_texts" / "parts.toml"
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice|\bOFL\b", re.IGNORECASE)
# A wheel's list of the code of others that was compiled into it.
_CONTENTS_FILE = re.compile(r"\.spdx$|\.cyclonedx\.json$")
_OURS = ("countdown_desktop", "resources", "i18n", "packaging", "LICENSE")
# The folders of resources/ that hold the work of others.
_BORROWED = ("fonts", "music", "words")
_DEBIAN_LICENCES = Path("/usr/share/common-licenses")

_README = """\
Countdown Desktop is under the MIT licence (countdown-desktop/). Each other folder here holds the licence of
one part that the app carries, unchanged. The parts that are under the GNU Lesser General Public License are
separate shared libraries, and you may replace them with your own builds.
"""


@dataclass(frozen=True)
class Part:
    """Some of the files, and the licence texts that cover them. With no text, they are not covered."""

    name: str
    files: set[Path]
    texts: Sequence[Path]
    notice: str = ""


def gather(folder: Path, sources: Iterable[Path]) -> None:
    """Copy into the folder the licences of `sources`, which are the files that go into the app."""
    left = {source.resolve() for source in sources}
    for find in (
        _listed,
        _python_packages,
        _ours,
        _conda_packages,
        _python,
        _homebrew_kegs,
        _debian_packages,
    ):
        for part in find(left):
            if part.files and part.texts:
                left -= part.files
                _copy(part.texts, folder / part.name)
                if part.notice:
                    (folder / part.name / "NOTICE.txt").write_text(f"{part.notice}\n", encoding="utf-8")
    if left:
        names = "".join(f"\n  {file}" for file in sorted(left))
        sys.exit(f"No licence was found for these files. Add it to {_PARTS}, then build again.{names}")
    (folder / "README.txt").write_text(_README, encoding="utf-8")


def _listed(files: set[Path]) -> Iterator[Part]:
    for name, part in tomllib.loads(_PARTS.read_text(encoding="utf-8")).items():
        own = {file for file in files for end in part["files"] if fnmatch(file.as_posix(), f"*/{end}")}
        texts = [_PARTS.parent / text for text in part["texts"]]
        yield Part(name, own, texts + (_qt_contents() if name == "Qt" else []), part["notice"])


def _qt_contents() -> list[Path]:
    packages = map(metadata.distribution, ("PySide6-Essentials", "PySide6-Addons", "shiboken6"))
    return [note for package in packages for note in _notes(package, _CONTENTS_FILE)]


def _notes(package: metadata.Distribution, kind: re.Pattern[str]) -> list[Path]:
    notes = (file for file in package.files or () if file.parts[0].endswith((".dist-info", ".egg-info")))
    return [Path(str(file.locate())) for file in notes if kind.search("/".join(file.parts[1:]))]


def _python_packages(files: set[Path]) -> Iterator[Part]:
    for package in metadata.distributions():
        site = Path(str(package.locate_file(""))).resolve()
        own = files.intersection(site / file for file in package.files or () if not _is_passenger(file))
        texts = _notes(package, _LICENCE_FILE)
        yield Part(
            f"{package.name}-{package.version}", own, texts and texts + _notes(package, _CONTENTS_FILE)
        )


def _is_passenger(file: metadata.PackagePath) -> bool:
    """Return whether this is another project's file, which a wheel carries but does not license."""
    return file.parts[:2] == ("enchant", "data") or file.parts[0].endswith(".libs") or ".dylibs" in file.parts


def _ours(files: set[Path]) -> Iterator[Part]:
    def inside(*folders: Path) -> set[Path]:
        return {file for file in files if any(map(file.is_relative_to, folders))}

    borrowed = [CHECKOUT / "resources" / name for name in _BORROWED]
    for folder in borrowed:
        yield Part(folder.name, inside(folder), _licences_among(folder.rglob("*")))
    ours = inside(*(CHECKOUT / name for name in _OURS))
    yield Part("countdown-desktop", ours - inside(*borrowed), [CHECKOUT / "LICENSE"])


def _conda_packages(files: set[Path]) -> Iterator[Part]:
    prefix = Path(sys.base_prefix).resolve()
    for note in (prefix / "conda-meta").glob("*.json"):
        package = json.loads(note.read_bytes())
        own = files.intersection(prefix / file for file in package["files"])
        texts = Path(package.get("extracted_package_dir", note), "info", "licenses").rglob("*")
        yield Part(f"{package['name']}-{package['version']}", own, list(filter(Path.is_file, texts)))


def _python(files: set[Path]) -> Iterator[Part]:
    """Find Python's own files. That is not all that is under its prefix, which may be /usr."""
    prefix, library = Path(sys.base_prefix).resolve(), Path(sysconfig.get_path("stdlib")).resolve()
    own = {
        file
        for file in files
        # A Mac's framework build brings its Resources/Info.plist.
        if file.parent in (prefix, prefix / "DLLs", prefix / "Resources")
        or file.name.startswith("libpython")
        or (file.is_relative_to(library) and "site-packages" not in file.parts)
    }
    texts = filter(Path.is_file, (library / "LICENSE.txt", prefix / "LICENSE.txt"))
    yield Part(f"Python-{platform.python_version()}", own, list(texts))


def _homebrew_kegs(files: set[Path]) -> Iterator[Part]:
    """Yield the Homebrew packages that the files are from: Cellar/NAME/VERSION, with a licence on top."""
    for keg in {folder for file in files for folder in file.parents if folder.match("Cellar/*/*")}:
        own = {file for file in files if file.is_relative_to(keg)}
        yield Part(f"{keg.parent.name}-{keg.name}", own, _licences_among(keg.iterdir()))


def _debian_packages(files: set[Path]) -> Iterator[Part]:
    if not shutil.which("dpkg-query"):
        return
    for file in sorted(file for file in files if file.is_relative_to("/usr")):
        # dpkg may know /usr/lib by its older name, /lib.
        search = ["dpkg-query", "--search", f"*/{file.relative_to('/usr')}"]
        package = subprocess.run(search, capture_output=True, text=True).stdout.partition(":")[0]
        if package and (notice := Path("/usr/share/doc", package, "copyright")).is_file():
            text = notice.read_text(encoding="utf-8", errors="replace")
            cited = map(_DEBIAN_LICENCES.joinpath, set(re.findall(rf"{_DEBIAN_LICENCES}/([\w.+-]*\w)", text)))
            yield Part(package, {file}, [notice, *filter(Path.is_file, cited)])


def _licences_among(files: Iterable[Path]) -> list[Path]:
    return [file for file in files if _LICENCE_FILE.search(file.name) and file.is_file()]


def _copy(texts: Sequence[Path], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    names = [text.name for text in texts]
    for text in texts:
        name = text.name if names.count(text.name) == 1 else f"{text.parent.name}-{text.name}"
        shutil.copyfile(text, folder / name)
