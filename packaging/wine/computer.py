"""A Windows computer in a folder: Wine's files, Windows Python and a copy of the checkout."""

import filecmp
import os
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from launcher.console import CannotStart, run_visibly, say
from launcher.folders import read_note, write_note

_HERE = Path(__file__).resolve().parent
_PYTHON = "python=3.11"
_FONTS = [Path("/usr/share/fonts/truetype/dejavu", f"DejaVuSans{style}.ttf") for style in ("", "-Bold")]
# Wine would offer to download .NET and a browser, add to the desktop's menus, and wait in a debugger.
_SWITCHED_OFF = ("mscoree", "mshtml", "winemenubuilder.exe", "winedbg.exe")
# These belong to the Linux side.
_NOT_INHERITED = ("PYTHON", "VIRTUAL_ENV", "QT_")


def windows_path(path: Path) -> str:
    """Return a path as Wine sees it, with the whole of Linux's file system as drive Z."""
    return "Z:" + str(path).replace("/", "\\")


class Computer:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.prefix = folder / "wine"
        self.python = folder / "python"
        # A copy, since the launcher would replace the Linux environment in the checkout's own .venv.
        self.checkout = folder / "checkout"

    def variables(self) -> dict[str, str]:
        inherited = {name: text for name, text in os.environ.items() if not name.startswith(_NOT_INHERITED)}
        # Wine passes on a variable of Qt's only under this longer name.
        for_qt = {f"WINE{name}": text for name, text in os.environ.items() if name.startswith("QT_")}
        return {
            "WINEDEBUG": "-all",
            **inherited,
            **for_qt,
            "WINEPREFIX": str(self.prefix),
            "WINEARCH": "win64",
            "WINEDLLOVERRIDES": ";".join(f"{name}=" for name in _SWITCHED_OFF),
            # conda-forge's Python keeps libffi and OpenSSL in Library\bin.
            "WINEPATH": ";".join(map(windows_path, (self.python, self.python / "Library" / "bin"))),
            "BUNDLE_STARTUP": windows_path(self.checkout / "packaging" / "wine" / "startup.py"),
            "LC_ALL": "C.UTF-8",  # Wine reads file names in the locale's encoding.
            "PIP_CONSTRAINT": (_HERE / "constraints.txt").as_uri().replace("///", "///Z:/"),
        }

    def start(self) -> None:
        """Install what is missing, and leave Wine running until it has been idle for five seconds."""
        _require_tools()
        self.prefix.mkdir(parents=True, exist_ok=True)
        # Wine's services would hold our output open if the first program had to start them.
        self._quietly(["wineserver", "-p5"], check=False)
        self._quietly(["wine", "wineboot"])
        if not (done := self.folder / "installed").exists():
            say(f"setting up Windows Python in {self.folder}")
            self._install()
            done.touch()
        shutil.copyfile(_HERE / "startup.py", self.python / "Lib" / "sitecustomize.py")

    def copy_in(self, checkout: Path) -> None:
        """Copy in the files as they are now, committed or not, without those that git ignores."""
        listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
        names = os.fsdecode(subprocess.check_output(listing, cwd=checkout)).split("\0")
        files = [name for name in names if (checkout / name).is_file()]
        note = self.folder / "copied.json"
        for gone in set(read_note(note).get("files", ())).difference(files):
            (self.checkout / gone).unlink(missing_ok=True)
        for file in files:
            source, copy = checkout / file, self.checkout / file
            if not (copy.exists() and filecmp.cmp(source, copy)):
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(source, copy)
        write_note(note, {"files": files})

    def launcher(self) -> list[str]:
        programs = (self.python / "python.exe", self.checkout / "packaging" / "launch.py")
        return ["wine", *map(windows_path, programs)]

    def _install(self) -> None:
        shutil.rmtree(self.python, ignore_errors=True)
        places = ["--root-prefix", str(self.folder / "conda"), "--prefix", str(self.python)]
        source = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
        if not run_visibly(["micromamba", "create", "--yes", "--quiet", *places, *source, _PYTHON]):
            raise CannotStart("micromamba could not fetch Windows Python; its reason is above")
        # micromamba also lays out folders for Linux, and Windows cannot tell lib from Lib.
        for name in ("lib", "bin"):
            shutil.rmtree(self.python / name, ignore_errors=True)
        self._quietly(["wine", "winecfg", "-v", "win10"])
        windows = self.prefix / "drive_c" / "windows"
        for font in _FONTS:
            shutil.copy(font, windows / "Fonts")
        if not (library := windows / "system32" / "bcryptprimitives.dll").exists():
            link = ["ld", "-m", "i386pep", "--shared", "--entry=0", "--output", str(library)]
            self._quietly([*link, str(_HERE / "bcryptprimitives.def")])

    def _quietly(self, command: Sequence[str], check: bool = True) -> None:
        with (log := self.folder / "wine.log").open("a") as file:
            code = subprocess.call(
                command, env=self.variables(), stdin=subprocess.DEVNULL, stdout=file, stderr=file
            )
        if code and check:
            raise CannotStart(f"{' '.join(command)} failed; see {log}")


def _require_tools() -> None:
    lacking = [tool for tool in ("wine", "wineserver", "micromamba", "git", "ld") if not shutil.which(tool)]
    lacking += [font.name for font in _FONTS if not font.exists()]
    if lacking:
        raise CannotStart(
            f"the Windows run needs {', '.join(lacking)}. On Debian, install wine, wine64, git, binutils and "
            "fonts-dejavu-core with apt-get, and micromamba from conda-forge."
        )
