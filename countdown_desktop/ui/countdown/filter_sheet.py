"""The disguised answer on a conundrum card, and the red sheet that slides over to show it."""

from functools import cache
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.theme import theme
from countdown_desktop.ui.widgets.lettering import write
from countdown_desktop.ui.widgets.motion import Motion
from countdown_desktop.ui.widgets.paint import slab
from countdown_desktop.ui.widgets.piece import Picture

_ACROSS, _DOWN = 144, 18


@cache
def _speckle() -> QImage:
    """Only speckle: the answer is not given to this widget until it may be seen."""
    scatter = Random(0)
    cells = b"".join(
        bytes((255, scatter.randint(130, 235), scatter.randint(130, 235))) for _ in range(_ACROSS * _DOWN)
    )
    return QImage(cells, _ACROSS, _DOWN, QImage.Format.Format_RGB888).copy()


class FilterSheet(Picture):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.answer = ""
        self._slide = Motion(self, 800)

    def show_answer(self, answer: str) -> None:
        self.setAccessibleName(answer or translate("countdown", "The hidden answer"))
        if answer != self.answer:
            self.answer = answer
            self._slide.play()
            self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        margin = 5
        painter.drawImage(rect.adjusted(margin, margin, -margin, -margin), _speckle())
        if not self.answer:
            return
        sheet = rect.translated((self._slide.progress - 1) * rect.width(), 0)
        slab(painter, sheet, 1.5 * margin, theme().filter)
        painter.setClipRect(sheet)
        width = rect.width() / len(self.answer)
        for place, letter in enumerate(self.answer):
            cell = QRectF(place * width, 0, width, rect.height())
            write(
                painter,
                cell,
                letter,
                min(rect.height() * 0.66, width * 0.72),
                theme().filter_ink,
                bold=True,
            )
