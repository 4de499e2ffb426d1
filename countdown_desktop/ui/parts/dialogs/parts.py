"""Small pieces that these dialogs share."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPalette
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QWidget,
)

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.rule_checks import LONGEST_NAME
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.parts.dialogs.ask import ask, plain_label, run
from countdown_desktop.ui.parts.dialogs.form import Form
from countdown_desktop.ui.theme import theme

# Leaves room for a title bar on a screen of 1024 by 600.
WIDTH, HEIGHT = 980, 556


class _Button(QPushButton):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Enter press the button that has the focus, and not the dialog's OK."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


def button(text: str, press: Callable[[], object], name: str = "", *, repeats: bool = False) -> QPushButton:
    """Make a button. With `repeats` every press counts; otherwise a double press counts once."""
    made = _Button(text, autoDefault=False)
    made.setAccessibleName(name or text)
    made.setProperty("repeats", repeats)
    made.clicked.connect(lambda: press())
    return made


def close_button(dialog: QDialog) -> QDialogButtonBox:
    buttons = QDialogButtonBox()
    buttons.addButton(
        button(translate("dialogs", "Close"), dialog.reject), QDialogButtonBox.ButtonRole.RejectRole
    )
    return buttons


def across(*widgets: QWidget | None) -> QHBoxLayout:
    """Lay widgets side by side. None is a gap that takes up the slack."""
    row = QHBoxLayout()
    row.setSpacing(8)
    for widget in widgets:
        if widget is None:
            row.addStretch()
        else:
            row.addWidget(widget)
    return row


def label(text: str = "", colour: str = "", *, bold: bool = False) -> QLabel:
    made = plain_label(text)
    made.setMinimumWidth(100)  # Or one long word, such as a path, would widen the dialog.
    font = made.font()
    font.setBold(bold)
    made.setFont(font)
    tint(made, colour or theme().ink)
    return made


def tint(widget: QWidget, colour: str) -> None:
    palette = widget.palette()
    palette.setColor(QPalette.ColorRole.WindowText, QColor(colour))
    widget.setPalette(palette)


def choose_file(parent: QWidget, title: str, kinds: str, save_as: str = "") -> Path | None:
    """Ask for a file to open or, given a name to suggest, a file to write."""
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent, title, folder if Path(folder).is_dir() else "")
    dialog.setNameFilters([kinds, translate("rule_editor", "All files (*)")])
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(save_as).suffix)
        dialog.selectFile(save_as)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return Path(dialog.selectedFiles()[0]) if run(dialog) else None


def ask_name(parent: QWidget, advice: str, name: str) -> str | None:
    title = translate("rule_editor", "Name")
    form = Form(parent, title, advice)
    entry = QLineEdit(name, maxLength=LONGEST_NAME)
    entry.setAccessibleName(title)
    entry.selectAll()
    form.rows.addRow(title, entry)
    entry.setFocus()
    return entry.text() if form.fill_in(lambda: None) else None


def keep_by_name(parent: QWidget, name: str | None, keep: Callable[[str, bool], object]) -> str | None:
    """Call `keep(name, replace)`, asking again while the name will not do. None if the user gives up."""
    replace = False
    while name is not None:
        try:
            keep(name, replace)
        except Refusal as refusal:
            code, why = refusal.reason.code, say(refusal.reason)
            if code == "kept_name_taken":
                answers = translate("rule_editor", "Choose another name"), translate("rule_editor", "Replace")
                if (answer := ask(parent, why, *answers)) is None:
                    return None
                replace = answer == 1
            elif code not in ("kept_name", "kept_name_built_in"):
                raise
            if not replace:
                name = ask_name(parent, why, name)
        else:
            return name.strip()
    return None


def sure_to_remove(parent: QWidget, name: str) -> bool:
    question = translate("rule_editor", "Remove “{name}” from this computer?").format(name=name)
    return ask(parent, question, translate("rule_editor", "Remove")) is not None
