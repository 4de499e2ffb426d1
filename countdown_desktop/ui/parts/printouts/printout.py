"""A printout, and its way onto paper or into a PDF."""

import os
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path
from typing import Self

from PySide6.QtCore import QBuffer, QDate, QIODevice, QLineF, QLocale, QMarginsF, QRectF
from PySide6.QtGui import QFontDatabase, QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter
from PySide6.QtWidgets import QApplication

from countdown_desktop.model.refusal import Reason, Refusal
from countdown_desktop.model.seats import is_printable
from countdown_desktop.storage.disk.files import write_bytes
from countdown_desktop.storage.importing.tables import Progress, unwatched
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.parts.printouts.page import (
    PALE,
    Drawing,
    PrintedPage,
    columns,
    draw_in,
    side_by_side,
)

PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
MARGIN = 36  # Points. A printer that needs more gets more.
MOST_COPIES = 200
MOST_PAGES = 500
LONGEST_TITLE = 80

_LETTER_COUNTRIES = ("BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE")


# Pages that go to one person, or are cut up together. Only they may share a sheet of paper.
Handout = Sequence[Drawing]


@dataclass(frozen=True)
class Printout:
    name: str
    handouts: Sequence[Handout]
    title: str = ""
    note: str = ""  # For the foot of every page.
    warnings: Sequence[Reason] = ()
    two_a_page: bool = False
    colour: bool = False
    two_sided: bool = False  # It is meant for both sides of the paper.
    # Is given the title once the pages are printed or saved, if there is anything to remember of them.
    keep: Callable[[str], None] = lambda title: None
    date: QDate = field(default_factory=QDate.currentDate)

    def pages(self, *, duplex: bool = False) -> list[Sequence[Drawing]]:
        """List what is on each page. For a two-sided printer, blank backs keep the handouts apart."""
        handouts: list[list[Sequence[Drawing]]]
        if self.two_a_page:
            halves = list(chain(*self.handouts))
            handouts = [[halves[at : at + 2]] for at in range(0, len(halves), 2)]
        else:
            handouts = [[[drawing] for drawing in handout] for handout in self.handouts]
        return [page for pages in handouts for page in [*pages, *[[]] * (duplex and len(pages) % 2)]]

    def titled(self, title: str) -> Self:
        title = " ".join(title.split())
        if len(title) > LONGEST_TITLE or not is_printable(title):
            raise Refusal("print_title", longest=LONGEST_TITLE)
        return replace(self, title=title or self.title)

    def layout(self, paper: str) -> QPageLayout:
        way = QPageLayout.Orientation.Landscape if self.two_a_page else QPageLayout.Orientation.Portrait
        return QPageLayout(QPageSize(PAPERS[paper]), way, QMarginsF())

    def draw(self, painter: QPainter, area: QRectF, page: Sequence[Drawing]) -> None:
        """Draw one page, in an area measured in points."""
        date = QLocale().toString(self.date, "d MMM yyyy")
        printed = translate("printing", "Printed {date}").format(date=date)
        foot = side_by_side(printed, self.note, *map(say, self.warnings))
        if self.two_a_page and page:
            middle = area.center().x()
            PrintedPage(painter, area.height()).line(
                QLineF(middle, area.top(), middle, area.bottom()), ink=PALE, dashed=True
            )
        places = columns(area, 2, gap=MARGIN * 1.5) if self.two_a_page else [area]
        for place, drawing in zip(places, page, strict=False):
            draw_in(painter, place, drawing, self.title, foot)


def within_limit(printout: Printout) -> Printout:
    if (pages := len(printout.pages())) > MOST_PAGES:
        raise Refusal("too_many_pages", pages=pages, most=MOST_PAGES)
    return printout


def local_paper(locale: QLocale | None = None) -> str:
    country = QLocale.territoryToCode((locale or _paper_locale()).territory())
    return "letter" if country in _LETTER_COUNTRIES else "a4"


def _paper_locale() -> QLocale:
    # On Linux, Qt's system locale takes its country from LANGUAGE, which only lists languages to read.
    named = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), None)
    return QLocale(named) if named and sys.platform == "linux" else QLocale.system()


def printable_area(layout: QPageLayout) -> QRectF:
    """Return the area to print in, in points from the corner of the device's own margins."""
    margins = layout.margins(QPageLayout.Unit.Point)
    sides = (margins.left(), margins.top(), margins.right(), margins.bottom())
    area = QRectF(layout.paintRect(QPageLayout.Unit.Point))
    area.moveTo(0, 0)
    return area.marginsRemoved(QMarginsF(*(max(0, MARGIN - side) for side in sides)))


def paint(
    printout: Printout, device: QPagedPaintDevice, pages: Sequence[Sequence[Drawing]], progress: Progress
) -> None:
    if not QFontDatabase.families():
        raise Refusal("no_fonts")
    painter = QPainter()
    if not painter.begin(device):
        raise Refusal("printer_failed")
    try:
        painter.scale(device.logicalDpiX() / 72, device.logicalDpiY() / 72)
        area = printable_area(device.pageLayout())
        for number, page in enumerate(pages):
            progress(number / len(pages))
            if number and not device.newPage():
                raise Refusal("printer_failed")
            printout.draw(painter, area, page)
    finally:
        painter.end()


def pdf_of(
    printout: Printout, layout: QPageLayout, progress: Progress = unwatched, *, duplex: bool = False
) -> bytes:
    # Qt reports success on a file that was cut short, so it is only given memory to write to.
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(printout.title or printout.name)
    writer.setCreator("Countdown Desktop")
    writer.setPageLayout(layout)
    paint(printout, writer, printout.pages(duplex=duplex), progress)
    return bytes(buffer.data().data())


def save_pdf(printout: Printout, paper: str, path: Path) -> None:
    write_bytes(path, pdf_of(printout, printout.layout(paper)), make_folder=False)


def start_without_screen() -> None:
    """Start an application that shows no window: Qt has no fonts until it has one."""
    if QApplication.instance():
        return
    # A desktop's theme would look for a display.
    os.environ.pop("QT_QPA_PLATFORMTHEME", None)
    # On Windows the offscreen platform finds fonts only if it is told where. Windows' own needs no window.
    native = sys.platform == "win32" and "QT_QPA_FONTDIR" not in os.environ
    QApplication(["countdown-desktop", "-platform", "windows" if native else "offscreen"])
