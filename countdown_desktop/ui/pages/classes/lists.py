"""The class lists on this computer: type, paste or import one, change it, remove it."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QGridLayout, QLineEdit, QListWidget, QPlainTextEdit, QWidget

from countdown_desktop.model.house_rules import Grade
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.rule_checks import LONGEST_NAME
from countdown_desktop.storage.classes.class_lists import (
    Pupil,
    class_names,
    keep_class,
    load_class,
    load_pupils,
    remove_class,
    set_grade,
)
from countdown_desktop.storage.disk.named_files import filed_as
from countdown_desktop.storage.importing.tables import Table
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.pages.classes.grades import GradeTable
from countdown_desktop.ui.pages.classes.sources import import_names
from countdown_desktop.ui.parts.dialogs.form import Form
from countdown_desktop.ui.parts.dialogs.parts import (
    HEIGHT,
    across,
    button,
    keep_by_name,
    label,
    sure_to_remove,
    tint,
)
from countdown_desktop.ui.parts.importing.sources import chosen_table, clipboard_table
from countdown_desktop.ui.theme import theme


class ListsDialog(QDialog):
    """Shows and changes the lists. It is accepted to use the one that is `chosen`."""

    def __init__(self, parent: QWidget | None, chosen: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("classes", "Class lists"))
        self.lists = QListWidget()
        self.lists.setAccessibleName(self.windowTitle())
        self.people = GradeTable()
        self.people.graded.connect(self._grade)
        self.advice = label()
        self.counted, self.trouble = label(bold=True), label()
        tint(self.trouble, theme().wrong)
        self.paste, self.import_, self.new, self.edit, self.remove = (
            button(text, partial(self._attempt, press))
            for text, press in (
                (translate("classes", "Paste…"), self._paste),
                (translate("classes", "Import a file…"), self._import),
                (translate("classes", "Type a new list…"), self._new),
                (translate("classes", "Edit…"), self._edit),
                (translate("classes", "Remove"), self._remove),
            )
        )
        self.use = button(translate("classes", "Use this list"), self.accept)
        self._lay_out()
        QShortcut(QKeySequence.StandardKey.Paste, self).activated.connect(self.paste.click)
        self.lists.currentRowChanged.connect(self._show_list)
        self.lists.itemActivated.connect(self.use.click)
        self._refresh(chosen)
        (self.lists if self.chosen else self.paste).setFocus()

    @property
    def chosen(self) -> str:
        return self.lists.currentItem().text() if self.lists.currentRow() >= 0 else ""

    def _lay_out(self) -> None:
        close = button(translate("dialogs", "Close"), self.reject)
        grid = QGridLayout(self)
        grid.setHorizontalSpacing(20)
        grid.setVerticalSpacing(10)
        grid.addLayout(across(self.paste, self.import_, self.new, None), 0, 0, 1, 2)
        grid.addWidget(label(translate("classes", "On this computer"), bold=True), 1, 0)
        grid.addWidget(self.counted, 1, 1)
        grid.addWidget(self.lists, 2, 0, 2, 1)
        grid.addWidget(self.people, 2, 1)
        grid.addWidget(self.advice, 3, 1)
        grid.addWidget(self.trouble, 4, 0, 1, 2)
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 2)
        grid.addLayout(across(self.edit, self.remove, None, close, self.use), 5, 0, 1, 2)
        self.use.setDefault(True)
        self.resize(780, HEIGHT)

    def _refresh(self, chosen: str) -> None:
        names = class_names()
        self.lists.clear()
        self.lists.addItems(names)
        filed = list(map(filed_as, names))
        self.lists.setCurrentRow(filed.index(filed_as(chosen)) if filed_as(chosen) in filed else 0)
        self._show_list()

    def _show_list(self) -> None:
        people: Sequence[Pupil] = ()
        self.trouble.clear()
        try:
            people = load_pupils(self.chosen) if self.chosen else ()
        except Refusal as refusal:
            self.trouble.setText(say(refusal.reason))
        self.people.show_pupils(people)
        grading = translate("classes", "Tick a grade, and that pupil’s puzzle sheets are printed at it.")
        pasting = translate("classes", "Copy a column of names from your register, then press Paste.")
        self.advice.setText(grading if people else pasting)
        self.counted.setText(translate("classes", "%n name(s)", "", len(people)) if people else "")
        self.remove.setEnabled(bool(self.chosen))
        self.edit.setEnabled(bool(people))
        self.use.setEnabled(bool(people))

    def _grade(self, place: int, grade: Grade) -> None:
        try:
            set_grade(self.chosen, place, grade)
        except Refusal as refusal:
            self.trouble.setText(say(refusal.reason))
        else:
            self._show_list()

    def _attempt(self, press: Callable[[], str | None]) -> None:
        """Do what a button does, which returns the name of the list to show next."""
        try:
            self._refresh(press() or self.chosen)
        except Refusal as refusal:
            self.trouble.setText(say(refusal.reason))
        if self.chosen:
            self.lists.setFocus()

    def _paste(self) -> str | None:
        return self._take(clipboard_table(), _free_name())

    def _import(self) -> str | None:
        chosen = chosen_table(self, translate("classes", "Import a class list"))
        return self._take(*chosen) if chosen else None

    def _take(self, table: Table, suggested: str) -> str | None:
        if not (imported := import_names(self, table, suggested)):
            return None
        people = imported.taken
        return keep_by_name(self, imported.name, lambda name, over: keep_class(name, people, replace=over))

    def _new(self) -> str | None:
        return edit_list(self, "", ())

    def _edit(self) -> str | None:
        return edit_list(self, self.chosen, load_class(self.chosen))

    def _remove(self) -> None:
        if sure_to_remove(self, self.chosen):
            remove_class(self.chosen)


def _free_name() -> str:
    kept = set(map(filed_as, class_names()))
    names = (translate("classes", "Class {number}").format(number=number) for number in count(1))
    return next(name for name in names if filed_as(name) not in kept)


def edit_list(parent: QWidget, kept_as: str, people: Sequence[str]) -> str | None:
    """Let the list be typed, keep it, and return its name. `kept_as` is empty for a list that is new."""
    form = Form(
        parent, translate("classes", "Class list"), translate("classes", "Put one name on each line.")
    )
    name = QLineEdit(kept_as or _free_name(), maxLength=LONGEST_NAME)
    lines = QPlainTextEdit(tabChangesFocus=True)
    lines.setPlainText("\n".join(people))
    lines.setMinimumHeight(240)
    form.rows.addRow(translate("classes", "Class"), name)
    form.rows.addRow(translate("classes", "Names"), lines)
    name.selectAll()
    (lines if kept_as else name).setFocus()

    def keep() -> None:
        typed = [" ".join(line.split()) for line in lines.toPlainText().splitlines() if line.strip()]
        renamed = filed_as(name.text()) != filed_as(kept_as)
        keep_class(name.text(), typed, replace=not renamed, was=kept_as)
        if kept_as and renamed:
            remove_class(kept_as)

    return name.text().strip() if form.fill_in(keep) else None
