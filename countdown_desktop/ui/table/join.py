"""A newcomer takes a gap at the table."""

from typing import TYPE_CHECKING, Any

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit

from countdown_desktop.model.actions import Join
from countdown_desktop.model.clashes import without_clashes
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.seats import COMPUTER_LEVELS, Seat, name_key
from countdown_desktop.storage.history.names import Names
from countdown_desktop.storage.people import People, with_names
from countdown_desktop.storage.player_ids import is_unnamed_guest
from countdown_desktop.ui.canvas.pieces.layer import prepare
from countdown_desktop.ui.canvas.pieces.token import paint_token
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.parts.dialogs.form import Form
from countdown_desktop.ui.parts.people.fair_game import read_strengths
from countdown_desktop.ui.parts.people.household import (
    computer,
    level_name,
    people_of,
    unnamed_guest,
    unsaved_people,
    who_is,
)

if TYPE_CHECKING:
    from countdown_desktop.ui.table.table import Table

_LONGEST_CHOICE = 32  # Characters that a list of choices makes room for.


class JoinForm(Form):
    def __init__(self, table: "Table[Any]", people: People) -> None:
        advice = translate("table", "A newcomer plays from the next round or turn.")
        super().__init__(table, translate("table", "Join the game"), advice)
        self._table, self._people, game = table, people, table.game
        self.who, self.name, self.gap, self.start = QComboBox(), QLineEdit(), QComboBox(), QComboBox()
        self.child = QCheckBox(translate("table", "This is a child"))
        self.keep = QCheckBox(translate("table", "Remember this person"))
        self.keep.setChecked(True)

        here = set(map(Names(people.settings).id_today, (seat.id for seat in game.seats)))
        absent = sorted(
            (each for each in people.all if each.id not in here), key=lambda each: name_key(each.name)
        )
        self._choices = [*absent, *(Seat("", "", level=level) for level in range(COMPUTER_LEVELS + 1))]
        for seat in self._choices:
            self.who.addItem(_icon(seat.colour) if seat.id else QIcon(), _label(seat))
        for place in game.seating.order:
            self.gap.addItem(_icon(game.seats[place].colour), table.name(place), place)
        self.gap.setCurrentIndex(self.gap.count() - 1)
        self.gap.setMinimumContentsLength(_LONGEST_CHOICE)
        self.start.addItem(translate("table", "%n point(s)", "", 0), False)
        if last := game.last_seats_total:
            self.start.addItem(translate("table", "%n point(s), the same as last place", "", last), True)
            self.start.setCurrentIndex(1)
        for label, field in (
            (translate("table", "Who"), self.who),
            (translate("table", "Name"), self.name),
            ("", self.child),
            ("", self.keep),
            (translate("table", "Sits to the left of"), self.gap),
            (translate("table", "Starts with"), self.start),
        ):
            field.setAccessibleName(label)
            self.rows.addRow(label, field)
        self.who.currentIndexChanged.connect(self._follow_the_choice)
        self._follow_the_choice()
        (self.who if absent else self.name).setFocus()

    def submit(self) -> None:
        """Seat the newcomer and note their name, or refuse."""
        host, game = self._table.host, self._table.game
        (who,) = without_clashes([self._newcomer()], game.MOST_SEATS, game.seats, self._people.all)
        others: list[float] = []
        if game.rules.fair_game:
            strengths = read_strengths(self, game.setup.game, self._people.settings)
            *others, own = strengths.with_newcomer(game.seats, who)
            who = replace(who, handicap=own)
        host.do(Join(who, self.gap.currentData(), self.start.currentData(), tuple(others)))
        if (
            self.keep.isEnabled()
            and self.keep.isChecked()
            and not (is_unnamed_guest(who.id) or self._people.get(who.id))
        ):
            self._people.keep(who)
        self._people.settings.change(lambda old: with_names(old, [who]))

    def _newcomer(self) -> Seat:
        """Return the newcomer's seat with their preferences."""
        chosen, name = self._choices[self.who.currentIndex()], self.name.text().strip()
        if chosen.id:
            return chosen
        if chosen.computer or not name:
            return replace(self._visitor(chosen.level, name), child=self.child.isChecked())
        if any(name_key(seat.name) == name_key(name) for seat in self._table.game.seats):
            raise Refusal("name_twice", name=name)
        if not (seat := who_is(self, self._people, name, self._table.game.seats)):
            raise Refusal("player_name_taken", name=name)
        return seat if self._people.get(seat.id) else replace(seat, child=self.child.isChecked())

    def _visitor(self, level: int, name: str = "") -> Seat:
        others = [*self._table.game.seats, *self._people.all]
        return computer(level, others, name) if level else unnamed_guest(others)

    def _follow_the_choice(self) -> None:
        chosen = self._choices[self.who.currentIndex()]
        self.name.clear()
        self.name.setPlaceholderText(chosen.name or self._visitor(chosen.level).name)
        self.name.setEnabled(not chosen.id)
        self.child.setChecked(chosen.child)
        for box in (self.child, self.keep):
            box.setEnabled(not (chosen.id or chosen.computer))


def join(table: "Table[Any]") -> None:
    settings = table.navigator.settings
    with table.host.hold():
        form = JoinForm(table, people_of(table, settings))
        joined = form.fill_in(form.submit)
    if joined and (warning := unsaved_people(settings)):
        table.show_error(warning)


def _label(seat: Seat) -> str:
    if seat.computer:
        return translate("table", "Computer {number}: {level}").format(
            number=seat.level, level=level_name(seat.level)
        )
    return seat.name or translate("table", "Someone new")


def _icon(colour: str) -> QIcon:
    picture = QPixmap(48, 48)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        prepare(painter)
        paint_token(painter, QRectF(3, 1, 42, 42), colour)
    return QIcon(picture)
