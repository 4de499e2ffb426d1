"""One page of a printout at a time, drawn off the window's thread by the code that prints it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QLabel, QScrollArea, QVBoxLayout, QWidget

from countdown_desktop.storage.importing.tables import Progress
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.jobs import Job
from countdown_desktop.ui.parts.dialogs.parts import across, button
from countdown_desktop.ui.parts.printouts.page import PALE, Drawing, page_of
from countdown_desktop.ui.parts.printouts.printout import MOST_PAGES, Printout, printable_area

# A page is drawn larger and scaled down, which keeps its thin lines even.
_OVERSAMPLING = 2
_LARGEST_PICTURE = QSize(3000, 3000)


class _Paper(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.picture = QImage()
        self.job: Job[QImage] | None = None
        self._page: tuple[Printout, str, Sequence[Drawing]] | None = None
        self.setAccessibleName(translate("printing", "Preview"))

    def show_page(self, page: tuple[Printout, str, Sequence[Drawing]] | None) -> None:
        """Start to draw a page. The one before stays until it is drawn."""
        if self.job:
            self.job.cancel()
        self._page, self.job = page, None
        if page:
            self.job = Job(partial(_picture, *page, self.size() * self.devicePixelRatioF()))
            self.job.finished.connect(self._show_picture)
        else:
            self.picture = QImage()
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_page(self._page)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.picture.isNull():
            return
        sheet = QRectF()
        sheet.setSize(QSizeF(self.picture.size()).scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio))
        sheet.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            painter.drawImage(sheet.toRect(), self.picture)
            painter.setPen(PALE)
            painter.drawRect(sheet.toRect().adjusted(0, 0, -1, -1))

    def _show_picture(self) -> None:
        if job := self.job:
            self.job, self.picture = None, job.result()
            self.update()


def _picture(printout: Printout, paper: str, page: Sequence[Drawing], room: QSize, _: Progress) -> QImage:
    layout, keep = printout.layout(paper), Qt.AspectRatioMode.KeepAspectRatio
    sheet = layout.fullRectPoints().size()
    size = sheet.scaled((room * _OVERSAMPLING).boundedTo(_LARGEST_PICTURE), keep)
    picture = QImage(size, QImage.Format.Format_RGB32)
    picture.fill(Qt.GlobalColor.white)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(size.width() / sheet.width(), size.height() / sheet.height())
        printout.draw(painter, printable_area(layout), page)
    return picture.scaled(room, keep, Qt.TransformationMode.SmoothTransformation)


class Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.paper = _Paper()
        self.number = 0
        self._shown: tuple[Printout, str] | None = None
        self.back = button("←", partial(self._turn, -1), translate("printing", "Previous page"), repeats=True)
        self.forward = button("→", partial(self._turn, 1), translate("printing", "Next page"), repeats=True)
        self.back.setAutoRepeat(True)
        self.forward.setAutoRepeat(True)
        self.place = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self.whole = QCheckBox(translate("printing", "Whole page"))
        self.whole.toggled.connect(self._fit)
        self.scrolling = QScrollArea(widgetResizable=True)
        self.scrolling.setAccessibleName(self.paper.accessibleName())
        # Always there, or its coming and going would change the width that calls for it.
        self.scrolling.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.scrolling.setWidget(self.paper)
        # As wide as it will ever be, so that the button beside it stays under the mouse.
        self.place.setMinimumWidth(self.fontMetrics().horizontalAdvance(page_of(MOST_PAGES, MOST_PAGES)))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.scrolling)
        column.addLayout(across(self.back, self.place, self.forward, None, self.whole))

    def show_printout(self, printout: Printout | None, paper: str) -> None:
        """Show a printout, at the same page as before if it has that page."""
        self._shown = (printout, paper) if printout else None
        self._turn(0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """Make the page as wide as there is room for, so that it can be read, unless all of it is to show."""
        height = 0
        if self._shown and not self.whole.isChecked():
            sheet = self._shown[0].layout(self._shown[1]).fullRectPoints()
            height = self.scrolling.viewport().width() * sheet.height() // sheet.width()
        self.paper.setMinimumHeight(height)

    def _turn(self, by: int) -> None:
        self._fit()
        if by:
            self.scrolling.verticalScrollBar().setValue(0)
        pages = self._shown[0].pages() if self._shown else []
        self.number = number = max(0, min(self.number + by, len(pages) - 1))
        self.paper.show_page((*self._shown, pages[number]) if self._shown else None)
        self.back.setEnabled(number > 0)
        self.forward.setEnabled(number + 1 < len(pages))
        place = page_of(number + 1, len(pages)) or translate("printing", "One page")
        self.place.setText(place if pages else "")
