"""Tidies the packages in an environment, by the list of files that pip keeps for each."""

import contextlib
import csv
import os
import shutil
from pathlib import Path

# Version 1.0.0 depended on all of PySide6, and its environments hold these.
_UNUSED_PACKAGES = ("pyside6", "pyside6_webengine", "pyside6_pdf")


def forget_half_installed(site: Path) -> None:
    """Delete the .dist-info of each package that pip did not finish, since pip would trust it."""
    for info in site.glob("*.dist-info"):
        files = [row[0] for row in _record(info) if not row[0].endswith(".pyc")]
        # pip writes INSTALLER only once it has unpacked everything.
        if not (files and (info / "INSTALLER").exists() and all((site / file).exists() for file in files)):
            shutil.rmtree(info)


def remove_unused_packages(site: Path) -> None:
    """Delete the packages that the app does not use.

    `pip uninstall` would also delete the files that the parts of PySide6 share.
    """
    for info in _packages(site, *_UNUSED_PACKAGES):
        _delete(info, {row[0] for row in _record(info) if not row[0].startswith(info.name)})
        shutil.rmtree(info)


def remove_browser_engine(site: Path) -> None:
    """Delete Qt's browser engine. Before PySide6 6.12 it is inside Addons, and is more than half of it."""
    for info in _packages(site, "pyside6_addons"):
        rows = _record(info)
        if engine := {row[0] for row in rows if "webengine" in row[0].lower()}:
            _delete(info, engine)
            # Or the package would be taken for a half-installed one.
            with (info / "RECORD").open("w", encoding="utf-8", newline="") as record:
                csv.writer(record).writerows(row for row in rows if row[0] not in engine)


def _packages(site: Path, *names: str) -> list[Path]:
    return [info for info in site.glob("*.dist-info") if info.name.partition("-")[0].lower() in names]


def _record(info: Path) -> list[list[str]]:
    """Read a package's RECORD: a row for each file, path first. It is empty if missing or damaged."""
    try:
        with (info / "RECORD").open(encoding="utf-8", newline="") as record:
            return [row for row in csv.reader(record) if row]
    except (OSError, ValueError, csv.Error):
        return []


def _delete(info: Path, files: set[str]) -> None:
    """Delete those of this package's files that no other package has too."""
    site = info.parent
    shared = {row[0] for other in site.glob("*.dist-info") if other != info for row in _record(other)}
    for path in map(site.joinpath, files - shared):
        path.unlink(missing_ok=True)
        with contextlib.suppress(OSError):  # Only folders that are now empty go.
            os.removedirs(path.parent)
