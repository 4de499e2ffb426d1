"""The winner's moment."""

from random import Random

from PySide6.QtCore import QEasingCurve, QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.theme import SEAT_COLOURS
from countdown_desktop.ui.widgets.motion import Motion
from countdown_desktop.ui.widgets.paint import painting, unit

_PIECES = 110


class Confetti(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._fall = Motion(self, 2800, QEasingCurve.Type.Linear)
        self._fall.play()

    def paintEvent(self, event: QPaintEvent) -> None:
        if (progress := self._fall.progress) == 1:
            return
        scatter, colours = Random(0), [fill for fill, _ in SEAT_COLOURS.values()]
        size = 9 * unit(self)
        with painting(self) as (painter, rect):
            for _ in range(_PIECES):
                across = scatter.random() + scatter.uniform(-0.12, 0.12) * progress
                down = -scatter.uniform(0.03, 0.8) + scatter.uniform(1.9, 2.8) * progress
                painter.resetTransform()
                painter.translate(across * rect.width(), down * rect.height())
                painter.rotate(scatter.uniform(-900, 900) * progress)
                painter.fillRect(QRectF(-size, -size / 2, 2 * size, size), QColor(scatter.choice(colours)))
