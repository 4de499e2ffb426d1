"""What cards, puzzle sheets and their keys have in common."""

import hashlib
from collections.abc import Sequence

from PySide6.QtCore import QRectF

from countdown_desktop.host.countdown.puzzles import Conundrum, NumbersPuzzle, Puzzle
from countdown_desktop.model.house_rules import Grade
from countdown_desktop.model.refusal import Reason, because
from countdown_desktop.ui.countdown.box_art import BOX
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.parts.printouts.page import CENTRE, PrintedPage, columns

GAME_TITLE = BOX.title.upper()

Numbered = tuple[int, Puzzle]

# None can be taken for a digit.
_CODE_LETTERS = "ACDEFHJKLMNPRTUVWXY"


def grade_names() -> dict[str, str]:
    return {
        "any": translate("printing", "Any grade"),
        "easy": translate("printing", "Easy"),
        "medium": translate("printing", "Medium"),
        "hard": translate("printing", "Hard"),
    }


def grade_name(grade: Grade) -> str:
    return "" if grade == "any" else grade_names()[grade]


def asked(puzzle: Puzzle) -> str:
    if isinstance(puzzle, NumbersPuzzle):
        cards = ", ".join(map(str, puzzle.cards))
        return translate("printing", "{target} from {cards}").format(target=puzzle.target, cards=cards)
    return puzzle.cards


def code_of(puzzles: Sequence[Puzzle]) -> str:
    """Comes from the puzzles, so a key that is printed apart from its sheet still has the same."""
    number = int.from_bytes(hashlib.sha256(" ".join(map(asked, puzzles)).encode()).digest())
    digits, letter = divmod(number, len(_CODE_LETTERS))
    return translate("printing", "Code {code}").format(code=f"{_CODE_LETTERS[letter]}{digits % 10_000:04}")


def warnings_for(puzzles: Sequence[Puzzle]) -> list[Reason]:
    answers = [puzzle.answer for puzzle in puzzles if isinstance(puzzle, Conundrum)]
    warnings = []
    if len(set(answers)) < len(answers):
        warnings.append(because("print_pack_small", count=len(set(answers))))
    if off_grade := sum(puzzle.off_grade for puzzle in puzzles):
        warnings.append(because("print_off_grade", count=off_grade))
    return warnings


def draw_cards(page: PrintedPage, place: QRectF, faces: Sequence[object]) -> None:
    for cell, face in zip(columns(place, len(faces), gap=2.5), faces, strict=True):
        page.box(cell, 1.2)
        page.text(cell.adjusted(1.5, 0, -1.5, 0), str(face), 19, CENTRE, bold=True)
