from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from countdown_desktop.messages import sentence
from countdown_desktop.model.countdown.jottings import Jottings, as_written
from countdown_desktop.model.countdown.steps import SIGNS
from countdown_desktop.model.countdown.working import check_working
from countdown_desktop.model.refusal import Refusal

START = Jottings((25, 1, 3, 2, 2, 10))
ENTER, DELETE = object(), object()


def after(*presses, start=START):
    """A place is a tapped tile, a sign of the paper's a tapped sign, and other text is typed."""
    jottings = start
    for press in presses:
        if press is ENTER or press is DELETE:
            jottings = jottings.entered() if press is ENTER else jottings.deleted()
        elif isinstance(press, int):
            jottings = jottings.tapped(press)
        else:
            jottings = jottings.signed(press) if press in SIGNS else jottings.typed(press)
    return jottings


def test_a_result_takes_the_second_tiles_place():
    jottings = after(0, "+", 1, 5, "×", 1)
    assert jottings.tiles == (None, 260, 3, 2, 2, None)
    assert jottings.working == "25 + 1 = 26, 10 × 26 = 260"


def test_of_two_cards_alike_the_one_that_was_tapped_is_used():
    assert (after(4).held, after(4, "×", 5).tiles) == ([4], (25, 1, 3, 2, None, 20))


@pytest.mark.parametrize(
    ("presses", "text"),
    [
        ((0, 5), "10"),
        ((0, 0), ""),
        ((0, "+", "×"), "25 × "),
        ((0, "+", 1, "×"), "25 + 1 = 26\n26 × "),
        (("25x3", ENTER, "-"), "25x3 = 75\n75-"),
        (("25x3=", ENTER), "25x3 = 75\n"),
        (("25x3=75", ENTER), "25x3=75\n"),
        (("25x", 2), "25 × 3 = 75\n"),
        (("(25+", 1, ")"), "(25+1)"),
        ((0, "+", DELETE), "25"),
        ((0, DELETE), ""),
        (("25", DELETE), "2"),
        ((0, "+", 1, "×", 2, DELETE), "25 + 1 = 26\n"),
        ((0, "+", 1, DELETE), ""),
    ],
)
def test_taps_and_typing_write_one_text(presses, text):
    assert after(*presses).text == text


def test_typed_steps_use_up_their_tiles():
    assert after("(25+1)x10").held == [0, 1, 5]
    assert after("(25+1)x10", ENTER).tiles == (None, None, 3, 2, 2, 260)


@pytest.mark.parametrize(
    ("presses", "why"),
    [
        ((2, "÷", 3), "3 ÷ 2 is not whole"),
        ((3, "−", 2), "2 − 3 is below zero"),
        ((3, "−", 4), "2 − 2 is zero, and every step must be above zero"),
        ((2, "+", 2), "a step needs two different cards"),
        ((0, "+", 1, 0), "there is no card in that place"),
        ((6,), "there is no card in that place"),
        (("+",), "a card comes first, and then a sign"),
        (("7x", 2), "there is no 7"),
        (("25+1", 2), "a sign is missing after 1"),
        ((0, ENTER), "a step needs a number, a sign and another number"),
        ((0, "+", ENTER), "a number is missing after +"),
        ((0, "+", 1, "25x2", ENTER), "there is only one 25"),
    ],
)
def test_what_is_illegal_says_why(presses, why):
    with pytest.raises(Refusal) as refusal:
        after(*presses)
    assert sentence(refusal.value.reason) == why


def test_fractions_are_tiles_when_the_house_allows_them():
    jottings = after(0, "÷", 1, "×", 2, start=Jottings((3, 2, 8), fractions=True))
    assert (jottings.working, jottings.tiles) == ("3 ÷ 2 = 3/2, 3/2 × 8 = 12", (None, None, 12))


@pytest.mark.parametrize(
    ("typed", "fractions", "written"),
    [
        ("75x9-10/2=670", False, "75 × 9 − 10 ÷ 2 = 670"),
        ("3/2*4", True, "3/2 × 4"),
        ("next 5 -> 5", False, "next 5 -> 5"),
    ],
)
def test_working_is_shown_with_the_signs_of_paper(typed, fractions, written):
    assert as_written(typed, fractions=fractions) == written


PRESSES = st.integers(0, 5) | st.sampled_from([*SIGNS, *SIGNS, ENTER, DELETE, *"120/x(=, "])


@settings(max_examples=150)
@given(
    st.lists(st.integers(1, 10) | st.integers(1, 999), min_size=6, max_size=6),
    st.lists(PRESSES, min_size=20, max_size=50),
    st.booleans(),
)
def test_whatever_is_pressed_the_finished_steps_are_legal_working(cards, presses, fractions):
    jottings = Jottings(tuple(cards), fractions)
    for press in presses:
        with suppress(Refusal):
            jottings = after(press, start=jottings)
        assert all(jottings.tiles[place] for place in jottings.held)
    if jottings.steps:
        working = check_working(", ".join(jottings.steps), cards, fractions=fractions)
        assert working.reason.code == "answer_not_whole" or working.value in jottings.tiles


@pytest.mark.parametrize(
    ("typed", "target", "offered"),
    [
        ("4-1x100", 300, "(4 − 1) × 100"),
        ("4-1x100=300", 300, "(4 − 1) × 100"),
        ("4+1x100 = 104\n", 500, "(4 + 1) × 100"),
        ("5+1 = 6\n6+3x100-4/2", 448, "5+1 = 6\n((6 + 3) × 100 − 4) ÷ 2"),
        ("4+1x100", 110, None),
        ("100x4+1", 500, None),
        ("1-4x100", 300, None),
        ("4-1x7", 21, None),
        ("(4-1)x100", 300, None),
        ("", 300, None),
    ],
)
def test_a_line_is_offered_from_left_to_right_if_that_is_legal_and_nearer(typed, target, offered):
    offer = Jottings((100, 5, 3, 2, 1, 4), text=typed).left_to_right(target)
    assert (offer and offer.text) == offered
