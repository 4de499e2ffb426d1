"""The system's printers: choosing one for a printout, and sending the pages to it."""

import sys
from concurrent.futures import CancelledError

from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrintEngine, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QWidget

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.importing.tables import Progress
from countdown_desktop.ui.jobs import Work
from countdown_desktop.ui.parts.dialogs.ask import run
from countdown_desktop.ui.parts.printouts import cups
from countdown_desktop.ui.parts.printouts.printout import Printout, paint, pdf_of

_USES_CUPS = sys.platform == "linux"
# Where Qt's dialog leaves the rest of what was chosen for CUPS, such as the tray: a name, then its value.
_CUPS_OPTIONS = 0xFE00
_SIDES = {
    QPrinter.DuplexMode.DuplexNone: "one-sided",
    QPrinter.DuplexMode.DuplexAuto: "two-sided-long-edge",
    QPrinter.DuplexMode.DuplexLongSide: "two-sided-long-edge",
    QPrinter.DuplexMode.DuplexShortSide: "two-sided-short-edge",
}


def has_printer() -> bool:
    return bool(QPrinterInfo.availablePrinterNames())


def choose_printer(parent: QWidget, printout: Printout, paper: str) -> QPrinter | None:
    """None if the person cancels the system's dialog."""
    printer, layout = QPrinter(QPrinter.PrinterMode.HighResolution), printout.layout(paper)
    printer.setDocName(printout.title or printout.name)
    printer.setPageSize(layout.pageSize())
    printer.setPageOrientation(layout.orientation())
    modes = QPrinter.DuplexMode
    printer.setDuplex(modes.DuplexLongSide if printout.two_sided else modes.DuplexNone)
    if printout.colour:
        printer.setColorMode(QPrinter.ColorMode.Color)
    dialog = QPrintDialog(printer, parent)
    # Every page is painted; where a system offers a range of its own, it picks the pages itself.
    dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
    if not run(dialog):
        return None
    if _USES_CUPS:
        _keep_paper(printer, layout.pageSize())
    return printer


def _keep_paper(printer: QPrinter, chosen: QPageSize) -> None:
    """Qt's dialog puts the queue's own paper in place of the one chosen. A third was picked on purpose."""
    queue = QPrinterInfo(printer)
    takes_it = any(map(chosen.isEquivalentTo, queue.supportedPageSizes()))
    if takes_it and printer.pageLayout().pageSize().isEquivalentTo(queue.defaultPageSize()):
        printer.setPageSize(chosen)


def is_stopped(printer: QPrinter) -> bool:
    """Such a printer takes pages, and keeps them until it is started."""
    return _USES_CUPS and QPrinterInfo(printer).state() == QPrinter.PrinterState.Error


def sending(printout: Printout, printer: QPrinter) -> Work[bool]:
    """The work of printing. If it is cancelled, nothing is printed."""
    duplex = printer.duplex() != QPrinter.DuplexMode.DuplexNone

    def through_qt(progress: Progress) -> bool:
        copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
        paint(printout, printer, printout.pages(duplex=duplex) * copies, progress)
        if printer.printerState() == QPrinter.PrinterState.Error:
            raise Refusal("printer_failed")
        return True

    def through_cups(progress: Progress) -> bool:
        pdf = pdf_of(printout, printer.pageLayout(), progress, duplex=duplex)
        # After the stroke comes the name of a set of options, which Qt has applied.
        queue = printer.printerName().partition("/")[0]
        job = cups.send(queue, printer.docName(), pdf, _cups_options(printer))
        try:
            progress(1)
        except CancelledError:
            cups.cancel(queue, job)
            raise
        return True

    return through_cups if _USES_CUPS else through_qt


def _cups_options(printer: QPrinter) -> dict[str, str]:
    others = printer.printEngine().property(QPrintEngine.PrintEnginePropertyKey(_CUPS_OPTIONS)) or []
    return {
        "media": printer.pageLayout().pageSize().key(),
        "copies": str(printer.copyCount()),
        "Collate": str(printer.collateCopies()),
        "sides": _SIDES[printer.duplex()],
        "print-color-mode": "color" if printer.colorMode() == QPrinter.ColorMode.Color else "monochrome",
        **dict(zip(others[::2], others[1::2], strict=True)),
    }
