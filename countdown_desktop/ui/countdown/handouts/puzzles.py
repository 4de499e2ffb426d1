"""Puzzle sheets for a class, with the answer keys on pages of their own."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF

from countdown_desktop.host.countdown.worksheets import (
    ConundrumQuestion,
    LettersQuestion,
    NumbersQuestion,
    PuzzleSet,
    Question,
)
from countdown_desktop.ui.countdown.handouts.answer_key import answer_key
from countdown_desktop.ui.countdown.handouts.parts import (
    GAME_TITLE,
    Numbered,
    code_note,
    draw_cards,
    grade_name,
    language_note,
    warnings_for,
)
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.parts.printouts.page import (
    CENTRE,
    GREY,
    HEADING,
    LEAST_HEIGHT,
    RIGHT,
    WIDTH,
    PrintedPage,
    page_of,
    paginate,
    side_by_side,
    width_of,
)
from countdown_desktop.ui.parts.printouts.printout import Handout, Printout, within_limit

PUZZLES_A_PAGE = 9  # Three of each kind.
_INDENT, _CARDS, _ANSWER, _GRADE = 28, 262, 304, 48
_BODY_HEIGHT = LEAST_HEIGHT - HEADING
_WORD_ROW, _NUMBERS_ROW = 54, 100
_FULL_ROW = 9


def puzzle_sheets(puzzles: PuzzleSet, code: str, *, questions: bool = True, key: bool = True) -> Printout:
    """Make each pupil's copies of their sheet, or copies with no name, and then a key to each sheet."""
    note = side_by_side(language_note(puzzles), code_note(code))
    handouts = [
        _sheet(puzzles.sheets[sheet], name, note, puzzles.show_grades)
        for name, sheet in puzzles.pupils or [("", 0)]
    ] * (puzzles.copies if questions else 0)
    for at, sheet in enumerate(puzzles.sheets if key else ()):
        names = [name for name, theirs in puzzles.pupils if theirs == at and puzzles.sheets[1:]]
        handouts.append(answer_key(sheet, note, names))
    name = translate("printing", "Puzzles") if questions else translate("printing", "Answer key")
    return within_limit(Printout(name, handouts, title=puzzles.title, warnings=warnings_for(puzzles)))


def _sheet(questions: Sequence[Question], name: str, note: str, show_grades: bool) -> Handout:
    pages = paginate(list(enumerate(questions, start=1)), _BODY_HEIGHT, lambda each: _height(each[1]))
    # A grade that all the puzzles share is told once.
    shared = grade_name(*questions) if show_grades else ""
    return [
        partial(
            _draw, some, name, side_by_side(shared, note, page_of(at, len(pages))), show_grades and not shared
        )
        for at, some in enumerate(pages, 1)
    ]


def _height(question: Question) -> int:
    return _NUMBERS_ROW if isinstance(question, NumbersQuestion) else _WORD_ROW


def _draw(questions: Sequence[Numbered], name: str, note: str, graded: bool, page: PrintedPage) -> None:
    page.heading(GAME_TITLE, note, name)
    top, stretch = float(HEADING), (page.height - HEADING) / _BODY_HEIGHT
    for number, question in questions:
        height = _height(question) * stretch
        page.text(QRectF(0, top + 17, _INDENT - 3, 30), str(number), 13, bold=True)
        _draw_task(page, QRectF(_INDENT, top + 2, WIDTH - _INDENT - _GRADE * graded, 14), question)
        if graded:
            page.text(QRectF(WIDTH - _GRADE, top + 2, _GRADE, 13), grade_name(question), 9, RIGHT, bold=True)
        cards, answer = QRectF(_INDENT, top + 17, _CARDS, 30), QRectF(_ANSWER, top + 17, WIDTH - _ANSWER, 30)
        if isinstance(question, NumbersQuestion):
            draw_cards(page, cards, question.cards)
            target = QRectF(_INDENT, top + 54, 84, 37)
            page.labelled_box(target, translate("printing", "Target"), 2)
            page.text(target.adjusted(3, 9, -3, 0), str(question.target), 20, CENTRE, bold=True)
            page.labelled_box(target.translated(92, 0), translate("printing", "My number"), 0.7, GREY)
            answer.setBottom(top + height - 8)
            page.labelled_box(answer, translate("printing", "My sums"), 0.7, GREY)
        else:
            letters = question.cards
            for place in (cards, answer):
                place.setWidth(place.width() * min(1, len(letters) / _FULL_ROW))
            draw_cards(page, cards, letters)
            page.spaces(answer, len(letters))
        top += height


def _draw_task(page: PrintedPage, place: QRectF, question: Question) -> None:
    """Say what to do, and after it in bold what is special to this puzzle."""
    match question:
        case LettersQuestion(aim=aim):
            task = translate("printing", "Letters: make a long word. Use each card only once.")
            special = translate("printing", "Can you use %n letter(s) or more?", "", aim) if aim else ""
        case NumbersQuestion():
            task = translate(
                "printing", "Numbers: get as close to the target as you can. Use each card only once."
            )
            special = "+  −  ×  ÷"
        case ConundrumQuestion(clue=""):
            task, special = translate("printing", "Conundrum: find the word that uses all the letters."), ""
        case ConundrumQuestion(clue=special):
            task = translate("printing", "Conundrum. Clue:")
    widths = width_of(task, 9.5) + 3, width_of(special, 9.5, bold=True)
    split = widths[0] * min(1, place.width() / sum(widths))
    page.text(place.adjusted(0, 0, split - place.width() - 3, 0), task, 9.5, ink=GREY)
    page.text(place.adjusted(split, 0, 0, 0), special, 9.5, bold=True)
