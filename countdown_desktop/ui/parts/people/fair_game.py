"""Gives a fair game's seats their handicaps, and lets the table change them."""

from collections.abc import Callable, Mapping, Sequence

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDoubleSpinBox, QFrame, QGridLayout, QLabel, QScrollArea, QWidget

from countdown_desktop.host.games import game_kind
from countdown_desktop.host.handicaps import Strengths
from countdown_desktop.model.seats import FEWEST_SEATS, Seat
from countdown_desktop.model.setup import Setup
from countdown_desktop.storage.history.strengths import latest_summaries, strengths_at
from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.parts.dialogs.ask import plain_label
from countdown_desktop.ui.parts.dialogs.busy import while_busy
from countdown_desktop.ui.parts.dialogs.form import Form

_TALLEST_LIST = 340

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
    if not setup.rules.fair_game or len(setup.seats) < FEWEST_SEATS:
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
        self._wording, self._most = wording, game_kind(game).handicap_scale.most
        self._lines = lines = QWidget()
        grid = QGridLayout(lines)
        self.boxes = [self._add_line(grid, line, seat) for line, seat in enumerate(seats)]
        grid.setColumnStretch(2, 1)
        self._scrolling = scrolling = QScrollArea(widgetResizable=True)
        scrolling.setMaximumHeight(_TALLEST_LIST)
        scrolling.setFrameShape(QFrame.Shape.NoFrame)
        scrolling.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scrolling.setWidget(lines)
        self.rows.addRow(scrolling)
        max(self.boxes, key=QDoubleSpinBox.value).setFocus()

    @property
    def handicaps(self) -> tuple[float, ...]:
        return tuple(round(box.value(), 1) for box in self.boxes)

    def showEvent(self, event: QShowEvent) -> None:
        # Only now has the dialog its style, and the lines their width.
        bar = self._scrolling.verticalScrollBar().sizeHint().width()
        self._scrolling.setMinimumWidth(self._lines.sizeHint().width() + bar)
        super().showEvent(event)

    def _add_line(self, grid: QGridLayout, line: int, seat: Seat) -> QDoubleSpinBox:
        name, worth = plain_label(seat.name), QLabel()
        name.setWordWrap(False)
        longest = max(map(self._wording, (0.5, self._most - 0.5)), key=len)
        worth.setMinimumWidth(worth.fontMetrics().horizontalAdvance(longest))
        box = QDoubleSpinBox(decimals=1, singleStep=0.5, maximum=max(self._most, seat.handicap))
        box.setAccessibleName(seat.name)

        def show_worth() -> None:
            worth.setText(self._wording(box.value()))
            box.setAccessibleDescription(worth.text())

        box.setValue(seat.handicap)
        box.valueChanged.connect(show_worth)
        show_worth()
        for column, widget in enumerate((name, box, worth)):
            grid.addWidget(widget, line, column)
        return box
