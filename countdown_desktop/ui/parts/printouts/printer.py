"""The system's printers: choosing one for a printout, and sending the pages to it."""

import sys
from concurrent.futures import CancelledError
from functools import partial
from pathlib import Path

from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrintEngine, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QWidget

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.disk.files import write_bytes
from countdown_desktop.storage.importing.tables import Progress
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.parts.dialogs.ask import run
from countdown_desktop.ui.parts.dialogs.busy import while_busy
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
    """Open the system's print dialog. Return None if the person cancels it."""
    printer, layout = QPrinter(QPrinter.PrinterMode.HighResolution), printout.layout(paper)
    # A Mac makes a file's name of it.
    printer.setDocName((printout.title or printout.name).replace("/", "-"))
    # Windows would look for the font by its name, and may find another version with other glyph numbers.
    printer.setFontEmbeddingEnabled(sys.platform != "win32")
    printer.setPageSize(layout.pageSize())
    printer.setPageOrientation(layout.orientation())
    modes = QPrinter.DuplexMode
    printer.setDuplex(modes.DuplexLongSide if printout.two_sided else modes.DuplexNone)
    if printout.colour:
        printer.setColorMode(QPrinter.ColorMode.Color)
    dialog = QPrintDialog(printer, parent)
    # Every page is painted; where a system offers a range of its own, it picks the pages itself.
    dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
    # On Windows its file would be called "FILE:". The app has its own Save as PDF.
    dialog.setOption(QPrintDialog.PrintDialogOption.PrintToFile, sys.platform != "win32")
    if not run(dialog):
        return None
    if _USES_CUPS:
        _keep_paper(printer, layout.pageSize())
    elif sys.platform == "darwin" and printer.outputFileName():
        # "Open in Preview" opens the file at the event loop's next turn, so it cannot wait for a job.
        write_bytes(Path(printer.outputFileName()), pdf_of(printout, printer.pageLayout()), make_folder=False)
    return printer


def _keep_paper(printer: QPrinter, chosen: QPageSize) -> None:
    """Put back the chosen paper if Qt's dialog swapped it for the queue's own. Any other was meant."""
    queue = QPrinterInfo(printer)
    takes_it = any(map(chosen.isEquivalentTo, queue.supportedPageSizes()))
    if takes_it and printer.pageLayout().pageSize().isEquivalentTo(queue.defaultPageSize()):
        printer.setPageSize(chosen)


def is_stopped(printer: QPrinter) -> bool:
    """Return whether the queue is stopped: it takes pages, and keeps them until it is started."""
    return _USES_CUPS and QPrinterInfo(printer).state() == QPrinter.PrinterState.Error


def print_whole(parent: QWidget, printout: Printout, printer: QPrinter) -> bool:
    """Print all of the pages, or none if the person cancels. Return whether they were sent."""
    doing, duplex = translate("printing", "Printing…"), printer.duplex() != QPrinter.DuplexMode.DuplexNone
    # Windows and macOS cannot stop a job that has begun, so whatever can fail or be cancelled comes first.
    pdf = while_busy(parent, doing, partial(pdf_of, printout, printer.pageLayout(), duplex=duplex))
    if pdf is None:
        return False
    if _USES_CUPS:
        return bool(while_busy(parent, doing, partial(_send_to_cups, pdf, printer)))
    pages = printout.pages(duplex=duplex) * (1 if printer.supportsMultipleCopies() else printer.copyCount())
    while_busy(parent, doing, partial(paint, printout, printer, pages), may_cancel=False)
    if printer.printerState() == QPrinter.PrinterState.Error:
        raise Refusal("printer_failed")
    return True


def _send_to_cups(pdf: bytes, printer: QPrinter, progress: Progress) -> bool:
    # After the stroke comes the name of a set of options, which Qt has applied.
    queue = printer.printerName().partition("/")[0]
    job = cups.send(queue, printer.docName(), pdf, _cups_options(printer))
    try:
        progress(1)
    except CancelledError:
        cups.cancel(queue, job)
        raise
    return True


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
