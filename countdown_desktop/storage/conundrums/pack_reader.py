"""The conundrums of a table, with a note of each that is wrong or doubtful."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from countdown_desktop.model.alphabet import Alphabet
from countdown_desktop.model.house_rules import LONGEST_CONUNDRUM, SHORTEST_CONUNDRUM
from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.model.refusal import Reason, because
from countdown_desktop.solvers.dictionary import UNVETTED, Dictionary
from countdown_desktop.storage.conundrums.pack_columns import (
    GRADES,
    HEADINGS,
    OTHER_HEADINGS,
    PackColumns,
    Role,
    answer_columns,
)
from countdown_desktop.storage.disk.text_files import looks_misread
from countdown_desktop.storage.importing.layout import Contents, sample_of
from countdown_desktop.storage.importing.reading import Cell, Importer, Reading, quote

_ANSWER_AND_MORE = re.compile(r"(\w+)[\s\-–—:=,;|]+(.+)", re.DOTALL)
_NOT_A_GRADE, _ANOTHER_CELL = because("pack_not_a_grade"), because("pack_another_cell")


def pack_importer(dictionary: Dictionary) -> Importer[ConundrumCard]:
    """Takes the cards. One that came with no scramble has an empty one."""
    reader = _PackReader(dictionary)
    contents = Contents(reader.answer, HEADINGS, OTHER_HEADINGS, columns=reader.columns.proposed)
    return Importer(contents, "pack_count", reader.cards)


def card_fault(answer: str, scramble: str, alphabet: Alphabet) -> Reason | None:
    """Why these folded words make no card. An empty scramble is still to be made."""
    if not answer:
        return because("pack_no_answer")
    if not alphabet.spells(answer):
        return because("pack_not_letters", answer=quote(answer))
    if not SHORTEST_CONUNDRUM <= len(answer) <= LONGEST_CONUNDRUM:
        return because(
            "pack_wrong_length",
            answer=quote(answer),
            length=len(answer),
            fewest=SHORTEST_CONUNDRUM,
            most=LONGEST_CONUNDRUM,
        )
    if scramble and sorted(scramble) != sorted(answer):
        return because("pack_other_letters", answer=answer, scramble=quote(scramble))
    if scramble == answer or len(set(answer)) == 1:
        return because("pack_not_scrambled", answer=answer)
    return None


class _PackReader:
    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary, self._alphabet = dictionary, dictionary.alphabet
        self.columns = PackColumns(dictionary, dictionary.alphabet)

    def answer(self, text: str) -> str | Reason:
        answer, _ = self._answer_and_scramble(text)
        return card_fault(answer, "", self._alphabet) or answer

    def cards(self, reading: Reading) -> Sequence[ConundrumCard]:
        cards: list[ConundrumCard] = []
        first_lines: dict[str, int] = {}
        for cells in self._cells_of_each_card(reading):
            texts = {role: cell.text for role, cell in cells.items()}
            answer, scramble = self._answer_and_scramble(typed := texts.get(Role.ANSWER, ""))
            scramble, *spare = self.columns.scrambles_in(texts.get(Role.SCRAMBLE, scramble))
            line = next(iter(cells.values())).line
            fault = card_fault(answer, scramble, self._alphabet)
            if looks_misread(typed):
                fault = because("import_example", text=quote(typed), cause=because("import_misread"))
            elif answer in first_lines:
                fault = because("pack_duplicate", answer=answer, first=first_lines[answer])
            if fault:
                reading.skip_alone(list(cells.values()), fault)
                continue
            if (grade := texts.get(Role.GRADE, "").casefold()) and grade not in GRADES:
                reading.pass_over(cells[Role.GRADE], _NOT_A_GRADE)
            first_lines[answer] = line
            cards.append(ConundrumCard(scramble, answer, grade if grade in GRADES else ""))
            for doubt in self._doubts(cards[-1], spare):
                reading.warn(because("pack_warning", line=line, cause=doubt))
        if not cards:
            raise reading.nothing_taken("pack_empty", "pack_unusable")
        return cards

    def _cells_of_each_card(self, reading: Reading) -> Iterator[dict[Role, Cell]]:
        view, heading_rows, ticks = reading.layout
        ticked = (place for place, tick in enumerate(ticks) if tick)
        roles = self.columns.roles(sample_of(reading.table, view, heading_rows, len(ticks)), ticked)
        reading.roles = {place: because(role.value) for place, role in roles.items()}
        if reading.unchecked and not heading_rows and [*roles.values()].count(Role.ANSWER) > 1:
            reading.warn(because("import_every_column"))
        owners, last = answer_columns(roles), len(ticks) - 1

        def role(cell: Cell) -> Role:
            return roles[min(cell.column, last)]

        def owner(cell: Cell) -> int:
            return cell.column if role(cell) is Role.ANSWER else owners[min(cell.column, last)]

        for row in reading.rows():
            for _, group in groupby(sorted(row, key=owner), owner):
                cells: dict[Role, Cell] = {}
                for cell in group:
                    if cells.setdefault(role(cell), cell) is not cell:
                        reading.pass_over(cell, _ANOTHER_CELL)
                yield cells

    def _answer_and_scramble(self, text: str) -> tuple[str, str]:
        """One cell can hold both, as in SCULPTURE TRUCE PLUS."""
        folded = self._alphabet.fold(text)
        if both := _ANSWER_AND_MORE.fullmatch(folded):
            answer, scramble = both[1], self.columns.scrambles_in(both[2])[0]
            if len(answer) == len(scramble) and sorted(answer) == sorted(scramble):
                return answer, both[2]
        return folded, ""

    def _doubts(self, card: ConundrumCard, spare: Sequence[str]) -> Iterator[Reason]:
        answer, scramble, dictionary = card.answer, card.scramble, self._dictionary
        if answer in dictionary.unfit:
            yield because("pack_unfit_answer", answer=answer)
        elif scramble and dictionary.unfit.shows_in(scramble):
            yield because("pack_unfit_scramble", scramble=scramble)
        if spare:
            yield because("pack_spare_scrambles", scramble=scramble, others=quote(", ".join(spare)))
        if scramble and scramble in dictionary and answer not in dictionary:
            yield because("pack_columns_swapped", answer=answer, scramble=scramble)
        elif others := self._other_answers(answer):
            yield because("pack_second_answer", answer=answer, others=", ".join(others))

    def _other_answers(self, answer: str) -> list[str]:
        longest = self._dictionary.longest(answer, level=UNVETTED)
        return [word for word in longest if len(word) == len(answer) and word != answer]
