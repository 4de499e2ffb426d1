"""The first rows of a table, with a tick for each row and column. What is left out is crossed out."""

from collections.abc import Collection, Mapping, Sequence
from html import escape

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFont, QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QCheckBox, QTableView

from countdown_desktop.model.refusal import Reason, because
from countdown_desktop.storage.importing.cells import quote
from countdown_desktop.storage.importing.layout import Layout
from countdown_desktop.storage.importing.tables import Row
from countdown_desktop.ui.i18n import phrase, say, translate
from countdown_desktop.ui.theme import theme

_MARGIN, _MEASURED_ROWS = 8, 40
_Role = Qt.ItemDataRole
_Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()
_UNTICKED = because("import_row_unticked")


class _Cells(QAbstractTableModel):
    """The preview's model: a column with each row's tick and number, then the table's own columns."""

    def __init__(self, parent: QObject, rows: Sequence[Row], layout: Layout) -> None:
        super().__init__(parent)
        self.rows, self.unticked, self._width = rows, dict(layout.unticked_rows), len(layout.ticks)
        self.causes: Mapping[tuple[int, int], Reason] = {}

    def rowCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else self._width + 1

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        return translate("importing", "Row") if (section, role) == (0, _Role.DisplayRole) else None

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> object:
        (line, cells), column = self.rows[index.row()], index.column() - 1
        cause = self.unticked.get(line) or self.causes.get((line, column))
        if role == _Role.DisplayRole:
            return quote("".join(cells[column : column + 1])) if column >= 0 else str(line)
        if column < 0:
            ticked = Qt.CheckState.Unchecked if cause else Qt.CheckState.Checked
            return ticked if role == _Role.CheckStateRole else None
        match role if cause else None:
            case _Role.FontRole:
                font = QFont()
                font.setStrikeOut(True)
                return font
            case _Role.ForegroundRole:
                return QColor(theme().soft_ink)
            case _Role.BackgroundRole:
                return QColor(theme().paper_shade)
            case _Role.ToolTipRole if cause:
                return f"<p>{escape(say(cause))}</p>"  # A cause can quote the cell, which is not markup.
            case _Role.AccessibleDescriptionRole if cause:
                return say(cause)
        return None


class Preview(QTableView):
    ticked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.boxes: list[QCheckBox] = []
        self._cells = _Cells(self, (), Layout(""))
        self.setAccessibleName(translate("importing", "The first rows"))
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setSectionsClickable(False)
        header.setStretchLastSection(True)
        header.setResizeContentsPrecision(_MEASURED_ROWS)
        header.sectionResized.connect(self._place_boxes)
        header.geometriesChanged.connect(self._place_boxes)
        self.clicked.connect(lambda index: None if index.column() else self._toggle_row(index.row()))

    @property
    def ticks(self) -> tuple[bool, ...]:
        return tuple(box.isChecked() for box in self.boxes)

    @property
    def unticked_rows(self) -> dict[int, Reason]:
        """The reason that each unticked row is left out, by line."""
        return dict(self._cells.unticked)

    def show_rows(self, rows: Sequence[Row], layout: Layout) -> None:
        self._make_boxes(layout.ticks)
        self._cells.deleteLater()
        self._cells = _Cells(self, rows, layout)
        self.setModel(self._cells)
        self.setColumnWidth(0, self.sizeHintForColumn(0) + 3 * _MARGIN)
        self.show_reading({}, {})

    def hide_lines(self, lines: Collection[int]) -> None:
        for place, (line, _) in enumerate(self._cells.rows):
            self.setRowHidden(place, line in lines)

    def show_reading(self, causes: Mapping[tuple[int, int], Reason], roles: Mapping[int, Reason]) -> None:
        """Show why each cell was left, by its line and column, and what some columns were taken for."""
        self._cells.causes = causes
        for column, box in enumerate(self.boxes):
            title = translate("importing", "Column {number}").format(number=column + 1)
            box.setText(f"{title}: {phrase(roles[column])}" if column in roles else title)
            wanted = max(self.sizeHintForColumn(column + 1), box.sizeHint().width()) + 2 * _MARGIN
            # Never narrower, or the next box would slide away from under the mouse.
            self.setColumnWidth(column + 1, max(wanted, self.columnWidth(column + 1)))
        self._place_boxes()
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self.currentIndex().isValid():
            self._toggle_row(self.currentIndex().row())
        else:
            super().keyPressEvent(event)

    def scrollContentsBy(self, across: int, down: int) -> None:
        super().scrollContentsBy(across, down)
        self._place_boxes()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Scroll to a box that Tab has reached."""
        if event.type() == QEvent.Type.FocusIn and watched in self.boxes:
            self.scrollTo(self._cells.index(max(self.rowAt(0), 0), self.boxes.index(watched) + 1))
        return super().eventFilter(watched, event)

    def _toggle_row(self, place: int) -> None:
        cells, (line, _) = self._cells, self._cells.rows[place]
        if not cells.unticked.pop(line, None):
            cells.unticked[line] = _UNTICKED
        cells.dataChanged.emit(cells.index(place, 0), cells.index(place, len(self.boxes)))
        self.ticked.emit()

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
        for column, box in enumerate(self.boxes, start=1):
            left, width = header.sectionViewportPosition(column), header.sectionSize(column)
            box.setGeometry(left + _MARGIN, 0, width - 2 * _MARGIN, header.height())
