"""The rounds along the top of the table."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.theme import theme
from countdown_desktop.ui.widgets.paint import inset, painting, slab, write


def window_on(current: int, count: int, room: int) -> range:
    """As many rounds as there is room for, with the current one among them."""
    first = max(0, min(current - room // 2, count - room))
    return range(first, min(count, first + room))


class RoundStrip(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._order, self._current = "", 0

    def show_rounds(self, order: str, current: int) -> None:
        if (order, current) != (self._order, self._current):
            self._order, self._current = order, current
            self.setAccessibleName(translate("countdown", "Order of rounds"))
            self.setAccessibleDescription(" ".join(order))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme()
        with painting(self) as (painter, rect):
            side = min(rect.height(), rect.width() / 18)
            for place, index in enumerate(
                window_on(self._current, len(self._order), int(rect.width() / side / 1.19))
            ):
                cell = QRectF(place * side * 1.2, (rect.height() - side) / 2, side, side)
                now, played = index == self._current, index < self._current
                fill = colours.gold if now else colours.card if played else None
                slab(painter, cell, side / (2 if now else 5), fill, None if fill else colours.card)
                ink = colours.ink if now else colours.text if played else colours.soft_text
                write(painter, inset(cell, 1), self._order[index], side * 0.52, ink, bold=True)
