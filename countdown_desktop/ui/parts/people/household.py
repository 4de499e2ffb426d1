"""The household's people, whom a typed name means, and seats for guests and computers."""

from collections.abc import Sequence
from itertools import count

from PySide6.QtWidgets import QApplication, QWidget

from countdown_desktop.model.clashes import rarest_colour
from countdown_desktop.model.seats import Seat, name_key
from countdown_desktop.opponents.names import computer_name
from countdown_desktop.storage.history.gathering import gather, past_headers
from countdown_desktop.storage.people import People
from countdown_desktop.storage.player_ids import computer_id, new_guest_id
from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.parts.dialogs.ask import ask
from countdown_desktop.ui.parts.dialogs.busy import while_busy


def people_of(parent: QWidget, settings: SettingsFile) -> People:
    """Return the people as they are on disk. The first time, look for those in the saved games."""
    settings.reload_people()
    if not settings.now.people_gathered:
        doing = translate("people", "Finding everyone who has played…")
        if (headers := while_busy(QApplication.activeWindow() or parent, doing, past_headers)) is not None:
            gather(settings, headers)
    return People(settings)


def level_name(level: int) -> str:
    return [
        translate("people", "child", "a computer's level"),
        translate("people", "casual", "a computer's level"),
        translate("people", "keen", "a computer's level"),
        translate("people", "expert", "a computer's level"),
        translate("people", "champion", "a computer's level"),
    ][level - 1]


def who_is(parent: QWidget, people: People, name: str, others: Sequence[Seat] = ()) -> Seat | None:
    """Return whoever a typed name means, asking if it may be someone known. None if that is cancelled."""
    newcomer, known = people.newcomer(name, others), people.namesake(name)
    if not known:
        return newcomer
    question = translate("people", "Somebody called {name} has played here before. Is this the same {name}?")
    same = translate("people", "Yes, the same person")
    answer = ask(parent, question.format(name=known.name), same, translate("people", "No, somebody else"))
    return None if answer is None else (known, newcomer)[answer]


def unnamed_guest(others: Sequence[Seat]) -> Seat:
    """Return a new guest, with the first number that none of the others has."""
    taken = {name_key(seat.name) for seat in others}
    names = (translate("people", "Guest {number}").format(number=number) for number in count(1))
    name = next(name for name in names if name_key(name) not in taken)
    return Seat(new_guest_id(), name, colour=rarest_colour(others))


def computer(level: int, others: Sequence[Seat], name: str = "") -> Seat:
    """Return a computer's seat. With no name it has its level's, numbered if one of the others has that."""
    name = " ".join(name.split()) or computer_name(level, others)
    return Seat(computer_id(name), name, colour=rarest_colour(others), level=level)


def unsaved_people(settings: SettingsFile) -> str:
    """Return a warning if changes to the people could not be written, or else nothing."""
    if not (settings.people_unsaved and settings.trouble):
        return ""
    warning = translate("people", "The changes to people are not saved. {why}")
    return warning.format(why=say(settings.trouble))
