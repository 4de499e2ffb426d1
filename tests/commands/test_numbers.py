import json

import pytest

from tests.support.known_answers import cases

ROUND = ["numbers", 25, 4, 6, 10, 8, 1, "--target", 468]


@pytest.mark.parametrize("case", cases("working.tsv"), ids=lambda case: case["working"])
def test_known_working(command, case):
    code, out, err = command(
        "numbers", *case["cards"].split(), "--target", 468, "--working", case["working"], "--json"
    )
    if case["result"] == "unreadable":
        assert (code, out, err.count("\n")) == (2, "", 1)
    elif case["result"] == "illegal":
        assert (code, json.loads(out)["valid"], json.loads(out)["value"]) == (1, False, None)
    else:
        assert (code, json.loads(out)["valid"], json.loads(out)["value"]) == (0, True, int(case["result"]))


@pytest.mark.parametrize(
    ("working", "code", "line"),
    [
        ("(10+8)(25+1)", 0, "valid: the sum makes 468"),
        ("-6+25", 0, "valid: the sum makes 19, which is 449 away from 468"),
        ("-(6+4)+25", 0, "valid: the sum makes 15, which is 453 away from 468"),
        ("6/4", 1, "not valid: 6 ÷ 4 is not whole"),
    ],
)
def test_the_verdict_in_words(command, working, code, line):
    assert command(*ROUND, "--working", working) == (code, line + "\n", "")


def test_the_coach_gives_the_contestants_sum_and_its_idea(command):
    puzzle = ["numbers", 50, 6, 9, 9, 3, 1, "--target", 315]
    idea = "6 × 50 gets you to 300. The other cards make 15."
    assert command(*puzzle, "--coach") == (0, f"6 × 50 + 9 + 9 − 3 = 315\n{idea}\n", "")
    assert set(json.loads(command(*puzzle, "--json")[1])) == {"value", "away", "working"}
    coached = json.loads(command(*puzzle, "--json", "--coach")[1])
    assert (coached["value"], coached["away"], coached["idea"]) == (315, 0, idea)
    assert 0 < coached["difficulty"] < 0.2


def test_the_coach_answers_many_puzzles_and_rates_checked_working_too(command):
    lines = "25 50 75 100 3 6 952\n1 1 2 2 3 3 999\n25 4 100 : 25 x 4\n"
    code, out, _ = command("numbers", "-", "--coach", stdin=lines)
    hard, impossible, checked = map(json.loads, out.splitlines())
    assert (code, hard["away"], impossible["value"], checked["valid"]) == (0, 0, 81, True)
    assert checked["difficulty"] < 0.1 < 0.9 < hard["difficulty"] <= impossible["difficulty"] == 1


def test_the_best_sum_in_words(command):
    assert command("numbers", "100, 4, 3", "--target", 700) == (0, "100 × (4 + 3) = 700\n", "")
    assert command("numbers", 100, 4, 3, "--target", 702)[1] == "100 × (4 + 3) = 700 (the closest, 2 away)\n"


def test_the_best_sum_passes_its_own_check(command):
    best = json.loads(command(*ROUND, "--json")[1])
    verdict = json.loads(command(*ROUND, "--working", best["working"], "--json")[1])
    assert (best["value"], best["away"]) == (verdict["value"], verdict["away"]) == (468, 0)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([1, 2], "--target"),
        ([1, "two", "--target", 3], "“two” is not a card"),
        ([0, "--target", 3], "“0” is not a card"),
        ([-5, "--target", 3], "“-5” is not a card"),
        ([1000, "--target", 3], "1 to 999"),
        ([1] * 7 + ["--target", 3], "1 to 6 cards"),
        ([",", "--target", 3], "1 to 6 cards"),
        ([1, "--target", "²"], "not a target"),
        ([1, "--target", "9" * 5000], "not a target"),
        ([1, "--target", 3, "--working", ""], "there is no sum"),
        ([1, "--target", 3, "--working", "1+" * 101], "200 characters"),
        (["-", "--target", 3], "each line"),
    ],
)
def test_bad_input_gets_one_line_with_the_cause(command, words, cause):
    code, out, err = command("numbers", *words)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_each_line_gets_an_answer_and_the_worst_exit_code_stands(command):
    lines = ["100 4 3 700", "8 4 2 : 8:4", "3 2 1: 3/2", "700", "8 4 2 : 8 4"]
    code, out, _ = command("numbers", "-", stdin="\ufeff" + "\r\n\r\n".join(lines))
    best, valid, illegal, short, slip = map(json.loads, out.splitlines())
    assert best == {"value": 700, "away": 0, "working": "100 × (4 + 3)"}
    assert (valid["valid"], valid["value"]) == (True, 2)
    assert illegal["reason"] == "step_not_whole" and "error" not in illegal
    assert all(bad["valid"] is False and bad["error"] for bad in (short, slip))
    assert code == 2
    assert [command("numbers", "-", stdin="\n".join(lines[:count]))[0] for count in (2, 3)] == [0, 1]
