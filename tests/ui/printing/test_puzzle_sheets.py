import pytest

from countdown_desktop.host.puzzles import LettersPuzzle, NumbersPuzzle
from countdown_desktop.solvers.numbers import best_sum
from countdown_desktop.ui.printing.puzzle_sheets import puzzle_sheets
from tests.support.countdown_play import CARDS
from tests.support.printed import Pdf

pytestmark = pytest.mark.usefixtures("qapp")

SMALL = (1, 1, 2, 2, 3, 3)
PUZZLES = [
    LettersPuzzle("LFNESRITO", ("TREFOILS",), ("FLORIST",)),
    NumbersPuzzle(SMALL, 100, best_sum(SMALL, 100)),
    CARDS[0],
    LettersPuzzle("QQQQQQQQQ", (), ()),
]


def test_answers_are_on_a_page_of_their_own(tmp_path):
    pdf = Pdf.of(puzzle_sheets(PUZZLES), tmp_path)
    assert len(pdf.pages) == 2
    assert all(asked in pdf.letters(0) for asked in ("LFNESRITO", "112233", "100", "TRUCEPLUS"))
    for answer in ("TREFOILS", "Easier: FLORIST", "= 81", "19 away", "SCULPTURE", "No word can be made"):
        assert answer in pdf.text(1) and answer.replace(" ", "") not in pdf.letters(0)


def test_many_puzzles_paginate_and_either_part_prints_alone(tmp_path):
    puzzles = PUZZLES[:3] * 7
    assert puzzle_sheets(puzzles, key=False).pages == 3
    pdf = Pdf.of(puzzle_sheets(puzzles, questions=False), tmp_path, "letter")
    assert len(pdf.pages) == 2 and pdf.text().count("SCULPTURE") == 7 and pdf.blank_margins(0)
