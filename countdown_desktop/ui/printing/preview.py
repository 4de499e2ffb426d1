"""One page of a printout at a time, drawn by the code that prints it."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.printing.page import PALE, page_of
from countdown_desktop.ui.printing.printout import Printout, printable_area


class _Paper(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.printout: Printout | None = None
        self.paper, self.number = "a4", 0
        self.setMinimumSize(300, 300)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(translate("printing", "Preview"))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.printout:
            return
        layout = self.printout.layout(self.paper)
        sheet = QRectF(layout.fullRectPoints())
        scale = min((self.width() - 2) / sheet.width(), (self.height() - 2) / sheet.height())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(QRectF(self.rect()).center() - sheet.center() * scale)
            painter.scale(scale, scale)
            painter.fillRect(sheet, Qt.GlobalColor.white)
            painter.setPen(PALE)
            painter.drawRect(sheet)
            self.printout.draw(painter, printable_area(layout), self.number)


class Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._paper = _Paper()
        self.back = QPushButton(translate("printing", "Previous page"))
        self.forward = QPushButton(translate("printing", "Next page"))
        self.place = QLabel()
        self.place.setAlignment(Qt.AlignmentFlag.AlignCenter)
        for button, turn in ((self.back, self._turn_back), (self.forward, self._turn_on)):
            button.setAutoDefault(False)
            button.clicked.connect(turn)
        turning = QHBoxLayout()
        turning.addWidget(self.back)
        turning.addWidget(self.place, 1)
        turning.addWidget(self.forward)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._paper)
        column.addLayout(turning)

    def show_printout(self, printout: Printout | None, paper: str) -> None:
        self._paper.printout, self._paper.paper = printout, paper
        self._turn_to(0)

    def _turn_back(self) -> None:
        self._turn_to(self._paper.number - 1)

    def _turn_on(self) -> None:
        self._turn_to(self._paper.number + 1)

    def _turn_to(self, number: int) -> None:
        pages = self._paper.printout.pages if self._paper.printout else 0
        self._paper.number = number
        self._paper.update()
        self.back.setEnabled(number > 0)
        self.forward.setEnabled(number + 1 < pages)
        self.place.setText((page_of(number + 1, pages) or translate("printing", "One page")) if pages else "")
