"""The house rules dialog, built from the declarations."""

from contextlib import suppress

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
from countdown_desktop.storage.rules.languages import check_playable, with_dictionary, with_pack
from countdown_desktop.storage.rules.set_names import keep_unnamed, name_of
from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.storage.words.dictionaries import alphabet_of
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.pages.game_screens import Games
from countdown_desktop.ui.pages.house_rules.main_rules import Changes, MainRules, topics
from countdown_desktop.ui.pages.house_rules.rule_page import RulePage
from countdown_desktop.ui.pages.house_rules.rule_row import RuleRow
from countdown_desktop.ui.pages.house_rules.rule_sets import RuleSets
from countdown_desktop.ui.pages.house_rules.value_editors import NAMED_CHOICES
from countdown_desktop.ui.pages.printing.house_rules import RulesChoice
from countdown_desktop.ui.parts.dialogs.ask import run
from countdown_desktop.ui.parts.dialogs.parts import HEIGHT, WIDTH, across, button, label
from countdown_desktop.ui.parts.printouts.dialog import PrintoutDialog
from countdown_desktop.ui.parts.rule_wording import (
    declared,
    language_note,
    numbered_set_name,
    say_with_labels,
)
from countdown_desktop.ui.parts.words.preparing import prepare_words
from countdown_desktop.ui.theme import theme

_GROUPS_WIDTH = 220


def edit_house_rules(parent: QWidget | None, settings: SettingsFile, games: Games, *, in_play: bool) -> None:
    """Show the dialog, and on OK put its rules in force for the next game."""
    if aside := settings.now.own_rules:
        # Rules that set-up has put aside would otherwise be missing from the list, as if lost.
        with suppress(Refusal):  # They stay put aside.
            keep_unnamed(aside, numbered_set_name())
    dialog = HouseRulesDialog(parent, games, settings.now.rules, in_play=in_play)
    had_name = aside is not None and name_of(aside)
    if run(dialog):
        settings.set(rules=dialog.rules)
    if aside is not None and had_name and not name_of(aside):
        settings.set(own_rules=None)  # Its set was removed, so set-up must not offer it.


class HouseRulesDialog(QDialog):
    def __init__(self, parent: QWidget | None, games: Games, rules: HouseRules, *, in_play: bool) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("rule_editor", "House rules"))
        self.rules, self._games = rules, games
        self.sets = RuleSets(rules, self._use)
        self.main = MainRules(self._change)
        self.groups, self.pages = QListWidget(), QStackedWidget()
        self.groups.setAccessibleName(translate("rule_editor", "Parts of the games"))
        self.groups.setFixedWidth(_GROUPS_WIDTH)
        self.groups.setWordWrap(True)
        self.groups.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.groups.setSpacing(7)
        self.groups.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._pages = [
            RulePage(group, self.groups, lambda name, value: self._change({name: value})) for group in Group
        ]
        for page in self._pages:
            self.groups.addItem("")
            self.pages.addWidget(page)
        self.groups.setCurrentRow(0)
        self.groups.currentRowChanged.connect(self._show_group)

        self.note = label(colour=theme().pen, bold=True)
        self.trouble = label(colour=theme().wrong, bold=True)
        self.reset = button(translate("rule_editor", "Reset all to the box"), self.sets.reset)
        self.more = button("", lambda: self.show_every_rule(self.main.isVisibleTo(self)))
        self.print_ = button(translate("printing", "Print…"), self._print)
        self.ok = button(translate("dialogs", "OK"), self.accept)
        self.cancel = button(translate("dialogs", "Cancel"), self.reject)
        buttons = QDialogButtonBox()
        buttons.addButton(self.ok, QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.addButton(self.cancel, QDialogButtonBox.ButtonRole.RejectRole)

        self._every_rule = QWidget()
        layout, middle = QVBoxLayout(self), QHBoxLayout(self._every_rule)
        middle.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(10)
        if in_play:
            kept = translate(
                "rule_editor",
                "The game in play keeps the rules it began with. Changes are for the next game.",
            )
            layout.addWidget(label(kept, theme().pen, bold=True))
        layout.addWidget(self.sets)
        layout.addWidget(self.main, 1)
        layout.addWidget(self._every_rule, 1)
        middle.addWidget(self.groups)
        middle.addWidget(self.pages, 1)
        layout.addWidget(self.note)
        layout.addWidget(self.trouble)
        layout.addLayout(across(self.more, self.print_, self.reset, None, buttons))
        self.ok.setDefault(True)
        self._use(rules)
        self.show_every_rule(False)
        self.resize(WIDTH, HEIGHT)

    @property
    def rows(self) -> dict[str, RuleRow]:
        """Every rule's row."""
        for page in self._pages:
            page.make_rows()
        return {row.rule.name: row for page in self._pages for row in page.rows}

    def accept(self) -> None:
        """Stay open, at the rule to blame, until the rules can be played on this computer."""
        name = ""
        try:
            for name, (_, check) in NAMED_CHOICES.items():
                check(getattr(self.rules, name))
            check_playable(self.rules)
        except Refusal as refusal:
            self._show_trouble(say_with_labels(refusal.reason))
            self.go_to(str(refusal.reason.facts.get("rule", name)))
        else:
            if prepare_words(self, self.rules):
                super().accept()

    def show_every_rule(self, every: bool) -> None:
        """Go a step further in, to every rule in its group, or back to the main ones."""
        if every:
            self._show_group(self.groups.currentRow())
        self.main.setVisible(not every)
        self._every_rule.setVisible(every)
        self._show_more_label()

    def go_to(self, name: str) -> None:
        self.show_every_rule(True)
        place = list(Group).index(_group_of(name))
        self.groups.setCurrentRow(place)
        self._pages[place].go_to(name)

    def _show_group(self, place: int) -> None:
        self._pages[place].make_rows()
        self.pages.setCurrentIndex(place)

    def _show_more_label(self) -> None:
        on_main = {name for topic in topics().values() for name in next(iter(topic.choices.values()))}
        hidden = len(differences(with_dictionary(self.rules, HouseRules().dictionary)).keys() - on_main)
        if self._every_rule.isVisibleTo(self):
            text = translate("rule_editor", "Back to the main rules")
        elif hidden:
            text = translate("rule_editor", "More rules (%n changed)", "", hidden)
        else:
            text = translate("rule_editor", "More rules")
        self.more.setText(text)
        self.more.setAccessibleName(text)

    def _print(self) -> None:
        run(PrintoutDialog(self, {"rules": RulesChoice(self._games, self.rules)}))

    def _change(self, changes: Changes) -> None:
        if "dictionary" in changes:
            rules = with_dictionary(self.rules, changes["dictionary"])
            self._use(rules, language_note(self.rules, rules))
        elif "conundrum_pack" in changes:
            self._use(with_pack(self.rules, changes["conundrum_pack"]))
        else:
            self._use(replace(self.rules, **changes))

    def _use(self, rules: HouseRules, note: str = "") -> None:
        self.rules, alphabet = rules, alphabet_of(rules.dictionary)
        self.note.setText(note)
        self.note.setVisible(bool(note))
        self.sets.show_rules(rules)
        self.main.show_rules(rules)
        self._show_more_label()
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
            self._show_trouble(say_with_labels(refusal.reason))
        else:
            self._show_trouble("")

    def _show_trouble(self, text: str) -> None:
        self.trouble.setText(text)
        self.trouble.setVisible(bool(text))
        self.ok.setAccessibleDescription(text)


def _group_of(name: str) -> Group:
    return next(rule.group for rule in declarations() if rule.name == name)
