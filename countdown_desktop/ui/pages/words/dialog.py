"""The dialog for household words, dictionaries and conundrum packs. Each change is kept at once."""

from functools import cached_property
from typing import cast

from PySide6.QtWidgets import QDialog, QTabWidget, QVBoxLayout, QWidget

from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.pages.words.household import HouseholdPage
from countdown_desktop.ui.pages.words.imported import DictionariesPage
from countdown_desktop.ui.pages.words.packs import PacksPage
from countdown_desktop.ui.parts.dialogs.ask import extend_tab_order, run
from countdown_desktop.ui.parts.dialogs.parts import HEIGHT, WIDTH, close_button

# By their tabs. The last two are made when they are first wanted.
_PAGES = ("household", "dictionaries", "packs")


def edit_words(parent: QWidget | None, settings: SettingsFile) -> None:
    run(WordsDialog(parent, settings))


class WordsDialog(QDialog):
    def __init__(self, parent: QWidget | None, settings: SettingsFile) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("words_dialog", "Words and conundrums"))
        self._settings, self.household = settings, HouseholdPage(settings)
        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName(self.windowTitle())
        self.tabs.addTab(self.household, translate("words_dialog", "Your own words"))
        self.tabs.addTab(QWidget(), translate("words_dialog", "Dictionaries"))
        self.tabs.addTab(QWidget(), translate("words_dialog", "Conundrum packs"))
        self.tabs.currentChanged.connect(lambda place: getattr(self, _PAGES[place]))
        layout = QVBoxLayout(self)
        layout.addWidget(self.tabs)
        layout.addWidget(close_button(self))
        self.household.allowed.entry.setFocus()
        self.resize(WIDTH, HEIGHT)

    @cached_property
    def dictionaries(self) -> DictionariesPage:
        self._fill_tab("dictionaries", page := DictionariesPage(self._settings))
        return page

    @cached_property
    def packs(self) -> PacksPage:
        self._fill_tab("packs", page := PacksPage(self._settings))
        return page

    def _fill_tab(self, name: str, page: QWidget) -> None:
        layout = QVBoxLayout(cast(QWidget, self.tabs.widget(_PAGES.index(name))))
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(page)
        page.show()
        extend_tab_order(page, self.tabs.tabBar())
