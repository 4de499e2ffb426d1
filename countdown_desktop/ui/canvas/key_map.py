"""What each key does on a canvas as it lies now. Each composing fills in a new map."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.canvas.pieces.button import HeldButton, Press, Pressable
from countdown_desktop.ui.input.double_press import PressTarget, RepeatPolicy
from countdown_desktop.ui.input.keys import BACKSPACE, ENTER, SPACE, InputKind, Key

_TYPING = PressTarget("typing", RepeatPolicy.REPEATS)


class Typist(NamedTuple):
    """Whoever characters go to. A text box takes them by itself, and so has no `add`."""

    input_kind: InputKind
    begun: bool
    add: Callable[[str], object] | None = None
    delete: Press = None


class KeyMap:
    def __init__(self, canvas: QWidget) -> None:
        self._canvas = canvas
        self.bound: dict[str, Pressable] = {}
        self.reserved: dict[str, tuple[PressTarget, Press]] = {}
        self.speller: Typist | None = None
        self.focus: QWidget | None = None

    def take(self, key: Key) -> bool:
        """Type the key or press its control, and return whether either was done."""
        if not key.down:
            # Any key that comes up ends a hold, since Ctrl can change the name of the one that is held.
            for item in [] if key.repeat else self._canvas.findChildren(HeldButton):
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
            return self.reserved[key.name][0]
        if self._typist_of(key):
            return _TYPING
        control = self._control_of(key)
        return control.target if control else PressTarget(None, key.repeats)

    def take_reserved(self, key: Key) -> bool:
        """Act on a reserved key, and return whether it was one."""
        if not self._is_reserved(key):
            return False
        if key.down and not key.repeat and (press := self.reserved[key.name][1]):
            press()
        return True

    def take_text(self, text: str, replacing: int = 0) -> bool:
        """Type the text. A Mac's pop-up of accents is `replacing` the plain letter that opened it."""
        typist = self._typist
        if not ((text or replacing) and typist and typist.add):
            return False
        self.take_focus_back()
        if replacing and typist.delete:
            typist.delete()
        if text:
            typist.add(text)
        return True

    def take_focus_back(self) -> None:
        """Move the focus off a control that Tab reached, so that Enter is the main button again."""
        if isinstance(self._canvas.window().focusWidget(), Pressable):
            (self.focus or self._canvas).setFocus()

    @property
    def _typist(self) -> Typist | None:
        focused = self._canvas.window().focusWidget()
        if isinstance(input_kind := getattr(focused, "input_kind", None), InputKind):
            return Typist(input_kind, bool(focused.property("text")))
        return self.speller

    def _typist_of(self, key: Key) -> Typist | None:
        """Return the typist that this key types for, or None if it does not type."""
        typist, text = self._typist, key.text
        if typist is None or key.name == BACKSPACE:
            return typist
        if key.name == SPACE:
            on_a_control = isinstance(self._canvas.window().focusWidget(), Pressable)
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
        focused = self._canvas.window().focusWidget()
        if key.name in (ENTER, SPACE) and isinstance(focused, Pressable):
            return focused
        return self.bound.get(key.name)

    def _is_reserved(self, key: Key) -> bool:
        # The spaces in a sum must not stop the clock.
        return key.name in self.reserved and not (key.name == SPACE and self._typist_of(key))
