from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from countdown_desktop.messages import sentence
from countdown_desktop.model.countdown.steps import SIGNS
from countdown_desktop.model.countdown.tapping import Tapping
from countdown_desktop.model.countdown.working import check_working
from countdown_desktop.model.refusal import Refusal

START = Tapping.start([25, 1, 3, 2, 2, 10])


def test_a_result_takes_the_second_tiles_place():
    tapping = START.combine(0, "+", 1).combine(5, "×", 1)
    assert tapping.tiles == (None, 260, 3, 2, 2, None)
    assert tapping.text == "25 + 1 = 26, 10 × 26 = 260"
    assert START.tiles == (25, 1, 3, 2, 2, 10)


@pytest.mark.parametrize(
    ("step", "why"),
    [
        ((2, "÷", 3), "3 ÷ 2 is not whole"),
        ((3, "−", 2), "2 − 3 is below zero"),
        ((3, "−", 4), "2 − 2 is zero, and every step must be above zero"),
        ((2, "+", 2), "a step needs two different cards"),
        ((0, "+", 2), "there is no card in that place"),
        ((2, "+", 6), "there is no card in that place"),
        ((-1, "+", 5), "there is no card in that place"),
        ((2, "^", 3), "^ is not one of + − × ÷"),
    ],
)
def test_an_illegal_step_says_why(step, why):
    with pytest.raises(Refusal) as refusal:
        START.combine(0, "+", 1).combine(*step)
    assert sentence(refusal.value.reason) == why


def test_fractions_are_tiles_when_the_house_allows_them():
    tapping = Tapping.start([3, 2, 9], fractions=True).combine(0, "÷", 1).combine(2, "÷", 1)
    assert tapping.text == "3 ÷ 2 = 3/2, 9 ÷ 3/2 = 6"


PLACES = st.integers(0, 5)


@settings(max_examples=200)
@given(
    st.lists(st.integers(1, 10) | st.integers(1, 999), min_size=6, max_size=6),
    st.lists(st.tuples(PLACES, st.sampled_from(SIGNS), PLACES), min_size=20, max_size=40),
    st.booleans(),
)
def test_tapped_working_passes_as_typed_working(cards, taps, fractions):
    tapping = Tapping.start(cards, fractions)
    for tap in taps:
        with suppress(Refusal):
            tapping = tapping.combine(*tap)
    if tapping.steps:
        result = tapping.steps[-1].result
        working = check_working(tapping.text, cards, fractions=fractions)
        assert working.reason.code == ("working_ok" if result.denominator == 1 else "answer_not_whole")
        assert working.value in (result, None)
