"""Gives a fair game's seats their handicaps, and lets the table change them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QDoubleSpinBox, QHBoxLayout, QLabel, QWidget

from countdown_desktop.host.games import game_kind
from countdown_desktop.host.handicaps import Strengths
from countdown_desktop.model.seats import Seat
from countdown_desktop.model.setup import Setup
from countdown_desktop.storage.history.strengths import latest_summaries, strengths_at
from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.parts.dialogs.ask import plain_label
from countdown_desktop.ui.parts.dialogs.busy import while_busy
from countdown_desktop.ui.parts.dialogs.form import Form

# Puts a handicap into a game's own words: "2 extra letters a round".
ExtraWording = Callable[[float], str]


def read_strengths(parent: QWidget, game: str, settings: SettingsFile) -> Strengths:
    doing = translate("people", "Working out who needs help…")
    summaries = while_busy(parent, doing, lambda _: latest_summaries(), may_cancel=False)
    return strengths_at(game, summaries or (), settings)


def with_handicaps(
    parent: QWidget, setup: Setup, settings: SettingsFile, by_hand: Mapping[str, float]
) -> Setup:
    """Return the set-up with each seat's learned handicap, or the one set by hand for its id."""
    if not setup.rules.fair_game or len(setup.seats) < 2:
        return replace(setup, seats=tuple(replace(seat, handicap=0.0) for seat in setup.seats))
    seats = read_strengths(parent, setup.game, settings).seated(setup.seats)
    return replace(
        setup, seats=tuple(replace(seat, handicap=by_hand.get(seat.id, seat.handicap)) for seat in seats)
    )


class HandicapForm(Form):
    """A number for each seat, and beside it what that number gives."""

    def __init__(
        self, parent: QWidget, game: str, seats: Sequence[Seat], wording: ExtraWording, advice: str
    ) -> None:
        super().__init__(parent, translate("people", "Help in the fair game"), advice)
        self.boxes: list[QDoubleSpinBox] = []
        most = game_kind(game).handicap_scale.most
        for seat in seats:
            box, words = (
                QDoubleSpinBox(decimals=1, singleStep=0.5, maximum=max(most, seat.handicap)),
                QLabel(),
            )
            box.setAccessibleName(seat.name)
            box.setValue(seat.handicap)
            box.valueChanged.connect(partial(_show_worth, box, words, wording))
            _show_worth(box, words, wording, seat.handicap)
            words.setMinimumWidth(
                words.fontMetrics().horizontalAdvance(max(map(wording, (0, 0.5, most - 0.5)), key=len))
            )
            row = QHBoxLayout()
            row.addWidget(box)
            row.addWidget(words, 1)
            self.rows.addRow(plain_label(seat.name), row)
            self.boxes.append(box)
        max(self.boxes, key=QDoubleSpinBox.value).setFocus()

    @property
    def handicaps(self) -> tuple[float, ...]:
        return tuple(round(box.value(), 1) for box in self.boxes)


def _show_worth(box: QDoubleSpinBox, words: QLabel, wording: ExtraWording, handicap: float) -> None:
    words.setText(wording(handicap))
    box.setAccessibleDescription(words.text())
