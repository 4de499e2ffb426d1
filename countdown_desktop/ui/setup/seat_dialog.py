"""Who plays a seat, and what help it gets."""

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QComboBox, QSpinBox, QWidget

from countdown_desktop.model.seats import LARGEST_HEAD_START, Help, Seat
from countdown_desktop.ui.dialogs.ask import run
from countdown_desktop.ui.dialogs.form import Form
from countdown_desktop.ui.i18n import translate


def level_names() -> list[str]:
    """By `Seat.level`."""
    return [
        translate("setup", "Person"),
        translate("setup", "Computer 1: child"),
        translate("setup", "Computer 2: casual"),
        translate("setup", "Computer 3: keen"),
        translate("setup", "Computer 4: expert"),
        translate("setup", "Computer 5: champion"),
    ]


def edit_seat(parent: QWidget, seat: Seat) -> Seat:
    advice = translate("setup", "A little help lets a child play against grown-ups.")
    form = Form(parent, translate("setup", "Player and help"), advice)
    level = QComboBox()
    level.addItems(level_names())
    level.setCurrentIndex(seat.level)
    head_start = QSpinBox(maximum=LARGEST_HEAD_START)
    head_start.setValue(seat.help.head_start)
    form.rows.addRow(translate("setup", "Played by"), level)
    form.rows.addRow(translate("setup", "Head start, in points"), head_start)

    def tick_box(game: str, label: str, ticked: bool) -> QCheckBox:
        box = QCheckBox(label)
        box.setChecked(ticked)
        form.rows.addRow(game, box)
        return box

    every = tick_box(
        "Countdown", translate("setup", "Every valid answer scores"), seat.help.every_answer_scores
    )
    lenient = tick_box("Crashword", translate("setup", "No penalties"), seat.help.no_penalties)
    wild = tick_box("", translate("setup", "An extra wild every turn"), seat.help.extra_wild)
    if not run(form):
        return seat
    chosen = Help(head_start.value(), every.isChecked(), lenient.isChecked(), wild.isChecked())
    return replace(seat, level=level.currentIndex(), help=chosen)
