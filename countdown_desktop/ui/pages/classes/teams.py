"""Splits a class into teams for a game, and shows and prints who is in which."""

from collections.abc import Sequence
from math import ceil
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QDialog,
    QGridLayout,
    QLabel,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QScrollArea,
    QSizePolicy,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from countdown_desktop.model.refusal import Refusal, because
from countdown_desktop.model.seats import FEWEST_SEATS, LONGEST_NAME
from countdown_desktop.model.teams import Team, check_teams, split
from countdown_desktop.storage.games.hosting import new_seed
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.pages.classes.lists import edit_list
from countdown_desktop.ui.pages.classes.picker import ClassPicker
from countdown_desktop.ui.parts.dialogs.ask import extend_tab_order, run
from countdown_desktop.ui.parts.dialogs.parts import HEIGHT, WIDTH, across, button, label, tint
from countdown_desktop.ui.parts.printouts.dialog import print_tables
from countdown_desktop.ui.parts.printouts.tables import TitledTable
from countdown_desktop.ui.theme import theme

_USUAL_SIZE = 5
_MOST_ACROSS = 4


def choose_teams(parent: QWidget, most: int, names: Sequence[str] = ()) -> list[Team] | None:
    """At most so many teams, of these names or of a kept class list. None if the person cancels."""
    dialog = TeamsDialog(parent, most, names)
    return dialog.teams if run(dialog) else None


def print_teams(parent: QWidget, teams: Sequence[Team], class_name: str = "") -> None:
    headings = translate("classes", "Team"), translate("classes", "Who is in it")
    rows = [(team.name, _listed(team.members)) for team in teams]
    print_tables(parent, translate("classes", "Teams"), [TitledTable(class_name, headings, rows)])


def _listed(members: Sequence[str]) -> str:
    """A line is broken between names, and not inside one."""
    return ", ".join(member.replace(" ", "\N{NO-BREAK SPACE}") for member in members)


def _team_names() -> list[str]:
    return [
        *(translate("classes", "Owls"), translate("classes", "Foxes"), translate("classes", "Otters")),
        *(translate("classes", "Badgers"), translate("classes", "Tigers"), translate("classes", "Dolphins")),
        *(translate("classes", "Eagles"), translate("classes", "Pandas"), translate("classes", "Wolves")),
        *(translate("classes", "Lions"), translate("classes", "Penguins"), translate("classes", "Koalas")),
    ]


class _TeamCard(QWidget):
    def __init__(self, name: str, number: int) -> None:
        super().__init__()
        self.members: tuple[str, ...] = ()
        self.name = QLineEdit(name, maxLength=LONGEST_NAME)
        self.name.setAccessibleName(translate("classes", "Name of team {number}").format(number=number))
        bold = self.name.font()
        bold.setBold(True)
        self.name.setFont(bold)
        self._names = QListWidget()
        self._names.setAccessibleName(translate("classes", "Who is in team {number}").format(number=number))
        self._names.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self._names.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._names.setSizeAdjustPolicy(QListWidget.SizeAdjustPolicy.AdjustToContents)
        self._names.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 6, 8)
        column.setSpacing(2)
        column.addWidget(self.name)
        column.addWidget(self._names, 1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter ends the typing of a name, and not the dialog."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.focusNextChild()
        else:
            super().keyPressEvent(event)

    def show_members(self, members: tuple[str, ...]) -> None:
        self.members = members
        self._names.clear()
        self._names.addItems(members)
        self._names.updateGeometry()


class TeamsDialog(QDialog):
    def __init__(self, parent: QWidget | None, most: int, names: Sequence[str] = ()) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("classes", "Teams"))
        self._rng = Random(new_seed())
        pasted = {translate("classes", "The pasted names"): names} if names else {}
        self.picker = ClassPicker(translate("classes", "Class"), pasted)
        self.keep = button(translate("classes", "Keep this list…"), self._keep)
        self.here = QListWidget()
        self.here.setAccessibleName(translate("classes", "Here today"))
        self.cards: list[_TeamCard] = []  # As many as have been needed.
        self.count = QSpinBox(minimum=FEWEST_SEATS, maximum=len(_team_names()[:most]))
        self.count.setAccessibleName(translate("classes", "Teams"))
        self.again = button(translate("classes", "Shuffle again"), self._shuffle)
        self.print_button = button(translate("printing", "Print…"), self._print)
        self.use = button(translate("classes", "Use these teams"), self.accept)
        self.trouble = label()
        self._grid = QGridLayout()
        self._shown = 0
        self._scrolling = QScrollArea(widgetResizable=True)
        self._last_control: QWidget = self._scrolling
        self._lay_out()
        self.picker.changed.connect(self._take_class)
        self.here.itemChanged.connect(self._shuffle)
        self.count.valueChanged.connect(self._shuffle)
        self._take_class()
        (self.count if self._shown else self.picker.lists_button).setFocus()

    @property
    def teams(self) -> list[Team]:
        return [Team(card.name.text().strip(), card.members) for card in self.cards[: self._shown]]

    def accept(self) -> None:
        if self._names_will_do():
            super().accept()

    def _lay_out(self) -> None:
        board, scrolling = QWidget(), self._scrolling
        scrolling.setAccessibleName(translate("classes", "Teams"))
        scrolling.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        column = QVBoxLayout(board)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(self._grid)
        column.addStretch()
        scrolling.setWidget(board)
        self.here.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.here.setMaximumWidth(WIDTH // 4)
        self.picker.setMinimumWidth(WIDTH // 3)
        tint(self.trouble, theme().wrong)
        cancel = button(translate("dialogs", "Cancel"), self.reject)
        whole = QGridLayout(self)
        whole.setHorizontalSpacing(20)
        whole.setVerticalSpacing(10)
        whole.addLayout(
            across(QLabel(self.picker.accessibleName()), self.picker, self.keep, None), 0, 0, 1, 2
        )
        whole.addWidget(label(self.here.accessibleName(), bold=True), 1, 0)
        whole.addWidget(self.here, 2, 0)
        whole.addLayout(across(QLabel(self.count.accessibleName()), self.count, self.again, None), 1, 1)
        whole.addWidget(scrolling, 2, 1)
        whole.addLayout(foot := across(self.trouble, self.print_button, cancel, self.use), 3, 0, 1, 2)
        foot.setStretch(0, 1)
        whole.setColumnStretch(1, 1)
        self.use.setDefault(True)
        self.resize(WIDTH, HEIGHT)

    def _take_class(self) -> None:
        people: Sequence[str] = ()
        trouble = translate("classes", "Press “Class lists…” to paste or import your class.")
        try:
            people = self.picker.people()
        except Refusal as refusal:
            trouble = say(refusal.reason)
        self.keep.setVisible(bool(people) and not self.picker.kept_name)
        # Keeping the list, or a look at the others, must not undo the teams.
        if people and list(people) == [item.text() for item in self._items()]:
            return
        self.here.clear()
        for name in people:
            item = QListWidgetItem(name)
            item.setCheckState(Qt.CheckState.Checked)
            self.here.addItem(item)
        self.count.setValue(ceil(len(people) / _USUAL_SIZE))
        self._shuffle()
        if not people:
            self.trouble.setText(trouble)

    def _items(self) -> list[QListWidgetItem]:
        return [self.here.item(row) for row in range(self.here.count())]

    def _shuffle(self) -> None:
        here = [item.text() for item in self._items() if item.checkState() == Qt.CheckState.Checked]
        enough = len(here) >= FEWEST_SEATS
        teams = split(here, min(self.count.value(), len(here)), self._rng) if enough else []
        self._shown = len(teams)
        for number, name in enumerate(_team_names()[len(self.cards) : len(teams)], len(self.cards) + 1):
            self.cards.append(card := _TeamCard(name, number))
            self._grid.addWidget(card)
            self._last_control = extend_tab_order(card, self._last_control)
        abreast = ceil(len(teams) / ceil(len(teams) / _MOST_ACROSS)) if teams else 1
        for place, card in enumerate(self.cards):
            self._grid.removeWidget(card)
            card.setVisible(place < len(teams))
            if place < len(teams):
                card.show_members(teams[place])
                self._grid.addWidget(card, *divmod(place, abreast))
        for column in range(_MOST_ACROSS):
            self._grid.setColumnStretch(column, column < abreast)
        self.trouble.setText("" if enough else say(because("class_too_small", fewest=FEWEST_SEATS)))
        for control in (self.count, self.again, self.print_button, self.use):
            control.setEnabled(enough)

    def _keep(self) -> None:
        if name := edit_list(self, "", self.picker.people()):
            self.picker.pick(name)

    def _print(self) -> None:
        if self._names_will_do():
            print_teams(self, self.teams, self.picker.kept_name)

    def _names_will_do(self) -> bool:
        try:
            check_teams(self.teams)
        except Refusal as refusal:
            self.trouble.setText(say(refusal.reason))
            return False
        self.trouble.clear()
        return True
