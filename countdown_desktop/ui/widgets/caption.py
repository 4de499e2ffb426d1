"""Words on the table, and the plain surfaces that other things lie on."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from countdown_desktop.ui.widgets.paint import CENTRE, painting, slab, unit, write


class Caption(QLabel):
    """Plain text that shrinks to fit. It is a QLabel so that screen readers read it as text."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._style = (20.0, "", False, CENTRE, False)

    def show_text(
        self, text: str, size: float, colour: str, bold: bool, align: Qt.AlignmentFlag, struck: bool
    ) -> None:
        self.setText(text)
        if self._style != (style := (size, colour, bold, align, struck)):
            self._style = style
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        size, colour, bold, align, struck = self._style
        with painting(self) as (painter, rect):
            size *= unit(self)
            write(painter, rect, self.text(), size, colour, bold=bold, align=align, wrap=True, struck=struck)


class Panel(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._colours: tuple[str | None, str | None] = (None, None)

    def show_colours(self, fill: str | None, edge: str | None) -> None:
        if self._colours != (fill, edge):
            self._colours = (fill, edge)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (painter, rect):
            slab(painter, rect, 12 * unit(self), *self._colours, 3 * unit(self))
