"""What cards, puzzle sheets and their keys have in common."""

from collections.abc import Sequence
from itertools import chain

from PySide6.QtCore import QLocale, QRectF

from countdown_desktop.host.countdown.worksheets import (
    ConundrumQuestion,
    NumbersQuestion,
    PuzzleSet,
    Question,
)
from countdown_desktop.model.refusal import Reason, because
from countdown_desktop.storage.words.languages import language_coded
from countdown_desktop.ui.countdown.box_art import BOX
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.parts.printouts.page import CENTRE, PrintedPage, columns
from countdown_desktop.ui.parts.printouts.wording import grade_names

GAME_TITLE = BOX.title.upper()

Numbered = tuple[int, Question]


def grade_name(*questions: Question) -> str:
    """Name the grade that these questions share, if they do."""
    grades = {question.grade for question in questions}
    return grade_names().get(grades.pop(), "") if len(grades) == 1 else ""


def code_note(code: str) -> str:
    return translate("printing", "Code {code}").format(code=code)


def language_note(puzzles: PuzzleSet) -> str:
    """Say which language the words are in, if the page itself is in another."""
    notes = {
        "english": translate("printing", "The words are in English"),
        "french": translate("printing", "The words are in French"),
        "spanish": translate("printing", "The words are in Spanish"),
        "german": translate("printing", "The words are in German"),
    }
    wordless = all(isinstance(question, NumbersQuestion) for question in chain(*puzzles.sheets))
    same = puzzles.language == (language_coded(QLocale().name()) or "english")
    return "" if wordless or same else notes.get(puzzles.language, "")


def warnings_for(puzzles: PuzzleSet) -> list[Reason]:
    warnings = []
    for sheet in puzzles.sheets:
        answers = [question.answer for question in sheet if isinstance(question, ConundrumQuestion)]
        if len(set(answers)) < len(answers):
            warnings = [because("print_pack_small", count=len(set(answers)))]
    if off_grade := sum(question.off_grade for question in chain(*puzzles.sheets)):
        warnings.append(because("print_off_grade", count=off_grade))
    return warnings


def draw_cards(page: PrintedPage, place: QRectF, faces: Sequence[object]) -> None:
    for cell, face in zip(columns(place, len(faces), gap=2.5), faces, strict=True):
        page.box(cell, 1.2)
        page.text(cell.adjusted(1.5, 0, -1.5, 0), str(face), 19, CENTRE, bold=True)
