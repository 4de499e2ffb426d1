"""The dialog for household words, dictionaries and conundrum packs. Each change is kept at once."""

from PySide6.QtWidgets import QDialog, QTabWidget, QVBoxLayout, QWidget

from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.ui.dialogs.ask import run
from countdown_desktop.ui.house_rules.household import HouseholdPage
from countdown_desktop.ui.house_rules.parts import HEIGHT, WIDTH, close_button
from countdown_desktop.ui.house_rules.shelf_pages import DictionariesPage, PacksPage
from countdown_desktop.ui.i18n import translate


def edit_words(parent: QWidget | None, settings: SettingsFile) -> None:
    run(WordsDialog(parent, settings))


class WordsDialog(QDialog):
    def __init__(self, parent: QWidget | None, settings: SettingsFile) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("word_shelves", "Words and conundrums"))
        self.household = HouseholdPage()
        self.dictionaries, self.packs = DictionariesPage(settings), PacksPage(settings)
        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName(self.windowTitle())
        self.tabs.addTab(self.household, translate("word_shelves", "Household words"))
        self.tabs.addTab(self.dictionaries, translate("word_shelves", "Dictionaries"))
        self.tabs.addTab(self.packs, translate("word_shelves", "Conundrum packs"))
        layout = QVBoxLayout(self)
        layout.addWidget(self.tabs)
        layout.addWidget(close_button(self))
        self.household.allowed.entry.setFocus()
        self.resize(WIDTH, HEIGHT)
