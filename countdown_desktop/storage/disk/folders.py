"""Where the bundled files and the household's own files are."""

import os
import shutil
import sys
from functools import cache
from pathlib import Path

import appdirs

_APP = "countdown-desktop"
_STORE_PYTHON = "PythonSoftwareFoundation.Python."


def bundled(name: str) -> Path:
    """Find `resources`, `i18n` or `LICENSE`: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).resolve().parents[2]
    return package / name if (package / name).exists() else package.parent / name


def resource(*parts: str) -> Path:
    return bundled("resources").joinpath(*parts)


def home() -> Path:
    """Return the folder for settings, games, house rules, word lists and packs. It may not exist yet."""
    if chosen := os.environ.get("COUNTDOWN_DESKTOP_HOME"):
        return Path(chosen).expanduser()
    usual = Path(appdirs.user_data_dir(_APP, appauthor=False))
    if sys.platform == "win32":
        return lasting_folder(usual, Path.home() / "Saved Games" / _APP, _STORE_PYTHON in sys.base_prefix)
    return usual


@cache
def lasting_folder(usual: Path, lasting: Path, in_store_python: bool) -> Path:
    """Choose the folder on Windows, and move the files out of one that would not last.

    What the Microsoft Store's Python writes to AppData goes to a private folder, which is deleted with that
    Python. It sees that folder at the usual place; any other copy of the app must look for it.
    """
    if lasting.is_dir():
        return lasting
    private = usual.parent.glob(f"Packages/{_STORE_PYTHON}*/LocalCache/Local/{_APP}")
    old = usual if usual.is_dir() else max(private, key=os.path.getmtime, default=None)
    if not in_store_python and old in (usual, None):
        return usual
    if old:
        # By way of a copy, so that a move that is cut short leaves the files whole in one place.
        try:
            shutil.copytree(old, copy := lasting.with_suffix(".moving"), dirs_exist_ok=True)
            copy.rename(lasting)
        except OSError:
            return old
        shutil.rmtree(old, ignore_errors=True)
    return lasting
