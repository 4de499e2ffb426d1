"""The first rows of a table, with a tick box over each column. What is left out is crossed out."""

from collections.abc import Mapping, Sequence
from html import escape

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractItemView, QCheckBox, QHeaderView, QTableWidget, QTableWidgetItem

from countdown_desktop.model.refusal import Reason
from countdown_desktop.storage.importing.reading import quote
from countdown_desktop.storage.importing.tables import Row
from countdown_desktop.ui.i18n import phrase, say, translate
from countdown_desktop.ui.theme import theme

_MARGIN = 8


class Preview(QTableWidget):
    ticked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.boxes: list[QCheckBox] = []
        self._lines: list[int] = []
        self._causes: Mapping[tuple[int, int], Reason] = {}
        self.setAccessibleName(translate("importing", "The first rows"))
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header = self.horizontalHeader()
        header.setSectionsClickable(False)
        header.setStretchLastSection(True)
        header.sectionResized.connect(self._place_boxes)
        header.geometriesChanged.connect(self._place_boxes)

    @property
    def ticks(self) -> tuple[bool, ...]:
        return tuple(box.isChecked() for box in self.boxes)

    def show_rows(self, rows: Sequence[Row], ticks: Sequence[bool]) -> None:
        self._lines = [line for line, _ in rows]
        self._causes = {}
        self._make_boxes(ticks)
        self.setColumnCount(0)
        self.setColumnCount(len(ticks))
        self.setRowCount(len(rows))
        self.setHorizontalHeaderLabels([""] * len(ticks))
        self.setVerticalHeaderLabels([str(line) for line in self._lines])
        for place, (_, cells) in enumerate(rows):
            for column, text in enumerate(cells[: len(ticks)]):
                self.setItem(place, column, QTableWidgetItem(quote(text)))
        self.show_reading({}, {})

    def show_reading(self, causes: Mapping[tuple[int, int], Reason], roles: Mapping[int, Reason]) -> None:
        """Why each cell was left, by its line and column, and what some columns were taken for."""
        for column, box in enumerate(self.boxes):
            title = translate("importing", "Column {number}").format(number=column + 1)
            box.setText(f"{title}: {phrase(roles[column])}" if column in roles else title)
            for place, line in enumerate(self._lines):
                cause = causes.get((line, column))
                if cause != self._causes.get((line, column)) and (item := self.item(place, column)):
                    self._mark(item, cause)
            wanted = max(self.sizeHintForColumn(column), box.sizeHint().width()) + 2 * _MARGIN
            # Never narrower, or the next box would slide away from under the mouse.
            self.setColumnWidth(column, max(wanted, self.columnWidth(column)))
        self._causes = causes
        self._place_boxes()

    def scrollContentsBy(self, across: int, down: int) -> None:
        super().scrollContentsBy(across, down)
        self._place_boxes()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Tab can reach a box that is out of sight."""
        if event.type() == QEvent.Type.FocusIn and watched in self.boxes:
            self.scrollTo(self.model().index(max(self.rowAt(0), 0), self.boxes.index(watched)))
        return super().eventFilter(watched, event)

    def _make_boxes(self, ticks: Sequence[bool]) -> None:
        header = self.horizontalHeader()
        for box in self.boxes:
            box.hide()
            box.deleteLater()
        self.boxes = [QCheckBox(header.viewport()) for _ in ticks]
        for before, box, tick in zip([self, *self.boxes], self.boxes, ticks, strict=False):
            box.setChecked(tick)
            box.toggled.connect(self.ticked)
            box.installEventFilter(self)
            box.show()
            self.setTabOrder(before, box)
            header.setFixedHeight(box.sizeHint().height() + 2 * _MARGIN)

    def _place_boxes(self) -> None:
        header = self.horizontalHeader()
        for column, box in enumerate(self.boxes):
            left, width = header.sectionViewportPosition(column), header.sectionSize(column)
            box.setGeometry(left + _MARGIN, 0, width - 2 * _MARGIN, header.height())

    def _mark(self, item: QTableWidgetItem, cause: Reason | None) -> None:
        font = item.font()
        font.setStrikeOut(cause is not None)
        item.setFont(font)
        item.setForeground(QColor(theme().soft_ink if cause else theme().ink))
        item.setBackground(QColor(theme().paper_shade if cause else Qt.GlobalColor.transparent))
        # A cause can quote the cell, and a tooltip would read that as markup.
        item.setToolTip(f"<p>{escape(say(cause))}</p>" if cause else "")
        item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, say(cause) if cause else "")
