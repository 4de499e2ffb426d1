"""An editor for each kind of house rule."""

from collections.abc import Callable
from typing import Any, cast

from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QHBoxLayout,
    QLabel,
    QRadioButton,
    QVBoxLayout,
)

from countdown_desktop.model.house_rules import Declaration, Kind
from countdown_desktop.storage.conundrums.packs import load_pack, pack_names
from countdown_desktop.storage.disk.named_files import filed_as
from countdown_desktop.storage.words.dictionaries import check_dictionary, dictionary_names
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.pages.house_rules.piles_and_dice import DiceEditor, PilesEditor
from countdown_desktop.ui.pages.house_rules.round_order import RoundsEditor
from countdown_desktop.ui.pages.house_rules.rule_editor import Combo, Editor
from countdown_desktop.ui.parts.rule_wording import choices, value_text

# For each rule that names something: what this computer has, and a check that refuses any other.
NAMED_CHOICES: dict[str, tuple[Callable[[], list[str]], Callable[[str], object]]] = {
    "dictionary": (dictionary_names, check_dictionary),
    "conundrum_pack": (pack_names, load_pack),
}

_LINE_WIDTH = 600


class ChoiceEditor(Editor):
    def __init__(self, rule: Declaration) -> None:
        super().__init__(rule)
        self.wide = rule.kind is Kind.CHOICE
        group = QButtonGroup(self)
        self.options: dict[Any, QRadioButton] = {}
        for value, text in choices(rule).items():
            option = self.options[value] = QRadioButton(text)
            option.setAccessibleName(self.name_of(text))
            group.addButton(option)
        group.buttonClicked.connect(self.edited)
        in_a_line = sum(option.sizeHint().width() for option in self.options.values()) < _LINE_WIDTH
        layout = QHBoxLayout(self) if in_a_line else QVBoxLayout(self)
        layout.setSpacing(18 if in_a_line else 4)
        for option in self.options.values():
            layout.addWidget(option)
        layout.addStretch()

    def value(self) -> Any:
        return next(value for value, option in self.options.items() if option.isChecked())

    def show_value(self, value: Any) -> None:
        self.options[value].setChecked(True)


class NumberEditor(Editor):
    def __init__(self, rule: Declaration) -> None:
        super().__init__(rule)
        self.number = self.spin()
        self.number.setMinimumWidth(96)
        QHBoxLayout(self).addWidget(self.number)

    def value(self) -> int:
        return self.number.value()

    def show_value(self, value: int) -> None:
        self.number.setValue(value)


class NumberOrSameEditor(NumberEditor):
    """An editor for a number, where one step below the lowest stands for "the same as the clock"."""

    def __init__(self, rule: Declaration) -> None:
        super().__init__(rule)
        self.number.setMinimum(rule.low - 1)
        self.number.setSpecialValueText(value_text(rule, None))
        self.show_value(rule.default)

    def value(self) -> Any:
        return None if self.number.value() < self.rule.low else self.number.value()

    def show_value(self, value: int | None) -> None:
        self.number.setValue(self.rule.low - 1 if value is None else value)


class NumbersEditor(Editor):
    """A fixed count of numbers, or the two ends of a range."""

    def __init__(self, rule: Declaration) -> None:
        super().__init__(rule)
        layout = QHBoxLayout(self)
        self.numbers = [self.spin(place + 1) for place in range(rule.most)]
        for number in self.numbers:
            layout.addWidget(number)
        if rule.kind is not Kind.NUMBERS:
            layout.insertWidget(1, QLabel("–"))

    def value(self) -> tuple[int, ...]:
        return tuple(number.value() for number in self.numbers)

    def show_value(self, value: tuple[int, ...]) -> None:
        for number, each in zip(self.numbers, value, strict=True):
            number.setValue(each)


class RangeOrNoneEditor(NumbersEditor):
    def __init__(self, rule: Declaration) -> None:
        super().__init__(rule)
        self.unlimited = QCheckBox(value_text(rule, ()))
        self.unlimited.setAccessibleName(self.name_of(self.unlimited.text()))
        self.unlimited.clicked.connect(self.edited)
        for number in self.numbers:
            self.unlimited.toggled.connect(number.setDisabled)
        cast(QHBoxLayout, self.layout()).insertWidget(0, self.unlimited)

    def value(self) -> tuple[int, ...]:
        return () if self.unlimited.isChecked() else super().value()

    def show_value(self, value: tuple[int, ...]) -> None:
        self.unlimited.setChecked(not value)
        super().show_value(value or (self.rule.low, self.rule.high))


class SetEditor(Editor):
    def __init__(self, rule: Declaration) -> None:
        super().__init__(rule)
        layout = QHBoxLayout(self)
        self.ticks = {number: QCheckBox(str(number)) for number in range(rule.low, rule.high + 1)}
        for number, tick in self.ticks.items():
            tick.setAccessibleName(self.name_of(number))
            tick.clicked.connect(self.edited)
            layout.addWidget(tick)

    def value(self) -> tuple[int, ...]:
        return tuple(number for number, tick in self.ticks.items() if tick.isChecked())

    def show_value(self, value: tuple[int, ...]) -> None:
        for number, tick in self.ticks.items():
            tick.setChecked(number in value)


class NameEditor(Editor):
    def __init__(self, rule: Declaration) -> None:
        super().__init__(rule)
        listed, _ = NAMED_CHOICES[rule.name]
        self._here = {filed_as(name): name for name in listed()}
        self.names = Combo(self.title, 16)
        self.names.activated.connect(self.edited)
        QHBoxLayout(self).addWidget(self.names)

    def value(self) -> str:
        return str(self.names.currentData())

    def show_value(self, value: str) -> None:
        self.names.clear()
        for name in self._here.values():
            self.names.addItem(value_text(self.rule, name), name)
        if filed_as(value) not in self._here:
            missing = translate("rule_editor", "{name} (not on this computer)")
            self.names.addItem(missing.format(name=value), value)
        self.names.setCurrentIndex(self.names.findData(self._here.get(filed_as(value), value)))


_EDITORS: dict[Kind, type[Editor]] = {
    Kind.SWITCH: ChoiceEditor,
    Kind.CHOICE: ChoiceEditor,
    Kind.NUMBER: NumberEditor,
    Kind.NUMBER_OR_SAME: NumberOrSameEditor,
    Kind.NUMBERS: NumbersEditor,
    Kind.RANGE: NumbersEditor,
    Kind.RANGE_OR_NONE: RangeOrNoneEditor,
    Kind.SET: SetEditor,
    Kind.NAME: NameEditor,
    Kind.ROUNDS: RoundsEditor,
    Kind.PILES: PilesEditor,
    Kind.DICE: DiceEditor,
}


def editor_for(rule: Declaration) -> Editor:
    editor = _EDITORS[rule.kind](rule)
    if layout := editor.layout():
        layout.setContentsMargins(0, 0, 0, 0)
    return editor
