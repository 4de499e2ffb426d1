"""The dialog in which a pack of conundrums is typed or changed, a card to a line."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QAbstractItemModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QApplication,
    QComboBox,
    QDialog,
    QHeaderView,
    QLabel,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from countdown_desktop.model.alphabet import ANY_ALPHABET, Alphabet
from countdown_desktop.model.house_rules import LONGEST_CONUNDRUM, SHORTEST_CONUNDRUM
from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.model.refusal import Reason, Refusal, because
from countdown_desktop.model.rule_checks import LONGEST_NAME
from countdown_desktop.storage.conundrums.cards import pack_faults
from countdown_desktop.storage.conundrums.packs import MOST_TO_EDIT
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.parts.dialogs.ask import ask
from countdown_desktop.ui.parts.dialogs.parts import HEIGHT, WIDTH, across, button, label, tint
from countdown_desktop.ui.parts.printouts.wording import grade_names
from countdown_desktop.ui.theme import theme

_ANSWER, _CLUE, _SCRAMBLE, _GRADE = range(4)
_BLANK_LINES = 12
_Index = QModelIndex | QPersistentModelIndex
_Hint = QAbstractItemDelegate.EndEditHint


class _GradePicker(QStyledItemDelegate):
    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: _Index) -> QWidget:
        box = QComboBox(parent)
        box.addItems(["", *grade_names().values()])
        return box

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: _Index) -> None:
        model.setData(index, editor.property("currentText"))


class CardTable(QTableWidget):
    """Takes typing as a spreadsheet does, and always ends with blank lines."""

    overflowed = Signal()

    def __init__(self) -> None:
        super().__init__(_BLANK_LINES, 4)
        self.setAccessibleName(translate("pack_editor", "Cards"))
        self.setHorizontalHeaderLabels(
            [
                translate("pack_editor", "Answer"),
                translate("pack_editor", "Clue, if you like"),
                translate("pack_editor", "Your own scramble"),
                translate("printing", "Grade", "easy, medium or hard; not a school year or a mark"),
            ]
        )
        self.setItemDelegateForColumn(_GRADE, _GradePicker(self))
        self.setEditTriggers(self.editTriggers() | QTableWidget.EditTrigger.SelectedClicked)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        header = self.horizontalHeader()
        for column in (_ANSWER, _SCRAMBLE):
            header.resizeSection(
                column, max(header.sectionSizeHint(column), self.fontMetrics().height() * 10)
            )
        header.setSectionResizeMode(_CLUE, QHeaderView.ResizeMode.Stretch)
        self.setCurrentCell(0, _ANSWER)
        self.itemChanged.connect(lambda item: self._make_room(item.row()))

    def lines(self) -> dict[int, list[str]]:
        """Return the cells of each line that has anything in it, by its number."""
        items = ([self.item(row, column) for column in range(4)] for row in range(self.rowCount()))
        texts = ([" ".join(item.text().split()) if item else "" for item in row] for row in items)
        return {line: cells for line, cells in enumerate(texts, start=1) if any(cells)}

    def fill(self, rows: Sequence[Sequence[str]], top: int = 0, left: int = 0) -> None:
        """Write rows of cells into the table, with one signal of the change."""
        self.blockSignals(True)
        self._make_room(top + len(rows))
        for row, cells in enumerate(rows, start=top):
            for column, text in enumerate(cells, start=left):
                self.setItem(row, column, QTableWidgetItem(text))
        self.blockSignals(False)
        self.cellChanged.emit(top, left)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self._paste([line.rstrip().split("\t") for line in QApplication.clipboard().text().splitlines()])
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            for item in self.selectedItems():
                item.setText("")
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if self.state() != QTableWidget.State.EditingState:
                self.setCurrentCell(min(self.currentRow() + 1, self.rowCount() - 1), _ANSWER)
        else:
            super().keyPressEvent(event)

    def closeEditor(self, editor: QWidget, hint: _Hint) -> None:
        """Move on after Enter: down a column of clues, and otherwise to the next answer."""
        super().closeEditor(editor, hint)
        if hint == _Hint.SubmitModelCache:
            row = min(self.currentRow() + 1, self.rowCount() - 1)
            self.setCurrentCell(row, self.currentColumn() if row + 1 in self.lines() else _ANSWER)

    def _paste(self, rows: Sequence[Sequence[str]]) -> None:
        top, left = self.currentRow(), self.currentColumn()
        if top + len(rows) > MOST_TO_EDIT or left + max(map(len, rows), default=0) > _GRADE:
            self.overflowed.emit()
        else:
            self.fill(rows, top, left)

    def _make_room(self, row: int) -> None:
        self.setRowCount(min(max(self.rowCount(), row + 3), MOST_TO_EDIT))


class PackEditor(QDialog):
    """Stays open until its cards are sound and `keep` has kept them, so that no typing is lost."""

    def __init__(
        self,
        parent: QWidget | None,
        name: str,
        cards: Sequence[ConundrumCard],
        alphabet: Alphabet,
        keep: Callable[["PackEditor"], bool],
    ) -> None:
        super().__init__(parent)
        self._keep = keep
        self.setWindowTitle(translate("pack_editor", "Pack of conundrums"))
        # A pack of another language must not lose its Ñ or Ü to this one's alphabet.
        self._alphabet = alphabet if all(alphabet.spells(card.answer) for card in cards) else ANY_ALPHABET
        self.name = QLineEdit(name, maxLength=LONGEST_NAME)
        self.table, self.news = CardTable(), label()
        self.save = button(translate("pack_editor", "Save"), self.accept)
        self._marked: set[int] = set()
        self._lay_out()
        self.table.cellChanged.connect(self._check)
        self.table.overflowed.connect(
            lambda: self._show_fault(because("pack_paste_too_large", most=MOST_TO_EDIT))
        )
        grades = {str(grade): name for grade, name in grade_names().items()}
        self.table.fill(
            [(each.answer, each.clue, each.scramble, grades.get(each.grade, "")) for each in cards]
        )
        self._before = self.table.lines()
        self.table.setFocus()

    @property
    def cards(self) -> dict[int, ConundrumCard]:
        """The cards as they are typed, by line."""
        grades, alphabet = {name: grade for grade, name in grade_names().items()}, self._alphabet
        return {
            line: ConundrumCard(
                alphabet.cards_in(scramble), alphabet.fold(answer), grades.get(grade, ""), clue
            )
            for line, (answer, clue, scramble, grade) in self.table.lines().items()
        }

    def accept(self) -> None:
        self.save.setFocus()  # Which takes in a cell that is still being typed.
        if faults := self._check():
            self.table.setCurrentCell(min(faults) - 1, _ANSWER)
        elif not self.cards:
            self._show_fault(because("pack_no_cards"))
        else:
            try:
                if self._keep(self):
                    super().accept()
            except Refusal as refusal:
                self._show_fault(refusal.reason)
        self.table.setFocus()

    def reject(self) -> None:
        question = translate("pack_editor", "Throw away what you have typed?")
        keep, throw_away = translate("pack_editor", "Keep typing"), translate("pack_editor", "Throw it away")
        if self.table.lines() == self._before or ask(self, question, throw_away, cancel=keep) == 0:
            super().reject()

    def _lay_out(self) -> None:
        advice = translate(
            "pack_editor",
            "Type an answer of {fewest} to {most} letters, then Enter for the next, or Tab for its clue. "
            "The app scrambles it for you.",
        )
        title = QLabel(translate("rule_editor", "Name"))
        title.setBuddy(self.name)
        self.name.setAccessibleName(title.text())
        self.save.setDefault(True)
        foot = across(self.news, button(translate("dialogs", "Cancel"), self.reject), self.save)
        foot.setStretch(0, 1)
        layout = QVBoxLayout(self)
        layout.setSpacing(10)
        layout.addLayout(across(title, self.name))
        layout.addWidget(label(advice.format(fewest=SHORTEST_CONUNDRUM, most=LONGEST_CONUNDRUM)))
        layout.addWidget(self.table)
        layout.addLayout(foot)
        self.resize(WIDTH, HEIGHT)

    def _check(self) -> dict[int, Reason]:
        """Mark the faulty lines, tell the first fault or else the count, and return the faults."""
        faults = pack_faults(cards := self.cards, self._alphabet)
        changed, self._marked = self._marked | set(faults), set(faults)
        self.table.blockSignals(True)
        for line in changed:
            for item in filter(None, (self.table.item(line - 1, column) for column in range(4))):
                item.setForeground(QColor(theme().wrong if line in faults else theme().ink))
        self.table.blockSignals(False)
        if faults:
            self._show_fault(because("pack_row", line=min(faults), cause=faults[min(faults)]))
        else:
            self.news.setText(translate("pack_editor", "%n card(s)", "", len(cards)))
            tint(self.news, theme().ink)
        return faults

    def _show_fault(self, fault: Reason) -> None:
        self.news.setText(say(fault))
        tint(self.news, theme().wrong)
