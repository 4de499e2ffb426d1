"""Renaming a player, putting two together, and taking either back."""

from PySide6.QtWidgets import QLineEdit

from countdown_desktop.host.statistics import Player
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.history.names import Change
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.pages.history.reading_page import HistoryReadingPage
from countdown_desktop.ui.parts.dialogs.ask import ask
from countdown_desktop.ui.parts.dialogs.form import Form


def rename(page: HistoryReadingPage, player: Player) -> None:
    advice = translate("history", "All of {name}’s games will show the new name.")
    form = Form(page, translate("history", "Rename"), advice.format(name=player.name))
    box = QLineEdit(player.name)
    box.selectAll()
    form.rows.addRow(translate("history", "New name"), box)
    box.setFocus()

    def submit() -> None:
        name = box.text().strip()
        other = page.names.holder(name, player.id, page.history.summaries())
        # Any game that is still unread may show that they are two people.
        if other and _is_the_same(form, player, name):
            if not page.finish_reading(form):
                raise Refusal("player_name_taken", name=name)
            everything = [*page.history.games(), *page.history.games(binned=True)]
            games = [saved.summary for saved in everything if saved.summary]
            page.names.join(player.id, player.name, other, name, games)
        else:
            page.names.rename(player.id, player.name, name)

    if form.fill_in(submit):
        page.attempt(lambda: check_saved(page), translate("history", "The name is changed."))


def take_back(page: HistoryReadingPage, change: Change) -> None:
    def undo() -> None:
        page.names.take_back(change)
        check_saved(page)

    page.attempt(undo, translate("history", "{name} is back.").format(name=change.was))


def check_saved(page: HistoryReadingPage) -> None:
    trouble = page.navigator.settings.trouble
    if trouble and trouble.code != "file_set_aside":
        raise Refusal.of(trouble)


def _is_the_same(form: Form, player: Player, name: str) -> bool:
    question = translate(
        "history",
        "Another player is called {other}. Is {name} the same person? Their games would be put together.",
    ).format(name=player.name, other=name)
    same, other = translate("history", "Put them together"), translate("people", "No, somebody else")
    if (answer := ask(form, question, same, other)) is None:
        raise Refusal("player_name_taken", name=name)
    return answer == 0
