"""Shows what an import would take and leave, and reads again after each change. It writes nothing."""

from collections.abc import Callable, Mapping, Sequence
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QVBoxLayout,
    QWidget,
)

from countdown_desktop.model.refusal import Reason, Refusal, because
from countdown_desktop.model.rule_checks import LONGEST_NAME
from countdown_desktop.storage.importing.layout import SAMPLE_ROWS, Layout, propose
from countdown_desktop.storage.importing.reading import Importer, Reading, Report
from countdown_desktop.storage.importing.separators import DASH, FIRST_WORD, SPACE, WHOLE_LINES
from countdown_desktop.storage.importing.tables import Progress, Row, Table, Text
from countdown_desktop.ui.i18n import phrase, say, translate
from countdown_desktop.ui.jobs import Job
from countdown_desktop.ui.parts.dialogs.ask import run
from countdown_desktop.ui.parts.dialogs.busy import JobBar
from countdown_desktop.ui.parts.dialogs.parts import HEIGHT, WIDTH, across, button, label, tint
from countdown_desktop.ui.parts.importing.preview import Preview
from countdown_desktop.ui.parts.importing.report import notes_text, totals_text
from countdown_desktop.ui.theme import theme

T = TypeVar("T")

_NOTE_LINES = 4


class Imported(NamedTuple, Generic[T]):
    name: str
    taken: Sequence[T]
    report: Report


def import_table(
    parent: QWidget,
    title: str,
    table: Table,
    importer: Callable[[], Importer[T]],
    name: str | None = None,
    options: Sequence[QCheckBox | QComboBox] = (),
) -> Imported[T] | None:
    """Run the dialog, and return what was taken, or None on Cancel.

    `importer` is asked again when an option changes. With a name to suggest, the dialog asks for one.
    """
    dialog = ImportDialog(parent, title, table, importer, name, options)
    return dialog.imported if run(dialog) else None


class ImportDialog(QDialog, Generic[T]):
    def __init__(
        self,
        parent: QWidget | None,
        title: str,
        table: Table,
        importer: Callable[[], Importer[T]],
        name: str | None = None,
        options: Sequence[QCheckBox | QComboBox] = (),
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self._table, self._importer = table, importer
        self._job: Job[Callable[[], None]] | None = None
        self._last_shown, self._layout = 0, Layout(WHOLE_LINES)
        self._classes: Mapping[str, set[int]] = {}
        self._found: tuple[Sequence[T], Report] | None = None

        self.view = QComboBox()
        self.view.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.view.setMinimumContentsLength(14)
        self.view.addItems([_view_title(table, view) for view in table.views])
        self.one_class = QComboBox()
        self._class_title = _titled(translate("classes", "Class"), self.one_class)[0]
        self.advice = label()
        self.preview = Preview()
        self.totals = label(bold=True)
        self.bar = JobBar(translate("importing", "Reading…"))
        self.notes = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.notes.setAccessibleName(translate("words_dialog", "Report"))
        self.name = QLineEdit(name or "", maxLength=LONGEST_NAME)
        self.import_ = button(translate("importing", "Import"), self.accept)
        self.import_.setDefault(True)
        self._lay_out(options, named=name is not None)
        self._suggested = name or ""

        self.view.activated.connect(lambda place: self._propose(table.views[place]))
        self.one_class.activated.connect(self._name_after_class)
        for changed in (
            self.one_class.activated,
            self.preview.ticked,
            *(box.toggled if isinstance(box, QCheckBox) else box.currentIndexChanged for box in options),
        ):
            changed.connect(self._read)
        self._propose(None)

    @property
    def imported(self) -> Imported[T] | None:
        return Imported(self.name.text().strip(), *self._found) if self._found else None

    def done(self, result: int) -> None:
        self._stop()
        super().done(result)

    def _lay_out(self, options: Sequence[QCheckBox | QComboBox], *, named: bool) -> None:
        is_text = isinstance(self._table, Text)
        view = (
            translate("importing", "Split into columns")
            if is_text
            else translate("importing", "Sheet", "of a spreadsheet")
        )
        buttons = QDialogButtonBox()
        buttons.addButton(self.import_, QDialogButtonBox.ButtonRole.AcceptRole)
        cancel = button(translate("dialogs", "Cancel"), self.reject)
        buttons.addButton(cancel, QDialogButtonBox.ButtonRole.RejectRole)
        naming = _titled(translate("rule_editor", "Name"), self.name) if named else ()

        layout = QVBoxLayout(self)
        layout.setSpacing(10)
        layout.addLayout(top := across(self.advice, *options))
        top.setStretch(0, 1)
        layout.addLayout(across(*_titled(view, self.view), self._class_title, self.one_class, None))
        self._class_title.hide()
        self.one_class.hide()
        layout.addWidget(self.preview, 1)
        layout.addLayout(across(self.totals, self.bar))
        layout.addWidget(self.notes)
        layout.addLayout(across(*naming, None, buttons))
        self.notes.setFixedHeight((_NOTE_LINES + 1) * self.notes.fontMetrics().lineSpacing())
        self.name.setMinimumWidth(WIDTH // 3)
        self.name.selectAll()
        (self.name if named else self.preview).setFocus()
        self.resize(WIDTH, HEIGHT)

    def _propose(self, view: str | None) -> None:
        table, importer = self._table, self._importer()

        def work(_progress: Progress) -> Callable[[], None]:
            layout = propose(table, importer.contents, view)
            rows = list(islice(table.rows(layout.view), SAMPLE_ROWS))
            classes = importer.classes(Reading(table, layout))
            return lambda: self._show_layout(layout, rows, classes)

        self.preview.setEnabled(False)
        self._start(work)

    def _show_layout(self, layout: Layout, rows: Sequence[Row], classes: Mapping[str, set[int]]) -> None:
        self._layout, self._classes = layout, classes
        self.view.setCurrentIndex(self._table.views.index(layout.view))
        self.one_class.clear()
        self.one_class.addItems([translate("classes", "Every class"), *classes])
        for control in (self._class_title, self.one_class):
            control.setVisible(len(classes) > 1)
        self._advise(layout.choice.doubt)
        self.preview.show_rows(rows, layout)
        self._last_shown = rows[-1][0] if rows else 0
        self.preview.setEnabled(True)
        self._read()

    def _advise(self, doubt: Reason | None) -> None:
        advice = translate(
            "importing", "Tick the rows and columns to take. Whatever is crossed out is left out."
        )
        asking = translate("importing", "Please check the ticks: {doubt}.")
        self.advice.setText(asking.format(doubt=phrase(doubt)) if doubt else advice)
        self.advice.setStyleSheet(
            f"background: {theme().gold}; border-radius: 6px; padding: 6px" if doubt else ""
        )

    def _name_after_class(self, place: int) -> None:
        """Suggest the class's name, since each class of one register would otherwise have the file's."""
        if not self.name.isModified():
            self.name.setText(self.one_class.itemText(place) if place else self._suggested)

    def _read(self) -> None:
        if not self.preview.isEnabled():
            return  # The layout is still to come, and will be read then.
        table, importer, last_shown = self._table, self._importer(), self._last_shown
        chosen = self.one_class.currentText() if self.one_class.currentIndex() > 0 else None
        others = set[int]().union(
            *(lines for name, lines in self._classes.items() if chosen not in (name, None))
        )
        self.preview.hide_lines(others)
        unticked = self.preview.unticked_rows | dict.fromkeys(others, because("names_other_class"))
        layout = self._layout._replace(ticks=self.preview.ticks, unticked_rows=unticked)

        def work(progress: Progress) -> Callable[[], None]:
            reading = Reading(table, layout, progress, last_shown)
            try:
                found = importer.finish(reading)
            except Refusal as refusal:
                trouble = refusal.reason if any(layout.ticks) else because("import_no_column")
                return lambda: self._show_reading(reading, trouble)
            return lambda: self._show_reading(reading, found)

        self._start(work)

    def _show_reading(self, reading: Reading, outcome: tuple[Sequence[T], Report] | Reason) -> None:
        self.preview.show_reading(reading.causes, reading.roles)
        if isinstance(outcome, Reason):
            self.totals.setText(translate("importing", "There is nothing to import."))
            tint(self.totals, theme().wrong)
            self.notes.setPlainText(say(outcome))
        else:
            self._found = _, report = outcome
            self.totals.setText(totals_text(report))
            self.notes.setPlainText(notes_text(report) or translate("importing", "Nothing is left out."))
            self.import_.setEnabled(True)

    def _start(self, work: Callable[[Progress], Callable[[], None]]) -> None:
        """Start work that returns what is then to be done on the window's thread."""
        self._stop()
        self._found, self._job = None, Job(work)
        self.import_.setEnabled(False)
        self.totals.setText(self.bar.accessibleName())
        tint(self.totals, theme().ink)
        self.notes.clear()
        self._job.finished.connect(self._show_result)
        self.bar.follow(self._job)
        self.bar.show()

    def _stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def _show_result(self) -> None:
        job, self._job = self._job, None
        self.bar.hide()
        if job:
            job.result()()


def _titled(text: str, control: QWidget) -> tuple[QLabel, QWidget]:
    title = QLabel(text)
    title.setBuddy(control)
    control.setAccessibleName(text)
    return title, control


def _view_title(table: Table, view: str) -> str:
    separators = {
        WHOLE_LINES: translate("importing", "Do not split"),
        "\t": translate("importing", "At tabs"),
        ";": translate("importing", "At semicolons"),
        "|": translate("importing", "At upright bars"),
        ",": translate("importing", "At commas"),
        DASH: translate("importing", "At dashes"),
        ":": translate("importing", "At colons"),
        SPACE: translate("importing", "At spaces"),
        FIRST_WORD: translate("importing", "After the first word"),
    }
    return separators.get(view, view) if isinstance(table, Text) else view
