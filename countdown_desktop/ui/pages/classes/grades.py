"""A class's names, with a tick for the grade of each pupil's puzzle sheets."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableWidget, QTableWidgetItem

from countdown_desktop.storage.classes.class_lists import Pupil
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.parts.printouts.wording import grade_names


class GradeTable(QTableWidget):
    graded = Signal(int, str)  # A pupil's place, and the grade that was asked for.

    def __init__(self) -> None:
        super().__init__(0, 1 + len(grade_names()))
        self._pupils: Sequence[Pupil] = ()
        self.setAccessibleName(translate("classes", "Names"))
        self.setHorizontalHeaderLabels([translate("printing", "Name"), *grade_names().values()])
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.cellClicked.connect(self._tick)

    def show_pupils(self, pupils: Sequence[Pupil]) -> None:
        before, self._pupils = self._pupils, pupils
        self.setRowCount(len(pupils))
        for row, pupil in enumerate(pupils):
            if before[row : row + 1] == pupils[row : row + 1]:
                continue
            items = [QTableWidgetItem(pupil.name)]
            for grade, name in grade_names().items():
                items.append(item := QTableWidgetItem())
                item.setCheckState(Qt.CheckState.Checked if pupil.grade == grade else Qt.CheckState.Unchecked)
                item.setData(Qt.ItemDataRole.AccessibleTextRole, f"{pupil.name}: {name}")
            for column, item in enumerate(items):
                item.setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable)
                self.setItem(row, column, item)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._tick(self.currentRow(), self.currentColumn())
        else:
            super().keyPressEvent(event)

    def _tick(self, row: int, column: int) -> None:
        """Ask for that column's grade, or for none if the pupil has it already."""
        if row >= 0 and column > 0:
            grade = list(grade_names())[column - 1]
            self.graded.emit(row, "any" if self._pupils[row].grade == grade else grade)
