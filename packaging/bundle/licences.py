"""Gathers the licences of everything that the self-contained app carries."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Sequence
from importlib import metadata
from pathlib import Path

_HERE = Path(__file__).resolve().parent
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|\.spdx$", re.IGNORECASE)
_COMMON = Path("/usr/share/common-licenses")

_README = """\
Countdown Desktop is under the MIT licence (countdown-desktop/). Each other folder here holds the licence of
one part that the app carries, unchanged.

Qt and PySide6 {qt} are used under the GNU Lesser General Public License, version 3 (Qt/). They are separate
shared libraries in the PySide6 and shiboken6 folders, and you may replace them with your own builds. Their
source is at https://download.qt.io/official_releases/. The code of others that is inside Qt is listed at
https://doc.qt.io/qt-6/licenses-used-in-qt.html, and in the .spdx files here if PySide6 came with them.
"""


def gather(folder: Path, sources: Sequence[Path]) -> None:
    """`sources` are the files that go into the app, where they lie on this computer."""
    ours = [_HERE.parents[1] / "LICENSE", *(_HERE.parents[1] / "resources").rglob("*LICEN[CS]E*")]
    _copy(ours, folder / "countdown-desktop")
    _copy((_HERE / "qt_licences").iterdir(), folder / "Qt")
    python = [Path(place, "LICENSE.txt") for place in (sysconfig.get_path("stdlib"), sys.base_prefix)]
    _copy(filter(Path.is_file, python), folder / f"Python-{platform.python_version()}")

    others = {source.resolve() for source in sources if source.is_absolute()}
    for package in metadata.distributions():
        files = [Path(str(file.locate())) for file in package.files or ()]
        if carried := others.intersection(file.resolve() for file in files):
            others -= carried
            notes = (file for file in files if any(part.endswith(".dist-info") for part in file.parts))
            texts = (file for file in notes if _LICENCE_FILE.search(file.name))
            _copy(texts, folder / f"{package.name}-{package.version}")

    known = (Path(sys.base_prefix).resolve(), _HERE.parents[1])
    libraries = sorted(file for file in others if file.suffix not in (".py", ".zip"))
    unknown = [
        file.name
        for file in libraries
        if not _copy_from_debian(file, folder) and not any(map(file.is_relative_to, known))
    ]
    if unknown:
        print(f"Before you pass the app on, add the licences of: {', '.join(unknown)}", file=sys.stderr)
    (folder / "README.txt").write_text(_README.format(qt=metadata.version("shiboken6")), encoding="utf-8")


def _copy_from_debian(library: Path, folder: Path) -> bool:
    if not (library.is_relative_to("/usr") and shutil.which("dpkg-query")):
        return False
    # dpkg may know /usr/lib by its older name, /lib.
    search = ["dpkg-query", "--search", f"*/{library.relative_to('/usr')}"]
    package = subprocess.run(search, capture_output=True, text=True).stdout.partition(":")[0]
    notice = Path("/usr/share/doc", package, "copyright")
    if not (package and notice.is_file()):
        return False
    _copy([notice], folder / package)
    cited = re.findall(rf"{_COMMON}/([\w.+-]*\w)", notice.read_text(encoding="utf-8", errors="replace"))
    _copy(filter(Path.is_file, map(_COMMON.joinpath, cited)), folder / _COMMON.name)
    return True


def _copy(files: Iterable[Path], folder: Path) -> None:
    for file in files:
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, folder / file.name)
