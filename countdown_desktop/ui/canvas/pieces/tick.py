"""Something that is on or off."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.canvas.pieces.button import Pressable
from countdown_desktop.ui.canvas.pieces.lettering import LEFT, RIGHT, text_width, write
from countdown_desktop.ui.canvas.pieces.paint import around, faded, slab, use
from countdown_desktop.ui.theme import theme


class Tick(Pressable):
    """A line on paper, with a box to tick."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._aside = ""
        self.setCheckable(True)

    def show_tick(self, label: str, ticked: bool, aside: str = "") -> None:
        self._aside = aside
        self.setChecked(ticked)
        self.setAccessibleName(label)
        self.setAccessibleDescription(aside)
        self.repaint_for(label, ticked, aside)

    def nextCheckState(self) -> None:
        """Leave the tick as it is when clicked: the page says whether it is ticked."""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        colours, box = theme(), around(QPointF(24, rect.center().y()), 26)
        if self.hovered:
            slab(painter, rect, 8, faded(colours.pen, 0.08))
        slab(painter, box, 6, colours.pen if self.isChecked() else colours.text, colours.pen, 2)
        if self.isChecked():
            use(painter, None, colours.text, 3.2)
            painter.drawPolyline(
                [box.center() + QPointF(*at) for at in ((-6.5, 0.5), (-2, 5.5), (6.5, -5.5))]
            )
        words, aside = rect.adjusted(50, 0, -10, 0), text_width(self._aside, 14) + 8
        write(painter, words, self._aside, 14, colours.soft_ink, align=RIGHT)
        label = words.adjusted(0, 0, -aside, 0)
        write(painter, label, self.accessibleName(), 19, colours.ink, align=LEFT, wrap=True)
