"""What the print dialog offers: each printout's few options, and the printout that they come to."""

from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QSizePolicy, QSpinBox, QWidget

from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.ui.jobs import Work
from countdown_desktop.ui.parts.dialogs.ask import extend_tab_order
from countdown_desktop.ui.parts.dialogs.parts import label
from countdown_desktop.ui.parts.printouts.printout import MOST_COPIES, Printout
from countdown_desktop.ui.parts.printouts.tables import TitledTable, titled_tables


class Choice(QWidget):
    """One kind of printout, with its options."""

    changed = Signal()

    def __init__(self, title: str, about: str, rules: HouseRules | None = None) -> None:
        super().__init__()
        self.title, self._about = title, about
        self.follows_rules, self.rules = rules is not None, rules or HouseRules()
        self.rules_name = ""  # Of the set that was chosen in the dialog, if one was.

    def use_rules(self, rules: HouseRules, name: str) -> None:
        self.rules, self.rules_name = rules, name
        self.changed.emit()

    def list_again(self) -> None:
        """Bring up to date whatever it lists of earlier printouts."""

    def open(self, tab_from: QWidget) -> None:
        """Make the options, when they are first on show."""
        if self.layout():
            return
        self.form = QFormLayout(self)
        self.form.setContentsMargins(0, 0, 0, 0)
        self.form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        self.form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        if self._about:
            self.form.addRow(label(self._about))
        self.add_options()
        extend_tab_order(self, tab_from)

    def add_options(self) -> None:
        """Add its rows to the form, if it has any."""

    def work(self) -> Work[Printout]:
        """Return work that makes the printout as the options are now, off the window's thread."""
        raise NotImplementedError

    def new_count(self, name: str, value: int) -> QSpinBox:
        box = QSpinBox(minimum=1, maximum=MOST_COPIES, value=value)
        box.setAccessibleName(name)
        box.valueChanged.connect(self.changed)
        return box

    def new_list(self, name: str, items: Mapping[Any, str], chosen: str = "") -> QComboBox:
        box = QComboBox(minimumContentsLength=10)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.setAccessibleName(name)
        for key, text in items.items():
            box.addItem(text, key)
        box.setCurrentIndex(max(0, box.findData(chosen)))
        box.currentIndexChanged.connect(self.changed)
        return box

    def new_tick(self, name: str, ticked: bool = False) -> QCheckBox:
        box = QCheckBox(name)
        box.setChecked(ticked)
        # As the label of a row, it is then level with its control.
        box.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        box.toggled.connect(self.changed)
        return box

    def add_rows(self, *controls: QWidget) -> None:
        for control in controls:
            if isinstance(control, QCheckBox):
                self.form.addRow(control)
            else:
                self.form.addRow(control.accessibleName(), control)


class TablesChoice(Choice):
    def __init__(self, name: str, tables: Sequence[TitledTable]) -> None:
        super().__init__(name, "")
        self._tables = tables

    def work(self) -> Work[Printout]:
        return lambda _: titled_tables(self.title, self._tables)
