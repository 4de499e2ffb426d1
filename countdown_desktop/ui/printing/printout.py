"""A printout, and its way onto paper or into a PDF."""

import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QLineF, QLocale, QMarginsF, QRectF
from PySide6.QtGui import QFontDatabase, QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter
from PySide6.QtWidgets import QApplication

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.disk.files import write_bytes
from countdown_desktop.ui.printing.page import PALE, Drawing, Page, columns, draw_in

PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
MARGIN = 36  # Points. A printer that needs more gets more.

_LETTER_COUNTRIES = ("BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE")


@dataclass(frozen=True)
class Printout:
    title: str
    drawings: Sequence[Drawing]
    two_a_page: bool = False
    colour: bool = False

    @property
    def pages(self) -> int:
        return (len(self.drawings) + 1) // 2 if self.two_a_page else len(self.drawings)

    def layout(self, paper: str) -> QPageLayout:
        way = QPageLayout.Orientation.Landscape if self.two_a_page else QPageLayout.Orientation.Portrait
        return QPageLayout(QPageSize(PAPERS[paper]), way, QMarginsF())

    def draw(self, painter: QPainter, area: QRectF, number: int) -> None:
        """One page, counted from 0, in an area measured in points."""
        if not self.two_a_page:
            draw_in(painter, area, self.drawings[number])
            return
        middle = area.center().x()
        Page(painter, area.height()).line(
            QLineF(middle, area.top(), middle, area.bottom()), ink=PALE, dashed=True
        )
        for half, drawing in zip(
            columns(area, 2, gap=MARGIN * 1.5), self.drawings[2 * number :], strict=False
        ):
            draw_in(painter, half, drawing)


def local_paper(locale: QLocale | None = None) -> str:
    country = QLocale.territoryToCode((locale or _paper_locale()).territory())
    return "letter" if country in _LETTER_COUNTRIES else "a4"


def _paper_locale() -> QLocale:
    # On Linux, Qt's system locale takes its country from LANGUAGE, which only lists languages to read.
    named = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), None)
    return QLocale(named) if named and sys.platform == "linux" else QLocale.system()


def printable_area(layout: QPageLayout) -> QRectF:
    """In points from the corner of the device's own margins, where a painter starts."""
    margins = layout.margins(QPageLayout.Unit.Point)
    sides = (margins.left(), margins.top(), margins.right(), margins.bottom())
    area = QRectF(layout.paintRect(QPageLayout.Unit.Point))
    area.moveTo(0, 0)
    return area.marginsRemoved(QMarginsF(*(max(0, MARGIN - side) for side in sides)))


def paint(printout: Printout, device: QPagedPaintDevice, copies: int = 1) -> None:
    if not QFontDatabase.families():
        raise Refusal("no_fonts")
    painter = QPainter()
    if not painter.begin(device):
        raise Refusal("printer_failed")
    try:
        painter.scale(device.logicalDpiX() / 72, device.logicalDpiY() / 72)
        area = printable_area(device.pageLayout())
        for sheet in range(printout.pages * copies):
            if sheet and not device.newPage():
                raise Refusal("printer_failed")
            printout.draw(painter, area, sheet % printout.pages)
    finally:
        painter.end()


def save_pdf(printout: Printout, paper: str, path: Path) -> None:
    # Qt reports success on a file that was cut short, so it is only given memory to write to.
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(printout.title)
    writer.setCreator("Countdown Desktop")
    writer.setPageLayout(printout.layout(paper))
    paint(printout, writer)
    write_bytes(path, bytes(buffer.data().data()), make_folder=False)


def start_without_screen() -> None:
    """Qt has no fonts until it has an application."""
    if QApplication.instance():
        return
    # A desktop's theme would look for a display.
    os.environ.pop("QT_QPA_PLATFORMTHEME", None)
    # On Windows the offscreen platform finds fonts only if it is told where. Windows' own needs no window.
    native = sys.platform == "win32" and "QT_QPA_FONTDIR" not in os.environ
    QApplication(["countdown-desktop", "-platform", "windows" if native else "offscreen"])
