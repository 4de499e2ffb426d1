"""What every rule's editor has, and the stock controls that suit a scrolling page."""

from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QSpinBox, QWidget

from countdown_desktop.model.alphabet import Alphabet
from countdown_desktop.model.house_rules import Declaration
from countdown_desktop.ui.parts.rule_wording import declared


class Editor(QWidget):
    edited = Signal()
    wide = False  # A wide editor goes under its label, not beside it.

    def __init__(self, rule: Declaration) -> None:
        super().__init__()
        self.rule, self.title = rule, declared(rule.label)
        self.setAccessibleName(self.title)

    def value(self) -> Any:
        raise NotImplementedError

    def show_value(self, value: Any) -> None:
        raise NotImplementedError

    def show_alphabet(self, alphabet: Alphabet) -> None:
        """Take note of the dictionary's alphabet, which only an editor of letters needs."""

    def spin(self, part: object = "") -> QSpinBox:
        """Make a box for one number within the rule's bounds."""
        spin = _Spin(minimum=self.rule.low, maximum=self.rule.high)
        spin.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        spin.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
        spin.setAlignment(Qt.AlignmentFlag.AlignCenter)
        spin.setMinimumHeight(spin.fontMetrics().height() + 12)
        spin.setAccessibleName(self.name_of(part))
        spin.valueChanged.connect(self.edited)
        return spin

    def name_of(self, part: object) -> str:
        return self.title if part == "" else f"{self.title}: {part}"


class _Spin(QSpinBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        """Ignore the wheel: scrolling the page must not change a rule that passes under the pointer."""
        event.ignore()


class Combo(QComboBox):
    """A combo box of a given width, however long a name in it is."""

    def __init__(self, name: str, letters: int) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(letters)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
