"""The options of conundrum cards and puzzle sheets, and the dealing of them."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import islice

from PySide6.QtWidgets import QComboBox

from countdown_desktop.host.countdown.puzzles import Conundrum, Dealer, Puzzle, grades_in
from countdown_desktop.model.countdown.score_sheet import KINDS
from countdown_desktop.model.house_rules import Grade, HouseRules
from countdown_desktop.storage.conundrums.packs import cards_for
from countdown_desktop.storage.games.hosting import new_seed
from countdown_desktop.storage.importing.tables import Progress, unwatched
from countdown_desktop.storage.words.dictionaries import referee, unindexed_language
from countdown_desktop.storage.words.indexes import index_of
from countdown_desktop.ui.countdown.handouts.cards import CARDS_A_PAGE, conundrum_cards
from countdown_desktop.ui.countdown.handouts.parts import grade_names
from countdown_desktop.ui.countdown.handouts.puzzles import PUZZLES_A_PAGE, puzzle_sheets
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.jobs import Work
from countdown_desktop.ui.pages.printing.choices import new_names
from countdown_desktop.ui.parts.dialogs.parts import across, button
from countdown_desktop.ui.parts.printouts.choices import Choice
from countdown_desktop.ui.parts.printouts.printed import Extra
from countdown_desktop.ui.parts.printouts.printout import Printout
from countdown_desktop.ui.parts.printouts.wording import kind_name


class _Deal:
    """One shuffle. It stays as it is while the options change, so what is previewed is what is printed."""

    def __init__(self, rules: HouseRules) -> None:
        self._rules, self._seed = rules, new_seed()
        self._dealer: Dealer | None = None

    def puzzles(
        self, grades: Mapping[str, Grade], count: int, progress: Progress = unwatched
    ) -> list[Puzzle]:
        if not self._dealer:
            if language := unindexed_language(self._rules.dictionary):
                index_of(language, progress, aside=True)
            self._dealer = Dealer(self._rules, referee(self._rules.dictionary), cards_for, self._seed)
        puzzles = []
        for puzzle in islice(self._dealer.puzzles(grades), count):
            puzzles.append(puzzle)
            progress(len(puzzles) / count)
        return puzzles

    def conundrums(self, grade: Grade, count: int, progress: Progress = unwatched) -> list[Conundrum]:
        return [card for card in self.puzzles({"C": grade}, count, progress) if isinstance(card, Conundrum)]


class _DealtChoice(Choice):
    def __init__(self, title: str, about: str, rules: HouseRules) -> None:
        super().__init__(title, about)
        self._rules, self._deal = rules, _Deal(rules)

    def _add_count(self, counted: str, count: int) -> None:
        self.count = self.new_count(counted, count)
        self.again = button(translate("printing", "Deal different ones"), self._deal_again)
        self.form.addRow(counted, across(self.count, self.again))

    def _new_grade(self, name: str, kind: str) -> QComboBox:
        return self.new_list(name, grade_names(), grades_in(self._rules)[kind])

    def _deal_again(self) -> None:
        self._deal = _Deal(self._rules)
        self.changed.emit()


class CardsChoice(_DealtChoice):
    def __init__(self, rules: HouseRules, _players: Sequence[str]) -> None:
        about = translate("printing", "Cards to cut out, from the pack “{pack}”.")
        super().__init__(
            translate("printing", "Conundrum cards"),
            about.format(pack=rules.conundrum_pack),
            rules,
        )

    def add_options(self) -> None:
        self._add_count(translate("printing", "Cards"), CARDS_A_PAGE)
        self.grade = self._new_grade(translate("printing", "Grade"), "C")
        inks = {
            "colour": translate("printing", "Colour, for the red filter"),
            "black": translate("printing", "Black and white, with a key"),
        }
        self.ink = self.new_list(translate("printing", "Ink"), inks)
        self.backs = self.new_tick(translate("printing", "“Countdown” on their backs"))
        self.add_rows(self.grade, self.ink, self.backs)

    def work(self) -> Work[Printout]:
        deal = partial(self._deal.conundrums, self.grade.currentData(), self.count.value())
        colour, backs = self.ink.currentData() == "colour", self.backs.isChecked()
        return lambda progress: conundrum_cards(deal(progress), colour=colour, backs=backs)


class PuzzlesChoice(_DealtChoice):
    def __init__(self, rules: HouseRules, players: Sequence[str]) -> None:
        super().__init__(
            translate("printing", "Puzzle sheets"),
            translate("printing", "Puzzles to hand out, with the answer key on a page of its own."),
            rules,
        )
        self._players = players

    def add_options(self) -> None:
        self._add_count(translate("printing", "Puzzles"), PUZZLES_A_PAGE)
        self.kinds, self.grades = {}, {}
        for letter, kind in KINDS.items():
            self.kinds[letter] = self.new_tick(kind_name(kind), letter in self._rules.rounds)
            grade = translate("printing", "{kind}: grade").format(kind=kind_name(kind))
            self.grades[letter] = self._new_grade(grade, letter)
            self.form.addRow(self.kinds[letter], self.grades[letter])
        parts = {
            "both": translate("printing", "Puzzles and answer key"),
            "questions": translate("printing", "Puzzles only"),
            "key": translate("printing", "Answer key only"),
        }
        self.part = self.new_list(translate("printing", "Pages"), parts)
        self.names = new_names(self, self._players, chosen=False)
        self.copies = self.new_count(translate("printing", "Copies"), 1)
        self.add_rows(self.part, self.names, self.copies)
        self.changed.connect(self._offer)
        self._offer()

    def work(self) -> Work[Printout]:
        grades = {letter: self.grades[letter].currentData() for letter in self._ticked()}
        deal, names = partial(self._deal.puzzles, grades, self.count.value()), self.names.people()
        part = self.part.currentData()
        copies = 0 if part == "key" else self.copies.value()
        return lambda progress: puzzle_sheets(deal(progress), names, copies=copies, key=part != "questions")

    def _ticked(self) -> str:
        return "".join(letter for letter, box in self.kinds.items() if box.isChecked())

    def _offer(self) -> None:
        """The last kind cannot be unticked."""
        for letter, box in self.kinds.items():
            box.setEnabled(self._ticked() != letter)
            self.grades[letter].setEnabled(box.isChecked())
        for control in (self.names, self.copies):
            control.setEnabled(self.part.currentData() != "key")


def _cards(rules: HouseRules, count: int | None) -> Printout:
    return conundrum_cards(_Deal(rules).conundrums(rules.conundrum_grade, count or CARDS_A_PAGE))


def _puzzles(rules: HouseRules, count: int | None) -> Printout:
    grades = {kind: grade for kind, grade in grades_in(rules).items() if kind in rules.rounds}
    return puzzle_sheets(_Deal(rules).puzzles(grades, count or PUZZLES_A_PAGE))


EXTRAS = {"conundrums": Extra(CardsChoice, _cards), "puzzles": Extra(PuzzlesChoice, _puzzles)}
