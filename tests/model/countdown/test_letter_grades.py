import pytest

from countdown_desktop.model.countdown.letter_grades import grade_of_board, letters_grade, long_word
from countdown_desktop.model.house_rules import HouseRules


@pytest.mark.parametrize(
    ("long_words", "grade"),
    [(0, "any"), (1, "hard"), (3, "hard"), (4, "medium"), (9, "medium"), (10, "easy")],
)
def test_a_board_is_graded_by_its_long_everyday_words(long_words, grade):
    assert grade_of_board(["RATION"] * long_words + ["TRAIN"] * 50, HouseRules()) == grade


def test_a_long_word_is_two_thirds_of_the_board_and_is_allowed():
    assert [long_word(HouseRules(board_letters=size)) for size in (2, 7, 9, 12)] == [2, 5, 6, 8]
    assert long_word(HouseRules(shortest_word=7)) == 7


@pytest.mark.parametrize(
    ("numbers", "conundrums", "letters"),
    [("any", "any", "any"), ("hard", "any", "hard"), ("hard", "medium", "medium"), ("easy", "hard", "easy")],
)
def test_letters_take_the_easier_grade_of_the_rules(numbers, conundrums, letters):
    assert letters_grade(HouseRules(numbers_grade=numbers, conundrum_grade=conundrums)) == letters
