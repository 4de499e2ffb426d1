"""What the pages and dialogs will need, loaded in small steps while the first page is on show."""

import gc
import pkgutil
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from importlib.abc import InspectLoader
from importlib.util import find_spec
from itertools import chain
from typing import cast

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.ui.fonts import font
from countdown_desktop.ui.shell.window import MainWindow

_OURS = "countdown_desktop"
_PACKAGES = ("model", "solvers", "opponents", "host", "storage", "ui")
_SPEAKER = f"{_OURS}.ui.sound.speaker"  # It loads libraries that a computer may lack.


def warming(window: MainWindow) -> Iterator[None]:
    for _ in chain(_qt_classes(), _modules(), _files(), _sound(window), _qt_classes()):
        # All that is loaded stays for good, and to search it for garbage would take 60 ms each time.
        gc.freeze()
        yield


def _qt_classes() -> Iterator[object]:
    """PySide makes a class on first use, but all that are left at once when it meets a private object."""
    for module in [each for name, each in list(sys.modules.items()) if name.startswith("PySide6.Qt")]:
        for name in set(dir(module)) - set(vars(module)):
            yield getattr(module, name)


def _sound(window: MainWindow) -> Iterator[object]:
    if not window.settings.now.muted:
        with suppress(ImportError):
            yield import_module("PySide6.QtNetwork")  # QtMultimedia would load it in the same step.
        window.sounds.warm_up()
        yield None


def _modules() -> Iterator[object]:
    met = {_SPEAKER}
    for package in _PACKAGES:
        found = import_module(f"{_OURS}.{package}")
        for module in pkgutil.walk_packages(found.__path__, f"{found.__name__}."):
            yield from _bottom_up(module.name, met)


def _bottom_up(name: str, met: set[str]) -> Iterator[object]:
    """Those of ours that it names go first, so that each step imports one module."""
    if name not in met and name not in sys.modules and (spec := find_spec(name)):
        met.add(name)
        code = cast(InspectLoader, spec.loader).get_code(name)
        for other in code.co_names if code else ():
            if other.startswith(f"{_OURS}."):
                yield from _bottom_up(other, met)
        yield import_module(name)


def _files() -> Iterator[object]:
    from countdown_desktop.storage.conundrums.packs import STANDARD, load_pack
    from countdown_desktop.storage.rules.rule_files import PRESETS, preset_rules
    from countdown_desktop.storage.words.packed_words import ENGLISH_LISTS, bundled_list
    from countdown_desktop.ui.parts.dialogs.busy import Job

    yield font(1, hand=True)
    # Whatever needs a file that is damaged says so.
    with suppress(Refusal):
        yield from map(preset_rules, PRESETS)
        yield load_pack(STANDARD)
        yield bundled_list(ENGLISH_LISTS[0])
    # It is too long for one step.
    yield Job(lambda _: import_module("filelock"))
