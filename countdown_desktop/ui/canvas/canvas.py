"""A surface with controls on it, and the keys that reach them."""

from collections.abc import Callable, Hashable
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.canvas.listening import unheard
from countdown_desktop.ui.canvas.pieces.button import HeldButton, Press, Pressable
from countdown_desktop.ui.canvas.surface import Surface
from countdown_desktop.ui.input.double_press import PressTarget, RepeatPolicy
from countdown_desktop.ui.input.keys import BACKSPACE, ENTER, SPACE, InputKind, Key

_TYPING = PressTarget("typing", RepeatPolicy.REPEATS)


class _Typist(NamedTuple):
    """Whoever characters go to. A text box takes them by itself, and so has no `add`."""

    input_kind: InputKind
    begun: bool
    add: Callable[[str], object] | None = None
    delete: Press = None


class Canvas(Surface):
    composed = Signal()

    def __init__(self, *, watched_only: bool = False) -> None:
        super().__init__()
        # The second window is only looked at: it shows no control, and so nothing that is typed.
        self.watched_only = watched_only
        self.bound: dict[str, Pressable] = {}
        self._reserved: dict[str, tuple[PressTarget, Press]] = {}
        self._speller: _Typist | None = None
        self._focus: QWidget | None = None
        self._stops: list[QWidget] = []

    # While composing.

    def bind(self, key: str, item: Pressable) -> None:
        self.bound[key] = item

    def reserve(self, key: str, target: PressTarget, press: Press) -> None:
        """A key that comes before typing and the focus, such as a seat's. With no `press` it does nothing."""
        self._reserved[key] = (target, press)

    def typing(
        self, add: Callable[[str], object], delete: Press, input_kind: InputKind = InputKind.WORD
    ) -> None:
        """Characters go to `add` though no text box has the focus, from dead keys and input methods too.

        Backspace is `delete`, which is None while nothing has been typed.
        """
        self._speller = _Typist(input_kind, delete is not None, add, delete)

    def want_focus(self, item: QWidget) -> None:
        """The first to ask gets it, when it appears or when nothing else has it."""
        self._focus = self._focus or item

    @property
    def takes_a_number(self) -> bool:
        """Whether a number is being typed, into a box or not."""
        input_kind = self._speller.input_kind if self._speller else getattr(self._focus, "input_kind", None)
        return input_kind is InputKind.NUMBER

    # Keys.

    def key(self, key: Key) -> bool:
        """Whether the key was taken here. If not, it goes on to whatever has the focus."""
        if not key.down:
            # Any key that comes up ends a hold, since Ctrl can change the name of the one that is held.
            for item in [] if key.repeat else list(self.items.values()):
                if isinstance(item, HeldButton):
                    item.hold(False)
            return False
        if typist := self._typist_of(key):
            if typist.add and key.name == BACKSPACE:
                (typist.delete or self.take_focus_back)()
            elif not key.repeat:
                self.take_text(key.text)
            return typist.add is not None
        control = self._control_of(key)
        if isinstance(control, HeldButton):
            control.hold(True)
        elif control and not key.repeat:
            control.click()
        return control is not None

    def target_of(self, key: Key) -> PressTarget:
        if self._is_reserved(key):
            return self._reserved[key.name][0]
        if self._typist_of(key):
            return _TYPING
        control = self._control_of(key)
        return control.target if control else PressTarget(None, key.repeats)

    def take_key(self, key: Key) -> bool:
        if not self._is_reserved(key):
            return self.key(key)
        if key.down and not key.repeat and (press := self._reserved[key.name][1]):
            press()
        return True

    def take_text(self, text: str) -> bool:
        typist = self._typist
        if not (text and typist and typist.add):
            return False
        self.take_focus_back()
        typist.add(text)
        return True

    def take_focus_back(self) -> None:
        """Play has gone on without the control that Tab reached, so Enter is the main button again."""
        if isinstance(self.window().focusWidget(), Pressable):
            (self._focus or self).setFocus()

    # Refreshing.

    def refresh(self) -> None:
        with unheard():
            super().refresh()
        stops: list[QWidget] = [
            item for name in self.boxes if (item := self.items[name]).focusPolicy() != Qt.FocusPolicy.NoFocus
        ]
        if stops != self._stops:
            self._stops = stops
            for first, second in pairwise(stops):
                QWidget.setTabOrder(first, second)
        # A dead key is put together with its letter only for a widget that asks for that.
        composing = self.watched_only or self._speller is not None
        for each in (self, *(stop for stop in stops if isinstance(stop, Pressable))):
            if each.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled) != composing:
                each.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, composing)
        self.composed.emit()

    def refresh_unprompted(self, now: int) -> None:
        """After a change that no press made. A press that was already on its way misses what is new."""
        purposes = {name: item.purpose for name, item in self.items.items() if isinstance(item, Pressable)}
        self.refresh()
        for name, item in self.items.items():
            if isinstance(item, Pressable) and item.purpose != purposes.get(name):
                item.appeared = max(now, item.appeared or now)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """The table shows no focus, and Qt's own handlers would repaint all that lies on it."""

    focusOutEvent = focusInEvent

    def _compose_all(self) -> None:
        focused, wanted = self.window().focusWidget(), self._focus
        self.bound, self._reserved, self._speller, self._focus = {}, {}, None, None
        super()._compose_all()
        staying: list[Hashable] = [self, *(self.items[name] for name in self.boxes)]
        for name in self.boxes:
            if name not in self._before and isinstance(item := self.items[name], Pressable):
                item.pressed.connect(self._on_press)
        lost = focused not in staying or (isinstance(focused, Pressable) and not focused.live)
        if lost or self._focus is not wanted:
            (self._focus or self).setFocus()

    def _on_press(self) -> None:
        if self.sender() is not self.window().focusWidget():
            self.take_focus_back()

    @property
    def _typist(self) -> _Typist | None:
        focused = self.window().focusWidget()
        if isinstance(input_kind := getattr(focused, "input_kind", None), InputKind):
            return _Typist(input_kind, bool(focused.property("text")))
        return self._speller

    def _typist_of(self, key: Key) -> _Typist | None:
        """Whoever this key types for, if it types."""
        typist, text = self._typist, key.text
        if typist is None or key.name == BACKSPACE:
            return typist
        if key.name == SPACE:
            on_a_control = isinstance(self.window().focusWidget(), Pressable)
            types = typist.begun and typist.input_kind is not InputKind.WORD and not on_a_control
        elif key.name in self.bound:
            wanted = {
                InputKind.WORD: text.isalpha(),
                InputKind.NUMBER: text.isdigit(),
                InputKind.TEXT: bool(text),
            }
            types = wanted[typist.input_kind] and text.isprintable()
        else:
            types = bool(text) and text.isprintable()
        return typist if types else None

    def _control_of(self, key: Key) -> Pressable | None:
        focused = self.window().focusWidget()
        if key.name in (ENTER, SPACE) and isinstance(focused, Pressable):
            return focused
        return self.bound.get(key.name)

    def _is_reserved(self, key: Key) -> bool:
        # The spaces in a sum must not stop the clock.
        return key.name in self._reserved and not (key.name == SPACE and self._typist_of(key))
