"""A newcomer takes a gap at the table."""

from typing import Any

from PySide6.QtWidgets import QComboBox, QLineEdit

from countdown_desktop.model.actions import Join
from countdown_desktop.model.game import Game
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.seats import COLOURS, Seat, default_keys
from countdown_desktop.ui.dialogs.form import Form
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.setup.seat_dialog import level_names
from countdown_desktop.ui.table.table import Table


class JoinForm(Form):
    def __init__(self, table: Table[Any]) -> None:
        advice = translate("table", "A newcomer plays from the next round or turn.")
        super().__init__(table, translate("table", "Join the game"), advice)
        self._table, game = table, table.game
        self.name, self.level, self.gap, self.start = QLineEdit(), QComboBox(), QComboBox(), QComboBox()
        self.level.addItems(level_names())
        self.level.currentIndexChanged.connect(self._name_a_computer)
        for seat in game.seating.order:
            self.gap.addItem(table.name(seat), seat)
        self.gap.setCurrentIndex(self.gap.count() - 1)
        self.start.addItem(translate("table", "%n point(s)", "", 0), False)
        if last := game.last_seats_total:
            self.start.addItem(translate("table", "%n point(s), level with the last", "", last), True)
            self.start.setCurrentIndex(1)
        for label, field in (
            (translate("table", "Name"), self.name),
            (translate("setup", "Played by"), self.level),
            (translate("table", "Sits to the left of"), self.gap),
            (translate("table", "Starts with"), self.start),
        ):
            field.setAccessibleName(label)
            self.rows.addRow(label, field)
        self.name.setFocus()

    def newcomer(self) -> Seat:
        game, name = self._table.game, self.name.text().strip() or self.name.placeholderText()
        colour = next(each for each in COLOURS if all(each != seat.colour for seat in game.seats))
        id = self._table.room.settings.player_id(name)
        return Seat(id, name, free_key(game), colour, self.level.currentIndex())

    def action(self) -> Join:
        return Join(self.newcomer(), self.gap.currentData(), self.start.currentData())

    def check(self) -> None:
        if objection := self._table.host.objection(self.action()):
            raise Refusal.of(objection)

    def _name_a_computer(self, level: int) -> None:
        robots = sum(seat.computer for seat in self._table.game.seats)
        self.name.setPlaceholderText(
            translate("setup", "Robot {number}").format(number=robots + 1) if level else ""
        )


def free_key(game: Game) -> str:
    """The key of the digit row that lies furthest from those in use."""
    row, taken = default_keys(len(COLOURS)), {seat.key for seat in game.seats}
    used = [place for place, key in enumerate(row) if key in taken]
    free = (key for key in row if key not in taken)
    return max(free, key=lambda key: min((abs(row.index(key) - place) for place in used), default=0))


def join(table: Table[Any]) -> None:
    form = JoinForm(table)
    with table.host.hold():
        if form.fill_in(form.check):
            action = form.action()
            table.do(action)
            who = action.who
            table.room.settings.set(players=table.room.settings.now.players | {who.id: who.name})
