"""The bar of presets and saved sets, with saving, removing, import and export."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.refusal import Reason, Refusal
from countdown_desktop.model.rule_checks import check_rules
from countdown_desktop.storage.rules import rule_files
from countdown_desktop.storage.rules.rule_files import preset_called
from countdown_desktop.storage.rules.set_names import (
    as_chosen,
    keep_unnamed,
    names_of,
    readable_sets,
    set_names,
)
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
from countdown_desktop.ui.parts.rule_wording import numbered_set_name, say_with_labels, set_title
from countdown_desktop.ui.theme import theme

# No set can have this name.
_UNNAMED = ""
_SETS_IN_SIGHT = 18


class RuleSets(QWidget):
    def __init__(self, rules: HouseRules, use: Callable[[HouseRules, str], None]) -> None:
        """Build the row of rule sets. `use` is given the rules to show, and a note on what was just done."""
        super().__init__()
        self._rules, self._use = rules, use
        self._sets: dict[str, HouseRules] = {}
        self.name, self._note = _UNNAMED, ""
        title = QLabel(translate("rule_editor", "Rules"))
        self.names = Combo(title.text(), 6)
        self.names.setMaxVisibleItems(_SETS_IN_SIGHT)
        self.names.activated.connect(lambda: self.choose(self.names.currentData()))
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
        """Name the set that these rules are."""
        self._rules = rules
        if self.name not in (alike := names_of(rules, self._sets)):
            self.name = next(iter(alike), _UNNAMED)
        if self.names.itemData(0) == _UNNAMED:
            self.names.removeItem(0)
        if self.name == _UNNAMED:
            self.names.insertItem(0, set_title(None), _UNNAMED)
        self.names.setCurrentIndex(self.names.findData(self.name))
        self.remove.setEnabled(self.name != _UNNAMED and not preset_called(self.name))

    def choose(self, name: str) -> None:
        if name != _UNNAMED:
            self._attempt(partial(self._choose, name))

    def _keep_unnamed(self) -> bool:
        """Give a name to rules that are about to be replaced. False if they must stay on show."""
        try:
            if kept := keep_unnamed(self._rules, numbered_set_name()):
                self._note = translate("rule_editor", "Your rules are kept in the list as “{name}”.")
                self._note = self._note.format(name=kept)
                self._list()
        except Refusal as refusal:
            question = translate("rule_editor", "Your own rules cannot be kept.")
            why = say_with_labels(refusal.reason)
            return ask(self, f"{question}\n\n{why}", translate("rule_editor", "Throw them away")) is not None
        return True

    def reset(self) -> None:
        """Go back to the box in everything, the language too."""

        def to_the_box() -> None:
            if self._keep_unnamed():
                self.name, self._rules = _UNNAMED, HouseRules()

        self._attempt(to_the_box)

    def _list(self) -> None:
        self._sets = readable_sets()
        self.names.clear()
        for name in set_names():
            self.names.addItem(set_title(name), name)

    def _attempt(self, press: Callable[[], None]) -> None:
        self._note = ""
        try:
            press()
        except Refusal as refusal:
            ask(self, say_with_labels(refusal.reason))
        self._use(self._rules, self._note)

    def _choose(self, name: str) -> None:
        try:
            chosen = as_chosen(name, self._rules)
        except Refusal as refusal:
            if refusal.reason.code == "kept_newer" or preset_called(name):
                raise
            # It can never be the set in use, so this is the only chance to be rid of it.
            if ask(self, say_with_labels(refusal.reason), self.remove.text()) is not None:
                rule_files.delete_rule_set(name)
                self._list()
        else:
            if self._keep_unnamed():
                self.name, self._rules = name, chosen

    def _keep(self, name: str | None, rules: HouseRules) -> None:
        def save(name: str, replace: bool) -> None:
            rule_files.save_rule_set(name, rules, replace=replace)

        if name := keep_by_name(self, name, save):
            self._list()
            if self._keep_unnamed():
                self.name, self._rules = name, rules

    def _save(self) -> None:
        check_rules(self._rules)
        advice = translate("rule_editor", "Give these rules a name, to choose them again another day.")
        self._keep(ask_name(self, advice, "" if preset_called(self.name) else self.name), self._rules)

    def _remove(self) -> None:
        if sure_to_remove(self, self.name):
            rule_files.delete_rule_set(self.name)
            self._rules = as_chosen(rule_files.preset_names()[0], self._rules)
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
        plain = "".join(each if each.isalnum() or each in " -" else "_" for each in self.name[:50])
        if path := choose_file(self, title, kinds, f"{plain or 'house-rules'}.toml"):
            rule_files.write_rules(path, self._rules)
