"""The order of rounds, edited as a strip of cards."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
)

from countdown_desktop.model.house_rules import Declaration
from countdown_desktop.ui.canvas.pieces.paint import inset, slab
from countdown_desktop.ui.canvas.pieces.round_card import paint_round_card
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.pages.house_rules.rule_editor import Editor
from countdown_desktop.ui.parts.dialogs.parts import across, button, label
from countdown_desktop.ui.parts.rule_wording import round_names
from countdown_desktop.ui.theme import theme

_KINDS = "LNC"
_KIND = Qt.ItemDataRole.UserRole
_CARD = QSize(44, 58)

Index = QModelIndex | QPersistentModelIndex


class _CardPainter(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return _CARD

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colours, kind, rect = theme(), index.data(_KIND), QRectF(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            focused = option.state & QStyle.StateFlag.State_HasFocus
            slab(painter, rect, 8, colours.focus if focused else None, colours.ink, 2)
        paint_round_card(painter, inset(rect, 4), kind, index.row() + 1)
        painter.restore()


class _Strip(QListWidget):
    """The strip of rounds. It is a list, so that dragging, scrolling and screen readers come with it."""

    def __init__(self, keys: dict[tuple[int, bool], Callable[[], None]]) -> None:
        super().__init__()
        self._keys = keys
        self.setItemDelegate(_CardPainter(self))
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self.setFixedHeight(2 * _CARD.height() + 8)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if press := self._keys.get((event.key(), shift)) or self._keys.get((event.key(), False)):
            press()
        else:
            super().keyPressEvent(event)


class RoundsEditor(Editor):
    wide = True

    def __init__(self, rule: Declaration) -> None:
        super().__init__(rule)
        add = translate("rule_editor", "Add a round: {kind}")
        self.add = {
            kind: button(f"+ {name}", partial(self._add, kind), add.format(kind=name), repeats=True)
            for kind, name in round_names().items()
        }
        self.earlier = button(
            "←", partial(self._move, -1), translate("rule_editor", "Move earlier"), repeats=True
        )
        self.later = button("→", partial(self._move, 1), translate("rule_editor", "Move later"), repeats=True)
        self.change = button(translate("rule_editor", "Change"), self._change)
        self.remove = button(translate("rule_editor", "Remove"), self._remove)
        self.total = label(bold=True)
        self.total.setWordWrap(False)
        self.strip = _Strip(
            {(ord(kind), False): partial(self._add, kind) for kind in _KINDS}
            | {
                (Qt.Key.Key_Space, False): self._change,
                (Qt.Key.Key_Delete, False): self._remove,
                (Qt.Key.Key_Backspace, False): self._remove,
                (Qt.Key.Key_Left, False): partial(self._step, -1),
                (Qt.Key.Key_Right, False): partial(self._step, 1),
                (Qt.Key.Key_Left, True): partial(self._move, -1),
                (Qt.Key.Key_Right, True): partial(self._move, 1),
            }
        )
        advice = translate(
            "rule_editor",
            "Drag a card to move it. Keys: L (letters), N (numbers) and C (conundrum) add one, "
            "Space changes it, Delete removes it, Shift and an arrow move it.",
        )
        self.strip.setAccessibleName(self.title)
        self.strip.setAccessibleDescription(advice)
        self.strip.itemDoubleClicked.connect(self._change)
        self.strip.currentRowChanged.connect(self._offer)
        self.strip.model().rowsMoved.connect(self._on_change)

        layout = QVBoxLayout(self)
        layout.addLayout(across(*self.add.values(), None))
        layout.addWidget(self.strip)
        layout.addLayout(across(self.earlier, self.later, self.change, self.remove, None, self.total))
        layout.addWidget(label(advice, theme().soft_ink))

    def value(self) -> str:
        return "".join(self.strip.item(place).data(_KIND) for place in range(self.strip.count()))

    def show_value(self, value: str) -> None:
        self.strip.clear()
        for place, kind in enumerate(value):
            self._insert(place, kind)
        self.strip.setCurrentRow(len(value) - 1)
        self._on_change()

    def _insert(self, place: int, kind: str) -> None:
        card = QListWidgetItem()
        card.setData(_KIND, kind)
        self.strip.insertItem(place, card)

    def _add(self, kind: str) -> None:
        if self.strip.count() < self.rule.most:
            place = self.strip.currentRow() + 1
            self._insert(place, kind)
            self.strip.setCurrentRow(place)
            self._on_change()

    def _remove(self) -> None:
        if self.strip.count() > self.rule.fewest:
            self.strip.takeItem(self.strip.currentRow())
            self._on_change()

    def _change(self) -> None:
        card = self.strip.currentItem()
        card.setData(_KIND, _KINDS[(_KINDS.index(card.data(_KIND)) + 1) % len(_KINDS)])
        self._on_change()

    def _step(self, by: int) -> None:
        """Move the selection, on past the end of a row, where the list itself would stop."""
        self.strip.setCurrentRow(min(max(self.strip.currentRow() + by, 0), self.strip.count() - 1))

    def _move(self, by: int) -> None:
        place = self.strip.currentRow()
        if 0 <= place + by < self.strip.count():
            # Qt asks which card it should come before.
            self.strip.model().moveRow(QModelIndex(), place, QModelIndex(), place + by + (by > 0))
            self.strip.scrollToItem(self.strip.currentItem())

    def _on_change(self) -> None:
        names, name = round_names(), translate("rule_editor", "Round {number}: {kind}")
        for place, kind in enumerate(self.value()):
            card = self.strip.item(place)
            card.setText(name.format(number=place + 1, kind=names[kind]))
            card.setToolTip(card.text())
        self.total.setText(translate("rule_editor", "%n round(s)", "", self.strip.count()))
        self._offer()
        self.edited.emit()

    def _offer(self) -> None:
        place, count = self.strip.currentRow(), self.strip.count()
        for add in self.add.values():
            add.setEnabled(count < self.rule.most)
        self.earlier.setEnabled(place > 0)
        self.later.setEnabled(place < count - 1)
        self.remove.setEnabled(count > self.rule.fewest)
