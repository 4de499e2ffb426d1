"""What the print dialog offers: each printout's few options, and the printout that they come to."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QSizePolicy, QSpinBox, QWidget

from countdown_desktop.model.game import Game
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.ui.games import SCREENS
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.pages.classes.picker import ClassPicker
from countdown_desktop.ui.pages.printing.filled_sheets import filled_sheets
from countdown_desktop.ui.pages.printing.pad import pad
from countdown_desktop.ui.parts.dialogs.ask import extend_tab_order
from countdown_desktop.ui.parts.dialogs.busy import Work
from countdown_desktop.ui.parts.dialogs.parts import label
from countdown_desktop.ui.parts.printouts.printout import MOST_COPIES, Printout
from countdown_desktop.ui.parts.printouts.tables import TitledTable, titled_tables


class Choice(QWidget):
    changed = Signal()

    def __init__(self, title: str, about: str) -> None:
        super().__init__()
        self.title, self._about = title, about

    def open(self, tab_from: QWidget) -> None:
        """The options are made when they are first on show."""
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
        """If it has any."""

    def work(self) -> Work[Printout]:
        """Makes the printout as the options are now. It runs off the window's thread."""
        raise NotImplementedError

    def new_count(self, name: str, value: int) -> QSpinBox:
        box = QSpinBox(minimum=1, maximum=MOST_COPIES, value=value)
        box.setAccessibleName(name)
        box.valueChanged.connect(self.changed)
        return box

    def new_list(self, name: str, items: Mapping[str, str], chosen: str = "") -> QComboBox:
        box = QComboBox()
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

    def new_names(self, players: Sequence[str], *, chosen: bool) -> ClassPicker:
        nobody: dict[str, Sequence[str]] = {translate("printing", "No names"): ()}
        seated = {translate("printing", "The players"): players} if players else {}
        picker = ClassPicker(translate("printing", "Names"), seated | nobody if chosen else nobody | seated)
        picker.changed.connect(self.changed)
        return picker

    def add_rows(self, *controls: QWidget) -> None:
        for control in controls:
            if isinstance(control, QCheckBox):
                self.form.addRow(control)
            else:
                self.form.addRow(control.accessibleName(), control)


class PadChoice(Choice):
    def __init__(self, rules: HouseRules, players: Sequence[str], game_name: str) -> None:
        super().__init__(
            translate("printing", "Score pad"),
            translate("printing", "Blank sheets to write on while you play. They follow your house rules."),
        )
        self._rules, self._players, self._game_name = rules, players, game_name

    def add_options(self) -> None:
        games = {name: screens.title for name, screens in SCREENS.items()}
        self.game = self.new_list(translate("printing", "Game"), games, self._game_name)
        self.names = self.new_names(self._players, chosen=True)
        self.copies = self.new_count(translate("printing", "Copies"), 1)
        self.two_a_page = self.new_tick(translate("printing", "Two sheets on a page"))
        self.add_rows(self.game, self.names, self.copies, self.two_a_page)

    def work(self) -> Work[Printout]:
        rules, game_name, names = self._rules, self.game.currentData(), self.names.people()
        copies, two_a_page = self.copies.value(), self.two_a_page.isChecked()
        return lambda _: pad(rules, game_name, names, copies=copies, two_a_page=two_a_page)


class SheetsChoice(Choice):
    def __init__(self, game: Game) -> None:
        super().__init__(
            translate("printing", "This game’s score sheets"),
            translate("printing", "The result, then a sheet for each player with their answers and points."),
        )
        self._game = game.view(held=True)  # Or the preview would buy thinking time.

    def work(self) -> Work[Printout]:
        return lambda _: filled_sheets(self._game)


class TablesChoice(Choice):
    def __init__(self, name: str, tables: Sequence[TitledTable]) -> None:
        super().__init__(name, "")
        self._tables = tables

    def work(self) -> Work[Printout]:
        return lambda _: titled_tables(self.title, self._tables)
