"""Short questions and notices, always in plain text."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QDialog, QLabel, QLineEdit, QMessageBox, QToolTip, QWidget

from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.parts.dialogs.style import dialog_style


def ask(parent: QWidget | None, question: str, *answers: str, cancel: str = "") -> int | None:
    """Ask a question, and return the index of the answer, or None for Cancel.

    With no answers it is a notice. `cancel` renames Cancel, and makes it what Enter does.
    """
    box = QMessageBox(parent)
    box.setWindowTitle("Countdown Desktop")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    box.setText(question)
    buttons = [
        box.addButton(answer.replace("&", "&&"), QMessageBox.ButtonRole.AcceptRole) for answer in answers
    ]
    leave = translate("dialogs", "Cancel") if answers else translate("dialogs", "OK")
    box.setEscapeButton(last := box.addButton(cancel or leave, QMessageBox.ButtonRole.RejectRole))
    box.setDefaultButton(buttons[0] if buttons and not cancel else last)
    run(box)
    return next((place for place, button in enumerate(buttons) if button is box.clickedButton()), None)


def run(dialog: QDialog) -> bool:
    """Show a dialog until it is closed; it can be read afterwards, and is then thrown away."""
    dialog.setStyleSheet(dialog_style())
    _watch_fields(dialog)
    accepted = dialog.exec() == QDialog.DialogCode.Accepted
    dialog.deleteLater()
    return accepted


def extend_tab_order(part: QWidget, tab_from: QWidget) -> QWidget:
    """Put a part that is added to an open dialog into the tab order, and return its last control."""
    _watch_fields(part)
    for control in part.findChildren(QWidget):
        stops = control.focusPolicy() & Qt.FocusPolicy.TabFocus and not control.focusProxy()
        if stops and control.window() is part.window():
            QWidget.setTabOrder(tab_from, control)
            tab_from = control
    return tab_from


def _watch_fields(part: QWidget) -> None:
    for field in part.findChildren(QLineEdit):
        field.inputRejected.connect(partial(_say_what_was_dropped, field))


def _say_what_was_dropped(field: QLineEdit) -> None:
    if len(field.text().encode("utf-16-le", "replace")) // 2 >= field.maxLength():
        why = translate("dialogs", "There is room for only %n character(s) here", "", field.maxLength())
    else:
        why = translate("dialogs", "That cannot be typed here")
    QToolTip.showText(field.mapToGlobal(QPoint(0, field.height() // 2)), why, field)


def make_room(dialog: QDialog) -> None:
    """Make a dialog tall enough for text that wraps, which Qt would cut off on a small screen."""
    if layout := dialog.layout():
        layout.activate()
    width = max(dialog.width(), dialog.minimumSizeHint().width())
    dialog.resize(width, max(dialog.height(), dialog.heightForWidth(width)))


def plain_label(text: str = "") -> QLabel:
    """Make a label for text that may hold a name or a path, which must never be read as markup."""
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(True)
    label.setText(text)
    return label
