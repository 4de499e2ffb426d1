"""Reads a list of conundrums that someone typed, and says line by line what was wrong."""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations, islice
from pathlib import Path
from typing import NamedTuple

from countdown_desktop.model.chance import chance
from countdown_desktop.model.countdown.conundrum import CARD_LETTERS
from countdown_desktop.model.lexicon import Lexicon, fold, is_letters
from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.model.refusal import Reason, Refusal, because
from countdown_desktop.solvers.dictionary import Dictionary
from countdown_desktop.storage.disk.text_files import Row, read_text, rows
from countdown_desktop.storage.words.packed_words import unfit_words

MEGABYTES = 50

_OPENING_ROWS = 10
_SHUFFLES = 60
_LONGEST_QUOTE = 40
_GRADES = ("easy", "medium", "hard")
_ANSWER_HEADINGS = {"answer", "answers", "word", "words", "solution", "solutions"}
_SCRAMBLE_HEADINGS = {"scramble", "scrambles", "scrambled", "anagram", "anagrams", "jumble", "letters"}
_EITHER_HEADINGS = {"conundrum", "conundrums"}
_NOTE_HEADINGS = {"note", "notes", "comment", "comments", "hint", "clue", "meaning", "definition"}
_GRADE_HEADINGS = {"grade", "level", "difficulty"}


class Note(NamedTuple):
    line: int
    reason: Reason


class PackReport(NamedTuple):
    cards: tuple[ConundrumCard, ...]
    skipped: tuple[Note, ...]
    warnings: tuple[Note, ...]

    def summary(self) -> Iterator[Reason]:
        """What to tell the user: the skipped lines, the warnings, and last the totals."""
        for code, notes in (("pack_skipped", self.skipped), ("pack_warning", self.warnings)):
            for line, cause in notes:
                yield because(code, line=line, cause=cause)
        yield because(
            "pack_totals", cards=len(self.cards), skipped=len(self.skipped), warnings=len(self.warnings)
        )


class _Columns(NamedTuple):
    answer: int
    scramble: int | None
    grade: int | None

    def read(self, cells: Sequence[str]) -> tuple[str, str, str]:
        answer, scramble, grade = (
            fold(cells[column]) if column is not None and column < len(cells) else "" for column in self
        )
        if not scramble and answer[CARD_LETTERS : CARD_LETTERS + 1] == " ":
            answer, scramble = answer[:CARD_LETTERS], answer[CARD_LETTERS:]
        return answer, "".join(scramble.split()), grade.lower() if grade.lower() in _GRADES else ""


def read_pack(path: Path, dictionary: Dictionary) -> PackReport:
    """A file with no usable card is refused."""
    later = rows(read_text(path, MEGABYTES))
    columns, opening, skipped = _layout(list(islice(later, _OPENING_ROWS)))
    cards: list[ConundrumCard] = []
    warnings: list[Note] = []
    first_lines: dict[str, int] = {}
    for line, cells in chain(opening, later):
        answer, scramble, grade = columns.read(cells)
        if answer in first_lines:
            skipped.append(Note(line, because("pack_duplicate", answer=answer, first=first_lines[answer])))
        elif fault := card_fault(answer, scramble or None):
            skipped.append(Note(line, fault))
        else:
            first_lines[answer] = line
            cards.append(ConundrumCard(scramble or scrambled(answer, dictionary), answer, grade))
            if doubt := _doubt(cards[-1], dictionary):
                warnings.append(Note(line, doubt))
    if not cards and skipped:
        line, cause = next((note for note in skipped if note.reason.code != "pack_title"), skipped[0])
        raise Refusal("pack_unusable", path=path, line=line, cause=cause)
    if not cards:
        raise Refusal("pack_empty", path=path)
    return PackReport(tuple(cards), tuple(skipped), tuple(warnings))


def card_fault(answer: str, scramble: str | None) -> Reason | None:
    """Why these folded words make no card. A scramble of None is still to be made."""
    if not answer:
        return because("pack_no_answer")
    if not is_letters(answer):
        return because("pack_not_letters", answer=_quote(answer))
    if len(answer) != CARD_LETTERS:
        return because("pack_wrong_length", answer=_quote(answer), length=len(answer))
    if scramble is not None and sorted(scramble) != sorted(answer):
        return because("pack_other_letters", answer=answer, scramble=_quote(scramble))
    if scramble == answer or len(set(answer)) == 1:
        return because("pack_not_scrambled", answer=answer)
    return None


def scrambled(answer: str, lexicon: Lexicon) -> str:
    """Always the same for one answer. It is no word itself, and spells nothing unfit for a child."""
    shuffler = chance(0, "scramble", answer)
    # An answer of few different letters cannot be hidden so well.
    for most_hints in range(1, 2 * CARD_LETTERS):
        for _ in range(_SHUFFLES):
            scramble = "".join(sorted(answer, key=lambda _: shuffler.random()))
            if (
                scramble != answer
                and _hints(scramble, answer) <= most_hints
                and scramble not in lexicon
                and not _has_unfit_word(scramble)
            ):
                return scramble
    return answer[1:] + answer[0]


def _hints(scramble: str, answer: str) -> int:
    """Letters left in place, of which the first counts double, and pairs left together."""
    in_place = sum(map(str.__eq__, scramble, answer)) + (scramble[0] == answer[0])
    return in_place + sum(scramble[place : place + 2] in answer for place in range(CARD_LETTERS - 1))


def _has_unfit_word(letters: str) -> bool:
    parts = (letters[start:stop] for start, stop in combinations(range(CARD_LETTERS + 1), 2))
    return not unfit_words().isdisjoint(parts)


def _doubt(card: ConundrumCard, dictionary: Dictionary) -> Reason | None:
    if card.scramble in dictionary and card.answer not in dictionary:
        return because("pack_columns_swapped", answer=card.answer, scramble=card.scramble)
    others = [
        word for word in dictionary.longest(card.answer) if len(word) == CARD_LETTERS and word != card.answer
    ]
    return because("pack_second_answer", answer=card.answer, others=", ".join(others)) if others else None


def _layout(opening: list[Row]) -> tuple[_Columns, list[Row], list[Note]]:
    """The columns, the opening rows that are left to read as cards, and a note of any title."""
    for place, (_, cells) in reversed(list(enumerate(opening))):
        # One nine-letter word above a full header is a title; above a lone WORD it is a card.
        above = [cell for _, row in opening[1 if len(cells) > 1 else 0 : place] for cell in row]
        if (columns := _header(cells)) and all(card_fault(fold(cell), None) for cell in above):
            opening = opening[place + 1 :]
            if len(cells) > 1:
                return columns, opening, []
            break
    # Empty or numbered columns may come before the answers.
    starts = [
        next((column for column, cell in enumerate(cells) if any(map(str.isalpha, cell))), 0)
        for _, cells in opening
    ]
    first = min(starts[1:] if len(starts) > 2 else starts, default=0)
    columns = _Columns(first, first + 1, first + 2)
    if opening:
        line, cells = opening[0]
        answer, scramble, _ = columns.read(cells)
        if " " in cells[0] and card_fault(answer, scramble or None):
            return columns, opening[1:], [Note(line, because("pack_title", text=_quote(cells[0])))]
    return columns, opening, []


def _header(cells: Sequence[str]) -> _Columns | None:
    headings = [cell.casefold().rstrip(":") for cell in cells]

    def column(names: set[str]) -> int | None:
        return next((place for place, heading in enumerate(headings) if heading in names), None)

    answer, scramble, either = column(_ANSWER_HEADINGS), column(_SCRAMBLE_HEADINGS), column(_EITHER_HEADINGS)
    if answer is None:
        answer, either = either, None
    # SOLUTIONS and CONUNDRUM are good answers, alone or beside their scrambles.
    if answer is None or (len(headings[answer]) == CARD_LETTERS and scramble is None and either is None):
        return None
    grade = column(_GRADE_HEADINGS)
    if scramble is None:
        scramble = either
    # Under a heading that we do not know, a scramble is likelier than anything else.
    if scramble is None and len(cells) > answer + 1 != grade and headings[answer + 1] not in _NOTE_HEADINGS:
        scramble = answer + 1
    return _Columns(answer, scramble, grade)


def _quote(text: str) -> str:
    """Fit for one line of a report."""
    short = " ".join(text[:_LONGEST_QUOTE].split())
    return f"{short}…" if len(text) > _LONGEST_QUOTE else short
