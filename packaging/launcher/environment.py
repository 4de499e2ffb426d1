"""The launcher's own Python environment: made once, and mended when it no longer fits the checkout."""

import hashlib
import importlib.util
import os
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from launcher import floors, folders, installed, system_packages
from launcher.console import CannotStart, run_quietly, run_visibly, say

_WINDOWS = sys.platform == "win32"
_VENV_PARTS = ("bin", "Scripts", "lib", "Lib", "include", "Include")


class Environment:
    def __init__(self, checkout: Path, folder: Path) -> None:
        self.checkout = checkout
        self.folder = folder
        self.python = folder / ("Scripts/python.exe" if _WINDOWS else "bin/python")
        # Removed before an install and written after it, so one that was cut short leaves none.
        self.receipt = folder / "launcher-installed.json"

    def site_packages(self) -> list[Path]:
        return sorted(self.folder.glob("Lib/site-packages" if _WINDOWS else "lib/python*/site-packages"))

    def is_ready(self, extras: Sequence[str]) -> bool:
        present = self._installed_extras()
        return present is not None and present.issuperset(extras) and os.access(self.python, os.X_OK)

    def install(self, extras: Sequence[str], lock: Sequence[int]) -> None:
        """Install the app and the extras.

        What is there stays, so only a missing package needs the network.
        """
        wanted = sorted({*extras, *(self._installed_extras() or ())})
        made_for = self._made_for()
        requirements = self._requirements(wanted)
        self.receipt.unlink(missing_ok=True)
        for site in self.site_packages():
            installed.remove_unused_packages(site)
            installed.forget_half_installed(site)
        if not self._has_working_pip():
            self._create(lock)
        say("installing Python packages (the first time, a large download that can take some minutes)")
        if requirements and not self._pip(requirements, lock):
            raise CannotStart(
                floors.why_no_qt(floors.this_computer())
                or "pip could not install the packages; its reason is above. "
                "Check the network and the free disk space, then start again."
            )
        for site in self.site_packages():
            installed.remove_browser_engine(site)
        link = ["--quiet", "--no-index", "--no-deps", "--no-build-isolation", "--editable"]
        if not self._pip([*link, str(self.checkout)], lock):
            raise CannotStart(
                f"pip could not install {self.checkout}; its reason is above. "
                f"Delete {self.folder} and start again."
            )
        folders.write_note(self.receipt, {"made_for": made_for, "extras": wanted})

    def _made_for(self) -> list[str]:
        project = hashlib.sha256((self.checkout / "pyproject.toml").read_bytes()).hexdigest()
        return [str(self.checkout), project, sys.base_prefix, sys.version]

    def _installed_extras(self) -> set[str] | None:
        receipt = folders.read_note(self.receipt)
        return set(receipt.get("extras", ())) if receipt.get("made_for") == self._made_for() else None

    def _requirements(self, extras: Sequence[str]) -> list[str]:
        import tomllib

        path = self.checkout / "pyproject.toml"
        try:
            settings = tomllib.loads(path.read_text(encoding="utf-8"))
            # With the build tools at hand, a moved checkout is linked again without the network.
            requirements = [*settings["build-system"]["requires"], *settings["project"]["dependencies"]]
            for extra in extras:
                requirements += settings["project"]["optional-dependencies"][extra]
        except KeyError as error:
            raise CannotStart(f"{path} has no {error}. Restore the file and start again.") from error
        except ValueError as error:
            raise CannotStart(f"{path} is damaged: {error}. Restore the file and start again.") from error
        return requirements

    def _has_working_pip(self) -> bool:
        if not any(any(site.glob("pip-*.dist-info")) for site in self.site_packages()):
            return False
        if not (self.folder / "pyvenv.cfg").is_file():  # Without it, this would be the system's own pip.
            return False
        try:
            return run_quietly([self.python, "-I", "-m", "pip", "--version"]).returncode == 0
        except OSError:
            return False

    def _create(self, lock: Sequence[int]) -> None:
        _require_venv()
        say(f"making a Python environment in {self.folder}")
        # sys.executable itself may be inside the folder that is being replaced.
        python = getattr(sys, "_base_executable", sys.executable)
        # Not venv's --clear, which would delete the lock too.
        for part in _VENV_PARTS:
            shutil.rmtree(self.folder / part, ignore_errors=True)
        if not run_visibly([python, "-I", "-m", "venv", self.folder], keep_open=lock):
            raise CannotStart(
                f"Python could not make an environment in {self.folder}; its reason is above. "
                "Check the free disk space, or copy the game to your home folder, then start again."
            )

    def _pip(self, arguments: Sequence[str], lock: Sequence[int]) -> bool:
        options = ["--disable-pip-version-check", "--no-input", "--no-user"]
        return run_visibly([self.python, "-I", "-m", "pip", "install", *options, *arguments], keep_open=lock)


def _has_venv() -> bool:
    importlib.invalidate_caches()
    return all(importlib.util.find_spec(module) for module in ("venv", "ensurepip"))


def _require_venv() -> None:
    if _has_venv():
        return
    package = f"python3.{sys.version_info.minor}-venv"
    installer = system_packages.find_installer()
    if installer and installer.name == "apt-get" and sys.base_prefix == "/usr":
        installer.offer("Python needs its venv module", [package])
    if not _has_venv():
        raise CannotStart(
            "this Python lacks the venv or ensurepip module. "
            f"On Debian or Ubuntu, run: sudo apt-get install {package}\n"
            "Elsewhere, install Python from https://www.python.org/downloads/. Then start again."
        )


def prepare(checkout: Path, extras: Sequence[str]) -> Environment:
    """Return an environment that holds the checkout, its dependencies and these extras."""
    for folder in folders.candidates(checkout):
        environment = Environment(checkout, folder)
        if environment.is_ready(extras):
            return environment
    environment = Environment(checkout, folders.writable(checkout))
    with folders.locked(environment.folder) as lock:
        if not environment.is_ready(extras):  # The launch that we waited for may have done it all.
            environment.install(extras, lock)
    return environment
