from random import Random

import pytest

from countdown_desktop.model.countdown.explanations import explain_chain, explain_working, steps_as_read
from countdown_desktop.model.countdown.number_cards import SMALL_CARDS
from countdown_desktop.model.countdown.number_grades import easy_sums
from countdown_desktop.model.countdown.working import check_working
from countdown_desktop.solvers.numbers import best_sum


@pytest.mark.parametrize(
    ("working", "steps"),
    [
        ("100 + 7 − 6 × 6", ["6 × 6 = 36", "100 + 7 = 107", "107 − 36 = 71"]),
        ("(50 − 75 ÷ 25) × (8 + 4)", ["75 ÷ 25 = 3", "50 − 3 = 47", "8 + 4 = 12", "47 × 12 = 564"]),
        ("6 ÷ (1 − 3 ÷ 4)", ["3 ÷ 4 = 3/4", "1 − 3/4 = 1/4", "6 ÷ 1/4 = 24"]),
        ("100", []),
    ],
)
def test_the_steps_follow_the_sum(working, steps):
    explained = explain_working(working)
    assert (explained.working, list(map(str, explained.steps))) == (working, steps)


@pytest.mark.parametrize("seed", range(30))
def test_the_solvers_sum_is_explained_in_whole_steps(seed):
    rng = Random(seed)
    cards = [25, 100, *rng.sample(SMALL_CARDS, 4)]
    best = best_sum(cards, rng.randint(101, 999))
    explained = explain_working(best.working)
    assert (explained.working, explained.value) == (best.working, best.value)
    assert all(isinstance(step.result, int) for step in explained.steps)
    assert check_working("\n".join(map(str, explained.steps)), cards).value == best.value


@pytest.mark.parametrize("cards", [(100, 25, 9, 3, 2, 2), (10, 10, 8, 4, 2, 1)])
def test_an_easy_sum_keeps_its_easy_steps(cards):
    for target, steps in easy_sums(cards).items():
        explained = explain_chain(steps)
        assert check_working(explained.working, cards).value == target
        assert [(step.sign, step.result) for step in explained.steps] == [
            (step.sign, step.result) for step in steps
        ]


@pytest.mark.parametrize(
    ("working", "value", "steps"),
    [
        ("(10+8)x(25+1)", 468, ["10 + 8 = 18", "25 + 1 = 26", "18 × 26 = 468"]),
        ("25x4=100\n100+8=108", 108, ["25 × 4 = 100", "100 + 8 = 108"]),
        ("-6+25", 19, ["− 6 + 25"]),
        ("4-6+25", 23, ["4 − 6 + 25"]),
        ("6/4x10", 15, ["6 ÷ 4 × 10"]),
        ("25+1=26x10", 260, ["25 + 1 = 26 × 10"]),
        ("8/0", 8, ["8 ÷ 0"]),
    ],
)
def test_a_players_working_is_split_into_steps_only_if_they_are_true(working, value, steps):
    assert steps_as_read(working, value, fractions=False) == steps
