"""Keys by name, and as they are shown to players."""

import sys
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.input.double_press import RepeatPolicy

ENTER, SPACE, ESCAPE, BACKSPACE = "Return", "Space", "Esc", "Backspace"

# The digit row is bound by position, because on AZERTY its digits need Shift.
_ROW = "1234567890-="
_MAC_ROW = dict(zip((18, 19, 20, 21, 23, 22, 26, 28, 25, 29, 27, 24), _ROW, strict=True))
_SCANNED_ROW = dict(enumerate(_ROW, start=2 if sys.platform == "win32" else 10))

_COMMAND = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier | Qt.KeyboardModifier.AltModifier
)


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
        """Letters spell words, and the keys with long names already have jobs."""
        name = self.name.removeprefix("Num+")
        return len(name) == 1 and not name.isalpha()

    @property
    def repeats(self) -> RepeatPolicy:
        """Where no control says otherwise. These keys answer a question; the rest type, or move about."""
        return (
            RepeatPolicy.ONCE
            if self.name.removeprefix("Ctrl+") in (ENTER, SPACE, ESCAPE)
            else RepeatPolicy.REPEATS
        )


def key_name(event: QKeyEvent) -> str:
    code = Qt.Key.Key_Return if event.key() == Qt.Key.Key_Enter else event.key()
    name = QKeySequence(code).toString()
    # AltGr, which Windows reports as Ctrl and Alt, types a character and is no command.
    if event.modifiers() & _COMMAND and not (event.text() and event.text().isprintable()):
        return f"Ctrl+{name}"
    if event.modifiers() & Qt.KeyboardModifier.KeypadModifier and len(name) == 1:
        return f"Num+{name}"
    if sys.platform == "darwin":
        return _MAC_ROW.get(event.nativeVirtualKey(), name)
    return _SCANNED_ROW.get(event.nativeScanCode(), name)


def key_label(name: str) -> str:
    """A key as this system calls it: a Mac has signs for Ctrl and Shift."""
    if name.startswith("Ctrl+") and sys.platform == "darwin":
        return QKeySequence(name).toString(QKeySequence.SequenceFormat.NativeText)
    labels = {
        ENTER: translate("keys", "Return") if sys.platform == "darwin" else translate("keys", "Enter"),
        SPACE: translate("keys", "Space"),
        ESCAPE: translate("keys", "Esc"),
        "Ctrl+Return": translate("keys", "Ctrl+Enter"),
        "PgDown": translate("keys", "PgDn"),
        "Del": translate("keys", "Del"),
        BACKSPACE: "⌫",
        "Up": "↑",
        "Down": "↓",
        "Left": "←",
        "Right": "→",
    }
    if name.startswith("Ctrl+") and name not in labels:
        return QKeySequence(name).toString(QKeySequence.SequenceFormat.NativeText)
    return labels.get(name, name.replace("Num+", "Num "))


def shortcuts(job: str) -> list[QKeySequence]:
    """The keys for a job that each system has its own habit for. The first is the one to show."""
    standard = QKeySequence.StandardKey
    if job == "mute":
        # On a Mac, Cmd+M minimises the window.
        return [QKeySequence("Ctrl+Shift+M" if sys.platform == "darwin" else "Ctrl+M")]
    habit, ours = {
        "full screen": (standard.FullScreen, "F11"),
        "settings": (standard.Preferences, "Ctrl+,"),
        "quit": (standard.Quit, "Ctrl+Q"),
    }[job]
    # Qt also lists keys that only a multimedia keyboard has.
    keys = [each for each in QKeySequence.keyBindings(habit) if each.toString() not in ("Settings", "Exit")]
    return keys if QKeySequence(ours) in keys else [*keys, QKeySequence(ours)]
