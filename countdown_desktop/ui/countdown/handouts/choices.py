"""The options of conundrum cards and puzzle sheets, and the dealing and keeping of them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial
from itertools import islice

from msgspec import structs
from PySide6.QtCore import QDate, QLocale, Qt
from PySide6.QtWidgets import QComboBox, QWidget

from countdown_desktop.host.countdown.puzzles import Dealer, grades_in
from countdown_desktop.host.countdown.worksheets import PuzzleSet, Question, Setter
from countdown_desktop.model.countdown.score_sheet import KINDS
from countdown_desktop.model.house_rules import Grade, HouseRules
from countdown_desktop.storage.conundrums.packs import cards_for
from countdown_desktop.storage.countdown.puzzle_sets import (
    code_for,
    keep_set,
    kept_sets,
    load_set,
    plain_code,
)
from countdown_desktop.storage.games.hosting import new_seed
from countdown_desktop.storage.importing.tables import Progress, unwatched
from countdown_desktop.storage.words.dictionaries import language_of, referee, unindexed_language
from countdown_desktop.storage.words.indexes import index_of
from countdown_desktop.ui.countdown.handouts.cards import CARDS_A_PAGE, conundrum_cards
from countdown_desktop.ui.countdown.handouts.puzzles import PUZZLES_A_PAGE, puzzle_sheets
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.jobs import Work
from countdown_desktop.ui.pages.printing.choices import new_names
from countdown_desktop.ui.parts.dialogs.parts import across, button
from countdown_desktop.ui.parts.printouts.choices import Choice
from countdown_desktop.ui.parts.printouts.printed import Extra
from countdown_desktop.ui.parts.printouts.printout import Printout
from countdown_desktop.ui.parts.printouts.wording import grade_names, kind_name

# The grade of each kind of puzzle on one sheet, by the kind's letter.
Grades = Mapping[str, Grade]


class _Deal:
    """One shuffle. It stays as it is while the options change, so what is previewed is what is printed."""

    def __init__(self, rules: HouseRules) -> None:
        self._rules, self._seed = rules, new_seed()
        self._setter: Setter | None = None

    def sheets(self, graded: Sequence[Grades], count: int, progress: Progress = unwatched) -> PuzzleSet:
        """Deal a sheet of so many questions for each of these."""
        rules = self._rules
        if not self._setter:
            if language := unindexed_language(rules.dictionary):
                index_of(language, progress, aside=True)
            dictionary = referee(rules.dictionary)
            self._setter = Setter(Dealer(rules, dictionary, cards_for, self._seed), rules, dictionary)
        dealt: list[Question] = []
        for grades in graded:
            for question in islice(self._setter.questions(grades), count):
                dealt.append(question)
                progress(len(dealt) / (count * len(graded)))
        sheets = tuple(tuple(dealt[at : at + count]) for at in range(0, len(dealt), count))
        return PuzzleSet(sheets, language=language_of(rules.dictionary))


def _printout(puzzles: PuzzleSet, code: str = "", pages: str = "both") -> Printout:
    """Lay a set out. It is kept under its code once it is printed or saved."""
    code = code or code_for(puzzles)

    def keep(title: str) -> None:
        # A set that is printed again stays listed under its first title.
        day = datetime.now().isoformat(timespec="seconds")
        keep_set(code, structs.replace(puzzles, title=puzzles.title or title, day=day))

    lay_out = conundrum_cards if puzzles.cards else puzzle_sheets
    return replace(lay_out(puzzles, code, questions=pages != "key", key=pages != "questions"), keep=keep)


def _again(typed: str, pages: str = "both") -> Printout:
    return _printout(load_set(code := plain_code(typed)), code, pages)


class _DealtChoice(Choice):
    """Deals a new set by its options, or brings back a printed one by its code."""

    def __init__(self, title: str, rules: HouseRules, *, cards: bool) -> None:
        super().__init__(title, "", rules)
        self._deal, self._cards = _Deal(rules), cards
        self.grades: dict[str, QComboBox] = {}

    def dealing(self) -> Callable[[Progress], PuzzleSet]:
        """Return work that deals the set as the options are now."""
        raise NotImplementedError

    def add_dealing_options(self) -> None:
        raise NotImplementedError

    def add_options(self) -> None:
        self.count = self.new_count(self.title, CARDS_A_PAGE if self._cards else PUZZLES_A_PAGE)
        self.again = button(translate("printing", "Deal again"), self._deal_again)
        self.form.addRow(translate("printing", "How many"), across(self.count, self.again))
        self.add_dealing_options()
        self._dealing_rows = self.form.rowCount()
        parts = {
            "both": translate("printing", "Puzzles and answer key"),
            "questions": translate("printing", "Puzzles only"),
            "key": translate("printing", "Answer key only"),
        }
        if self._cards:
            parts = {"both": translate("printing", "The cards"), "key": parts["key"]}
        self.part = self.new_list(translate("printing", "Pages"), parts)
        self.code = self.new_list(translate("printing", "Print again"), {})
        self.code.setEditable(True)
        self.code.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        if entry := self.code.lineEdit():
            entry.setPlaceholderText(translate("printing", "The code on the page"))
            entry.setClearButtonEnabled(True)
        self.add_rows(self.part, self.code)
        self.list_again()
        self.code.editTextChanged.connect(self._show_options)
        self.code.editTextChanged.connect(self.changed)

    def list_again(self) -> None:
        typed = self.code.currentText()
        self.code.blockSignals(True)
        self.code.clear()
        for code, kept in kept_sets().items():
            if kept.cards == self._cards:
                day = QLocale().toString(QDate.fromString(kept.day[:10], Qt.DateFormat.ISODate), "d MMM yyyy")
                self.code.addItem(", ".join(filter(None, (code, day, kept.title))))
        self.code.setCurrentIndex(-1)
        self.code.setEditText(typed)
        self.code.blockSignals(False)

    def use_rules(self, rules: HouseRules, name: str) -> None:
        self._deal = _Deal(rules)
        for kind, box in self.grades.items():
            box.setCurrentIndex(box.findData(grades_in(rules)[kind]))
        super().use_rules(rules, name)

    def work(self) -> Work[Printout]:
        pages = self.part.currentData()
        if typed := self.code.currentText().partition(",")[0].strip():
            return lambda _: _again(typed, pages)
        deal = self.dealing()
        return lambda progress: _printout(deal(progress), pages=pages)

    def _new_grade(self, name: str, kind: str) -> QWidget:
        grades = {"any": translate("printing", "Any grade", "easy, medium or hard"), **grade_names()}
        self.grades[kind] = self.new_list(name, grades, grades_in(self.rules)[kind])
        return self.grades[kind]

    def _deal_again(self) -> None:
        self._deal = _Deal(self.rules)
        self.changed.emit()

    def _show_options(self, typed: str) -> None:
        """Hide the options of a new set while a kept one is on show."""
        for row in range(self._dealing_rows):
            self.form.setRowVisible(row, not typed.strip())


class CardsChoice(_DealtChoice):
    def __init__(self, rules: HouseRules, _players: Sequence[str]) -> None:
        super().__init__(translate("printing", "Conundrum cards"), rules, cards=True)

    def add_dealing_options(self) -> None:
        inks = {
            "colour": translate("printing", "Colour, for the red filter"),
            "black": translate("printing", "Black and white, with answers"),
        }
        self.ink = self.new_list(translate("printing", "Ink"), inks)
        self.backs = self.new_tick(translate("printing", "“Countdown” on their backs"))
        self.add_rows(
            self._new_grade(
                translate("printing", "Grade", "easy, medium or hard; not a school year or a mark"), "C"
            ),
            self.ink,
            self.backs,
        )

    def dealing(self) -> Callable[[Progress], PuzzleSet]:
        deal = partial(self._deal.sheets, [{"C": self.grades["C"].currentData()}], self.count.value())
        colour, backs = self.ink.currentData() == "colour", self.backs.isChecked()
        return lambda progress: structs.replace(deal(progress), cards=True, colour=colour, backs=backs)


class PuzzlesChoice(_DealtChoice):
    def __init__(self, rules: HouseRules, players: Sequence[str]) -> None:
        super().__init__(translate("printing", "Puzzle sheets"), rules, cards=False)
        self._players = players

    def add_dealing_options(self) -> None:
        self.kinds = {}
        for letter, kind in KINDS.items():
            self.kinds[letter] = self.new_tick(kind_name(kind), letter in self.rules.rounds)
            grade = translate("printing", "{kind}: grade").format(kind=kind_name(kind))
            self.form.addRow(self.kinds[letter], self._new_grade(grade, letter))
        self.names = new_names(self, self._players, chosen=False)
        self.own_grades = self.new_tick(translate("printing", "Each pupil at their own grade"), ticked=True)
        self.show_grades = self.new_tick(translate("printing", "Show the grade on the sheet"), ticked=True)
        self.copies = self.new_count(translate("printing", "Copies"), 1)
        self.add_rows(self.names, self.own_grades, self.show_grades, self.copies)
        self.changed.connect(self._offer)
        self._offer()

    def dealing(self) -> Callable[[Progress], PuzzleSet]:
        usual: Grades = {kind: self.grades[kind].currentData() for kind in self._ticked()}
        own, pupils = self.own_grades.isChecked(), self.names.pupils()
        theirs = [
            dict.fromkeys(usual, each.grade) if own and each.grade != "any" else usual for each in pupils
        ]
        in_order: list[Grades] = [*(dict.fromkeys(usual, grade) for grade in grade_names()), usual]
        graded = [
            each
            for at, each in enumerate(in_order)
            if each in (theirs or [usual]) and each not in in_order[:at]
        ]
        named = tuple(
            (pupil.name, graded.index(grades)) for pupil, grades in zip(pupils, theirs, strict=True)
        )
        deal = partial(self._deal.sheets, graded, self.count.value())
        shown, copies = self.show_grades.isChecked(), self.copies.value()
        return lambda progress: structs.replace(
            deal(progress), pupils=named, show_grades=shown, copies=copies
        )

    def _ticked(self) -> str:
        return "".join(letter for letter, box in self.kinds.items() if box.isChecked())

    def _offer(self) -> None:
        """Keep the last kind ticked, and offer pupils' own grades only for a kept class."""
        for letter, box in self.kinds.items():
            box.setEnabled(self._ticked() != letter)
            self.grades[letter].setEnabled(box.isChecked())
        self.own_grades.setEnabled(bool(self.names.kept_name))


def _cards(rules: HouseRules, count: int | None) -> Printout:
    puzzles = _Deal(rules).sheets([{"C": rules.conundrum_grade}], count or CARDS_A_PAGE)
    return _printout(structs.replace(puzzles, cards=True, colour=True))


def _puzzles(rules: HouseRules, count: int | None) -> Printout:
    grades = {kind: grade for kind, grade in grades_in(rules).items() if kind in rules.rounds}
    return _printout(_Deal(rules).sheets([grades], count or PUZZLES_A_PAGE))


EXTRAS = {"conundrums": Extra(CardsChoice, _cards, _again), "puzzles": Extra(PuzzlesChoice, _puzzles, _again)}
