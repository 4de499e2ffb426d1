"""Qt's list view, as a well of cards. Only the rows that show are ever put into words."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, QStringListModel, Qt
from PySide6.QtGui import QFocusEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QFrame, QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from countdown_desktop.ui.canvas.pieces.layer import Layer, prepare
from countdown_desktop.ui.canvas.pieces.paint import hollow, inset, raised, slab
from countdown_desktop.ui.canvas.pieces.piece import Piece
from countdown_desktop.ui.theme import theme

Index = QModelIndex | QPersistentModelIndex

_MARGIN, _BAR = 6, 22
_BAR_STYLE = """
QScrollBar {{ background: transparent; width: {width}px }}
QScrollBar::handle {{
    background: {colour}; border-radius: {radius}px; margin: {margin}px; min-height: {least}px
}}
QScrollBar::add-line, QScrollBar::sub-line {{ height: 0 }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent }}
"""


class RowStyle(NamedTuple):
    paint: Callable[[QPainter, QRectF, Any], None]  # An item on the face of its card, in units.
    spoken: Callable[[Any], str]
    at_a_time: int


class Rows(Piece, QListView):  # type: ignore[misc]
    REACH = 4.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.row_style = RowStyle(lambda painter, rect, item: None, str, 1)
        self._on_choose: Callable[[Any], object] | None = None
        self._on_open: Callable[[], object] = lambda: None
        self.on_show: list[Any] = []  # Always the same list, kept up to date.
        self._cards: dict[int, Layer] = {}  # The pictures of the rows that show.
        self._filling = False
        self._model = _Model(self)
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self))
        self.setUpdatesEnabled(True)
        self.setUniformItemSizes(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerItem)
        self.verticalScrollBar().setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.viewport().setAutoFillBackground(False)
        self.selectionModel().currentChanged.connect(self._choose)
        self.verticalScrollBar().valueChanged.connect(self._note_what_shows)
        self.doubleClicked.connect(self._open)

    def show_items(self, name: str, items: Sequence[Any], style: RowStyle, chosen: int = 0) -> None:
        """Show the items. A list that has changed must come as a new object."""
        self.setAccessibleName(name)
        self._filling = True
        resized, self.row_style = style.at_a_time != self.row_style.at_a_time, style
        if items is not self._model.items or resized:
            scrolled = self.verticalScrollBar().value()
            self._model.fill(items)
            self._cards = {}
            self.doItemsLayout()
            self.verticalScrollBar().setValue(scrolled)
        if self._on_choose and self.currentIndex().row() != chosen:
            self.setCurrentIndex(self._model.index(chosen))
            self.scrollTo(self.currentIndex())
        self._filling = False
        self._note_what_shows()
        self.viewport().update()

    def on_choose(
        self, choose: Callable[[Any], object], open_it: Callable[[], object] = lambda: None
    ) -> None:
        """Say what choosing a row and double-clicking one do. Without this, the list only scrolls."""
        self._on_choose, self._on_open = choose, open_it

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        self.layer(painter, rect, _paint_well)

    def draw_focus(self, painter: QPainter, rect: QRectF) -> None:
        """Draw the focus ring, unless rows can be chosen: then the chosen card shows the focus."""
        if not self._on_choose:
            super().draw_focus(painter, rect)

    def paint_row(self, painter: QPainter, rect: QRectF, index: Index) -> None:
        item, chosen = self._model.items[index.row()], self.currentIndex() == index and bool(self._on_choose)

        def paint(painter: QPainter, rect: QRectF) -> None:
            card, colours = inset(rect, 4, 3.5), theme()
            face = raised(painter, card, 10, colours.gold_stock if chosen else colours.paper_stock, 4)
            self.row_style.paint(painter, inset(face, 12, 3), item)

        shown = (self.row_style.spoken(item), chosen)
        self._cards.setdefault(index.row(), Layer()).draw(
            painter, rect, self.surface.unit, 0, paint, shown, shared=False
        )
        if chosen and self.hasFocus():
            slab(painter, inset(rect, 0.5, 0), 13, None, theme().focus, 2)

    def drop_pictures(self) -> None:
        super().drop_pictures()
        self._cards = {}

    def keyboardSearch(self, search: str) -> None:
        """Ignore typed letters: they are the page's keys, and a search would put every row into words."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        unit = self.surface.unit
        sizes = {"width": _BAR, "radius": 5, "margin": 5, "least": 56}
        pixels = {name: round(size * unit) for name, size in sizes.items()}
        if (
            style := _BAR_STYLE.format(colour=theme().card_edge, **pixels)
        ) != self.verticalScrollBar().styleSheet():
            self.verticalScrollBar().setStyleSheet(style)
            self.setContentsMargins(*[round(_MARGIN * unit)] * 4)
        self.scheduleDelayedItemsLayout()
        super().resizeEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.update()

    def _note_what_shows(self) -> None:
        first = self.verticalScrollBar().value()
        self.on_show[:] = self._model.items[first : first + self.row_style.at_a_time]
        self._cards = {row: card for row, card in self._cards.items() if 0 <= row - first < len(self.on_show)}

    def _choose(self, index: Index) -> None:
        if self._on_choose and index.isValid() and not self._filling:
            self._on_choose(self._model.items[index.row()])

    def _open(self) -> None:
        self._on_open()


class _Model(QStringListModel):
    """A model of blank strings, so that rowCount, which Qt calls for every row, stays in C++."""

    def __init__(self, rows: Rows) -> None:
        super().__init__(rows)
        self._rows = rows
        self.items: Sequence[Any] = ()

    def fill(self, items: Sequence[Any]) -> None:
        self.items = items
        self.setStringList([""] * len(items))

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        wanted = role == Qt.ItemDataRole.AccessibleTextRole
        return self._rows.row_style.spoken(self.items[index.row()]) if wanted else None


class _Delegate(QStyledItemDelegate):
    def __init__(self, rows: Rows) -> None:
        super().__init__(rows)
        self._rows = rows

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self._rows.viewport().height() // self._rows.row_style.at_a_time)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        place, unit = self._rows.visualRect(index), self._rows.surface.unit
        # The few pixels that the rows leave over would show the top of the next.
        if place.bottom() < self._rows.viewport().height():
            painter.save()
            prepare(painter)
            painter.setClipRect(place)
            painter.translate(place.topLeft())
            painter.scale(unit, unit)
            self._rows.paint_row(painter, QRectF(0, 0, place.width() / unit, place.height() / unit), index)
            painter.restore()


def _paint_well(painter: QPainter, rect: QRectF) -> None:
    hollow(painter, rect, 16)
