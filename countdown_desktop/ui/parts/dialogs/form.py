"""A small form that stays open, saying why, until what is in it is accepted."""

from collections.abc import Callable

from PySide6.QtGui import QColor, QPalette, QShowEvent
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QVBoxLayout, QWidget

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.parts.dialogs.ask import make_room, plain_label, run
from countdown_desktop.ui.theme import theme


class Form(QDialog):
    def __init__(self, parent: QWidget, title: str, advice: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(440)
        self.rows = QFormLayout()
        self.trouble = plain_label()
        self._submit: Callable[[], object] = lambda: None

        palette = self.trouble.palette()
        palette.setColor(QPalette.ColorRole.WindowText, QColor(theme().wrong))
        self.trouble.setPalette(palette)
        buttons = QDialogButtonBox()
        buttons.addButton(translate("dialogs", "OK"), QDialogButtonBox.ButtonRole.AcceptRole).setDefault(True)
        buttons.addButton(translate("dialogs", "Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)

        layout = QVBoxLayout(self)
        layout.setSpacing(12)
        if advice:
            layout.addWidget(plain_label(advice))
        layout.addLayout(self.rows)
        layout.addWidget(self.trouble)
        layout.addWidget(buttons)

    def fill_in(self, submit: Callable[[], object]) -> bool:
        """Show the form. OK calls `submit`, which may refuse."""
        self._submit = submit
        return run(self)

    def showEvent(self, event: QShowEvent) -> None:
        make_room(self)
        super().showEvent(event)

    def accept(self) -> None:
        try:
            self._submit()
        except Refusal as refusal:
            self.trouble.setText(say(refusal.reason))
            make_room(self)
        else:
            super().accept()
