import re

import pytest
from msgspec.structs import replace

from countdown_desktop.host.countdown.worksheets import (
    ConundrumQuestion,
    LettersQuestion,
    NumbersQuestion,
    PuzzleSet,
)
from countdown_desktop.model.refusal import Refusal, because
from countdown_desktop.ui.countdown.handouts.puzzles import puzzle_sheets
from tests.support.printed import Pdf

pytestmark = pytest.mark.usefixtures("qapp")

STEPS, IDEA = ("6 × 6 = 36", "100 + 7 = 107", "107 − 36 = 71"), because("idea_count_down", start=100, gap=29)
QUESTIONS = (
    LettersQuestion(
        "LFNESRITO", 6, ("FOREST", "STONIER"), ("TREFOIL",), "STONIER", "more stony", grade="easy"
    ),
    NumbersQuestion((100, 7, 6, 6, 1, 1), 90, "100 + 7 − 6 × 6", "71", "19", STEPS, IDEA, grade="hard"),
    ConundrumQuestion("NSLTEI", "LISTEN", "to hear with care", ("SILENT",), "Use your ears", grade="medium"),
    LettersQuestion("QQQQQQQQQ"),
)


@pytest.fixture
def printed(tmp_path):
    def printed(*sheets, questions=True, **options):
        puzzles = PuzzleSet(sheets or (QUESTIONS,), **options)
        return Pdf.of(puzzle_sheets(puzzles, "K4827", questions=questions), tmp_path)

    return printed


def test_answers_are_on_a_page_of_their_own_with_the_same_code(printed):
    pdf = printed()
    assert len(pdf.pages) == 2 and all("Code K4827" in pdf.text(page) for page in (0, 1))
    assert all(asked in pdf.letters(0) for asked in ("LFNESRITO", "10076611", "90", "NSLTEI", "Useyourears"))
    for answer in (
        *(
            "FOREST, STONIER",
            "Longest of these: STONIER (more stony)",
            "also right: TREFOIL",
            "= 71",
            "19 away",
            "29",
        ),
        *("LISTEN (or SILENT)", "to hear with care", "No word was found"),
    ):
        assert answer in pdf.text(1) and answer.replace(" ", "") not in pdf.letters(0)


def test_the_keys_steps_follow_its_sum_with_no_mark_between(printed):
    text = printed(questions=False).letters()
    assert "6×6=36100+7=107107−36=71" in text and "·" not in text


def test_each_puzzle_shows_its_own_grade_unless_that_is_left_off(printed):
    pdf = printed()
    assert re.findall("Easy|Medium|Hard", pdf.text(0)) == ["Easy", "Hard", "Medium"]
    assert pdf.text(0).count("Can you use 6") == 1 and "could not" not in pdf.text()
    for sheet in (QUESTIONS, QUESTIONS[:1]):
        pdf = printed(sheet, show_grades=False)
        assert not re.findall("Easy|Medium|Hard", pdf.text(0)) and "Easy" in pdf.text(1)
    assert "could not be dealt at the grade" in printed((replace(QUESTIONS[3], off_grade=True),)).text(0)


def test_each_pupil_gets_their_own_sheet_and_each_key_says_whose_it_is(printed):
    pdf = printed(QUESTIONS[:1], QUESTIONS[2:3], pupils=(("Ann", 1), ("Ben", 0), ("Cy", 1)))
    assert ["NSLTEI" in pdf.letters(page) for page in range(5)] == [True, False, True, False, True]
    assert "For Ben" in pdf.text(3) and "For Ann, Cy" in pdf.text(4)
    with pytest.raises(Refusal, match="too_many_pages"):
        printed(QUESTIONS * 7, pupils=(("Ann", 0),) * 200)


def test_a_sheet_says_if_its_words_are_in_another_language(printed):
    assert "The words are in French" in printed(language="french").text(0)
    assert "The words are in" not in printed(language="english").text()
    assert "The words are in" not in printed(QUESTIONS[1:2], language="french").text()


def test_long_keys_go_on_to_more_pages_and_keep_inside_the_margins(printed):
    crowded = replace(QUESTIONS[0], words=("FORESTER",) * 120, others=("TREFOIL",) * 120)
    pdf = printed((crowded, *QUESTIONS[1:3]) * 3, questions=False)
    assert pdf.text().count("FORESTER") == 360 and len(pdf.pages) > 1 and pdf.blank_margins(0)
    assert "conundrums repeat (different ones: 1)" in pdf.text(0)
