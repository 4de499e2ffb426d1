"""A slip of paper to type on."""

from enum import Enum

from PySide6.QtCore import QRegularExpression, Qt
from PySide6.QtGui import QColor, QFont, QPaintEvent, QPalette, QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QWidget

from countdown_desktop.ui.theme import theme
from countdown_desktop.ui.widgets.paint import SMALLEST_TEXT, fit, focus_ring, font, painting, slab, unit


class Takes(Enum):
    """What can be typed, as a pattern."""

    TEXT = ".*"
    WORD = ".{0,40}"
    LETTERS = r"[\p{L}\p{M}]{0,20}"
    DIGITS = r"\d{0,5}"


class Entry(QLineEdit):
    def __init__(self, parent: QWidget, takes: Takes = Takes.TEXT, masked: bool = False) -> None:
        super().__init__(parent)
        self.takes = takes
        self.setFrame(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setValidator(QRegularExpressionValidator(QRegularExpression(takes.value), self))
        if masked:
            self.setEchoMode(QLineEdit.EchoMode.Password)
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.Base, QColor(Qt.GlobalColor.transparent))
        palette.setColor(QPalette.ColorRole.Text, QColor(theme().pen))
        self.setPalette(palette)
        self.textChanged.connect(self._fit)

    def resizeEvent(self, event: object) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (painter, rect):
            slab(painter, rect, 8 * unit(self), theme().paper, theme().paper_line)
            focus_ring(painter, self, rect, 8 * unit(self))
        super().paintEvent(event)

    def _fit(self) -> None:
        margin = round(12 * unit(self))
        self.setTextMargins(margin, 0, margin, 0)
        word = self.takes in (Takes.WORD, Takes.LETTERS)
        wanted = round(self.height() * 0.5)
        shown = self.displayText() or self.placeholderText()
        room = self.width() - 3 * margin
        size, _ = fit(shown.upper() if word else shown, room, self.height(), wanted, bool(self.text()), False)
        face = font(
            max(size, min(wanted // 2, round(11 * unit(self))), SMALLEST_TEXT), bold=bool(self.text())
        )
        if word and self.text():
            face.setCapitalization(QFont.Capitalization.AllUppercase)
        self.setFont(face)
