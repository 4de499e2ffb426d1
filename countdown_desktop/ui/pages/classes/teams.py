"""Makes teams of a class or of the household, and shows, keeps and prints who is in which."""

import os
from collections.abc import Mapping, Sequence
from functools import partial
from math import ceil
from random import Random

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QDialog,
    QGridLayout,
    QLabel,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QScrollArea,
    QSizePolicy,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from countdown_desktop.model.refusal import Refusal, because
from countdown_desktop.model.seats import FEWEST_SEATS, LONGEST_NAME, Seat
from countdown_desktop.model.teams import Team, brought_up_to_date, check_teams, moved, shuffled
from countdown_desktop.storage.classes.class_lists import class_names
from countdown_desktop.storage.classes.teams import KeptTeams, pupil_ids
from countdown_desktop.storage.games.hosting import new_seed
from countdown_desktop.ui.i18n import phrase, say, translate
from countdown_desktop.ui.pages.classes.lists import edit_list
from countdown_desktop.ui.pages.classes.picker import ClassPicker
from countdown_desktop.ui.parts.dialogs.ask import extend_tab_order, run
from countdown_desktop.ui.parts.dialogs.parts import HEIGHT, WIDTH, across, button, label, tint
from countdown_desktop.ui.parts.printouts.dialog import print_tables
from countdown_desktop.ui.parts.printouts.tables import TitledTable
from countdown_desktop.ui.theme import theme

_USUAL_SIZE = 5
_MOST_ACROSS = 4
_ID = Qt.ItemDataRole.UserRole


def choose_teams(
    parent: QWidget, most: int, names: Sequence[str] = (), people: Sequence[Seat] = ()
) -> list[Team] | None:
    """Ask for at most so many teams, of these names, these people or a class list. None if cancelled."""
    dialog = TeamsDialog(parent, most, names, people)
    return dialog.teams if run(dialog) else None


def _listed(members: Sequence[str]) -> str:
    """Join names so that a line breaks between them, and not inside one."""
    return ", ".join(member.replace(" ", "\N{NO-BREAK SPACE}") for member in members)


def _team_names() -> list[str]:
    return [
        *(translate("classes", "Owls"), translate("classes", "Foxes"), translate("classes", "Otters")),
        *(translate("classes", "Badgers"), translate("classes", "Tigers"), translate("classes", "Dolphins")),
        *(translate("classes", "Eagles"), translate("classes", "Pandas"), translate("classes", "Wolves")),
        *(translate("classes", "Lions"), translate("classes", "Penguins"), translate("classes", "Koalas")),
    ]


class _TeamCard(QWidget):
    member_chosen = Signal(QListWidgetItem)

    def __init__(self, number: int) -> None:
        super().__init__()
        self.name = QLineEdit(maxLength=LONGEST_NAME)
        self.name.setAccessibleName(translate("classes", "Name of team {number}").format(number=number))
        bold = self.name.font()
        bold.setBold(True)
        self.name.setFont(bold)
        self.members = QListWidget()
        self.members.setAccessibleName(translate("classes", "Who is in team {number}").format(number=number))
        self.members.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.members.setSizeAdjustPolicy(QListWidget.SizeAdjustPolicy.AdjustToContents)
        self.members.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        self.members.itemClicked.connect(self.member_chosen)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 6, 8)
        column.setSpacing(2)
        column.addWidget(self.name)
        column.addWidget(self.members, 1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Enter choose a member or end the typing of a name, and not close the dialog."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self.members.hasFocus() and self.members.currentItem():
            self.member_chosen.emit(self.members.currentItem())
        else:
            self.focusNextChild()

    def show_team(self, name: str, members: Mapping[str, str]) -> None:
        self.name.setText(name)
        self.members.clear()
        for id, member in members.items():
            QListWidgetItem(member, self.members).setData(_ID, id)
        self.members.updateGeometry()


class TeamsDialog(QDialog):
    def __init__(
        self, parent: QWidget | None, most: int, names: Sequence[str] = (), people: Sequence[Seat] = ()
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("classes", "Teams"))
        self._rng, self._kept = Random(new_seed()), KeptTeams()
        self._people = {person.id: person.name for person in people}
        self._everyone: dict[str, str] = {}  # Their names, by id.
        self._teams: list[Team] = []  # With those who are away today.
        self._warned_unsaved = False
        at_hand = {
            translate("classes", "The pasted names"): names,
            translate("classes", "The people on this laptop"): list(self._people.values()),
        }
        self.picker = ClassPicker(
            translate("classes", "Teams of", "a number of people follows"),
            {title: each for title, each in at_hand.items() if each},
        )
        self.keep = button(translate("classes", "Keep this list…"), self._keep_list)
        self.here = QListWidget()
        self.here.setAccessibleName(translate("classes", "Here today"))
        self.cards: list[_TeamCard] = []  # As many as have been needed.
        self.count = QSpinBox(minimum=FEWEST_SEATS, maximum=len(_team_names()[:most]))
        self.count.setKeyboardTracking(False)  # Or typing 12 would shuffle on the way.
        self.count.setAccessibleName(translate("classes", "Teams"))
        self.again = button(translate("classes", "Shuffle again"), self._shuffle)
        self.print_button = button(translate("printing", "Print…"), self._print)
        self.use = button(translate("classes", "Use these teams"), self.accept)
        self.trouble = label()
        self._grid = QGridLayout()
        self._scrolling = QScrollArea(widgetResizable=True)
        self._last_control: QWidget = self._scrolling
        self._lay_out()
        if not names:
            self.picker.pick(self._first_class())
        self.picker.changed.connect(self._take_class)
        self.here.itemChanged.connect(self._show_teams)
        self.count.valueChanged.connect(self._shuffle)
        self._take_class()
        if self._kept.trouble:
            self.trouble.setText(say(self._kept.trouble))
        (self.count if self._teams else self.picker.lists_button).setFocus()

    @property
    def teams(self) -> list[Team]:
        """The teams that have someone here today, each with only those members."""
        teams = (replace(team, members=tuple(self._here_in(team))) for team in self._teams)
        return [team for team in teams if team.members]

    def names_in(self, team: Team) -> list[str]:
        return list(self._here_in(team).values())

    def accept(self) -> None:
        """Keep the teams and close. If they cannot be kept, say so once, and then close all the same."""
        if not self._names_will_do():
            return
        try:
            self._kept.keep(self._teams, self.picker.kept_name)
        except Refusal as refusal:
            if not self._warned_unsaved:
                self._warned_unsaved = True
                warning = translate(
                    "classes", "You can use these teams today, but they cannot be kept: {cause}"
                )
                self.trouble.setText(warning.format(cause=phrase(refusal.reason)))
                return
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
        self.picker.setMinimumWidth(WIDTH // 2)
        tint(self.trouble, theme().wrong)
        cancel = button(translate("dialogs", "Cancel"), self.reject)
        advice = label(translate("classes", "Tap a name to move it to another team."))
        whole = QGridLayout(self)
        whole.setHorizontalSpacing(20)
        whole.setVerticalSpacing(10)
        whole.addLayout(
            across(QLabel(self.picker.accessibleName()), self.picker, self.keep, None), 0, 0, 1, 2
        )
        whole.addWidget(label(self.here.accessibleName(), bold=True), 1, 0)
        whole.addWidget(self.here, 2, 0)
        whole.addLayout(
            head := across(QLabel(self.count.accessibleName()), self.count, self.again, advice), 1, 1
        )
        head.setStretch(3, 1)
        whole.addWidget(scrolling, 2, 1)
        whole.addLayout(foot := across(self.trouble, self.print_button, cancel, self.use), 3, 0, 1, 2)
        foot.setStretch(0, 1)
        whole.setColumnStretch(1, 1)
        self.use.setDefault(True)
        self.resize(WIDTH, HEIGHT)

    def _first_class(self) -> str:
        """Return the class to open with: last time's, or none if that was the household, or the first."""
        if self._kept.last_class or self._kept.of(self._people):
            return self._kept.last_class
        return next(iter(class_names()), "")

    def _take_class(self) -> None:
        names: Sequence[str] = ()
        trouble = translate("classes", "Press “Class lists…” to paste or import your class.")
        try:
            names = self.picker.people()
        except Refusal as refusal:
            trouble = say(refusal.reason)
        household = not self.picker.kept_name and list(names) == list(self._people.values())
        self.keep.setVisible(bool(names) and not (household or self.picker.kept_name))
        everyone = self._people if household else pupil_ids(names)
        # Keeping the list, or a look at the others, must not undo the teams.
        if everyone and everyone == self._everyone:
            return
        self._everyone = everyone
        with QSignalBlocker(self.here), QSignalBlocker(self.count):
            self.here.clear()
            for id, name in everyone.items():
                item = QListWidgetItem(name, self.here)
                item.setData(_ID, id)
                item.setCheckState(Qt.CheckState.Checked)
            kept = self._kept.of(everyone)
            self.count.setValue(len(kept) or ceil(len(everyone) / _USUAL_SIZE))
        # A game may have fewer seats than there were teams.
        self._teams = brought_up_to_date(kept[: self.count.value()], list(everyone)) if kept else []
        (self._show_teams if kept else self._shuffle)()
        if not everyone:
            self.trouble.setText(trouble)

    def _here_today(self) -> set[str]:
        items = map(self.here.item, range(self.here.count()))
        return {item.data(_ID) for item in items if item.checkState() == Qt.CheckState.Checked}

    def _here_in(self, team: Team) -> dict[str, str]:
        """Return the names of its members who are here, by id and in the order of the list."""
        members = self._here_today().intersection(team.members)
        return {id: name for id, name in self._everyone.items() if id in members}

    def _shuffle(self) -> None:
        count, taken = min(self.count.value(), len(self._everyone)), {team.name for team in self._teams}
        new = (Team(os.urandom(6).hex(), name) for name in _team_names() if name not in taken)
        teams = [*self._teams, *new][:count]
        self._teams = shuffled(teams, list(self._everyone), self._here_today(), self._rng)
        self._show_teams()

    def _show_teams(self) -> None:
        teams = self._teams
        for place in range(len(self.cards), len(teams)):
            self.cards.append(card := _TeamCard(place + 1))
            card.name.textChanged.connect(partial(self._rename, place))
            card.member_chosen.connect(partial(self._offer_move, place))
            self._grid.addWidget(card)
            self._last_control = extend_tab_order(card, self._last_control)
        abreast = ceil(len(teams) / ceil(len(teams) / _MOST_ACROSS)) if teams else 1
        for place, card in enumerate(self.cards):
            self._grid.removeWidget(card)
            card.setVisible(place < len(teams))
            if place < len(teams):
                card.show_team(teams[place].name, self._here_in(teams[place]))
                self._grid.addWidget(card, *divmod(place, abreast))
        for column in range(_MOST_ACROSS):
            self._grid.setColumnStretch(column, column < abreast)
        enough, could_be = len(self.teams) >= FEWEST_SEATS, len(self._here_today()) >= FEWEST_SEATS
        if could_be:
            self.trouble.setText(
                "" if enough else translate("classes", "Move someone: it takes two teams to play.")
            )
        else:
            self.trouble.setText(say(because("class_too_small", fewest=FEWEST_SEATS)))
        for control in (self.count, self.again):
            control.setEnabled(could_be)
        for control in (self.print_button, self.use):
            control.setEnabled(enough)

    def _rename(self, place: int, name: str) -> None:
        self._teams[place] = replace(self._teams[place], name=name.strip())

    def _offer_move(self, place: int, item: QListWidgetItem) -> None:
        menu, members = QMenu(self), self.cards[place].members
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for team in (*self._teams[:place], *self._teams[place + 1 :]):
            text = translate("classes", "Move to {team}").format(team=team.name.replace("&", "&&"))
            menu.addAction(text, partial(self._move, item.data(_ID), team.id))
        menu.popup(members.viewport().mapToGlobal(members.visualItemRect(item).bottomLeft()))

    def _move(self, member: str, to: str) -> None:
        self._teams = moved(self._teams, member, to)
        self._show_teams()

    def _keep_list(self) -> None:
        if name := edit_list(self, "", self.picker.people()):
            self.picker.pick(name)

    def _print(self) -> None:
        if self._names_will_do():
            headings = translate("classes", "Team"), translate("classes", "Who is in it")
            rows = [(team.name, _listed(self.names_in(team))) for team in self.teams]
            print_tables(
                self, translate("classes", "Teams"), [TitledTable(self.picker.kept_name, headings, rows)]
            )

    def _names_will_do(self) -> bool:
        try:
            check_teams(self._teams)
        except Refusal as refusal:
            self.trouble.setText(say(refusal.reason))
            return False
        self.trouble.clear()
        return True
