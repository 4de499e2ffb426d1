"""What goes into the self-contained app. PyInstaller takes every plug-in that Qt has, and all they need."""

from collections.abc import Callable, Iterable, Sequence
from fnmatch import fnmatch
from pathlib import Path, PurePath

from countdown_desktop.ui.i18n import LANGUAGES

# PyInstaller's own form: the place in the app, the source (or a link's target), and the kind.
File = tuple[str, str, str]

UNUSED_MODULES = [
    "readline",  # It is under the GPL.
    *("ssl", "_ssl", "_hashlib"),  # These bring OpenSSL. Python has its own SHA-256.
    *("tkinter", "setuptools", "unittest", "pydoc"),
    *("PySide6.QtConcurrent", "PySide6.QtDBus", "PySide6.QtMultimediaWidgets"),
]

# No multimedia plug-in: short sounds play without FFmpeg. PNG is built into Qt.
_PLUGINS = (
    *(f"platforms/*q{name}*" for name in ("xcb", "wayland", "offscreen", "windows", "cocoa")),
    "platforminputcontexts/*compose*",
    "platforminputcontexts/*ibus*",
    "platformthemes/*xdgdesktopportal*",
    "printsupport/*",
    "wayland-decoration-client/*bradient*",
    "wayland-shell-integration/*xdg-shell*",
)
# The app uses neither OpenGL nor the network.
_UNUSED_LIBRARIES = ("opengl32sw", "libssl", "libcrypto")


def our_modules(checkout: Path) -> list[str]:
    """All of them, since the command line imports its commands by name."""
    files = (file.relative_to(checkout) for file in (checkout / "countdown_desktop").rglob("*.py"))
    names = (".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files)
    return sorted(name for name in names if not name.endswith("__main__"))


def is_unused(place: PurePath) -> bool:
    if place.parts[0] == "PySide6" and "plugins" in place.parts:
        return not any(fnmatch("/".join(place.parts[-2:]), plugin) for plugin in _PLUGINS)
    if place.parts[0] == "PySide6" and "translations" in place.parts:
        return place.name not in {f"qtbase_{language}.qm" for language in LANGUAGES}
    return place.name.startswith(_UNUSED_LIBRARIES)


def trimmed(files: Sequence[File], needs_of: Callable[[str], Iterable[str]]) -> list[File]:
    """Without the unused parts of Qt, or the libraries that only they need."""
    needs = {
        PurePath(place).name: set(needs_of(source))
        for place, source, kind in files
        if kind in ("BINARY", "EXTENSION")
    }

    def with_needs(names: set[str]) -> set[str]:
        wider = names.union(*(needs.get(name, ()) for name in names))
        return names if wider == names else with_needs(wider)

    doubtful = with_needs({PurePath(place).name for place, _, _ in files if is_unused(PurePath(place))})
    dropped = doubtful - with_needs(needs.keys() - doubtful)
    # On macOS a library is a folder, whose links and notes go with it.
    dropped |= {f"{name}.framework" for name in dropped}
    return [file for file in files if dropped.isdisjoint(PurePath(file[0]).parts)]
