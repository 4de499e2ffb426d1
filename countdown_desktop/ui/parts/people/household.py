"""The way to the household's people, and what seats are called that are nobody's."""

from collections.abc import Iterable
from itertools import count

from PySide6.QtWidgets import QApplication, QWidget

from countdown_desktop.model.seats import Seat, name_key
from countdown_desktop.storage.history.gathering import gather, past_sittings
from countdown_desktop.storage.people import People
from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.parts.dialogs.busy import while_busy


def people_of(parent: QWidget, settings: SettingsFile) -> People:
    """The first time, it looks through the saved games for those who have played before."""
    if not settings.now.people_gathered:
        doing = translate("people", "Finding everyone who has played…")
        if (sittings := while_busy(QApplication.activeWindow() or parent, doing, past_sittings)) is not None:
            gather(settings, sittings)
    return People(settings)


def level_name(level: int) -> str:
    return [
        translate("people", "child", "a computer's level"),
        translate("people", "casual", "a computer's level"),
        translate("people", "keen", "a computer's level"),
        translate("people", "expert", "a computer's level"),
        translate("people", "champion", "a computer's level"),
    ][level - 1]


def spare_name(others: Iterable[Seat], *, computer: bool) -> str:
    """The first Robot or Guest that none of them is called."""
    pattern = translate("people", "Robot {number}") if computer else translate("people", "Guest {number}")
    taken = {name_key(seat.name) for seat in others}
    return next(name for number in count(1) if name_key(name := pattern.format(number=number)) not in taken)
