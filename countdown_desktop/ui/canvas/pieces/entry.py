"""A piece of paper to type on. It takes every character: whoever reads it says what is wrong with it."""

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QColor, QFocusEvent, QFont, QPainter, QPalette
from PySide6.QtWidgets import QLineEdit, QWidget

from countdown_desktop.ui.canvas.pieces.lettering import SMALLEST_TEXT, Face, fit
from countdown_desktop.ui.canvas.pieces.paint import stroke
from countdown_desktop.ui.canvas.pieces.piece import Piece
from countdown_desktop.ui.canvas.pieces.scenery import paint_note
from countdown_desktop.ui.fonts import font
from countdown_desktop.ui.input.keys import InputKind
from countdown_desktop.ui.theme import theme

_MARGIN = 14


class Entry(Piece, QLineEdit):
    """A text box. The canvas draws the paper, and Qt the text and the cursor."""

    REACH = 14.0

    def __init__(self, parent: QWidget, input_kind: InputKind = InputKind.TEXT, masked: bool = False) -> None:
        super().__init__(parent)
        self.input_kind = input_kind
        self.setUpdatesEnabled(True)
        self.setFrame(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        if masked:
            self.setEchoMode(QLineEdit.EchoMode.Password)
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.Base, QColor(Qt.GlobalColor.transparent))
        palette.setColor(QPalette.ColorRole.Text, QColor(theme().pen))
        self.setPalette(palette)
        self.textChanged.connect(self._fit)

    def show_placeholder(self, text: str) -> None:
        self.setPlaceholderText(text)
        self._fit()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        self.layer(painter, rect, _paint_paper)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.update()

    def resizeEvent(self, event: QEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        unit, area, typed = self.surface.unit, self.area, bool(self.text())
        self.setTextMargins(round(_MARGIN * unit), 0, round(_MARGIN * unit), 0)
        capitals = typed and self.input_kind is InputKind.WORD
        shown = self.displayText().upper() if capitals else self.displayText() or self.placeholderText()
        wanted, room = round(area.height() * (0.58 if typed else 0.4)), int(area.width() - 3 * _MARGIN)
        size = fit(
            shown, room, int(area.height()), wanted, Face(handwritten=typed), False, SMALLEST_TEXT + 2
        ).size
        face = font(size * unit, handwritten=typed)
        if capitals:
            face.setCapitalization(QFont.Capitalization.AllUppercase)
        self.setFont(face)


def _paint_paper(painter: QPainter, rect: QRectF) -> None:
    paint_note(painter, rect)
    line = rect.adjusted(_MARGIN, 0, -_MARGIN, -rect.height() * 0.17)
    stroke(painter, line.bottomLeft(), line.bottomRight(), theme().paper_line, 0.8)
