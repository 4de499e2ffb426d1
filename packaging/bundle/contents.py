"""What goes into the self-contained app. PyInstaller takes every plug-in that Qt has, and all they need."""

from collections.abc import Callable, Iterable, Sequence
from fnmatch import fnmatch
from pathlib import Path, PurePath

from countdown_desktop.ui.i18n import LANGUAGES

# PyInstaller's own form: the place in the app, the source (or a link's target), and the kind.
File = tuple[str, str, str]
# The file names of the libraries that a library loads.
NeedsOf = Callable[[str], Iterable[str]]

UNUSED_MODULES = [
    "readline",  # It is under the GPL.
    *("ssl", "_ssl", "_hashlib"),  # These bring OpenSSL. Python has its own SHA-256.
    *("sqlite3", "_sqlite3"),  # filelock has a kind of lock that needs it, which we do not use.
    *("curses", "_curses", "compression.zstd", "_zstd"),  # python.org's Mac build has libraries for these.
    *("tkinter", "setuptools", "unittest", "pydoc"),
    *("PySide6.QtConcurrent", "PySide6.QtDBus", "PySide6.QtMultimediaWidgets"),
]

# No multimedia plug-in: the effects and the music are plain samples, which play without FFmpeg.
# PNG is built into Qt.
_PLUGINS = (
    *(f"platforms/*q{name}*" for name in ("xcb", "wayland", "offscreen", "windows", "cocoa")),
    "platforminputcontexts/*compose*",
    "platforminputcontexts/*ibus*",
    "platformthemes/*xdgdesktopportal*",
    "printsupport/*",
    *(f"texttospeech/*{name}*" for name in ("speechd", "sapi", "winrt", "darwin")),
    "wayland-decoration-client/*bradient*",
    "wayland-shell-integration/*xdg-shell*",
)
# The app uses neither OpenGL nor the network.
_UNUSED_LIBRARIES = ("opengl32sw", "libssl", "libcrypto")

# pyenchant's Windows wheel holds a whole MinGW folder. Enchant opens these by name, and they need a few more.
_ENCHANT_DATA = PurePath("enchant", "data")
_ENCHANT_USES = ("bin/libenchant-2.dll", "lib/enchant-2/enchant_hunspell.dll", "share/enchant/*")


def our_modules(checkout: Path) -> list[str]:
    """List all the app's modules, since the command line imports its commands by name."""
    files = (file.relative_to(checkout) for file in (checkout / "countdown_desktop").rglob("*.py"))
    names = (".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files)
    return sorted(name for name in names if not name.endswith("__main__"))


def is_unused(place: PurePath) -> bool:
    if place.parts[0] == "PySide6" and "plugins" in place.parts:
        return not any(fnmatch("/".join(place.parts[-2:]), plugin) for plugin in _PLUGINS)
    if place.parts[0] == "PySide6" and "translations" in place.parts:
        return place.name not in {f"qtbase_{language}.qm" for language in LANGUAGES}
    return place.name.startswith(_UNUSED_LIBRARIES)


def trimmed(files: Sequence[File], needs_of: NeedsOf) -> list[File]:
    """Return the files without the unused parts of Qt and Enchant, or the libraries only they need."""
    # Apart, since Enchant's folder has its own copies of libraries that Python needs too.
    enchant = [file for file in files if PurePath(file[0]).is_relative_to(_ENCHANT_DATA)]
    others = [file for file in files if not PurePath(file[0]).is_relative_to(_ENCHANT_DATA)]
    return [*_without_unused(others, needs_of), *_used_by_enchant(enchant, needs_of)]


def _needs(files: Sequence[File], needs_of: NeedsOf) -> dict[str, set[str]]:
    libraries = (file for file in files if file[2] in ("BINARY", "EXTENSION"))
    return {PurePath(place).name: set(needs_of(source)) for place, source, _ in libraries}


def _with_needs(names: set[str], needs: dict[str, set[str]]) -> set[str]:
    wider = names.union(*(needs.get(name, ()) for name in names))
    return names if wider == names else _with_needs(wider, needs)


def _without_unused(files: Sequence[File], needs_of: NeedsOf) -> list[File]:
    needs = _needs(files, needs_of)
    unused = {PurePath(place).name for place, _, _ in files if is_unused(PurePath(place))}
    doubtful = _with_needs(unused, needs)
    dropped = doubtful - _with_needs(needs.keys() - doubtful, needs)
    # On macOS a library is a folder, whose links and notes go with it.
    dropped |= {f"{name}.framework" for name in dropped}
    return [file for file in files if dropped.isdisjoint(PurePath(file[0]).parts)]


def _used_by_enchant(files: Sequence[File], needs_of: NeedsOf) -> list[File]:
    needs = _needs(files, needs_of)
    places = [PurePath(place) for place, _, _ in files]
    opened = {
        place.name for place in places for use in _ENCHANT_USES if fnmatch(place.as_posix(), f"*/{use}")
    }
    used = _with_needs(opened, needs)
    return [file for file in files if PurePath(file[0]).name in used]
