"""The answers to numbered puzzles, for whoever marks them."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF

from countdown_desktop.host.countdown.worksheets import LettersQuestion, NumbersQuestion, Question
from countdown_desktop.messages import SENTENCES
from countdown_desktop.ui.countdown.handouts.parts import Numbered, grade_name
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.parts.printouts.page import (
    BLACK,
    CENTRE,
    GREY,
    HEADING,
    LEAST_HEIGHT,
    PALE,
    TOP_LEFT,
    WIDTH,
    PrintedPage,
    height_of,
    page_of,
    paginate,
    side_by_side,
    width_of,
)
from countdown_desktop.ui.parts.printouts.printout import Handout

_ASKED, _ANSWER = 24, 160
_LINE, _PADDING, _GAP = 15, 10, 2
# A longer list of words or of names is set smaller.
_TALLEST = 170


class _Text(NamedTuple):
    """A paragraph of an answer."""

    text: str
    size: float = 9
    bold: bool = False
    faint: bool = False

    def height(self, width: float = WIDTH - _ANSWER) -> float:
        return (
            min(height_of(self.text, self.size, width, bold=self.bold), _TALLEST) + _GAP if self.text else 0
        )

    def draw(self, page: PrintedPage, left: float, top: float) -> float:
        """Draw it as far as the page's right edge, and return where it ends."""
        place = QRectF(left, top, WIDTH - left, self.height(WIDTH - left))
        page.text(place, self.text, self.size, TOP_LEFT, bold=self.bold, ink=GREY if self.faint else BLACK)
        return place.bottom()


def answer_key(questions: Sequence[Question], note: str, names: Sequence[str] = ()) -> Handout:
    """Make the pages of one sheet's key. In a class with several sheets, the names say whose it is."""
    lines = [translate("printing", "For {names}").format(names=", ".join(names))] if names else []
    if any(isinstance(question, LettersQuestion) for question in questions):
        lines.append(translate("printing", "These are everyday words. A rarer word may be right too."))
    opening = _Text("\n".join(lines), 9.5)
    room = LEAST_HEIGHT - HEADING - opening.height(WIDTH)
    pages = paginate(list(enumerate(questions, start=1)), room, lambda each: _height(each[1]))
    return [
        partial(_draw, some, opening, side_by_side(grade_name(*questions), note, page_of(at, len(pages))))
        for at, some in enumerate(pages, 1)
    ]


def _paragraphs(question: Question) -> list[_Text]:
    if isinstance(question, NumbersQuestion):
        answer = f"{question.working} = {question.value}" if question.steps else question.working
        closest = translate("printing", "(the closest possible, {away} away)").format(away=question.away)
        idea = say(question.idea) if question.idea and question.idea.code in SENTENCES else ""
        return [_Text(f"{answer}  {closest}" if question.away else answer, 11, bold=True), _Text(idea)]
    if not isinstance(question, LettersQuestion):
        also = translate("printing", "(or {words})").format(words=", ".join(question.others))
        answer = f"{question.answer}  {also}" if question.others else question.answer
        return [_Text(answer, 11, bold=True), _Text(question.meaning, faint=True)]
    if not question.words:
        return [_Text(translate("printing", "No word was found"))]
    also = translate("printing", "Harder, and also right: {words}").format(words=", ".join(question.others))
    longest = (
        translate("printing", "Longest of these: {word}")
        if question.others
        else translate("printing", "Longest: {word}")
    ).format(word=question.best)
    return [
        _Text(", ".join(question.words), 9.5, bold=True),
        _Text(f"{longest} ({question.meaning})" if question.meaning else longest, faint=True),
        _Text(also if question.others else ""),
    ]


def _height(question: Question) -> float:
    steps = _LINE if isinstance(question, NumbersQuestion) else 0
    return max(sum(text.height() for text in _paragraphs(question)) + steps, 2 * _LINE) + _PADDING


def _draw(questions: Sequence[Numbered], opening: _Text, note: str, page: PrintedPage) -> None:
    page.heading(translate("printing", "Answer key"), note)
    top = opening.draw(page, 0, HEADING)
    for number, question in questions:
        page.line(QLineF(0, top, WIDTH, top), ink=PALE)
        below = top + _PADDING / 2
        asked = QRectF(_ASKED, below, _ANSWER - _ASKED - 8, _LINE)
        page.text(QRectF(0, below, _ASKED - 3, _LINE), str(number), 12, bold=True)
        page.text(asked, _asked(question), 10)
        aim = question.aim if isinstance(question, LettersQuestion) else 0
        length = translate("printing", "%n letter(s) or more", "", aim) if aim else ""
        grade = "" if grade_name(*(each for _, each in questions)) else grade_name(question)
        page.text(asked.translated(0, _LINE), side_by_side(grade, length), 8.5, ink=GREY)
        for text in _paragraphs(question):
            below = text.draw(page, _ANSWER, below)
        if isinstance(question, NumbersQuestion):
            _draw_steps(page, below, question.steps)
        top += _height(question)


def _asked(question: Question) -> str:
    if isinstance(question, NumbersQuestion):
        cards = ", ".join(map(str, question.cards))
        return translate("printing", "{target} from {cards}").format(target=question.target, cards=cards)
    return question.cards


def _draw_steps(page: PrintedPage, top: float, steps: Sequence[str]) -> None:
    """Give each step a box of its own, since any mark between two numbers would read as a sign."""
    widths = [width_of(step, 8.5) + 10 for step in steps]
    scale, left = min(1, (WIDTH - _ANSWER) / max(1, sum(widths))), float(_ANSWER)
    for step, width in zip(steps, widths, strict=True):
        place = QRectF(left, top, width * scale - 4, _LINE - 2)
        page.box(place, 0.5, PALE)
        page.text(place.adjusted(1, 0, -1, 0), step, 8.5, CENTRE)
        left += width * scale
