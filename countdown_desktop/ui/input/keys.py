"""Keys by name, and as they are shown to players."""

import sys
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.input.double_press import RepeatPolicy

ENTER, SPACE, ESCAPE, BACKSPACE = "Return", "Space", "Esc", "Backspace"
MOUSE = "Mouse"  # Its right button, which a seat may take as its key.

# The digits are known by their place, because on AZERTY they need Shift. Every other key goes by its sign.
_DIGITS = "1234567890"
_DIGIT_PLACES = {
    "darwin": dict(zip((18, 19, 20, 21, 23, 22, 26, 28, 25, 29), _DIGITS, strict=True)),
    "win32": dict(enumerate(_DIGITS, start=2)),
    "linux": dict(enumerate(_DIGITS, start=10)),
}
# AZERTY's full stop needs Shift too. Its key lies here, and by itself types a semicolon.
_AZERTY_STOP_PLACE = {"darwin": 43, "win32": 51, "linux": 59}

_CTRL, _ALT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier
_COMMAND = _CTRL | _ALT | Qt.KeyboardModifier.MetaModifier


class InputKind(Enum):
    """What is being typed. No character is refused, but one of another kind presses its control, if any."""

    TEXT = auto()
    WORD = auto()
    NUMBER = auto()  # Or a sum.


class Key(NamedTuple):
    name: str  # As Qt writes it: "V", "1", "Return", "Ctrl+Return".
    text: str = ""
    repeat: bool = False
    down: bool = True

    @property
    def may_be_seat_key(self) -> bool:
        """Whether a seat may take it. Letters spell words, and the keys with long names have uses."""
        name = self.name.removeprefix("Num+")
        return name == MOUSE or (len(name) == 1 and not name.isalpha())

    @property
    def repeats(self) -> RepeatPolicy:
        """The policy where no control sets one. Enter, Space and Esc answer a question; the rest repeat."""
        return (
            RepeatPolicy.ONCE
            if self.name.removeprefix("Ctrl+") in (ENTER, SPACE, ESCAPE)
            else RepeatPolicy.REPEATS
        )


def key_name(event: QKeyEvent) -> str:
    """Name a key by what is printed on it. Any command, with Ctrl, Alt or ⌘, begins with "Ctrl+"."""
    system = sys.platform if sys.platform in _DIGIT_PLACES else "linux"
    code = Qt.Key.Key_Return if event.key() == Qt.Key.Key_Enter else event.key()
    name = QKeySequence(code).toString()
    # A Mac's Option, and AltGr, which Windows reports as Ctrl and Alt, type a character and are no command.
    held, alt_gr = event.modifiers() & _COMMAND, _ALT if system == "darwin" else _CTRL | _ALT
    if held and not (held == alt_gr and event.text() and event.text().isprintable()):
        return f"Ctrl+{name}"
    if event.modifiers() & Qt.KeyboardModifier.KeypadModifier and len(name) == 1:
        return f"Num+{name}"
    place = event.nativeVirtualKey() if system == "darwin" else event.nativeScanCode()
    if name == ";" and place == _AZERTY_STOP_PLACE[system]:
        return "."
    return _DIGIT_PLACES[system].get(place, name)


def key_label(name: str) -> str:
    """Return a key as this system calls it: a Mac has signs for Ctrl and Shift."""
    if name.startswith("Ctrl+") and sys.platform == "darwin":
        return QKeySequence(name).toString(QKeySequence.SequenceFormat.NativeText)
    labels = {
        ENTER: translate("keys", "Return") if sys.platform == "darwin" else translate("keys", "Enter"),
        SPACE: translate("keys", "Space"),
        ESCAPE: translate("keys", "Esc"),
        "Ctrl+Return": translate("keys", "Ctrl+Enter"),
        "PgDown": translate("keys", "PgDn"),
        "Del": translate("keys", "Del"),
        MOUSE: translate("keys", "Right click", "the mouse's right button, shown as a key; very short"),
        # Too small to read as signs.
        ",": translate("keys", "Comma", "a key; very short"),
        ".": translate("keys", "Full stop", "a key; very short"),
        BACKSPACE: "⌫",
        "Up": "↑",
        "Down": "↓",
        "Left": "←",
        "Right": "→",
    }
    if name.startswith("Ctrl+") and name not in labels:
        return QKeySequence(name).toString(QKeySequence.SequenceFormat.NativeText)
    return labels.get(name, name.replace("Num+", "Num "))


def shortcuts(purpose: str) -> list[QKeySequence]:
    """Return the keys for a purpose that each system has its own habit for. The first is the one to show."""
    standard = QKeySequence.StandardKey
    if purpose == "mute":
        # On a Mac, Cmd+M minimises the window.
        return [QKeySequence("Ctrl+Shift+M" if sys.platform == "darwin" else "Ctrl+M")]
    habit, ours = {
        "full screen": (standard.FullScreen, "F11"),
        "settings": (standard.Preferences, "Ctrl+,"),
        "quit": (standard.Quit, "Ctrl+Q"),
    }[purpose]
    # Qt also lists keys that only a multimedia keyboard has.
    keys = [each for each in QKeySequence.keyBindings(habit) if each.toString() not in ("Settings", "Exit")]
    return keys if QKeySequence(ours) in keys else [*keys, QKeySequence(ours)]
