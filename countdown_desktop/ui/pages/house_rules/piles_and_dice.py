"""The editors of the letter piles and the letter dice, which show them as cards and dice."""

import re
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QValidator
from PySide6.QtWidgets import (
    QGridLayout,
    QLabel,
    QLineEdit,
)

from countdown_desktop.model.alphabet import ANY_ALPHABET, ENGLISH, EVERY_LETTER, Alphabet
from countdown_desktop.model.house_rules import Declaration
from countdown_desktop.model.letter_dice import HAND, SKULL, STAR
from countdown_desktop.ui.canvas.pieces.card import CardState, paint_card
from countdown_desktop.ui.canvas.pieces.die_faces import paint_special
from countdown_desktop.ui.canvas.pieces.layer import prepare
from countdown_desktop.ui.canvas.pieces.lettering import write
from countdown_desktop.ui.canvas.pieces.paint import inset, raised, slab, square
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.pages.house_rules.rule_editor import Editor
from countdown_desktop.ui.parts.dialogs.drawing import Drawing
from countdown_desktop.ui.parts.dialogs.parts import label, tint
from countdown_desktop.ui.theme import theme

_PILES_ACROSS, _DICE_ACROSS = 7, 3
_PILE = (52, 62)
_CARDS_A_LAYER, _MOST_LAYERS = 4, 6


class PilesEditor(Editor):
    wide = True

    def __init__(self, rule: Declaration) -> None:
        super().__init__(rule)
        self._grid, self._alphabet = QGridLayout(self), ENGLISH
        self._piles = ("", "")
        self.vowels, self.consonants = label(), label()
        vowels_first = sorted(EVERY_LETTER, key=lambda letter: letter not in ANY_ALPHABET.vowels)
        self.counts = {letter: self.spin(letter) for letter in vowels_first}
        self._cards = {letter: Drawing(*_PILE, partial(self._paint_pile, letter)) for letter in self.counts}
        for letter, count in self.counts.items():
            count.valueChanged.connect(self._add_up)
            count.setParent(self)
            self._cards[letter].setParent(self)
            count.valueChanged.connect(lambda _, cards=self._cards[letter]: cards.update())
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
        """Lay out the alphabet, and any other letter that has cards, so that they can be taken away."""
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
            self._grid.addWidget(heading, top, 0, 1, _PILES_ACROSS)
            for place, letter in enumerate(pile):
                row, column = divmod(place, _PILES_ACROSS)
                self._grid.addWidget(
                    self._cards[letter], top + 1 + 2 * row, column, Qt.AlignmentFlag.AlignHCenter
                )
                self._grid.addWidget(self.counts[letter], top + 2 + 2 * row, column)
            top += 3 + 2 * ((len(pile) - 1) // _PILES_ACROSS)
        for letter, count in self.counts.items():
            for widget in (count, self._cards[letter]):
                widget.setVisible(letter in letters)
        for first, second in pairwise("".join(self._piles)):
            self.setTabOrder(self.counts[first], self.counts[second])
        self._add_up()

    def _paint_pile(self, letter: str, painter: QPainter, rect: QRectF) -> None:
        count, card = self.counts[letter].value(), QRectF(8, rect.bottom() - 48, 36, 42)
        for layer in range(min(_MOST_LAYERS, 1 + count // _CARDS_A_LAYER)):
            paint_card(
                painter, card.translated(0, -2.5 * layer), letter, CardState.UP if count else CardState.GHOST
            )

    def _add_up(self) -> None:
        vowels, others = (sum(self.counts[letter].value() for letter in pile) for pile in self._piles)
        self.vowels.setText(translate("rule_editor", "Vowel pile: %n card(s)", "", vowels))
        self.consonants.setText(translate("rule_editor", "Consonant pile: %n card(s)", "", others))


class _Faces(QValidator):
    def validate(self, text: str, cursor: int) -> tuple[QValidator.State, str, int]:
        fits = re.fullmatch(f"[{EVERY_LETTER}{re.escape(STAR + HAND + SKULL)}]*", text.upper())
        return self.State.Acceptable if fits else self.State.Invalid, text.upper(), cursor


class _Die(QLineEdit):
    """A die's faces in a row. It is a text box, so typing and screen readers come with it."""

    def __init__(self, faces: int) -> None:
        super().__init__(maxLength=faces)
        self.setValidator(_Faces(self))
        self.setFixedHeight(42)
        self.cursorPositionChanged.connect(lambda: self.update())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Pick out the face under the pointer, so that the next letter typed takes its place."""
        self.setSelection(min(len(self.text()), int(event.position().x() / self._pitch)), 1)

    mouseDoubleClickEvent = mouseMoveEvent = mousePressEvent

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, first = theme(), self.selectionStart() if self.hasSelectedText() else self.cursorPosition()
        first = min(first, self.maxLength() - 1)
        with QPainter(self) as painter:
            prepare(painter)
            for place, face in enumerate(self.text().ljust(self.maxLength())):
                room = square(QRectF(place * self._pitch, 0, self._pitch, self.height()))
                if self.hasFocus() and first <= place < first + max(1, self.selectionLength()):
                    slab(painter, room, 9, colours.pen)
                if face == " ":
                    slab(painter, inset(room, 3), 7, colours.text, colours.paper_line)
                    continue
                top = raised(painter, inset(room, 3), 7, colours.paper_stock, 3)
                if face.isalpha():
                    write(painter, top, face, 20, colours.ink, bold=True)
                else:
                    paint_special(painter, inset(top, 5), face, colours.ink)

    @property
    def _pitch(self) -> float:
        return min(self.height(), self.width() / self.maxLength())


class DiceEditor(Editor):
    wide = True

    def __init__(self, rule: Declaration) -> None:
        super().__init__(rule)
        grid = QGridLayout(self)
        grid.setHorizontalSpacing(26)
        legend = translate(
            "rule_editor",
            "Tap a face and type a letter, or {star} for a star, {hand} for a hand, {skull} for a skull.",
        )
        grid.addWidget(label(legend.format(star=STAR, hand=HAND, skull=SKULL)), 0, 0, 1, _DICE_ACROSS)
        self.dice: list[QLineEdit] = []
        self.captions: list[QLabel] = []
        for place in range(rule.most):
            die, caption = _Die(rule.high), label()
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
