"""The words that the household allows and bans."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QListWidget, QVBoxLayout, QWidget

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.storage.words import household_words
from countdown_desktop.storage.words.dictionaries import alphabet_of
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.parts.dialogs.parts import across, button, label
from countdown_desktop.ui.theme import theme

Ruling = Callable[[str], object]


class WordColumn(QWidget):
    def __init__(
        self, title: str, ruling: Ruling, apply: Callable[[Ruling, str], bool], fold: Callable[[str], str]
    ) -> None:
        super().__init__()
        self._ruling, self._apply, self._fold = ruling, apply, fold
        self.entry = QLineEdit(placeholderText=translate("words_dialog", "Type a word"))
        self.entry.setAccessibleName(f"{title}: {self.entry.placeholderText()}")
        self.entry.returnPressed.connect(self._add)
        add, remove = translate("words_dialog", "Add"), translate("rule_editor", "Remove")
        self.add = button(add, self._add, f"{title}: {add}")
        self.words = QListWidget()
        self.words.setAccessibleName(title)
        self.words.installEventFilter(self)
        self.remove = button(remove, self._remove, f"{title}: {remove}")
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(label(title, bold=True))
        layout.addLayout(across(self.entry, self.add))
        layout.addWidget(self.words)
        layout.addLayout(across(None, self.remove))

    def show_words(self, words: Sequence[str]) -> None:
        place = self.words.currentRow()
        self.words.clear()
        self.words.addItems(words)
        self.words.setCurrentRow(min(max(place, 0), len(words) - 1))
        self.remove.setEnabled(bool(words))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        pressed = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key()
        if pressed == Qt.Key.Key_Delete:
            self.remove.click()
        return False

    def _add(self) -> None:
        if self._apply(self._ruling, word := self._fold(self.entry.text())):
            self.entry.clear()
            for item in self.words.findItems(word, Qt.MatchFlag.MatchExactly):
                self.words.setCurrentItem(item)
        self.entry.setFocus()

    def _remove(self) -> None:
        self._apply(household_words.forget, self.words.currentItem().text())


class HouseholdPage(QWidget):
    def __init__(self, settings: SettingsFile) -> None:
        super().__init__()

        def fold(text: str) -> str:
            return alphabet_of(settings.now.rules.dictionary).fold(text)

        self.allowed = WordColumn(
            translate("words_dialog", "Always allowed"), household_words.allow, self._apply, fold
        )
        self.banned = WordColumn(
            translate("words_dialog", "Never allowed"), household_words.ban, self._apply, fold
        )
        self.trouble = label(colour=theme().wrong, bold=True)
        advice = translate("words_dialog", "These words overrule the dictionary, in both games, from now on.")
        layout, columns = QVBoxLayout(self), QHBoxLayout()
        layout.setSpacing(12)
        layout.addWidget(label(advice))
        layout.addLayout(columns, 1)
        columns.setSpacing(24)
        columns.addWidget(self.allowed)
        columns.addWidget(self.banned)
        layout.addWidget(self.trouble)
        self._refresh()

    def _apply(self, ruling: Ruling, word: str) -> bool:
        try:
            ruling(word)
        except Refusal as refusal:
            self.trouble.setText(say(refusal.reason))
            return False
        self._refresh()
        return True

    def _refresh(self) -> None:
        words = household_words.load()
        self.allowed.show_words(words.allowed)
        self.banned.show_words(words.banned)
        trouble = household_words.trouble()
        self.trouble.setText(say(trouble) if trouble else "")
