"""Picks whose names to use: a kept class list, or some that the page has at hand."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QWidget

from countdown_desktop.storage.classes.class_lists import Pupil, class_names, load_pupils
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.pages.classes.lists import ListsDialog
from countdown_desktop.ui.parts.dialogs.ask import run
from countdown_desktop.ui.parts.dialogs.parts import across, button


class ClassPicker(QWidget):
    changed = Signal()

    def __init__(self, name: str, at_hand: Mapping[str, Sequence[str]]) -> None:
        super().__init__()
        self._at_hand = at_hand
        self.list = QComboBox()
        self.list.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.list.setMinimumContentsLength(8)
        self.list.setPlaceholderText(translate("classes", "No list yet"))
        self.lists_button = button(translate("classes", "Class lists…"), self.open_lists)
        self.setAccessibleName(name)
        self.list.setAccessibleName(name)
        self.setLayout(row := across(self.list, self.lists_button))
        row.setContentsMargins(0, 0, 0, 0)
        row.setStretch(0, 1)
        self._fill("")
        self.list.currentIndexChanged.connect(self.changed)

    @property
    def kept_name(self) -> str:
        """The name of the kept list that is picked, if one is."""
        return self.list.currentData() or ""

    def pupils(self) -> Sequence[Pupil]:
        at_hand = self._at_hand.get(self.list.currentText(), ())
        return load_pupils(self.kept_name) if self.kept_name else [Pupil(name) for name in at_hand]

    def people(self) -> Sequence[str]:
        return tuple(pupil.name for pupil in self.pupils())

    def pick(self, kept_name: str) -> None:
        self._fill(kept_name)
        self.changed.emit()

    def open_lists(self) -> None:
        dialog = ListsDialog(self, self.kept_name)
        self.pick(dialog.chosen if run(dialog) else self.kept_name)

    def showEvent(self, event: QShowEvent) -> None:
        """List the classes again, since another picker may have changed them."""
        self._fill(self.kept_name)

    def _fill(self, kept_name: str) -> None:
        place = 0 if self.kept_name else max(0, self.list.currentIndex())
        self.list.blockSignals(True)
        self.list.clear()
        self.list.addItems(list(self._at_hand))
        for name in class_names():
            self.list.addItem(name, name)
        found = self.list.findData(kept_name)
        self.list.setCurrentIndex(found if found >= 0 else place)
        self.list.blockSignals(False)
