"""The dialog in which the table gives or takes points."""

from PySide6.QtWidgets import QButtonGroup, QComboBox, QHBoxLayout, QRadioButton, QSpinBox, QWidget

from countdown_desktop.host.host import Host
from countdown_desktop.model.actions import GivePoints
from countdown_desktop.model.game import LARGEST_BONUS
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.parts.dialogs.form import Form


class BonusForm(Form):
    def __init__(self, parent: QWidget, host: Host) -> None:
        advice = translate("table", "The score sheet shows these points, and Undo takes them back.")
        super().__init__(parent, translate("table", "Give or take points"), advice)
        self.who, self.points = QComboBox(), QSpinBox(minimum=1, maximum=LARGEST_BONUS)
        self.give, self.take = (
            QRadioButton(translate("table", "Give")),
            QRadioButton(translate("table", "Take away")),
        )
        for seat in host.game.seating.order:
            self.who.addItem(host.game.seats[seat].name, seat)
        direction, group = QHBoxLayout(), QButtonGroup(self)
        for option in (self.give, self.take):
            direction.addWidget(option)
            group.addButton(option)
        self.give.setChecked(True)
        self.rows.addRow(translate("table", "Who"), self.who)
        self.rows.addRow("", direction)
        self.rows.addRow(translate("table", "Points"), self.points)
        self.who.setFocus()

    def action(self) -> GivePoints:
        return GivePoints(self.who.currentData(), self.points.value() * (1 if self.give.isChecked() else -1))


def give_points(parent: QWidget, host: Host) -> None:
    form = BonusForm(parent, host)
    with host.hold():
        form.fill_in(lambda: host.do(form.action()))
