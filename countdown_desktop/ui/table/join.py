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
from countdown_desktop.storage.people import People
from countdown_desktop.ui.canvas.pieces.layer import prepare
from countdown_desktop.ui.canvas.pieces.token import paint_token
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.parts.dialogs.form import Form
from countdown_desktop.ui.parts.people.household import level_name, people_of, spare_name

if TYPE_CHECKING:
    from countdown_desktop.ui.table.table import Table

_LONGEST_CHOICE = 32  # Characters that a list of choices makes room for.


class JoinForm(Form):
    def __init__(self, table: "Table[Any]", people: People) -> None:
        advice = translate("table", "A newcomer plays from the next round or turn.")
        super().__init__(table, translate("table", "Join the game"), advice)
        self._table, self._people, game = table, people, table.game
        self.who, self.name, self.gap, self.start = QComboBox(), QLineEdit(), QComboBox(), QComboBox()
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
            self.start.addItem(translate("table", "%n point(s), level with the last", "", last), True)
            self.start.setCurrentIndex(1)
        for label, field in (
            (translate("table", "Who"), self.who),
            (translate("table", "Name"), self.name),
            ("", self.keep),
            (translate("table", "Sits to the left of"), self.gap),
            (translate("table", "Starts with"), self.start),
        ):
            field.setAccessibleName(label)
            self.rows.addRow(label, field)
        self.who.currentIndexChanged.connect(self._follow_the_choice)
        self._follow_the_choice()
        (self.who if absent else self.name).setFocus()

    @property
    def is_to_be_kept(self) -> bool:
        """A blank name is a guest's."""
        return self.keep.isEnabled() and self.keep.isChecked() and bool(self.name.text().strip())

    def newcomer(self) -> Seat:
        """As they would like to sit."""
        chosen, game = self._choices[self.who.currentIndex()], self._table.game
        if chosen.id:
            return chosen
        seat = self._people.called(self.name.text().strip() or self.name.placeholderText(), game.seats)
        if chosen.computer and self._people.get(seat.id):
            raise Refusal("player_name_taken", name=seat.name)
        return replace(seat, level=chosen.level)

    def action(self) -> Join:
        game = self._table.game
        (who,) = without_clashes([self.newcomer()], game.MOST_SEATS, game.seats, self._people.all)
        return Join(who, self.gap.currentData(), self.start.currentData())

    def check(self) -> None:
        if objection := self._table.host.objection(self.action()):
            raise Refusal.of(objection)

    def _follow_the_choice(self) -> None:
        chosen, others = self._choices[self.who.currentIndex()], [*self._table.game.seats, *self._people.all]
        self.name.clear()
        self.name.setPlaceholderText(chosen.name or spare_name(others, computer=chosen.computer))
        self.name.setEnabled(not chosen.id)
        self.keep.setEnabled(not (chosen.id or chosen.computer))


def join(table: "Table[Any]") -> None:
    settings = table.navigator.settings
    with table.host.hold():
        people = people_of(table, settings)
        form = JoinForm(table, people)
        if form.fill_in(form.check):
            who = (action := form.action()).who
            table.do(action)
            if form.is_to_be_kept and not people.get(who.id):
                people.keep(who)
            settings.change(lambda old: replace(old, players=old.players | {who.id: who.name}))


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
