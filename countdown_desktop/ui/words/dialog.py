"""The dialog for household words, dictionaries and conundrum packs. Each change is kept at once."""

from PySide6.QtWidgets import QDialog, QTabWidget, QVBoxLayout, QWidget

from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.ui.dialogs.ask import run
from countdown_desktop.ui.dialogs.parts import HEIGHT, WIDTH, close_button
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.words.household import HouseholdPage
from countdown_desktop.ui.words.imported import DictionariesPage, PacksPage


def edit_words(parent: QWidget | None, settings: SettingsFile) -> None:
    run(WordsDialog(parent, settings))


class WordsDialog(QDialog):
    def __init__(self, parent: QWidget | None, settings: SettingsFile) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("words_dialog", "Words and conundrums"))
        self.household = HouseholdPage(settings)
        self.dictionaries, self.packs = DictionariesPage(settings), PacksPage(settings)
        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName(self.windowTitle())
        self.tabs.addTab(self.household, translate("words_dialog", "Household words"))
        self.tabs.addTab(self.dictionaries, translate("words_dialog", "Dictionaries"))
        self.tabs.addTab(self.packs, translate("words_dialog", "Conundrum packs"))
        layout = QVBoxLayout(self)
        layout.addWidget(self.tabs)
        layout.addWidget(close_button(self))
        self.household.allowed.entry.setFocus()
        self.resize(WIDTH, HEIGHT)
