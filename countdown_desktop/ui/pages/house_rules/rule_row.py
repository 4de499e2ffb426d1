"""One house rule on its page: its label, its editor, and the way back to the box."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from countdown_desktop.model.house_rules import Declaration, Kind
from countdown_desktop.ui.canvas.pieces.paint import slab
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.pages.house_rules.value_editors import editor_for
from countdown_desktop.ui.parts.dialogs.parts import button, label
from countdown_desktop.ui.parts.rule_wording import value_text
from countdown_desktop.ui.theme import theme

_TOO_LONG_TO_QUOTE = (Kind.ROUNDS, Kind.PILES, Kind.DICE)


class RuleRow(QWidget):
    def __init__(self, rule: Declaration, change: Callable[[Any], None]) -> None:
        super().__init__()
        self.rule, self._change = rule, change
        self._value: Any = None
        self.editor = editor_for(rule)
        self.editor.edited.connect(self._edited)
        self.note = label(colour=theme().soft_ink)
        name = translate("rule_editor", "Reset: {rule}").format(rule=self.editor.title)
        self.reset = button(translate("rule_editor", "Reset"), self._reset, name)
        # Its place is kept, so that nothing moves from under the pointer when it appears.
        policy = self.reset.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.reset.setSizePolicy(policy)

        words = QVBoxLayout()
        words.setSpacing(1)
        words.addStretch()
        words.addWidget(label(self.editor.title, bold=True))
        words.addWidget(self.note)
        words.addStretch()
        layout, line = QVBoxLayout(self), QHBoxLayout()
        layout.setContentsMargins(16, 8, 10, 8)
        layout.addLayout(line)
        line.setSpacing(12)
        line.addLayout(words, 1)
        (layout if self.editor.wide else line).addWidget(self.editor)
        line.addWidget(self.reset)

    @property
    def differs(self) -> bool:
        return bool(self._value != self.rule.default)

    def show_value(self, value: Any) -> None:
        # The editor is left alone while it is typed in.
        if value != self._value:
            self._value = value
            with QSignalBlocker(self.editor):
                self.editor.show_value(value)
        if self.rule.kind in _TOO_LONG_TO_QUOTE:
            ours = translate("rule_editor", "The box does not say, so this is the app’s choice")
            same, changed = translate("rule_editor", "As in the box"), translate("rule_editor", "● Changed")
        else:
            ours = translate("rule_editor", "The box does not say. Usually: {value}")
            same = translate("rule_editor", "In the box: {value}")
            changed = translate("rule_editor", "● Changed from: {value}")
        box = value_text(self.rule, self.rule.default)
        self.note.setText((changed if self.differs else ours if self.rule.ours else same).format(value=box))
        self.editor.setAccessibleDescription(self.note.text())
        self.reset.setVisible(self.differs)
        self.update()

    def focus_editor(self) -> None:
        tab = Qt.FocusPolicy.TabFocus
        controls = [
            each
            for each in self.editor.findChildren(QWidget)
            if each.focusPolicy() & tab and each.isEnabled()
        ]
        controls[0].setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, rect = theme(), QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = colours.paper_line if colours.outlines else colours.paper_shade
            slab(painter, rect, 8, colours.highlight if self.differs else colours.text, edge)
            if self.differs:
                slab(painter, QRectF(4, 8, 4, rect.height() - 16), 2, colours.pen)

    def _edited(self) -> None:
        self._value = self.editor.value()
        self._change(self._value)

    def _reset(self) -> None:
        self._change(self.rule.default)
        self.focus_editor()
