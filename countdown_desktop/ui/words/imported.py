"""The dictionaries and the conundrum packs: import one, use one, remove one."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QGridLayout,
    QListWidget,
    QListWidgetItem,
    QPlainTextEdit,
    QVBoxLayout,
    QWidget,
)

from countdown_desktop.model.house_rules import declarations
from countdown_desktop.model.refusal import Reason, Refusal
from countdown_desktop.storage.conundrums import packs
from countdown_desktop.storage.disk.named_files import filed_as
from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.storage.words import word_lists
from countdown_desktop.storage.words.dictionaries import referee
from countdown_desktop.ui.dialogs.busy import while_busy
from countdown_desktop.ui.dialogs.parts import (
    across,
    button,
    choose_file,
    keep_by_name,
    label,
    sure_to_remove,
)
from countdown_desktop.ui.house_rules.value_editors import NAMED_CHOICES
from countdown_desktop.ui.house_rules.wording import declared, value_text
from countdown_desktop.ui.i18n import say, translate

MOST_LINES = 2000

_NAME = Qt.ItemDataRole.UserRole

# Imports a file under a name, replacing or not, and gives its report with the totals last.
Importer = Callable[[Path, str, bool], Iterable[Reason]]


class ImportedPage(QWidget):
    def __init__(
        self, settings: SettingsFile, rule_name: str, action: str, advice: str, *options: QWidget
    ) -> None:
        super().__init__()
        self._settings = settings
        self._rule = next(rule for rule in declarations() if rule.name == rule_name)
        self._listed, self._open = NAMED_CHOICES[rule_name]
        self.names = QListWidget()
        self.names.setSpacing(3)
        self.names.setWordWrap(True)
        self.names.setAccessibleName(declared(self._rule.label))
        self.names.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.names.currentRowChanged.connect(self._offer)
        self.use = button(translate("words_dialog", "Use this one"), partial(self._attempt, self._use))
        self.names.itemActivated.connect(self.use.click)
        self.remove = button(translate("rule_editor", "Remove"), partial(self._attempt, self._remove))
        self.import_ = button(action, partial(self._attempt, self._import))
        self.report = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.report.setAccessibleName(translate("words_dialog", "Report"))
        self.report.setPlaceholderText(translate("words_dialog", "After an import, its report shows here."))

        grid = QGridLayout(self)
        grid.setHorizontalSpacing(24)
        grid.addWidget(label(translate("words_dialog", "On this computer"), bold=True), 0, 0)
        grid.addWidget(self.names, 1, 0, 3, 1)
        grid.addLayout(across(self.use, self.remove, None), 4, 0)
        grid.addWidget(label(translate("words_dialog", "Add your own"), bold=True), 0, 1)
        grid.addWidget(label(advice), 1, 1)
        grid.addLayout(controls := QVBoxLayout(), 2, 1)
        controls.setSpacing(8)
        for control in (*options, self.import_):
            controls.addWidget(control, alignment=Qt.AlignmentFlag.AlignLeft)
        grid.addWidget(self.report, 3, 1, 2, 1)
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 2)
        grid.setRowStretch(3, 1)
        self._refresh()

    def importer(self) -> Importer:
        raise NotImplementedError

    def is_imported(self, name: str) -> bool:
        raise NotImplementedError

    def discard(self, name: str) -> None:
        raise NotImplementedError

    def _in_force(self, name: str) -> bool:
        return filed_as(name) == filed_as(self._rule.value(self._settings.now.rules))

    def _put_in_force(self, name: str) -> None:
        self._settings.change(lambda old: replace(old, rules=replace(old.rules, **{self._rule.name: name})))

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

    def _attempt(self, menu_action: Callable[[], None]) -> None:
        try:
            menu_action()
        except Refusal as refusal:
            self.report.setPlainText(say(refusal.reason))
            self.report.setFocus()
        else:
            self._refresh()

    def _use(self) -> None:
        self._open(name := self._chosen())
        self._put_in_force(name)
        self.report.setPlainText(self._next_game())
        self.names.setFocus()

    def _remove(self) -> None:
        if sure_to_remove(self, name := self._chosen()):
            self.discard(name)
            if self._in_force(name):
                self._put_in_force(self._rule.default)
            self.report.setPlainText(self._next_game())
            self.names.setFocus()

    def _import(self) -> None:
        kinds = translate("words_dialog", "Text files (*.txt *.csv *.tsv *.dic)")
        if not (path := choose_file(self, self.import_.text().rstrip("…"), kinds)):
            return
        importer, report = self.importer(), list[Reason]()
        doing = translate("words_dialog", "Reading {name}…").format(name=path.name)

        def keep(name: str, replace: bool) -> None:
            report.extend(while_busy(self, doing, lambda: list(importer(path, name, replace))))

        if name := keep_by_name(self, path.stem, keep):
            self._put_in_force(name)
            self._show_report(report)

    def _show_report(self, report: list[Reason]) -> None:
        *notes, totals = report
        lines = [self._next_game(), say(totals), "", *map(say, notes[:MOST_LINES])]
        if (more := len(notes) - MOST_LINES) > 0:
            lines.append(translate("words_dialog", "…and %n more line(s)", "", more))
        self.report.setPlainText("\n".join(lines).strip())
        self.report.setFocus()

    def _next_game(self) -> str:
        name = value_text(self._rule, self._rule.value(self._settings.now.rules))
        return translate("words_dialog", "New games will use “{name}”.").format(name=name)


class DictionariesPage(ImportedPage):
    def __init__(self, settings: SettingsFile) -> None:
        advice = translate(
            "words_dialog",
            "A text or CSV file with one word on each line. It takes the place of the dictionary, "
            "so only its words count.",
        )
        capitals = QCheckBox(translate("words_dialog", "Keep words with capitals"))
        super().__init__(
            settings, "dictionary", translate("words_dialog", "Import a word list…"), advice, capitals
        )
        self.capitals = capitals

    def importer(self) -> Importer:
        capitals = self.capitals.isChecked()
        return lambda path, name, replace: word_lists.import_word_list(
            path, name, replace=replace, keep_capitalised=capitals
        ).summary()

    def is_imported(self, name: str) -> bool:
        return word_lists.has_word_list(name)

    def discard(self, name: str) -> None:
        word_lists.remove_word_list(name)


class PacksPage(ImportedPage):
    def __init__(self, settings: SettingsFile) -> None:
        advice = translate(
            "words_dialog",
            "A text or CSV file with one nine-letter answer on each line. We scramble it for you, "
            "unless a scramble follows it: {example}",
        ).format(example="SCULPTURE, TRUCEPLUS")
        super().__init__(settings, "conundrum_pack", translate("words_dialog", "Import a pack…"), advice)

    def importer(self) -> Importer:
        dictionary = self._settings.now.rules.dictionary
        return lambda path, name, replace: packs.import_pack(
            path, referee(dictionary), name, replace=replace
        ).summary()

    def is_imported(self, name: str) -> bool:
        return name != packs.STANDARD

    def discard(self, name: str) -> None:
        packs.remove_pack(name)
