"""Reads the conundrums of a table: answers, and the scrambles, grades and clues beside them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.model.refusal import because
from countdown_desktop.solvers.dictionary import Dictionary
from countdown_desktop.storage.conundrums.cards import GRADES, LONGEST_CLUE, card_fault, card_warnings
from countdown_desktop.storage.disk.text_files import looks_misread
from countdown_desktop.storage.importing.layout import MEANINGS, Choice, Column, Contents, choose_words
from countdown_desktop.storage.importing.reading import PASSED_OVER, Cell, Importer, Reading

# What a column can hold, by the code of its name, and the headings that say so.
_ANSWER, _SCRAMBLE, _GRADE, _CLUE = "pack_answers", "pack_scrambles", "pack_grades", "pack_clues"
_HEADINGS = {
    _ANSWER: re.compile(r"(answers?|words?|solution|spellings?|conundrums)( \d+)?"),
    _SCRAMBLE: re.compile(r"scrambles?|scrambled|anagrams?|jumble"),
    _GRADE: re.compile(r"grade|level|difficulty"),
    _CLUE: MEANINGS,
}
_MOST_TYPOS = 2  # So many wrong letters still make a scramble, and not some other text.


def pack_importer(dictionary: Dictionary) -> Importer[ConundrumCard]:
    """Take cards. One that came with no scramble has an empty one."""
    reader = _PackReader(dictionary)
    return Importer(Contents(reader.holds, _role_named, reader.choose), "pack_count", reader.cards)


def _role_named(heading: str) -> str:
    return next((role for role, names in _HEADINGS.items() if names.fullmatch(heading)), "")


class _PackReader:
    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary, self._alphabet = dictionary, dictionary.alphabet

    def holds(self, text: str) -> bool:
        return self._alphabet.spells(self._alphabet.fold(text))

    def choose(self, columns: Sequence[Column], view: str) -> Choice:
        """Choose answers as a word list's words are chosen, and with them whatever belongs to a card."""
        roles = self._roles(columns, range(len(columns)))
        beside = [at for at, role in roles.items() if role != _ANSWER]
        rest = [Column(each.heading, [], 0) if at in beside else each for at, each in enumerate(columns)]
        choice = choose_words(rest, view, self.holds, _HEADINGS[_ANSWER])
        clues = [at for at in choice.meanings if columns[at].phrases and _CLUE not in roles.values()][:1]
        doubt = None if _SCRAMBLE in roles.values() else choice.doubt
        return choice._replace(taken=[*choice.taken, *beside, *clues], doubt=doubt)

    def cards(self, reading: Reading) -> Sequence[ConundrumCard]:
        cards: list[ConundrumCard] = []
        first_lines: dict[str, int] = {}
        for cells in self._cells_of_each_card(reading):
            typed, scrambles, grade, clue = (cells[role].text if role in cells else "" for role in _HEADINGS)
            answer, (scramble, *spare) = self._alphabet.fold(typed), self._scrambles_in(scrambles)
            fault = card_fault(answer, scramble, self._alphabet)
            if answer in first_lines:
                fault = because("pack_duplicate", answer=answer, first=first_lines[answer])
            first = cells.get(_ANSWER) or min(cells.values())
            if fault := because("import_misread") if looks_misread(typed) else fault:
                reading.leave(first, fault)
                continue
            if (grade := grade.casefold()) not in ("", *GRADES):
                reading.leave(cells[_GRADE], because("pack_not_a_grade"), PASSED_OVER)
                grade = ""
            if len(clue := " ".join(clue.split())) > LONGEST_CLUE:
                reading.leave(cells[_CLUE], because("pack_clue_too_long"), PASSED_OVER)
                clue = ""
            first_lines[answer] = first.line
            cards.append(ConundrumCard(scramble, answer, grade, clue))
            for doubt in card_warnings(cards[-1], self._dictionary, spare):
                reading.warnings.append(because("pack_warning", line=first.line, cause=doubt))
        if not cards:
            raise reading.nothing_taken("pack_empty", "pack_unusable")
        return cards

    def _cells_of_each_card(self, reading: Reading) -> Iterator[dict[str, Cell]]:
        """Group a row's cells by card: the second column of scrambles goes with the second of answers."""
        ticks, columns = reading.layout.ticks, reading.columns
        roles = self._roles(columns, [at for at, tick in enumerate(ticks) if tick])
        # Beside single words, phrases are clues. Alone, they are rows of answers.
        phrases = [at for at, role in roles.items() if role == _ANSWER and columns[at].phrases]
        if len(phrases) < [*roles.values()].count(_ANSWER):
            roles |= dict.fromkeys(phrases, _CLUE)
        reading.roles = {at: because(role) for at, role in roles.items()}
        places = {at: sum(roles[each] == roles[at] for each in roles if each < at) for at in roles}
        for row in reading.rows():
            cards: dict[int, dict[str, Cell]] = {}
            for cell in row:
                cards.setdefault(places.get(cell.column, cell.column), {})[
                    roles.get(cell.column, _ANSWER)
                ] = cell
            for cells in cards.values():
                words = reading.words_of(cells[_ANSWER]) if _ANSWER in cells else []
                yield from [cells | {_ANSWER: word} for word in words] or [cells]

    def _roles(self, columns: Sequence[Column], places: Iterable[int]) -> dict[int, str]:
        """Tell each column's role by its heading, or else by what its cells share with the answers."""
        roles = {at: _role_named(columns[at].heading) for at in places}
        for at in [at for at, role in roles.items() if not role]:
            cells, answers = columns[at].filled, [columns[each] for each in roles if roles[each] == _ANSWER]
            scrambles = any(self._scrambles(columns[at], each) for each in answers)
            graded = len(roles) > 1 and 2 * sum(cell.casefold() in GRADES for cell in cells) > len(cells)
            roles[at] = _GRADE if graded else _SCRAMBLE if scrambles else _ANSWER
        return roles

    def _scrambles(self, column: Column, answers: Column) -> bool:
        """Whether a column scrambles the answers. One BRAKE beside BREAK among spellings is chance."""
        unlike = [
            cell
            for cell, answer in zip(column.cells, answers.cells, strict=True)
            if not self._resembles(cell, answer)
        ]
        alike = len(column.cells) - len(unlike)
        spellings = sum(self._alphabet.fold(cell) in self._dictionary for cell in unlike if cell)
        return 3 * alike >= len(column.filled) > 0 and alike >= 2 * spellings

    def _resembles(self, cell: str, answer: str) -> bool:
        """Return whether the cell scrambles the answer, give or take a typo. NIGHT beside LIGHT does not."""
        scramble, answer = self._scrambles_in(cell)[0], self._alphabet.fold(answer)
        ours, theirs = Counter(answer), Counter(scramble)
        typos = max((ours - theirs).total(), (theirs - ours).total())
        near = typos <= _MOST_TYPOS < len(answer) - typos and scramble not in self._dictionary
        return self._alphabet.spells(scramble) and (typos == 0 or near)

    def _scrambles_in(self, text: str) -> list[str]:
        """Fold a cell's scrambles; it can offer several, with a stroke between."""
        return ["".join(part.replace("-", " ").split()) for part in self._alphabet.fold(text).split("/")]
