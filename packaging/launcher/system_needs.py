"""What Qt and the referee need from a Linux system, found before Qt can abort for the lack of it."""

import contextlib
import os
import re
import shutil
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from launcher import folders
from launcher.console import CannotStart, can_ask, run_quietly, say
from launcher.environment import Environment
from launcher.system_packages import (
    BRITISH_DICTIONARY,
    ENCHANT,
    FONTS,
    VOICE,
    Installer,
    find_installer,
    is_root,
)

# The files of PySide6 that each feature loads.
_QT_FILES = {
    "drawing": ("QtWidgets.*so", "QtPrintSupport.*so", "QtSvg.*so", "Qt/plugins/platforms/libqoffscreen.so"),
    "X11": ("Qt/plugins/platforms/libqxcb.so",),
    "Wayland": ("Qt/plugins/platforms/libqwayland*.so", "Qt/plugins/wayland-shell-*/libxdg-shell.so"),
    "sound": ("QtMultimedia.*so",),
    "printers": ("Qt/plugins/printsupport/*.so",),
}
SPELLING = "spelling suggestions"
SPEECH = "reading aloud"

# Qt finds its fonts through fontconfig, whose fc-list tool is often not installed.
_FONT_PROBE = """
import ctypes, sys
fontconfig = ctypes.CDLL("libfontconfig.so.1")
fontconfig.FcConfigGetFonts.restype = ctypes.POINTER(ctypes.c_int)  # A font set starts with its count.
fonts = fontconfig.FcConfigGetFonts(None, 0)
sys.exit(not (fonts and fonts[0]))
"""
_ENCHANT_PROBE = "import enchant; print(enchant.dict_exists('en_GB'))"

# Installing or removing a library or a font touches one of these.
_WATCHED = ("/etc/ld.so.cache", "/usr/share/fonts", "/var/lib/dpkg/status")


@dataclass(frozen=True)
class Needs:
    """Features, by name. The game cannot start without those that are required."""

    required: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()


def for_window(variables: Mapping[str, str]) -> Needs:
    """Return the window's needs, by Qt's choice of plugin: the one named, else Wayland and then X11."""
    screens = []
    if named := variables.get("QT_QPA_PLATFORM"):
        for plugin in named.lower().split(";"):
            if not plugin.startswith(("xcb", "wayland")):
                break
            screens.append("X11" if plugin.startswith("xcb") else "Wayland")
    else:
        if variables.get("WAYLAND_DISPLAY"):
            screens.append("Wayland")
        if variables.get("DISPLAY"):
            screens.append("X11")
    return Needs(("drawing", *screens[:1]), (*screens[1:], SPELLING, "sound", SPEECH, "printers"))


def missing_libraries(files: Iterable[Path]) -> set[str]:
    """Return the libraries that the files lack, asking the loader, which follows their needs too."""
    paths = list(files)
    if not paths or not shutil.which("ldd"):
        return set()
    return set(re.findall(r"^\s*(\S+) => not found", run_quietly(["ldd", *paths]).stdout, re.MULTILINE))


def missing(environment: Environment, features: Iterable[str]) -> set[str]:
    lacking: set[str] = set()
    for feature in features:
        if feature == SPELLING:
            answer = run_quietly([environment.python, "-I", "-c", _ENCHANT_PROBE])
            if answer.returncode:
                lacking.add(ENCHANT)
            if "True" not in answer.stdout:
                lacking.add(BRITISH_DICTIONARY)
            continue
        if feature == SPEECH:
            lacking |= set() if shutil.which("speech-dispatcher") else {VOICE}
            continue
        lacking |= missing_libraries(
            file
            for site in environment.site_packages()
            for pattern in _QT_FILES[feature]
            for file in (site / "PySide6").glob(pattern)
        )
        if feature == "drawing" and run_quietly([environment.python, "-I", "-c", _FONT_PROBE]).returncode:
            lacking.add(FONTS)
    return lacking


def _require(environment: Environment, features: tuple[str, ...], installer: Installer | None) -> None:
    lacking = missing(environment, features)
    if installer and (packages := installer.packages_for(lacking)):
        installer.offer("Qt needs some system packages", packages)
        lacking = missing(environment, features)
    if lacking:
        raise CannotStart(
            f"Qt cannot start without {', '.join(sorted(lacking))}. "
            "Install what is missing with your package manager, then start again."
        )


def _suggest(
    environment: Environment, features: Iterable[str], installer: Installer | None, offered: list[str]
) -> list[str]:
    """Offer to install what the features lack, and return those that were offered."""
    lacks = {feature: missing(environment, [feature]) for feature in features if feature not in offered}
    wanted = [feature for feature, lacking in lacks.items() if lacking]
    if not wanted:
        return []
    lacking = set().union(*lacks.values())
    why = f"optional, for {', '.join(wanted)}"
    if installer and (packages := installer.packages_for(lacking)):
        installer.offer(why, packages)
    else:
        say(f"{why}: install {', '.join(sorted(lacking))} with your package manager")
    return wanted if is_root() or can_ask() else []


def _situation(environment: Environment) -> list[object]:
    """Return the facts that the probes depend on: while these stay the same, so would their answers."""
    watched = [environment.receipt, *map(Path, _WATCHED)]
    variables = [os.environ.get(name) for name in ("LD_LIBRARY_PATH", "FONTCONFIG_FILE", "FONTCONFIG_PATH")]
    return [*(path.stat().st_mtime_ns for path in watched if path.exists()), *variables, can_ask()]


def provide(environment: Environment, needs: Needs) -> None:
    folder = folders.writable(environment.checkout)
    path = folder / "launcher-system.json"
    note = folders.read_note(path)
    checked = note.get("checked", []) if note.get("situation") == _situation(environment) else []
    key = [list(needs.required), list(needs.optional)]
    if key in checked:
        return
    with folders.locked(folder):
        installer = find_installer()
        _require(environment, needs.required, installer)
        offered = folders.read_note(path).get("offered", [])
        offered += _suggest(environment, needs.optional, installer, offered)
        note = {"situation": _situation(environment), "checked": [*checked, key], "offered": offered}
        with contextlib.suppress(OSError):  # A full disk is no reason not to play.
            folders.write_note(path, note)
