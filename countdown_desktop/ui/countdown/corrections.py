"""The dialog that amends a past answer."""

from typing import cast

from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit

from countdown_desktop.model.actions import Ruling
from countdown_desktop.model.countdown.actions import CorrectAnswer
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.countdown.word_rounds import WordRound
from countdown_desktop.ui.i18n import phrase, translate
from countdown_desktop.ui.parts.dialogs.ask import plain_label
from countdown_desktop.ui.parts.dialogs.form import Form
from countdown_desktop.ui.table.table import Table


class AmendForm(Form):
    def __init__(self, table: Table[CountdownGame], index: int, seat: int) -> None:
        super().__init__(
            table,
            translate("countdown", "Correct an answer"),
            translate("countdown", "The totals change too, and the score sheet shows it."),
        )
        self._table = table
        self._was = ""
        self.round, self.seat, self.ruling = QComboBox(), QComboBox(), QComboBox()
        self.answer, self._verdict = QLineEdit(), plain_label()
        for number, round in enumerate(table.game.recap(), start=1):
            if round.done:
                self.round.addItem(f"{number}:  {' '.join(map(str, round.cards))}")
        self.seat.addItems([each.name for each in table.game.seats])
        self.ruling.addItem(translate("countdown", "The dictionary decides"), None)
        self.ruling.addItem(translate("countdown", "Allow it"), True)
        self.ruling.addItem(translate("countdown", "Do not allow it"), False)
        self.round.setCurrentIndex(index)
        self.seat.setCurrentIndex(seat)
        self.rows.addRow(translate("countdown", "Round"), self.round)
        self.rows.addRow(translate("countdown", "Player"), self.seat)
        self.rows.addRow(translate("countdown", "Answer"), self.answer)
        self.rows.addRow("", self._verdict)
        self.rows.addRow(translate("countdown", "Ruling", "whether the word is allowed"), self.ruling)
        self.on_paper = QCheckBox(translate("countdown", "Checked on paper"))
        self.rows.addRow("", self.on_paper)
        self.round.currentIndexChanged.connect(self._show_answer)
        self.seat.currentIndexChanged.connect(self._show_answer)
        self._show_answer()
        self.answer.setFocus()

    def submit(self) -> None:
        host, index, seat = self._table.host, self.round.currentIndex(), self.seat.currentIndex()
        if self.answer.text() != self._was or self.on_paper.isChecked():
            host.do(CorrectAnswer(index, seat, self.answer.text()))
            self._was = self.answer.text()
        round = self._table.game.rounds[index]
        if isinstance(round, WordRound) and (verdict := round.verdicts.get(seat)):
            chosen = cast(bool | None, self.ruling.currentData())
            by_the_dictionary = verdict.valid != verdict.ruled
            stands = by_the_dictionary if chosen is None else chosen
            if stands != verdict.valid:
                host.do(Ruling(verdict.word, stands, index))

    def _show_answer(self) -> None:
        round = self._table.game.rounds[self.round.currentIndex()]
        answer = round.recap.answers[self.seat.currentIndex()]
        self._was = answer.text if answer else ""
        self.answer.setText(self._was)
        self.answer.selectAll()
        self._verdict.setText(phrase(answer.reason) if answer and answer.reason else "")
        self.ruling.setCurrentIndex(self.ruling.findData(answer.valid) if answer and answer.ruled else 0)
        self.rows.setRowVisible(self.ruling, isinstance(round, WordRound))
        self.on_paper.setChecked(False)
        wrong_working = round.KIND == "numbers" and bool(answer and answer.text and not answer.valid)
        self.rows.setRowVisible(self.on_paper, wrong_working)


def amend(table: Table[CountdownGame], index: int, seat: int | None = None) -> None:
    """Open the dialog at a seat's answer or, with none named, at the one that scored most."""
    round = table.game.rounds[index]
    form = AmendForm(table, index, round.scores.index(max(round.scores)) if seat is None else seat)
    with table.host.hold():
        form.fill_in(form.submit)
