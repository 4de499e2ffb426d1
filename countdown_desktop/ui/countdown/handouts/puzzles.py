"""Puzzle sheets for a class, with the answer key on pages of its own."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF

from countdown_desktop.host.countdown.puzzles import LettersPuzzle, NumbersPuzzle, Puzzle
from countdown_desktop.ui.countdown.handouts.answer_key import answer_key
from countdown_desktop.ui.countdown.handouts.parts import (
    GAME_TITLE,
    Numbered,
    code_of,
    draw_cards,
    grade_name,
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
)
from countdown_desktop.ui.parts.printouts.printout import Handout, Printout, within_limit

PUZZLES_A_PAGE = 9  # Three of each kind.
_INDENT, _CARDS, _ANSWER, _GRADE = 28, 262, 304, 48
_ROOM = LEAST_HEIGHT - HEADING
_WORD_ROW, _NUMBERS_ROW = 54, 100
_FULL_ROW = 9


def puzzle_sheets(
    puzzles: Sequence[Puzzle], names: Sequence[str] = (), *, copies: int = 1, key: bool = True
) -> Printout:
    """So many copies of the puzzles for each name, or with no name, and then one key."""
    pages = paginate(list(enumerate(puzzles, start=1)), _ROOM, lambda each: _height(each[1]))
    grades = {puzzle.grade for puzzle in puzzles}
    note = side_by_side(grade_name(*grades) if len(grades) == 1 else "", code_of(puzzles))
    handouts: list[Handout] = [
        [
            partial(_draw, some, name, side_by_side(note, page_of(at, len(pages))))
            for at, some in enumerate(pages, 1)
        ]
        for name in names or [""]
    ]
    handouts = handouts * copies + ([answer_key(puzzles)] if key else [])
    name = translate("printing", "Puzzles") if copies else translate("printing", "Answer key")
    return within_limit(Printout(name, handouts, warnings=warnings_for(puzzles)))


def _height(puzzle: Puzzle) -> int:
    return _NUMBERS_ROW if isinstance(puzzle, NumbersPuzzle) else _WORD_ROW


def _draw(puzzles: Sequence[Numbered], name: str, note: str, page: PrintedPage) -> None:
    page.heading(GAME_TITLE, note, name)
    top, stretch = float(HEADING), (page.height - HEADING) / _ROOM
    for number, puzzle in puzzles:
        height = _height(puzzle) * stretch
        page.text(QRectF(0, top + 17, _INDENT - 3, 30), str(number), 13, bold=True)
        page.text(QRectF(_INDENT, top + 2, WIDTH - _INDENT - _GRADE, 13), _task(puzzle), 9, ink=GREY)
        page.text(QRectF(WIDTH - _GRADE, top + 2, _GRADE, 13), grade_name(puzzle.grade), 9, RIGHT, bold=True)
        cards, answer = QRectF(_INDENT, top + 17, _CARDS, 30), QRectF(_ANSWER, top + 17, WIDTH - _ANSWER, 30)
        if isinstance(puzzle, NumbersPuzzle):
            draw_cards(page, cards, puzzle.cards)
            target = QRectF(_INDENT, top + 54, 84, 37)
            page.labelled_box(target, translate("printing", "Target"), 2)
            page.text(target.adjusted(3, 9, -3, 0), str(puzzle.target), 20, CENTRE, bold=True)
            page.labelled_box(target.translated(92, 0), translate("printing", "my number"), 0.7, GREY)
            answer.setBottom(top + height - 8)
            page.labelled_box(answer, translate("printing", "working"), 0.7, GREY)
        else:
            letters = puzzle.cards
            for place in (cards, answer):
                place.setWidth(place.width() * min(1, len(letters) / _FULL_ROW))
            draw_cards(page, cards, letters)
            page.spaces(answer, len(letters))
        top += height


def _task(puzzle: Puzzle) -> str:
    if isinstance(puzzle, LettersPuzzle):
        task = translate("printing", "Letters: make the longest word you can. Use each card only once.")
        aim = translate("printing", "Can you use %n letter(s) or more?", "", puzzle.aim)
        return f"{task} {aim}" if puzzle.aim else task
    if isinstance(puzzle, NumbersPuzzle):
        return translate(
            "printing",
            "Numbers: get as close to the target as you can with + − × ÷. Use each card only once.",
        )
    return translate("printing", "Conundrum: find the word that uses all the letters.")
