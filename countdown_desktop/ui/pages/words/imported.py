"""The page of dictionaries, and what it shares with that of packs: import one, use one, remove one."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from typing import Generic, TypeVar

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QGridLayout,
    QListWidget,
    QListWidgetItem,
    QPlainTextEdit,
    QWidget,
)

from countdown_desktop.model.alphabet import ALPHABETS, ENGLISH, GERMAN
from countdown_desktop.model.house_rules import (
    HouseRules,
    declarations,
)
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.disk.named_files import filed_as
from countdown_desktop.storage.importing.reading import Importer
from countdown_desktop.storage.importing.tables import Progress, Table
from countdown_desktop.storage.rules.languages import with_dictionary
from countdown_desktop.storage.rules.rule_files import PRESETS
from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.storage.words import word_lists
from countdown_desktop.storage.words.dictionaries import (
    alphabet_of,
    language_of,
    standard_dictionary,
)
from countdown_desktop.storage.words.languages import BEYOND_ENGLISH
from countdown_desktop.storage.words.word_list_reader import word_importer
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.pages.house_rules.value_editors import NAMED_CHOICES
from countdown_desktop.ui.parts.dialogs.busy import while_busy
from countdown_desktop.ui.parts.dialogs.parts import across, button, keep_by_name, label, sure_to_remove
from countdown_desktop.ui.parts.importing.dialog import Imported, import_table
from countdown_desktop.ui.parts.importing.report import notes_text, totals_text
from countdown_desktop.ui.parts.importing.sources import chosen_table, clipboard_table
from countdown_desktop.ui.parts.rule_wording import declared, language_note, value_text
from countdown_desktop.ui.parts.words.preparing import prepare_words

T = TypeVar("T")

_NAME = Qt.ItemDataRole.UserRole

# Keeps something that is ready under a name, replacing or not.
Keeper = Callable[[str, bool], None]


class ImportedPage(QWidget, Generic[T]):
    """Lists the things of one kind on this computer, beside the ways to add one."""

    def __init__(self, settings: SettingsFile, rule_name: str, action: str, advice: str) -> None:
        super().__init__()
        self._settings = settings
        self._rule = next(rule for rule in declarations() if rule.name == rule_name)
        self._listed, self._check = NAMED_CHOICES[rule_name]
        self.names = QListWidget()
        self.names.setSpacing(3)
        self.names.setWordWrap(True)
        self.names.setAccessibleName(declared(self._rule.label))
        self.names.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.names.currentRowChanged.connect(self._offer)
        self.use = button(translate("words_dialog", "Use this one"), partial(self._attempt, self._use))
        self.names.itemActivated.connect(self.use.click)
        self.remove = button(translate("rule_editor", "Remove"), partial(self._attempt, self._remove))
        self._title = action.rstrip("…")
        self.import_ = button(action, partial(self._attempt, self._import_file))
        paste = translate("classes", "Paste…")
        self.paste = button(paste, partial(self._attempt, self._import_clipboard))
        QShortcut(QKeySequence.StandardKey.Paste, self).activated.connect(self.paste.click)
        self.report = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.report.setAccessibleName(translate("words_dialog", "Report"))
        self.report.setPlaceholderText(translate("words_dialog", "After an import, its report shows here."))

        grid = QGridLayout(self)
        grid.setHorizontalSpacing(24)
        grid.addWidget(label(translate("words_dialog", "On this computer"), bold=True), 0, 0)
        grid.addWidget(self.names, 1, 0, 3, 1)
        self.list_buttons, self.adding_buttons = (
            across(self.use, self.remove, None),
            across(self.import_, self.paste, None),
        )
        grid.addLayout(self.list_buttons, 4, 0)
        grid.addWidget(label(translate("words_dialog", "Add your own"), bold=True), 0, 1)
        grid.addWidget(label(advice), 1, 1)
        grid.addLayout(self.adding_buttons, 2, 1)
        grid.addWidget(self.report, 3, 1, 2, 1)
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 2)
        grid.setRowStretch(3, 1)
        self._refresh()

    def preview(self, table: Table, name: str) -> Imported[T] | None:
        raise NotImplementedError

    def prepare(self, taken: Sequence[T], progress: Progress) -> Keeper:
        """Do the slow part of an import, off the window's thread. It writes nothing, so Cancel is safe."""
        raise NotImplementedError

    def is_imported(self, name: str) -> bool:
        raise NotImplementedError

    def discard(self, name: str) -> None:
        raise NotImplementedError

    def rules_with(self, rules: HouseRules, name: str) -> HouseRules:
        raise NotImplementedError

    def stand_in(self, name: str) -> str:
        """Name what takes the place of one that is removed while it is in use."""
        return str(self._rule.default)

    def _in_force(self, name: str) -> bool:
        return filed_as(name) == filed_as(self._rule.value(self._settings.now.rules))

    def _put_in_force(self, name: str) -> str:
        """Make new games use it, and return a sentence that says so and what else changed."""
        before = self._settings.now.rules
        self._settings.change(lambda old: replace(old, rules=self.rules_with(old.rules, name)))
        return f"{self._next_game()} {language_note(before, self._settings.now.rules)}".strip()

    def _chosen(self) -> str:
        return str(self.names.currentItem().data(_NAME))

    def _refresh(self) -> None:
        self.names.clear()
        for name in self._listed():
            item = QListWidgetItem(value_text(self._rule, name))
            item.setData(_NAME, name)
            self.names.addItem(item)
            if self._in_force(name):
                item.setText(translate("words_dialog", "✓ In use: {name}").format(name=item.text()))
                self.names.setCurrentItem(item)
        self._offer()

    def _offer(self) -> None:
        chosen = self.names.currentRow() >= 0
        self.use.setEnabled(chosen and not self._in_force(self._chosen()))
        self.remove.setEnabled(chosen and self.is_imported(self._chosen()))

    def _attempt(self, press: Callable[[], None]) -> None:
        try:
            press()
        except Refusal as refusal:
            self.report.setPlainText(say(refusal.reason))
            self.report.setFocus()
        else:
            self._refresh()

    def _use(self) -> None:
        self._check(name := self._chosen())
        if prepare_words(self, self.rules_with(self._settings.now.rules, name)):
            self.report.setPlainText(self._put_in_force(name))
        self.names.setFocus()

    def _remove(self) -> None:
        if sure_to_remove(self, name := self._chosen()):
            # Changed first, while the language of what goes can still be read.
            if self._in_force(name):
                self._put_in_force(self.stand_in(name))
            self.discard(name)
            self.report.setPlainText(self._next_game())
            self.names.setFocus()

    def _import_file(self) -> None:
        if chosen := chosen_table(self, self._title):
            self._import(*chosen)

    def _import_clipboard(self) -> None:
        self._import(clipboard_table(), self._free_name(translate("words_dialog", "Pasted list {number}")))

    def _free_name(self, pattern: str) -> str:
        names = (pattern.format(number=number) for number in count(1))
        kept = {filed_as(name) for name in self._listed()}
        return next(name for name in names if filed_as(name) not in kept)

    def _import(self, table: Table, suggested: str) -> None:
        if not (imported := self.preview(table, suggested)):
            return
        doing = translate("words_dialog", "Importing {name}…").format(name=imported.name)
        if not (keeper := while_busy(self, doing, partial(self.prepare, imported.taken))):
            return

        def keep(name: str, replace: bool) -> None:
            while_busy(self, doing, lambda _: keeper(name, replace), may_cancel=False)

        if name := keep_by_name(self, imported.name, keep):
            lines = [self._put_in_force(name), totals_text(imported.report), "", notes_text(imported.report)]
            self.report.setPlainText("\n".join(lines).strip())
            self.report.setFocus()

    def _next_game(self) -> str:
        name = value_text(self._rule, self._rule.value(self._settings.now.rules))
        return translate("words_dialog", "New games will use “{name}”.").format(name=name)


class DictionariesPage(ImportedPage[str]):
    def __init__(self, settings: SettingsFile) -> None:
        advice = translate(
            "words_dialog",
            "A text file or a spreadsheet of words, or words that you have copied. "
            "The list takes the place of the dictionary, so only its words count.",
        )
        super().__init__(settings, "dictionary", translate("words_dialog", "Import a word list…"), advice)
        self._alphabet = ENGLISH

    def preview(self, table: Table, name: str) -> Imported[str] | None:
        capitals = QCheckBox(translate("words_dialog", "Keep words with capitals"))
        languages = _language_box(alphabet_of(self._settings.now.rules.dictionary).name)

        def importer() -> Importer[str]:
            self._alphabet = ALPHABETS[languages.currentData()]
            capitals.setEnabled(self._alphabet != GERMAN)
            return word_importer(table, self._alphabet, keep_capitalised=capitals.isChecked())

        return import_table(self, self._title, table, importer, name, [capitals, languages])

    def prepare(self, taken: Sequence[str], progress: Progress) -> Keeper:
        packed = word_lists.packed_list(taken, progress, self._alphabet)
        return lambda name, replace: word_lists.keep_word_list(name, packed, replace=replace)

    def is_imported(self, name: str) -> bool:
        return word_lists.has_word_list(name)

    def discard(self, name: str) -> None:
        word_lists.remove_word_list(name)

    def rules_with(self, rules: HouseRules, name: str) -> HouseRules:
        return with_dictionary(rules, name)

    def stand_in(self, name: str) -> str:
        return standard_dictionary(language_of(name))


def _language_box(chosen: str) -> QComboBox:
    box = QComboBox()
    box.setAccessibleName(translate("words_dialog", "Language of the words"))
    box.addItem(translate("words_dialog", "In English or another language"), "english")
    for language in BEYOND_ENGLISH:
        box.addItem(declared(PRESETS[language]), language)
    box.setCurrentIndex(box.findData(chosen))
    return box
