import json
import re

import pytest

from countdown_desktop.storage.words.household_words import allow
from tests.support.known_answers import cases


@pytest.mark.parametrize("case", cases("words.tsv"), ids=lambda case: case["word"])
def test_known_answers(command, case):
    code, out, _ = command("letters", case["letters"], "--word", case["word"], "--json")
    assert (code, json.loads(out)["valid"]) == ((0, True) if case["valid"] == "yes" else (1, False))


@pytest.mark.parametrize("case", cases("never-suggest.tsv"), ids=lambda case: case["word"])
def test_an_unfit_word_stands_but_is_never_offered(command, case):
    letters, word = case["letters"], case["word"]
    assert command("letters", letters, "--word", word)[0] == 0
    found = json.loads(command("letters", letters, "--json")[1])
    assert word not in found["best"] + found["corner"]
    slip = word + word[-1]
    assert word not in re.findall("[A-Z]+", command("letters", slip, "--word", slip)[1])
    assert command("define", word)[0] == 1


def test_best_is_the_longest_and_the_corner_has_words_that_one_could_look_up(command):
    found = json.loads(command("letters", "MALPOSED", "--json")[1])
    assert found["best"] == ["MALPOSED"] and found["corner"][0] == "SAMPLED"
    assert all(command("define", word)[0] == 0 for word in found["corner"])


def test_a_verdict_says_why(command):
    assert command("letters", "AEUDRWROS", "--word", "erodes") == (1, "not valid: there is only one E\n", "")
    assert command("letters", "AEUDRWRO?", "--word", "erode") == (0, "valid: in the dictionary\n", "")


def test_a_misspelling_is_offered_spellings(command):
    _, out, _ = command("letters", "RECEIVEST", "--word", "recieve")
    assert out.startswith("not valid: not in the dictionary\ndid you mean: RECEIVE")


@pytest.mark.parametrize("board", ["EDUCATION", "éducation", "e d u c a t i o n", "E,D,U,C,A,T,I,O,N"])
def test_the_longest_words_come_commonest_first(command, board):
    assert command("letters", board) == (0, "EDUCATION\nAUCTIONED\nCAUTIONED\n", "")


def test_a_question_mark_is_a_wild(command):
    assert json.loads(command("letters", "QUIZZICA?", "--json")[1])["best"] == ["QUIZZICAL"]


def test_a_board_may_have_no_word(command):
    assert command("letters", "QQQ") == (0, "no word\n", "")


def test_the_dictionary_and_the_household_decide(command):
    assert command("letters", "COLOURSET", "--word", "color", "--dictionary", "American")[0] == 0
    allow("color")
    assert command("letters", "COLOURSET", "--word", "color")[0] == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([""], "1 to 30 letters"),
        (["ABC1"], "1 to 30 letters"),
        (["A" * 31], "1 to 30 letters"),
        (["ABC", "--dictionary", "klingon"], "choose from british, american"),
        (["-", "--word", "cat"], "not in --word"),
    ],
)
def test_bad_input_gets_one_line(command, arguments, cause):
    code, out, err = command("letters", *arguments)
    assert (code, out, err.count("\n")) == (2, "", 1) and cause in err


def test_lines_are_answered_one_by_one_and_the_worst_sets_the_exit_code(command):
    code, out, _ = command("letters", "-", stdin="TAC cat\r\n\nTAC dog\n123\nTAC a b\nQUIZ\n")
    answers = [json.loads(line) for line in out.splitlines()]
    reasons = ["in_dictionary", "letter_missing", "not_a_board", "letters_line_long", None]
    assert code == 2 and [answer.get("reason") for answer in answers] == reasons
    assert ["error" in answer for answer in answers] == [False, False, True, True, False]
    assert answers[-1] == {"best": ["QUIZ"], "corner": ["QUIZ"], "complete": True}
    assert command("letters", "-", stdin="TAC cat\nTAC dog")[0] == 1
