"""Every key of the window comes through here, since a focused text box would swallow digits and Space."""

import sys
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QInputEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

from countdown_desktop.host.stopwatch import LONGEST_GAP, TimeSource
from countdown_desktop.ui.i18n import translate

ENTER, SPACE, ESCAPE = "Return", "Space", "Esc"

# The digit row is bound by position, because on AZERTY its digits need Shift.
_ROW = "1234567890-="
_MAC_ROW = dict(zip((18, 19, 20, 21, 23, 22, 26, 28, 25, 29, 27, 24), _ROW, strict=True))
_SCANNED_ROW = dict(enumerate(_ROW, start=2 if sys.platform == "win32" else 10))

_COMMAND = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier | Qt.KeyboardModifier.AltModifier
)
_KEYS = frozenset({QEvent.Type.KeyPress, QEvent.Type.KeyRelease})
_WATCHED = _KEYS | {
    QEvent.Type.MouseButtonPress,
    QEvent.Type.MouseButtonRelease,
    QEvent.Type.ShortcutOverride,
}


@dataclass(frozen=True)
class Key:
    name: str  # As Qt writes it: "V", "1", "Return", "Ctrl+Return".
    text: str = ""
    repeat: bool = False
    down: bool = True

    @property
    def may_be_seat_key(self) -> bool:
        """Letters spell words, and the keys with long names already have jobs."""
        name = self.name.removeprefix("Num+")
        return len(name) == 1 and not name.isalpha()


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
    """A key as it is shown to players."""
    labels = {
        ENTER: translate("keys", "Enter"),
        SPACE: translate("keys", "Space"),
        ESCAPE: translate("keys", "Esc"),
        "Ctrl+Return": translate("keys", "Ctrl+Enter"),
        "PgDown": translate("keys", "PgDn"),
        "Del": translate("keys", "Del"),
        "Up": "↑",
        "Down": "↓",
        "Left": "←",
        "Right": "→",
    }
    return labels.get(name, name.replace("Num+", "Num "))


class KeyRouter(QObject):
    def __init__(self, window: QWidget, time: TimeSource, take: Callable[[Key], bool]) -> None:
        super().__init__(window)
        # When the latest key or button went down, on the monotonic clock, if the system said.
        self.moment: int | None = None
        self._window, self._time, self._take = window, time, take
        self._lag: int | None = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind not in _WATCHED or not isinstance(event, QInputEvent):
            return False
        self._stamp(event.timestamp())
        # An ignored key climbs through every parent; it is looked at only on its first stop.
        if not isinstance(event, QKeyEvent) or watched is not (self._window.focusWidget() or self._window):
            return False
        if QApplication.activeModalWidget() or QApplication.activePopupWidget():
            return False
        if kind == QEvent.Type.ShortcutOverride:
            return event.matches(QKeySequence.StandardKey.Undo)
        return self._take(
            Key(key_name(event), event.text(), event.isAutoRepeat(), kind == QEvent.Type.KeyPress)
        )

    def _stamp(self, timestamp: int) -> None:
        """Event times have their own zero. The promptest event so far says where that lies."""
        if not timestamp:
            self.moment = None
            return
        lag = self._time.monotonic() - timestamp
        if self._lag is None or not 0 <= lag - self._lag <= LONGEST_GAP:
            self._lag = lag
        self.moment = timestamp + self._lag
