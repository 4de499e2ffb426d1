"""One group of house rules. Its rows are made when it is first shown."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QVBoxLayout, QWidget

from countdown_desktop.model.alphabet import ENGLISH, Alphabet
from countdown_desktop.model.house_rules import Group, HouseRules, declarations
from countdown_desktop.ui.pages.house_rules.rule_row import RuleRow
from countdown_desktop.ui.parts.dialogs.ask import extend_tab_order
from countdown_desktop.ui.parts.rule_wording import declared


class RulePage(QScrollArea):
    def __init__(self, group: Group, tab_from: QWidget, change: Callable[[str, Any], None]) -> None:
        super().__init__(widgetResizable=True)
        self.rows: list[RuleRow] = []
        self._to_make = [rule for rule in declarations() if rule.group is group]
        self._last_control, self._change = tab_from, change
        self._rules, self._alphabet = HouseRules(), ENGLISH
        self._column = QVBoxLayout(page := QWidget())
        self._column.setContentsMargins(0, 0, 4, 0)
        self._column.addStretch(1)
        self.setWidget(page)
        self.setAccessibleName(declared(group.value))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def make_rows(self) -> None:
        for rule in self._to_make[len(self.rows) :]:
            row = RuleRow(rule, partial(self._change, rule.name))
            self._column.insertWidget(len(self.rows), row)
            self.rows.append(row)
            self._last_control = extend_tab_order(row, self._last_control)
            self._show_in(row)
            row.show()

    def show_rules(self, rules: HouseRules, alphabet: Alphabet) -> None:
        self._rules, self._alphabet = rules, alphabet
        for row in self.rows:
            self._show_in(row)

    def go_to(self, name: str) -> None:
        self.make_rows()
        row = next(row for row in self.rows if row.rule.name == name)
        row.focus_editor()
        # New rows have no places yet, and the page no height.
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self.ensureWidgetVisible(row)

    def _show_in(self, row: RuleRow) -> None:
        row.show_value(row.rule.value(self._rules))
        row.editor.show_alphabet(self._alphabet)
