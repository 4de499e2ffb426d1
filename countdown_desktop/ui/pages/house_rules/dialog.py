"""The house rules dialog, built from the declarations."""

from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QListWidget,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from countdown_desktop.model.house_rules import Group, HouseRules, declarations, differences
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.rule_checks import check_rules
from countdown_desktop.storage.rules.languages import check_playable, with_dictionary
from countdown_desktop.storage.words.dictionaries import alphabet_of
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.pages.house_rules.rule_page import RulePage
from countdown_desktop.ui.pages.house_rules.rule_row import RuleRow
from countdown_desktop.ui.pages.house_rules.rule_sets import RuleSets
from countdown_desktop.ui.pages.house_rules.value_editors import NAMED_CHOICES
from countdown_desktop.ui.parts.dialogs.ask import run
from countdown_desktop.ui.parts.dialogs.parts import HEIGHT, WIDTH, across, button, label
from countdown_desktop.ui.parts.rule_wording import declared, language_note, say_with_labels
from countdown_desktop.ui.parts.words.preparing import prepare_words
from countdown_desktop.ui.theme import theme

_GROUPS_WIDTH = 220


def edit_house_rules(parent: QWidget | None, rules: HouseRules, *, in_play: bool) -> HouseRules | None:
    """Rules that can be played, or None for Cancel."""
    dialog = HouseRulesDialog(parent, rules, in_play=in_play)
    return dialog.rules if run(dialog) else None


class HouseRulesDialog(QDialog):
    def __init__(self, parent: QWidget | None, rules: HouseRules, *, in_play: bool) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("rule_editor", "House rules"))
        self.rules = rules
        self.sets = RuleSets(rules, self._use)
        self.groups, self.pages = QListWidget(), QStackedWidget()
        self.groups.setAccessibleName(translate("rule_editor", "Parts of the games"))
        self.groups.setFixedWidth(_GROUPS_WIDTH)
        self.groups.setWordWrap(True)
        self.groups.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.groups.setSpacing(7)
        self.groups.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._pages = [RulePage(group, self.groups, self._change) for group in Group]
        for page in self._pages:
            self.groups.addItem("")
            self.pages.addWidget(page)
        self.groups.setCurrentRow(0)
        self.groups.currentRowChanged.connect(self._show_group)

        self.note = label(colour=theme().pen, bold=True)
        self.trouble = label(colour=theme().wrong, bold=True)
        self.reset = button(translate("rule_editor", "Reset all to the box"), lambda: self._use(HouseRules()))
        self.ok = button(translate("dialogs", "OK"), self.accept)
        self.cancel = button(translate("dialogs", "Cancel"), self.reject)
        buttons = QDialogButtonBox()
        buttons.addButton(self.ok, QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.addButton(self.cancel, QDialogButtonBox.ButtonRole.RejectRole)

        layout, middle = QVBoxLayout(self), QHBoxLayout()
        layout.setSpacing(10)
        if in_play:
            kept = translate(
                "rule_editor",
                "The game in play keeps the rules it began with. Changes are for the next game.",
            )
            layout.addWidget(label(kept, theme().pen, bold=True))
        layout.addWidget(self.sets)
        layout.addLayout(middle, 1)
        middle.addWidget(self.groups)
        middle.addWidget(self.pages, 1)
        layout.addWidget(self.note)
        layout.addWidget(self.trouble)
        layout.addLayout(across(self.reset, None, buttons))
        self.ok.setDefault(True)
        self._use(rules)
        self._show_group(0)
        self.resize(WIDTH, HEIGHT)

    @property
    def rows(self) -> dict[str, RuleRow]:
        """Every rule's row."""
        for page in self._pages:
            page.make_rows()
        return {row.rule.name: row for page in self._pages for row in page.rows}

    def accept(self) -> None:
        """Stays open, at the rule to blame, until the rules can be played on this computer."""
        name = ""
        try:
            for name, (_, check) in NAMED_CHOICES.items():
                check(getattr(self.rules, name))
            check_playable(self.rules)
        except Refusal as refusal:
            self._complain(say_with_labels(refusal.reason))
            self.go_to(str(refusal.reason.facts.get("rule", name)))
        else:
            if prepare_words(self, self.rules):
                super().accept()

    def go_to(self, name: str) -> None:
        place = list(Group).index(_group_of(name))
        self.groups.setCurrentRow(place)
        self._pages[place].go_to(name)

    def _show_group(self, place: int) -> None:
        self._pages[place].make_rows()
        self.pages.setCurrentIndex(place)

    def _change(self, name: str, value: Any) -> None:
        if name == "dictionary":
            rules = with_dictionary(self.rules, value)
            self._use(rules, language_note(self.rules, rules))
        else:
            self._use(replace(self.rules, **{name: value}))

    def _use(self, rules: HouseRules, note: str = "") -> None:
        self.rules, alphabet = rules, alphabet_of(rules.dictionary)
        self.note.setText(note)
        self.note.setVisible(bool(note))
        self.sets.show_rules(rules)
        for page in self._pages:
            page.show_rules(rules, alphabet)
        changed = [_group_of(name) for name in differences(rules)]
        for place, group in enumerate(Group):
            count = changed.count(group)
            heading, state = declared(group.value), translate("rule_editor", "● %n change(s)", "", count)
            self.groups.item(place).setText(f"{heading}\n{state}" if count else heading)
        self.reset.setEnabled(bool(changed))
        try:
            check_rules(rules, alphabet)
        except Refusal as refusal:
            self._complain(say_with_labels(refusal.reason))
        else:
            self._complain("")

    def _complain(self, text: str) -> None:
        self.trouble.setText(text)
        self.trouble.setVisible(bool(text))
        self.ok.setAccessibleDescription(text)


def _group_of(name: str) -> Group:
    return next(rule.group for rule in declarations() if rule.name == name)
