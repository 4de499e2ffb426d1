"""An installer for one user, made by NSIS from installer.nsi."""

import os
import shutil
import sys
from pathlib import Path

from countdown_desktop import __version__
from installers.tools import require, run

_HERE = Path(__file__).resolve().parent


def _makensis() -> str:
    # NSIS's own installer does not put it on the PATH.
    return shutil.which("makensis") or os.path.expandvars(r"%ProgramFiles(x86)%\NSIS\makensis.exe")


def require_tools() -> None:
    require(_makensis() if sys.platform == "win32" else "makensis", "Install NSIS 3 (on Debian, nsis).")


def wrap(app: Path, out: Path) -> Path:
    installer = out / f"countdown-desktop-{__version__}-setup.exe"
    size = sum(path.stat().st_size for path in app.rglob("*") if path.is_file())
    facts = {"APP": app, "VERSION": __version__, "OUT": installer, "KILOBYTES": size // 1024}
    # NSIS for Windows makes only 32-bit installers, which a 64-bit Wine cannot run.
    target = "x86-unicode" if sys.platform == "win32" else "amd64-unicode"
    defines = (f"-D{name}={fact}" for name, fact in facts.items())
    run(_makensis(), "-WX", "-INPUTCHARSET", "UTF8", *defines, f"-XTarget {target}", _HERE / "installer.nsi")
    return installer
