import re
from dataclasses import replace

import pytest

from countdown_desktop.host.countdown.puzzles import Conundrum, LettersPuzzle, NumbersPuzzle
from countdown_desktop.model.countdown.explanations import explain_working
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.solvers.corner_words import CornerWords
from countdown_desktop.ui.countdown.handouts.puzzles import puzzle_sheets
from tests.support.printed import Pdf

pytestmark = pytest.mark.usefixtures("qapp")

MEANINGS = {"TREFOILS": "plural of TREFOIL: a clover", "FLORIST": "one who sells flowers"}
PUZZLES = [
    LettersPuzzle(
        "LFNESRITO", 6, CornerWords(("TREFOILS",), "FLORIST", obscure_length=9), MEANINGS, grade="easy"
    ),
    NumbersPuzzle((100, 7, 6, 6, 1, 1), 90, explain_working("100 + 7 − 6 × 6"), grade="hard"),
    Conundrum("NSLTEI", "LISTEN", "to hear with care", ("SILENT",), grade="medium"),
    LettersPuzzle("QQQQQQQQQ", 0, CornerWords(), {}),
]


def codes(pdf):
    return [re.findall(r"Code (\w+)", pdf.text(number)) for number in range(len(pdf.pages))]


def test_answers_are_on_a_page_of_their_own(tmp_path):
    pdf = Pdf.of(puzzle_sheets(PUZZLES), tmp_path)
    assert len(pdf.pages) == 2
    assert all(asked in pdf.letters(0) for asked in ("LFNESRITO", "10076611", "90", "NSLTEI"))
    for answer in (
        *("TREFOILS", "a clover", "Easier: FLORIST", "A rare word of 9", "= 71", "19 away"),
        *("LISTEN (or SILENT)", "to hear with care", "No word was found"),
    ):
        assert answer in pdf.text(1) and answer.replace(" ", "") not in pdf.letters(0)


def test_a_key_under_a_spell_checker_admits_that_there_may_be_longer_words(tmp_path):
    puzzle = replace(PUZZLES[0], corner=replace(PUZZLES[0].corner, complete=False))
    assert "There may be longer words" in Pdf.of(puzzle_sheets([puzzle]), tmp_path).text(1)


def test_the_keys_steps_follow_its_sum_with_no_mark_between(tmp_path):
    text = Pdf.of(puzzle_sheets(PUZZLES, copies=0), tmp_path).letters()
    assert "6×6=36100+7=107107−36=71" in text and "·" not in text


def test_each_puzzle_shows_its_own_grade(tmp_path):
    pdf = Pdf.of(puzzle_sheets(PUZZLES), tmp_path)
    assert re.findall("Easy|Medium|Hard", pdf.text(0)) == ["Easy", "Hard", "Medium"]
    assert pdf.text(0).count("Can you use 6") == 1 and "could not" not in pdf.text()
    missed = [replace(PUZZLES[3], off_grade=True)]
    assert "could not be dealt at the grade" in Pdf.of(puzzle_sheets(missed), tmp_path).text(0)


def test_a_sheet_and_its_key_share_a_code_that_other_puzzles_do_not(tmp_path):
    [code], same = codes(Pdf.of(puzzle_sheets(PUZZLES), tmp_path))
    assert same == [code] and codes(Pdf.of(puzzle_sheets(PUZZLES, copies=0), tmp_path)) == [[code]]
    assert [code] not in codes(Pdf.of(puzzle_sheets(PUZZLES[:3]), tmp_path))


def test_a_class_gets_a_named_sheet_each_and_one_key(tmp_path):
    pdf = Pdf.of(puzzle_sheets(PUZZLES, ["Ann", "Ben"]), tmp_path)
    assert len(pdf.pages) == 3 and "Ann" in pdf.text(0) and "Ben" in pdf.text(1) and "key" in pdf.text(2)
    with pytest.raises(Refusal, match="too_many_pages"):
        puzzle_sheets(PUZZLES * 7, ["Ann"] * 200)


def test_many_puzzles_paginate_and_either_part_prints_alone(tmp_path):
    puzzles = PUZZLES[:3] * 7
    assert len(puzzle_sheets(puzzles, key=False).pages()) == 3
    pdf = Pdf.of(puzzle_sheets(puzzles, copies=0), tmp_path, "letter")
    assert len(pdf.pages) == 2 and pdf.text().count("LISTEN") == 7 and pdf.blank_margins(0)
    assert "conundrums repeat (different ones: 1)" in pdf.text(0)
