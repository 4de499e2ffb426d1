"""Leaving a game, or changes to people, that cannot be saved."""

from PySide6.QtWidgets import QWidget

from countdown_desktop.host.host import Host
from countdown_desktop.storage.games.saves import SaveFile, path_for
from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.parts.dialogs.ask import ask
from countdown_desktop.ui.parts.dialogs.parts import choose_file
from countdown_desktop.ui.parts.people.household import unsaved_people
from countdown_desktop.ui.table.news import cause_of


def may_leave(parent: QWidget, host: Host) -> bool:
    """Save, and return whether the game may be left.

    If saving fails, ask until the game is saved somewhere, given up, or gone back to.
    """
    with host.hold():
        host.save()
        while host.save_trouble:
            question = translate(
                "dialogs",
                "This game cannot be saved: {cause}. If you leave now, its latest moves will be lost.",
            )
            elsewhere = translate("dialogs", "Save elsewhere…")
            lose = translate("dialogs", "Leave without saving")
            answer = ask(parent, question.format(cause=cause_of(host.save_trouble)), elsewhere, lose)
            if answer != 0:
                return answer is not None
            _save_elsewhere(parent, host)
    return True


def may_close(parent: QWidget, settings: SettingsFile) -> bool:
    """Try once more to save the people, and ask if that fails."""
    settings.set()
    warning = unsaved_people(settings)
    return not warning or ask(parent, warning, translate("dialogs", "Leave without saving")) is not None


def _save_elsewhere(parent: QWidget, host: Host) -> None:
    """Ask for another file and save there. If that fails too, the game keeps its own file."""
    title, kinds = translate("dialogs", "Save the game"), translate("menus", "Saved games (*.json)")
    if path := choose_file(parent, title, kinds, save_as=path_for(host.record).name):
        own, host.store = host.store, SaveFile(path)
        host.save()
        unused, host.store = (host.store, own) if host.save_trouble else (own, host.store)
        if unused:
            unused.close()
