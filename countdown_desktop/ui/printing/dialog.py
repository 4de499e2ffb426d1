"""The one dialog for printing: choose, look, then print or save."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import (
    QButtonGroup,
    QComboBox,
    QDialog,
    QFileDialog,
    QFormLayout,
    QGroupBox,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QRadioButton,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from countdown_desktop.model.game import Game
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.ui.dialogs.ask import plain_label
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.printing.choices import (
    Choice,
    ConundrumsChoice,
    PadChoice,
    PuzzlesChoice,
    SheetsChoice,
)
from countdown_desktop.ui.printing.preview import Preview
from countdown_desktop.ui.printing.printout import Printout, local_paper, paint, save_pdf

# Long enough that typing a count does not deal puzzles for each of its digits.
_SETTLE_MS = 150


class PrintDialog(QDialog):
    def __init__(
        self,
        parent: QWidget | None,
        *,
        rules: HouseRules,
        names: Sequence[str] = (),
        game_name: str = "countdown",
        game: Game | None = None,
        start: str = "pad",
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("printing", "Print"))
        self.choices: dict[str, Choice] = {
            "pad": PadChoice(rules, names, game_name),
            **({"sheets": SheetsChoice(game)} if game else {}),
            "conundrums": ConundrumsChoice(rules),
            "puzzles": PuzzlesChoice(rules),
        }
        self.buttons = {key: QRadioButton(choice.title) for key, choice in self.choices.items()}
        self.paper = QComboBox()
        self.preview = Preview()
        self.message = _narrow_label()
        self.print_button = QPushButton(translate("printing", "Print…"))
        self.save_button = QPushButton(translate("printing", "Save as PDF…"))
        self._about = _narrow_label()
        self._options = QStackedWidget()
        self._group = QButtonGroup(self)
        self._printout: Printout | None = None
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._lay_out()

        first = self.buttons.get(start, self.buttons["pad"])
        first.setChecked(True)
        first.setFocus()
        self._group.idToggled.connect(self._refresh)
        self.paper.currentIndexChanged.connect(self._refresh)
        self._settling.timeout.connect(self._refresh)
        for choice in self.choices.values():
            choice.changed.connect(self._settling.start)
        self.print_button.clicked.connect(self._print)
        self.save_button.clicked.connect(self._save)
        self._refresh()
        self.resize(940, 560)

    def _lay_out(self) -> None:
        what = QGroupBox(translate("printing", "What would you like to print?"))
        listed = QVBoxLayout(what)
        for place, (key, button) in enumerate(self.buttons.items()):
            self._group.addButton(button, place)
            listed.addWidget(button)
            self._options.addWidget(self.choices[key])
        self.paper.addItem(translate("printing", "A4"), "a4")
        self.paper.addItem(translate("printing", "US Letter"), "letter")
        self.paper.setCurrentIndex(self.paper.findData(local_paper()))
        paper = QFormLayout()
        paper.addRow(translate("printing", "Paper"), self.paper)

        left = QVBoxLayout()
        left.addWidget(what)
        left.addWidget(self._about)
        left.addWidget(self._options, 1)
        left.addLayout(paper)
        middle = QHBoxLayout()
        middle.setSpacing(16)
        left.setSpacing(8)
        middle.addLayout(left, 2)
        middle.addWidget(self.preview, 3)

        close = QPushButton(translate("printing", "Close"))
        close.clicked.connect(self.reject)
        foot = QHBoxLayout()
        foot.addWidget(self.message, 1)
        for action in (close, self.save_button, self.print_button):
            foot.addWidget(action)
        whole = QVBoxLayout(self)
        whole.addLayout(middle, 1)
        whole.addLayout(foot)
        self.print_button.setDefault(True)

    def _refresh(self) -> None:
        self._settling.stop()
        choice = list(self.choices.values())[self._group.checkedId()]
        self._options.setCurrentWidget(choice)
        self._about.setText(choice.about)
        self._printout = None
        with self._working():
            self._printout = choice.printout()
        self.preview.show_printout(self._printout, self.paper.currentData())
        self.print_button.setEnabled(self._printout is not None)
        self.save_button.setEnabled(self._printout is not None)

    def _settled(self) -> Printout | None:
        if self._settling.isActive():
            self._refresh()
        return self._printout

    def _print(self) -> None:
        if not (printout := self._settled()):
            return
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        layout = printout.layout(self.paper.currentData())
        printer.setDocName(printout.title)
        printer.setPageSize(layout.pageSize())
        printer.setPageOrientation(layout.orientation())
        if printout.colour:
            printer.setColorMode(QPrinter.ColorMode.Color)
        if not ask_printer(self, printer):
            return
        with self._working():
            paint(printout, printer, 1 if printer.supportsMultipleCopies() else printer.copyCount())
            if printer.printerState() == QPrinter.PrinterState.Error:
                raise Refusal("printer_failed")
            self.message.setText(translate("printing", "Sent to the printer."))

    def _save(self) -> None:
        if (printout := self._settled()) and (path := ask_path(self, printout.title)):
            with self._working():
                save_pdf(printout, self.paper.currentData(), path)
                self.message.setText(translate("printing", "Saved as {path}").format(path=path))

    @contextmanager
    def _working(self) -> Iterator[None]:
        self.message.clear()
        QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
        try:
            yield
        except Refusal as refusal:
            self.message.setText(say(refusal.reason))
        finally:
            QGuiApplication.restoreOverrideCursor()


def ask_printer(parent: QWidget, printer: QPrinter) -> bool:
    dialog = QPrintDialog(printer, parent)
    # Every page is painted; where a system offers a range of its own, it picks the pages itself.
    dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
    return dialog.exec() == QDialog.DialogCode.Accepted


def ask_path(parent: QWidget, title: str) -> Path | None:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(
        parent, translate("printing", "Save as PDF"), folder if Path(folder).is_dir() else ""
    )
    dialog.setNameFilter(translate("printing", "PDF files (*.pdf)"))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix("pdf")
    dialog.selectFile(f"{title}.pdf")
    return Path(dialog.selectedFiles()[0]) if dialog.exec() else None


def _narrow_label() -> QLabel:
    label = plain_label()
    # Or a long path would widen the dialog.
    label.setMinimumWidth(200)
    return label
