"""The answers to numbered puzzles, for whoever marks them."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QLineF, QRectF

from countdown_desktop.host.countdown.puzzles import Conundrum, LettersPuzzle, NumbersPuzzle, Puzzle
from countdown_desktop.ui.countdown.handouts.parts import Numbered, asked, code_of, grade_name
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.parts.printouts.page import (
    CENTRE,
    GREY,
    HEADING,
    LEAST_HEIGHT,
    PALE,
    WIDTH,
    PrintedPage,
    page_of,
    paginate,
    side_by_side,
    width_of,
)
from countdown_desktop.ui.parts.printouts.printout import Handout

_ASKED, _ANSWER = 28, 180
_LINE, _PADDING = 15, 10
_FEWEST_LINES = 2


def answer_key(puzzles: Sequence[Puzzle]) -> Handout:
    pages = paginate(list(enumerate(puzzles, start=1)), LEAST_HEIGHT - HEADING, lambda each: _height(each[1]))
    code = code_of(puzzles)
    return [
        partial(_draw, some, side_by_side(code, page_of(at, len(pages)))) for at, some in enumerate(pages, 1)
    ]


def _height(puzzle: Puzzle) -> int:
    lines = len(puzzle.corner.shown) + 1 if isinstance(puzzle, LettersPuzzle) else 0
    return max(lines, _FEWEST_LINES) * _LINE + _PADDING


def _draw(puzzles: Sequence[Numbered], note: str, page: PrintedPage) -> None:
    page.heading(translate("printing", "Answer key"), note)
    top = HEADING
    for number, puzzle in puzzles:
        page.line(QLineF(0, top, WIDTH, top), ink=PALE)
        line = QRectF(_ANSWER, top + _PADDING / 2, WIDTH - _ANSWER, _LINE)
        question = QRectF(_ASKED, line.top(), _ANSWER - _ASKED - 6, _LINE)
        page.text(QRectF(0, line.top(), _ASKED - 3, _LINE), str(number), 12, bold=True)
        page.text(question, asked(puzzle), 10)
        page.text(question.translated(0, _LINE), grade_name(puzzle.grade), 8.5, ink=GREY)
        match puzzle:
            case LettersPuzzle():
                _draw_words(page, line, puzzle)
            case NumbersPuzzle():
                _draw_sum(page, line, puzzle)
            case Conundrum():
                _draw_conundrum(page, line, puzzle)
        top += _height(puzzle)


def _draw_words(page: PrintedPage, line: QRectF, puzzle: LettersPuzzle) -> None:
    corner = puzzle.corner
    widest = max((width_of(word, 11, bold=True) for word in corner.shown), default=0)
    for word in corner.shown:
        page.text(line, word, 11, bold=True)
        page.text(line.adjusted(widest + 8, 0, 0, 0), puzzle.meanings[word], 8.5, ink=GREY)
        line = line.translated(0, _LINE)
    notes = []
    if corner.words:
        notes.append(translate("printing", "%n letter(s)", "", len(corner.words[0])))
    if corner.everyday not in (*corner.words, ""):
        notes.append(translate("printing", "Easier: {words}").format(words=corner.everyday))
    if not corner.complete:
        notes.append(translate("printing", "There may be longer words"))
    elif corner.obscure:
        notes.append(translate("printing", "Longer, but rare: {word}").format(word=corner.obscure))
    elif corner.obscure_length:
        notes.append(translate("printing", "A rare word of %n letter(s) exists", "", corner.obscure_length))
    page.text(line, side_by_side(*notes) or translate("printing", "No word was found"), 8.5)


def _draw_sum(page: PrintedPage, line: QRectF, puzzle: NumbersPuzzle) -> None:
    """Each step has a box of its own, since any mark between two numbers would read as a sign."""
    best = puzzle.best
    answer = f"{best.working} = {best.value}" if best.steps else best.working
    if away := abs(best.value - puzzle.target):
        closest = translate("printing", "(the closest possible, {away} away)").format(away=away)
        answer = f"{answer}  {closest}"
    page.text(line, answer, 11, bold=True)
    widths = [width_of(str(step), 8.5) + 10 for step in best.steps]
    scale, left = min(1, line.width() / max(1, sum(widths))), line.left()
    for step, width in zip(best.steps, widths, strict=True):
        place = QRectF(left, line.bottom() + 2, width * scale - 4, _LINE - 2)
        page.box(place, 0.5, PALE)
        page.text(place.adjusted(1, 0, -1, 0), str(step), 8.5, CENTRE)
        left += width * scale


def _draw_conundrum(page: PrintedPage, line: QRectF, puzzle: Conundrum) -> None:
    others = ", ".join(puzzle.other_answers)
    also = translate("printing", "(or {words})").format(words=others) if others else ""
    page.text(line, f"{puzzle.answer}  {also}", 11, bold=True)
    page.text(line.translated(0, _LINE), puzzle.meaning, 8.5, ink=GREY)
