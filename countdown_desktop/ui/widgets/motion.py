"""Movement that only ever repaints: it holds up no input, and reduced motion skips it."""

from PySide6.QtCore import QEasingCurve, QVariantAnimation
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.theme import theme


class Motion(QVariantAnimation):
    def __init__(
        self, widget: QWidget, milliseconds: int, curve: QEasingCurve.Type = QEasingCurve.Type.OutCubic
    ) -> None:
        super().__init__(widget)
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setDuration(milliseconds)
        self.setEasingCurve(curve)
        self.valueChanged.connect(self._repaint)

    @property
    def progress(self) -> float:
        """From 0 to 1; at rest it is 1."""
        return float(self.currentValue()) if self.state() == self.State.Running else 1.0

    def play(self) -> None:
        self.stop()
        if theme().motion:
            self.start()

    def _repaint(self) -> None:
        if isinstance(widget := self.parent(), QWidget):
            widget.update()
