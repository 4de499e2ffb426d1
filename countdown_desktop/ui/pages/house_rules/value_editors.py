"""An editor for each kind of house rule."""

import re
from collections.abc import Callable
from itertools import pairwise
from typing import Any, cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QValidator
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QRadioButton,
    QVBoxLayout,
)

from countdown_desktop.model.alphabet import ANY_ALPHABET, ENGLISH, EVERY_LETTER, Alphabet
from countdown_desktop.model.house_rules import Declaration, Kind
from countdown_desktop.model.letter_dice import HAND, SKULL, STAR
from countdown_desktop.storage.conundrums.packs import load_pack, pack_names
from countdown_desktop.storage.disk.named_files import filed_as
from countdown_desktop.storage.words.dictionaries import check_dictionary, dictionary_names
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.pages.house_rules.round_order import RoundsEditor
from countdown_desktop.ui.pages.house_rules.rule_editor import Combo, Editor
from countdown_desktop.ui.parts.dialogs.parts import label, tint
from countdown_desktop.ui.parts.rule_wording import choices, value_text
from countdown_desktop.ui.theme import theme

# For each rule that names something: what this computer has, and a check that refuses any other.
NAMED_CHOICES: dict[str, tuple[Callable[[], list[str]], Callable[[str], object]]] = {
    "dictionary": (dictionary_names, check_dictionary),
    "conundrum_pack": (pack_names, load_pack),
}

_PILES_ACROSS, _DICE_ACROSS = 6, 4
_LINE_WIDTH = 600
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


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
    """One step below the lowest number stands for "the same as the clock"."""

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


class PilesEditor(Editor):
    wide = True

    def __init__(self, rule: Declaration) -> None:
        super().__init__(rule)
        self._grid, self._alphabet = QGridLayout(self), ENGLISH
        self._piles = ("", "")
        self.vowels, self.consonants = label(), label()
        vowels_first = sorted(EVERY_LETTER, key=lambda letter: letter not in ANY_ALPHABET.vowels)
        self.counts = {letter: self.spin(letter) for letter in vowels_first}
        self._captions = {letter: QLabel(letter) for letter in self.counts}
        bold = self.font()
        bold.setBold(True)
        for letter, count in self.counts.items():
            count.valueChanged.connect(self._add_up)
            count.setParent(self)
            self._captions[letter].setParent(self)
            self._captions[letter].setFont(bold)
        self._lay_out()

    def value(self) -> str:
        return " ".join(f"{letter}{count.value()}" for letter, count in self.counts.items() if count.value())

    def show_value(self, value: str) -> None:
        piles = {pile[0]: int(pile[1:]) for pile in value.split()}
        for letter, count in self.counts.items():
            count.setValue(piles.get(letter, 0))
        self._lay_out()

    def show_alphabet(self, alphabet: Alphabet) -> None:
        if alphabet != self._alphabet:
            self._alphabet = alphabet
            self._lay_out()

    def _lay_out(self) -> None:
        """A letter of another alphabet shows if it has cards, so that they can be taken away."""
        alphabet = self._alphabet
        foreign = [
            each for each in EVERY_LETTER if each not in alphabet.letters and self.counts[each].value()
        ]
        letters = [*alphabet.letters, *foreign]
        vowels = "".join(each for each in letters if each in alphabet.vowels + ANY_ALPHABET.vowels)
        self._piles = vowels, "".join(each for each in letters if each not in vowels)
        while self._grid.takeAt(0):
            pass
        top = 0
        for heading, pile in zip((self.vowels, self.consonants), self._piles, strict=True):
            self._grid.addWidget(heading, top, 0, 1, 2 * _PILES_ACROSS)
            for place, letter in enumerate(pile):
                row, column = divmod(place, _PILES_ACROSS)
                self._grid.addWidget(self._captions[letter], top + 1 + row, 2 * column, _RIGHT)
                self._grid.addWidget(self.counts[letter], top + 1 + row, 2 * column + 1)
            top += 2 + (len(pile) - 1) // _PILES_ACROSS
        for letter, count in self.counts.items():
            for widget in (count, self._captions[letter]):
                widget.setVisible(letter in letters)
        for first, second in pairwise("".join(self._piles)):
            self.setTabOrder(self.counts[first], self.counts[second])
        self._add_up()

    def _add_up(self) -> None:
        vowels, others = (sum(self.counts[letter].value() for letter in pile) for pile in self._piles)
        self.vowels.setText(translate("rule_editor", "Vowel pile: %n card(s)", "", vowels))
        self.consonants.setText(translate("rule_editor", "Consonant pile: %n card(s)", "", others))


class _Faces(QValidator):
    def validate(self, text: str, cursor: int) -> tuple[QValidator.State, str, int]:
        fits = re.fullmatch(f"[{EVERY_LETTER}{re.escape(STAR + HAND + SKULL)}]*", text.upper())
        return self.State.Acceptable if fits else self.State.Invalid, text.upper(), cursor


class DiceEditor(Editor):
    wide = True

    def __init__(self, rule: Declaration) -> None:
        super().__init__(rule)
        grid = QGridLayout(self)
        legend = translate(
            "rule_editor", "Type each die’s faces: letters, {star} star, {hand} hand, {skull} skull."
        )
        grid.addWidget(label(legend.format(star=STAR, hand=HAND, skull=SKULL)), 0, 0, 1, _DICE_ACROSS)
        self.dice: list[QLineEdit] = []
        self.captions: list[QLabel] = []
        for place in range(rule.most):
            die, caption = QLineEdit(maxLength=rule.high), label()
            die.setValidator(_Faces(die))
            die.setAlignment(Qt.AlignmentFlag.AlignCenter)
            font = die.font()
            font.setBold(True)
            font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 5)
            die.setFont(font)
            die.textChanged.connect(self._caption)
            die.textChanged.connect(self.edited)
            row, column = divmod(place, _DICE_ACROSS)
            grid.addWidget(caption, 1 + 2 * row, column)
            grid.addWidget(die, 2 + 2 * row, column)
            grid.setColumnStretch(column, 1)
            self.dice.append(die)
            self.captions.append(caption)

    def value(self) -> tuple[str, ...]:
        return tuple(die.text() for die in self.dice)

    def show_value(self, value: tuple[str, ...]) -> None:
        for die, faces in zip(self.dice, value, strict=True):
            die.setText(faces)

    def _caption(self) -> None:
        for number, (die, caption) in enumerate(zip(self.dice, self.captions, strict=True), start=1):
            short = self.rule.high - len(die.text())
            whole = translate("rule_editor", "Die {number}")
            unfinished = translate("rule_editor", "Die {number}: {short} missing")
            caption.setText((unfinished if short else whole).format(number=number, short=short))
            tint(caption, theme().wrong if short else theme().soft_ink)
            die.setAccessibleName(self.name_of(caption.text()))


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
