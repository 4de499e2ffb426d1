"""What the print dialog offers: each printout's few options, and the printout that they come to."""

from collections.abc import Sequence
from itertools import islice

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QPushButton, QSpinBox, QWidget

from countdown_desktop.host.puzzles import MOST_DEALT, Dealer, conundrums, kinds_in
from countdown_desktop.model.countdown.score_sheet import KINDS
from countdown_desktop.model.game import Game
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.storage.conundrums.packs import cards_for
from countdown_desktop.storage.games.hosting import new_seed
from countdown_desktop.storage.words.dictionaries import referee
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.printing.conundrum_cards import CARDS_A_PAGE, conundrum_cards
from countdown_desktop.ui.printing.filled_sheets import filled_sheets
from countdown_desktop.ui.printing.pad import pad
from countdown_desktop.ui.printing.printout import Printout
from countdown_desktop.ui.printing.puzzle_sheets import PUZZLES_A_PAGE, puzzle_sheets
from countdown_desktop.ui.printing.wording import kind_name


class Choice(QWidget):
    changed = Signal()

    def __init__(self, title: str, about: str) -> None:
        super().__init__()
        self.title, self.about = title, about
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)

    def printout(self) -> Printout:
        raise NotImplementedError

    def _add_count(self, label: str, value: int) -> QSpinBox:
        box = QSpinBox(minimum=1, maximum=MOST_DEALT, value=value)
        box.valueChanged.connect(self.changed)
        self._form.addRow(label, box)
        return box

    def _add_list(self, label: str, items: dict[str, str]) -> QComboBox:
        box = QComboBox()
        for key, text in items.items():
            box.addItem(text, key)
        box.currentIndexChanged.connect(self.changed)
        self._form.addRow(label, box)
        return box

    def _add_tick(self, label: str, ticked: bool) -> QCheckBox:
        box = QCheckBox(label)
        box.setChecked(ticked)
        box.toggled.connect(self.changed)
        self._form.addRow(box)
        return box


class PadChoice(Choice):
    def __init__(self, rules: HouseRules, names: Sequence[str], game_name: str) -> None:
        super().__init__(
            translate("printing", "Score pad"),
            translate("printing", "Blank sheets to write on while you play. They follow your house rules."),
        )
        self._rules, self._names = rules, names
        games = {"countdown": "Countdown", "crashword": "Crashword"}
        self.game = self._add_list(translate("printing", "Game"), games)
        self.game.setCurrentIndex(self.game.findData(game_name))
        self.copies = self._add_count(translate("printing", "Copies"), 1)
        self.named = self._add_tick(translate("printing", "A named sheet for each player"), bool(names))
        self._form.setRowVisible(self.named, bool(names))
        self.two_a_page = self._add_tick(translate("printing", "Two sheets on a page"), False)

    def printout(self) -> Printout:
        return pad(
            self._rules,
            self.game.currentData(),
            self._names if self.named.isChecked() else (),
            copies=self.copies.value(),
            two_a_page=self.two_a_page.isChecked(),
        )


class SheetsChoice(Choice):
    def __init__(self, game: Game) -> None:
        super().__init__(
            translate("printing", "This game’s score sheets"),
            translate("printing", "The result, then a sheet for each player with their answers and points."),
        )
        self._game = game

    def printout(self) -> Printout:
        return filled_sheets(self._game)


class _DealtChoice(Choice):
    """The deal stays as it is while the options change, so what is previewed is what is printed."""

    def __init__(self, title: str, about: str, rules: HouseRules) -> None:
        super().__init__(title, about)
        self._rules, self._seed = rules, new_seed()
        self.again = QPushButton(translate("printing", "Deal different ones"))
        self.again.setAutoDefault(False)
        self.again.clicked.connect(self._deal_again)

    def _deal_again(self) -> None:
        self._seed = new_seed()
        self.changed.emit()


class ConundrumsChoice(_DealtChoice):
    def __init__(self, rules: HouseRules) -> None:
        super().__init__(
            translate("printing", "Conundrum cards"),
            translate(
                "printing",
                "Extra cards to cut out for the real box. Print them in colour: "
                "the red filter shows each answer.",
            ),
            rules,
        )
        self.count = self._add_count(translate("printing", "Cards"), CARDS_A_PAGE)
        self._form.addRow(self.again)

    def printout(self) -> Printout:
        cards = conundrums(self._rules, cards_for(self._rules), self._seed)
        return conundrum_cards(list(islice(cards, self.count.value())))


class PuzzlesChoice(_DealtChoice):
    def __init__(self, rules: HouseRules) -> None:
        super().__init__(
            translate("printing", "Puzzle sheets"),
            translate("printing", "Puzzles to hand out, with the answer key on a page of its own."),
            rules,
        )
        self._dealer: Dealer | None = None
        self.count = self._add_count(translate("printing", "Puzzles"), PUZZLES_A_PAGE)
        self.kinds = {
            letter: self._add_tick(kind_name(kind), letter in kinds_in(rules))
            for letter, kind in KINDS.items()
        }
        self.part = self._add_list(
            translate("printing", "Pages"),
            {
                "both": translate("printing", "Puzzles and answer key"),
                "questions": translate("printing", "Puzzles only"),
                "key": translate("printing", "Answer key only"),
            },
        )
        self._form.addRow(self.again)
        self.changed.connect(self._keep_one_kind)
        self._keep_one_kind()

    def printout(self) -> Printout:
        rules, part = self._rules, self.part.currentData()
        if not self._dealer:
            self._dealer = Dealer(rules, referee(rules.dictionary), cards_for(rules), self._seed)
        puzzles = self._dealer.puzzles(self._ticked(), self.count.value())
        return puzzle_sheets(puzzles, questions=part != "key", key=part != "questions")

    def _deal_again(self) -> None:
        self._dealer = None
        super()._deal_again()

    def _ticked(self) -> str:
        return "".join(letter for letter, box in self.kinds.items() if box.isChecked())

    def _keep_one_kind(self) -> None:
        for letter, box in self.kinds.items():
            box.setEnabled(self._ticked() != letter)
