"""Every key and click of the application comes through here first.

Stray presses are dropped, for pages, menus and dialogs alike. Keys go to the page before whatever has the
focus, since a text box would swallow digits and Space.
"""

import weakref
from collections.abc import Callable
from typing import Protocol

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt
from PySide6.QtGui import (
    QContextMenuEvent,
    QInputEvent,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QShortcutEvent,
)
from PySide6.QtWidgets import QAbstractButton, QApplication, QMenuBar, QWidget
from shiboken6 import getCppPointer, isValid

from countdown_desktop.host.stopwatch import LONGEST_GAP, TimeSource
from countdown_desktop.ui.canvas.canvas import Canvas
from countdown_desktop.ui.canvas.page import Page
from countdown_desktop.ui.canvas.pieces.button import Pressable
from countdown_desktop.ui.input.double_press import DoublePressFilter, PressTarget, RepeatPolicy
from countdown_desktop.ui.input.keys import ENTER, MOUSE, SPACE, Key, key_name

# A second click within this many pixels is on the same spot.
_WOBBLE = 8

_Type = QEvent.Type
_KEYS = frozenset({_Type.KeyPress, _Type.KeyRelease, _Type.ShortcutOverride, _Type.InputMethod})
_CLICKS = frozenset({_Type.MouseButtonPress, _Type.MouseButtonDblClick, _Type.MouseButtonRelease})
_WATCHED = _KEYS | _CLICKS | {_Type.Shortcut, _Type.ContextMenu}
_INPUT = (QKeyEvent, QMouseEvent, QInputMethodEvent, QShortcutEvent, QContextMenuEvent)
_MODIFIERS = ("Shift", "Control", "Alt", "Meta", "AltGr")


class GameWindow(Protocol):
    """What the router needs of the main window."""

    time: TimeSource

    @property
    def page(self) -> Page: ...

    @property
    def second_window(self) -> QWidget | None: ...

    def window(self) -> QWidget: ...

    def end_celebrations(self) -> None: ...


class InputRouter(QObject):
    def __init__(self, window: GameWindow) -> None:
        super().__init__(window.window())
        # When the latest key or button went down, on the monotonic clock, if the system said.
        self.moment: int | None = None
        self._main, self._filter = window, DoublePressFilter()
        self._lag: int | None = None
        self._spot = QRect()
        self._focus_before_click: Callable[[], QWidget | None] = lambda: None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Every event comes here, and its class is quicker to ask for than its type.
        if not isinstance(event, _INPUT) or event.type() not in _WATCHED:
            return False
        if isinstance(event, QShortcutEvent):
            repeats = (
                RepeatPolicy.REPEATS
                if event.key() == QKeySequence(QKeySequence.StandardKey.Undo)
                else RepeatPolicy.ONCE
            )
            return not self._admits(event.key().toString(), PressTarget(None, repeats))
        if not isinstance(watched, QWidget):
            # Qt moves the focus for a click before any widget hears of it, stray or not.
            if event.type() == _Type.MouseButtonPress and (focused := QApplication.focusWidget()):
                self._focus_before_click = weakref.ref(focused)
            return False
        if isinstance(event, QInputEvent):
            self._stamp(event.timestamp())
        # An event that is ignored climbs through every parent. It is looked at only on its first stop.
        window = watched.window()
        if isinstance(event, QContextMenuEvent):
            return self._in_play(window) and MOUSE in self._main.page.keys.reserved
        if isinstance(event, QMouseEvent):
            first_stop = watched.childAt(event.position().toPoint()) is None
            if event.button() == Qt.MouseButton.RightButton:
                return first_stop and self._in_play(window) and self._on_right_button(event)
            return first_stop and window is not self._main.second_window and self._on_click(watched, event)
        if watched is not (window.focusWidget() or window):
            return False
        if QApplication.activePopupWidget() not in (None, window):
            return False
        if window is self._main.second_window:
            return self._pass_on(event)
        on_the_page = window is self._main.window() and not isinstance(watched, QMenuBar)
        if on_the_page and QApplication.activeModalWidget():
            return False
        if isinstance(event, QInputMethodEvent):
            return on_the_page and self._main.page.keys.take_text(
                event.commitString(), event.replacementLength()
            )
        assert isinstance(event, QKeyEvent)
        if event.type() == _Type.ShortcutOverride:
            return on_the_page and event.matches(QKeySequence.StandardKey.Undo)
        return self._on_key(watched, event, on_the_page)

    def _on_key(self, watched: QWidget, event: QKeyEvent, on_the_page: bool) -> bool:
        page, name = self._main.page, key_name(event)
        text = "" if name.startswith("Ctrl+") else event.text()  # A Mac's ⌘V comes with the text "v".
        key = Key(name, text, event.isAutoRepeat(), event.type() == _Type.KeyPress)
        if key.down and key.name.removeprefix("Ctrl+") not in _MODIFIERS:
            target = page.keys.target_of(key) if on_the_page else _target_in_dialog(watched, key)
            if not self._admits(key.name, target, held=key.repeat, on_the_page=on_the_page):
                return True
        return on_the_page and (page.keys.take_reserved(key) or page.key(key))

    def _on_right_button(self, event: QMouseEvent) -> bool:
        """Hand it to the page as a key, wherever the pointer is."""
        if event.type() == _Type.MouseButtonRelease:
            return False
        page, key = self._main.page, Key(MOUSE)
        if MOUSE in page.keys.reserved:
            self._put_focus_back()
        if not self._admits(MOUSE, page.keys.target_of(key)):
            return True
        return page.keys.take_reserved(key) or page.key(key)

    def _in_play(self, window: QWidget) -> bool:
        """Return whether it is one of the game's two windows, with no dialog or menu in front."""
        in_front = QApplication.activeModalWidget() or QApplication.activePopupWidget()
        return not in_front and window in (self._main.window(), self._main.second_window)

    def _put_focus_back(self) -> None:
        if (focused := self._focus_before_click()) and isValid(focused):
            focused.setFocus()

    def _on_click(self, watched: QWidget, event: QMouseEvent) -> bool:
        if event.type() == _Type.MouseButtonRelease or event.button() != Qt.MouseButton.LeftButton:
            return False
        point = event.globalPosition().toPoint()
        same_spot = self._spot.contains(point)
        if not same_spot:
            self._filter.forget("pointer")
        on_the_page = self._main.page.isAncestorOf(watched) and watched.window() is self._main.window()
        counts = self._admits("pointer", _target_of_click(watched), on_the_page=on_the_page)
        if counts or not same_spot:
            self._spot = QRect(point, point).adjusted(-_WOBBLE, -_WOBBLE, _WOBBLE, _WOBBLE)
            if isinstance(watched, QAbstractButton):
                self._spot |= QRect(watched.mapToGlobal(QPoint()), watched.size())
        if not counts:
            self._put_focus_back()
        return not counts

    def _admits(
        self, source: str, target: PressTarget, *, held: bool = False, on_the_page: bool = False
    ) -> bool:
        """Return whether a press goes on. One that ends a reveal does no more, unless it types or races."""
        only_ends_reveal = on_the_page and self._main.page.revealing and target.repeats is RepeatPolicy.ONCE
        moment = self._main.time.monotonic() if self.moment is None else self.moment
        if counts := self._filter.admits(source, target, moment, held=held):
            self._main.end_celebrations()
        return counts and not only_ends_reveal

    def _pass_on(self, event: QEvent) -> bool:
        """Pass a key to the main window from the second, which Wayland gives the focus to regardless."""
        if event.type() == _Type.ShortcutOverride:
            return False
        window = self._main.window()
        QApplication.sendEvent(window.focusWidget() or window, event)
        return event.isAccepted()

    def _stamp(self, timestamp: int) -> None:
        """Set `moment` to an event's time on our own clock.

        Event times have their own zero. The promptest event so far says where that lies.
        """
        if not timestamp:
            self.moment = None
            return
        lag = self._main.time.monotonic() - timestamp
        if self._lag is None or not 0 <= lag - self._lag <= LONGEST_GAP:
            self._lag = lag
        self.moment = timestamp + self._lag


def _target_in_dialog(focused: QWidget, key: Key) -> PressTarget:
    typed = focused.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
    typed &= key.name == SPACE or (key.name == ENTER and focused.inherits("QAbstractScrollArea"))
    pressed = key.name in (ENTER, SPACE) and bool(focused.property("repeats"))
    repeats = RepeatPolicy.REPEATS if typed or pressed else key.repeats
    return PressTarget(getCppPointer(focused.window()), repeats)


def _target_of_click(widget: QWidget) -> PressTarget:
    if isinstance(widget, Pressable):
        return widget.target
    if isinstance(widget, Canvas):
        return PressTarget(None)
    once = isinstance(widget, QAbstractButton) and not widget.property("repeats")
    # Lists, text and spin boxes have their own uses for a double click.
    return PressTarget(getCppPointer(widget), RepeatPolicy.ONCE if once else RepeatPolicy.REPEATS)
