"""Puzzle sheets for a class, with the answer key on pages of its own."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QLineF, QRectF

from countdown_desktop.host.puzzles import LettersPuzzle, NumbersPuzzle, Puzzle
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.printing.page import (
    CENTRE,
    GREY,
    LEAST_HEIGHT,
    PALE,
    WIDTH,
    Drawing,
    Page,
    page_of,
    paginate,
    side_by_side,
)
from countdown_desktop.ui.printing.printout import Printout
from countdown_desktop.ui.printing.wording import game_title

PUZZLES_A_PAGE = 9  # Three of each kind.
_TOP, _INDENT = 52, 28
_ROOM = LEAST_HEIGHT - _TOP
_WORD_ROW, _NUMBERS_ROW, _KEY_ROW = 56, 100, 35
_MOST_WORDS = 4

_Numbered = tuple[int, Puzzle]


def puzzle_sheets(puzzles: Sequence[Puzzle], *, questions: bool = True, key: bool = True) -> Printout:
    numbered = list(enumerate(puzzles, start=1))
    drawings: list[Drawing] = []
    for wanted, draw, pages in (
        (questions, _draw_puzzles, paginate(numbered, _ROOM, lambda each: _height(each[1]))),
        (key, _draw_key, paginate(numbered, _ROOM, lambda _each: _KEY_ROW)),
    ):
        if wanted:
            drawings += [partial(draw, some, page_of(at, len(pages))) for at, some in enumerate(pages, 1)]
    return Printout(translate("printing", "Puzzles"), drawings)


def _height(puzzle: Puzzle) -> int:
    return _NUMBERS_ROW if isinstance(puzzle, NumbersPuzzle) else _WORD_ROW


def _draw_puzzles(puzzles: Sequence[_Numbered], which_page: str, page: Page) -> None:
    page.heading(game_title("countdown"), side_by_side(translate("printing", "Puzzles"), which_page), "")
    top, stretch = float(_TOP), (page.height - _TOP) / _ROOM
    for number, puzzle in puzzles:
        height = _height(puzzle) * stretch
        page.text(QRectF(0, top + 17, _INDENT - 3, 30), str(number), 13, bold=True)
        page.text(QRectF(_INDENT, top + 2, WIDTH - _INDENT, 13), _task(puzzle), 9, ink=GREY)
        cards, answer = QRectF(_INDENT, top + 17, 262, 30), QRectF(304, top + 17, WIDTH - 304, 30)
        if isinstance(puzzle, NumbersPuzzle):
            page.cards(cards, puzzle.cards)
            target = QRectF(_INDENT, top + 54, 84, 37)
            page.labelled_box(target, translate("printing", "Target"), 2)
            page.text(target.adjusted(3, 9, -3, 0), str(puzzle.target), 20, CENTRE, bold=True)
            page.labelled_box(target.translated(92, 0), translate("printing", "my number"), 0.7, GREY)
            answer.setBottom(top + height - 8)
            page.labelled_box(answer, translate("printing", "working"), 0.7, GREY)
        else:
            letters = puzzle.cards if isinstance(puzzle, LettersPuzzle) else puzzle.scramble
            page.cards(cards, letters)
            page.spaces(answer, len(letters))
        top += height


def _task(puzzle: Puzzle) -> str:
    if isinstance(puzzle, LettersPuzzle):
        return translate("printing", "Letters: make the longest word you can. Use each card only once.")
    if isinstance(puzzle, NumbersPuzzle):
        return translate(
            "printing",
            "Numbers: get as close to the target as you can with + − × ÷. Use each card only once.",
        )
    return translate("printing", "Conundrum: find the word that uses all nine letters.")


def _draw_key(puzzles: Sequence[_Numbered], which_page: str, page: Page) -> None:
    page.heading(translate("printing", "Answer key"), which_page)
    for row, (number, puzzle) in enumerate(puzzles):
        top = _TOP + row * _KEY_ROW
        asked, answer, note = _answered(puzzle)
        page.line(QLineF(0, top, WIDTH, top), ink=PALE)
        page.text(QRectF(0, top, _INDENT - 3, _KEY_ROW), str(number), 12, bold=True)
        page.text(QRectF(_INDENT, top, 150, _KEY_ROW), asked, 10)
        page.text(QRectF(186, top + 2, WIDTH - 186, 18 if note else _KEY_ROW - 4), answer, 11, bold=True)
        page.text(QRectF(186, top + 19, WIDTH - 186, 13), note, 8.5, ink=GREY)


def _answered(puzzle: Puzzle) -> tuple[str, str, str]:
    """The puzzle, its answer, and a note for whoever marks it."""
    if isinstance(puzzle, LettersPuzzle):
        best, everyday = (", ".join(words[:_MOST_WORDS]) for words in (puzzle.best, puzzle.everyday))
        note = side_by_side(
            translate("printing", "%n letter(s)", "", len(puzzle.best[0])) if best else "",
            translate("printing", "Easier: {words}").format(words=everyday) if everyday else "",
        )
        return puzzle.cards, best or translate("printing", "No word can be made"), note
    if isinstance(puzzle, NumbersPuzzle):
        solution = puzzle.best
        asked = translate("printing", "{target} from {cards}")
        closest = translate("printing", "The closest possible, {away} away").format(away=solution.away)
        return (
            asked.format(target=puzzle.target, cards=" ".join(map(str, puzzle.cards))),
            f"{solution.working} = {solution.value}" if solution.steps else solution.working,
            side_by_side(closest if solution.away else "", *map(str, solution.steps)),
        )
    return puzzle.scramble, puzzle.answer, ""
