"""The one dialog for printing: choose, look, then print or save."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPageLayout
from PySide6.QtWidgets import (
    QButtonGroup,
    QComboBox,
    QDialog,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QRadioButton,
    QScrollArea,
    QSizePolicy,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from countdown_desktop.model.refusal import Refusal, because
from countdown_desktop.storage.disk.files import write_bytes
from countdown_desktop.ui.fonts import print_font
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.jobs import Job
from countdown_desktop.ui.parts.dialogs.ask import ask, run
from countdown_desktop.ui.parts.dialogs.busy import QUIET_WAIT_MS, JobBar, while_busy
from countdown_desktop.ui.parts.dialogs.parts import HEIGHT, WIDTH, across, button, choose_file, label, tint
from countdown_desktop.ui.parts.printouts.choices import Choice, TablesChoice
from countdown_desktop.ui.parts.printouts.preview import Preview
from countdown_desktop.ui.parts.printouts.printer import choose_printer, has_printer, is_stopped, print_whole
from countdown_desktop.ui.parts.printouts.printout import LONGEST_TITLE, Printout, local_paper, pdf_of
from countdown_desktop.ui.parts.printouts.tables import TitledTable
from countdown_desktop.ui.theme import theme

# Long enough that typing a count does not deal puzzles for each of its digits.
_SETTLE_MS = 150
_OPTIONS_WIDTH = 390
# On a screen with room for it, the dialog shows more of the page.
_LARGEST, _CLEARANCE = QSize(1200, 960), QSize(120, 120)


class PrintoutDialog(QDialog):
    def __init__(
        self,
        parent: QWidget | None,
        choices: Mapping[str, Choice],
        start: str = "",
        rule_sets: QComboBox | None = None,
    ) -> None:
        """Build the dialog. `rule_sets` is shown with each choice that follows the rules."""
        super().__init__(parent)
        self.setWindowTitle(translate("printing", "Print"))
        print_font(1, handwritten=True)  # Only the window's thread may load a font.
        self.choices = choices
        self.buttons = {key: QRadioButton(choice.title) for key, choice in choices.items()}
        self.title = QLineEdit(maxLength=LONGEST_TITLE, placeholderText=translate("printing", "Optional"))
        self.paper = QComboBox()
        self.preview = Preview()
        self.message = label()
        self.bar = JobBar(translate("printing", "Making the pages…"))
        self.cancel_button = button(translate("dialogs", "Cancel"), self._cancel)
        self.save_button = button(translate("printing", "Save as PDF…"), self._save)
        self.print_button = button(translate("printing", "Print…"), self._print)
        self._group = QButtonGroup(self)
        self._printout: Printout | None = None
        self._job: Job[Printout] | None = None
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._slow = QTimer(self, singleShot=True, interval=QUIET_WAIT_MS)
        self._rule_sets, self._common = rule_sets, QFormLayout()
        self._lay_out()

        first = self.buttons.get(start) or next(iter(self.buttons.values()))
        first.setChecked(True)
        (first if len(choices) > 1 else self.title).setFocus()
        self._group.idToggled.connect(self._choose)
        self.title.textChanged.connect(self._show_printout)
        self.paper.currentIndexChanged.connect(self._show_printout)
        self._settling.timeout.connect(self._make)
        self._slow.timeout.connect(self._show_progress)
        for choice in choices.values():
            choice.changed.connect(self._changed)
        self._choose()
        room = self.screen().availableSize() - _CLEARANCE
        roomy = room.width() > WIDTH and room.height() > HEIGHT
        self.resize(room.boundedTo(_LARGEST) if roomy else QSize(WIDTH, HEIGHT))

    @property
    def choice(self) -> Choice:
        return list(self.choices.values())[self._group.checkedId()]

    def done(self, result: int) -> None:
        self._stop()
        self.preview.show_printout(None, "")
        super().done(result)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keep Enter from printing when it only ends the typing of a title, a count or a code."""
        typing = isinstance(self.focusWidget(), QLineEdit | QSpinBox) or (
            isinstance(box := self.focusWidget(), QComboBox) and box.isEditable()
        )
        if not (typing and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)):
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        what, options = across(), QWidget()
        what.setSpacing(22)
        listed = QVBoxLayout(options)
        listed.setContentsMargins(0, 0, 6, 0)
        for place, (key, choose) in enumerate(self.buttons.items()):
            self._group.addButton(choose, place)
            what.addWidget(choose)
            listed.addWidget(self.choices[key])
        what.addStretch()
        listed.addStretch()
        scrolling = QScrollArea(widgetResizable=True)
        scrolling.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scrolling.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scrolling.setWidget(options)

        self.paper.addItem(translate("printing", "A4"), "a4")
        self.paper.addItem(translate("printing", "US Letter"), "letter")
        self.paper.setCurrentIndex(self.paper.findData(local_paper()))
        common = self._common
        if self._rule_sets is not None:
            common.addRow(translate("printing", "Rules"), self._rule_sets)
        common.addRow(translate("printing", "Title"), self.title)
        common.addRow(translate("printing", "Paper"), self.paper)
        left = QVBoxLayout()
        left.setSpacing(6)
        left.addWidget(scrolling, 1)
        left.addLayout(common)
        common.setContentsMargins(0, 0, 6, 0)
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        middle = QHBoxLayout()
        middle.setSpacing(16)
        middle.addLayout(left)
        middle.addWidget(self.preview, 1)
        scrolling.setFixedWidth(min(round(_OPTIONS_WIDTH * theme().text_scale), WIDTH // 2))

        close = button(translate("printing", "Close"), self.reject)
        foot = across(self.message, self.bar, self.cancel_button, close, self.save_button, self.print_button)
        foot.setStretch(0, 1)
        whole = QVBoxLayout(self)
        whole.setSpacing(12)
        whole.addLayout(what)
        whole.addLayout(middle, 1)
        whole.addLayout(foot)
        self.print_button.setDefault(True)

    def _choose(self) -> None:
        if self._rule_sets is not None:
            self._common.setRowVisible(self._rule_sets, self.choice.follows_rules)
        self.choice.open(tab_from=list(self.buttons.values())[-1])
        for choice in self.choices.values():
            choice.setVisible(choice is self.choice)
        self.preview.show_printout(None, "")
        self._make()

    def _changed(self) -> None:
        self._stop()
        self._printout = None
        self._settling.start()

    def _make(self) -> None:
        self._stop()
        self._printout = None
        self._allow(True)
        with self._making():
            self._job = Job(self.choice.work())
            self._job.finished.connect(self._made)
            self.bar.follow(self._job)
            self._slow.start()

    def _show_progress(self) -> None:
        self.preview.show_printout(None, "")
        self._show_message(self.bar.accessibleName())
        self.bar.show()
        self.cancel_button.show()

    def _made(self) -> None:
        if job := self._job:
            self._stop()
            with self._making():
                self._printout = job.result()
                self._show_printout()

    def _show_printout(self) -> None:
        if self._printout:
            with self._making():
                self.preview.show_printout(self._printout.titled(self.title.text()), self.paper.currentData())
                self._show_message("\n".join(map(say, self._printout.warnings)))
                self._allow(True)

    def _cancel(self) -> None:
        self._stop()
        self._show_message(
            translate("printing", "Stopped. Ask for fewer, or press Print or Save to carry on.")
        )

    def _stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None
        self._settling.stop()
        self._slow.stop()
        self.bar.hide()
        self.cancel_button.hide()
        self.message.clear()

    def _print(self) -> None:
        self._deliver(self._to_printer)

    def _save(self) -> None:
        self._deliver(self._to_file)

    def _deliver(self, deliver: Callable[[Printout], None]) -> None:
        """Print or save, once the pages are made, so that what goes out is what the options say."""
        if not self._printout:
            self._stop()
            with self._making():
                self._printout = while_busy(self, self.bar.accessibleName(), self.choice.work())
                if not self._printout:
                    self._cancel()
                self._show_printout()
        if self._printout:
            try:
                deliver(self._printout.titled(self.title.text()))
            except Refusal as refusal:
                self._show_message(say(refusal.reason), wrong=True)

    def _to_printer(self, printout: Printout) -> None:
        if not has_printer():
            why = translate("printing", "No printer is set up on this computer. A PDF prints from any other.")
            if ask(self, why, self.save_button.text()) is not None:
                self._to_file(printout)
        elif printer := choose_printer(self, printout, self.paper.currentData()):
            if file_name := printer.outputFileName():
                self._write(printout, printer.pageLayout(), Path(file_name))
            elif not print_whole(self, printout, printer):
                self._show_message(translate("printing", "Printing was cancelled."))
            elif is_stopped(printer):
                self._delivered(
                    printout, translate("printing", "The printer is stopped, so the pages wait in its queue.")
                )
            else:
                self._delivered(printout, translate("printing", "Sent to the printer."))

    def _to_file(self, printout: Printout) -> None:
        name = " ".join(re.findall(r"[\w-]+", printout.title)) or printout.name
        title, kinds = translate("printing", "Save as PDF"), translate("printing", "PDF files (*.pdf)")
        if path := choose_file(self, title, kinds, f"{name}.pdf"):
            self._write(printout, printout.layout(self.paper.currentData()), path)

    def _write(self, printout: Printout, layout: QPageLayout, path: Path) -> None:
        doing = translate("printing", "Saving {name}…").format(name=path.name)
        if pdf := while_busy(self, doing, partial(pdf_of, printout, layout)):
            while_busy(self, doing, lambda _: write_bytes(path, pdf, make_folder=False), may_cancel=False)
            self._delivered(printout, translate("printing", "Saved as {path}").format(path=path))
        else:
            self._show_message(translate("printing", "Nothing was saved."))

    def _delivered(self, printout: Printout, news: str) -> None:
        try:
            printout.keep(printout.title)
        except Refusal as refusal:
            self._show_message(f"{news}\n{say(because('print_not_kept', cause=refusal.reason))}", wrong=True)
        else:
            self._show_message(news)
            self.choice.list_again()

    @contextmanager
    def _making(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.preview.show_printout(None, "")
            self._show_message(say(refusal.reason), wrong=True)
            self._allow(False)

    def _allow(self, allowed: bool) -> None:
        self.print_button.setEnabled(allowed)
        self.save_button.setEnabled(allowed)

    def _show_message(self, text: str, *, wrong: bool = False) -> None:
        self.message.setText(text)
        tint(self.message, theme().wrong if wrong else theme().ink)


def print_tables(parent: QWidget, name: str, tables: Sequence[TitledTable]) -> None:
    run(PrintoutDialog(parent, {"tables": TablesChoice(name, tables)}))
