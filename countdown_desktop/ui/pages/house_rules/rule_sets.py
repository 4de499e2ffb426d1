"""The bar of presets and saved sets, with saving, removing, import and export."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.refusal import Reason, Refusal
from countdown_desktop.model.rule_checks import check_rules
from countdown_desktop.storage.rules import rule_files
from countdown_desktop.storage.rules.languages import with_dictionary
from countdown_desktop.storage.rules.rule_files import PRESETS, preset_called
from countdown_desktop.storage.words.dictionaries import language_of
from countdown_desktop.storage.words.languages import BEYOND_ENGLISH
from countdown_desktop.storage.words.word_lists import bundled_called
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.pages.house_rules.rule_editor import Combo
from countdown_desktop.ui.parts.dialogs.ask import ask
from countdown_desktop.ui.parts.dialogs.parts import (
    across,
    ask_name,
    button,
    choose_file,
    keep_by_name,
    sure_to_remove,
)
from countdown_desktop.ui.parts.rule_wording import declared, say_with_labels
from countdown_desktop.ui.theme import theme

# No set can have this name.
_UNSAVED = ""


class RuleSets(QWidget):
    def __init__(self, rules: HouseRules, use: Callable[[HouseRules], None]) -> None:
        super().__init__()
        self._rules, self._use = rules, use
        self._sets: dict[str, HouseRules] = {}
        self._name = _UNSAVED
        title = QLabel(translate("rule_editor", "Play by"))
        self.names = Combo(title.text(), 6)
        self.names.activated.connect(lambda: self._attempt(self._choose))
        self.save, self.remove, self.import_, self.export = (
            button(text, partial(self._attempt, press))
            for text, press in (
                (translate("rule_editor", "Save as…"), self._save),
                (translate("rule_editor", "Remove"), self._remove),
                (translate("rule_editor", "Import…"), self._import),
                (translate("rule_editor", "Export…"), self._export),
            )
        )
        row, buttons = across(title, self.names), across(self.save, self.remove, self.import_, self.export)
        row.setStretch(1, 1)
        # With larger text, one row would cut the set's name short.
        whole = QVBoxLayout(self) if theme().text_scale > 1 else QHBoxLayout(self)
        whole.addLayout(row, 1)
        whole.addLayout(buttons)
        whole.setContentsMargins(0, 0, 0, 0)
        self._list()

    def show_rules(self, rules: HouseRules) -> None:
        """Name the set that these rules are. Unsaved ones stay listed, so trying a preset loses nothing."""
        self._rules = rules
        # The household's choice of a dictionary or a pack does not make a set another set.
        words = {"dictionary": rules.dictionary, "conundrum_pack": rules.conundrum_pack}
        alike = [
            name
            for name, other in self._sets.items()
            if name != _UNSAVED and rules in (replace(other, **words), _as_chosen(name, other, rules))
        ]
        if self._name not in alike:
            self._name = min(alike, key=lambda name: self._sets[name] != rules, default=_UNSAVED)
        if self._name == _UNSAVED:
            self._list_unsaved(rules)
        self.names.setCurrentIndex(self.names.findData(self._name))
        self.remove.setEnabled(self._name != _UNSAVED and not preset_called(self._name))

    def _list(self) -> None:
        self.names.clear()
        unsaved = self._sets.get(_UNSAVED)
        self._sets.clear()
        for name in (*rule_files.preset_names(), *rule_files.rule_set_names()):
            preset = preset_called(name)
            self.names.addItem(declared(PRESETS[preset]) if preset else name, name)
            with suppress(Refusal):  # A damaged set says so when it is chosen.
                self._sets[name] = _load(name)
        if unsaved and unsaved not in self._sets.values():
            self._list_unsaved(unsaved)

    def _list_unsaved(self, rules: HouseRules) -> None:
        if _UNSAVED not in self._sets:
            self.names.insertItem(0, translate("rule_editor", "Your own rules (no name yet)"), _UNSAVED)
        self._sets[_UNSAVED] = rules

    def _attempt(self, press: Callable[[], None]) -> None:
        try:
            press()
        except Refusal as refusal:
            ask(self, say_with_labels(refusal.reason))
        self._use(self._rules)

    def _choose(self) -> None:
        name = self.names.currentData()
        try:
            chosen = self._sets.get(name) or _load(name)
            self._name, self._rules = name, _as_chosen(name, chosen, self._rules)
        except Refusal as refusal:
            if refusal.reason.code == "kept_newer" or preset_called(name):
                raise
            # It can never be the set in use, so this is the only chance to be rid of it.
            if ask(self, say_with_labels(refusal.reason), self.remove.text()) is not None:
                rule_files.delete_rule_set(name)
                self._list()

    def _keep(self, name: str | None, rules: HouseRules) -> None:
        def save(name: str, replace: bool) -> None:
            rule_files.save_rule_set(name, rules, replace=replace)

        if name := keep_by_name(self, name, save):
            self._list()
            self._name, self._rules = name, rules

    def _save(self) -> None:
        check_rules(self._rules)
        advice = translate("rule_editor", "Give these rules a name, to choose them again another day.")
        self._keep(ask_name(self, advice, "" if preset_called(self._name) else self._name), self._rules)

    def _remove(self) -> None:
        if sure_to_remove(self, self._name):
            rule_files.delete_rule_set(self._name)
            self._list()

    def _import(self) -> None:
        kinds = translate("rule_editor", "House rules (*.toml *.txt *.csv)")
        if path := choose_file(self, translate("rule_editor", "Import house rules"), kinds):
            notes: list[Reason] = []
            self._keep(path.stem, rule_files.read_rules(path, notes.append))
            if notes:
                ask(self, "\n".join(map(say_with_labels, notes)))

    def _export(self) -> None:
        check_rules(self._rules)
        title = translate("rule_editor", "Export house rules")
        kinds = translate("rule_editor", "House rules (*.toml)")
        plain = "".join(each if each.isalnum() or each in " -" else "_" for each in self._name[:50])
        if path := choose_file(self, title, kinds, f"{plain or 'house-rules'}.toml"):
            rule_files.write_rules(path, self._rules)


def _load(name: str) -> HouseRules:
    preset = preset_called(name)
    return rule_files.preset_rules(preset) if preset else rule_files.load_rule_set(name)


def _as_chosen(name: str, chosen: HouseRules, in_use: HouseRules) -> HouseRules:
    """A set that names no dictionary or pack of its own keeps the one in use.

    But the box and the household's own sets lead from a bundled language back to English.
    """
    box = HouseRules()
    to_english = bundled_called(in_use.dictionary) in BEYOND_ENGLISH and preset_called(name) in ("box", None)
    if chosen.dictionary == box.dictionary and not to_english:
        chosen = with_dictionary(chosen, in_use.dictionary)
    if chosen.conundrum_pack == box.conundrum_pack and language_of(chosen.dictionary) == language_of(
        in_use.dictionary
    ):
        chosen = replace(chosen, conundrum_pack=in_use.conundrum_pack)
    return chosen
